"""One page of progress: the course and the streak, and a tab for each solitaire that has more."""

import datetime

from game.core.games import GAMES
from game.core.text import number, tr, trn
from game.course.lessons import MOST_STARS
from game.course.standing import stage_stars
from game.ui import routes
from game.ui.boards.screens import guide_for, stages_of
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.layout import Column, Drawn, Scrolled
from game.ui.kit.theme import CORAL, GOLD
from game.ui.kit.widgets.controls import Segmented
from game.ui.kit.widgets.page import page
from game.ui.scenes.additions import ADDITIONS
from game.ui.scenes.common.figure_card import Cards, FigureCard
from game.ui.scenes.scene import Context, Scene

_WEEK = 7


class Progress(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        added = {game: ADDITIONS[game]().progress for game in app.venue.games if game in ADDITIONS}
        self._readers = {game: read for game, read in added.items() if read}
        self._game = next(iter(self._readers), None)
        self._scroll = Scroll()

    def resumed(self) -> None:
        store = self.app.store
        stars = store.lessons.stars()
        self._stages = [stage_stars(stage, stars) for stage in stages_of(self.app.venue.games)]
        self._days, self._today = store.statistics.days_played(), store.today()
        self._run = store.statistics.streak()
        self._show(self._game)

    def _show(self, game: str | None) -> None:
        self._game, self._part = game, self._readers[game](self.app) if game else None

    def draw(self, frame: Frame) -> None:
        room = page(frame, tr("Progress"), self.back, widest=980)
        tabs = None
        if self._game and len(self._readers) > 1:
            titles = {game: tr(GAMES[game].rules.title) for game in self._readers}
            tabs = Segmented("game", titles, self._game, self._show, guide_for(self._game).colour)
        shared = Cards([self._course(), self._streak()], narrowest=160)
        Scrolled(Column(shared, tabs, self._part), self._scroll).draw(frame, room)

    def _course(self) -> FigureCard:
        stages, done = self._stages, sum(map(bool, self._stages))
        most = number(MOST_STARS * len(stages))
        return FigureCard(
            "learn",
            tr("Learn"),
            tr("{done} of {total}", done=number(done), total=number(len(stages))),
            trn("{count} star of {most}", "{count} stars of {most}", sum(stages), most=most),
            self.app.link(routes.Course()),
            GOLD,
        )

    def _streak(self) -> FigureCard:
        streak = self._run
        remark = trn("Your best is {count} day", "Your best is {count} days", streak.best)
        if self._today not in self._days:
            remark = tr("Play today to keep it") if streak.current else tr("Play today to begin")
        return FigureCard(
            "daily",
            tr("Days in a row"),
            trn("{count} day", "{count} days", streak.current),
            remark,
            self.app.link(routes.Daily()),
            CORAL,
            Drawn(self._draw_week),
        )

    def _draw_week(self, frame: Frame, box: Box) -> None:
        for back, cell in enumerate(reversed(box.columns(_WEEK, 1))):
            played = self._today - datetime.timedelta(back) in self._days
            frame.icon("flame", cell, CORAL if played else frame.theme.line)

"""The daily deal of each game, and its calendar."""

import calendar
import datetime
from functools import partial

from game.core.daily import daily_deal, daily_rules
from game.core.dates import long_day, month_and_year
from game.core.record import Record
from game.core.rules import AnyRules, Status
from game.core.text import number, tr, trn
from game.ui import routes
from game.ui.boards.screens import guide_for
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box
from game.ui.kit.layout import SPACE, Column, Drawn, Fill, Padded, Row, Sized
from game.ui.kit.theme import FINE, FIRE, GOLD, LARGE, NORMAL, faded, mix
from game.ui.kit.widgets.buttons import Button, Buttons
from game.ui.kit.widgets.controls import figure
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Text, Title
from game.ui.scenes.common.filters import arrows, game_tabs
from game.ui.scenes.records import month
from game.ui.scenes.records.month import Stamp
from game.ui.scenes.records.watching import watch, with_record
from game.ui.scenes.scene import Context, Scene

_OUTCOMES = {Status.WON: month.WON, Status.LOST: month.PLAYED_OUT, Status.PLAYING: month.GIVEN_UP}


class Daily(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.day = self._today = app.store.today()
        games = app.venue.games
        due = (game for game in games if not self._is_done(game))
        self._load(next(due, games[0]))

    @property
    def rules(self) -> AnyRules:
        """They differ from day to day."""
        return daily_rules(self._game, self.day)

    def _is_done(self, game: str) -> bool:
        attempt = self.app.store.daily.calendar(game).get(self._today)
        return attempt is not None and attempt.status is not Status.PLAYING

    def _load(self, game: str) -> None:
        store = self.app.store
        self._game = game
        self._best = store.daily.calendar(game)
        self._streak = store.statistics.streak()
        self._waiting = store.daily.unfinished(game)
        self._stamps = {
            day: Stamp(
                month.UNFINISHED
                if best.status is Status.PLAYING and day in self._waiting
                else _OUTCOMES[best.status],
                best.assisted,
            )
            for day, best in self._best.items()
        }

    def resumed(self) -> None:
        self._load(self.rules.game)

    def update(self) -> None:
        """Past midnight, the page turns to the new day."""
        if (today := self.app.store.today()) != self._today:
            self.day = self._today = today
            self.resumed()
            self.app.screen.redraw()

    def _choose(self, day: datetime.date) -> None:
        """A second tap on a day does what its gold button does."""
        if day == self.day and (act := self._buttons()[-1].action):
            act()
        self.day = day

    def _turn(self, months: int) -> None:
        year, index = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        last = calendar.monthrange(year, index + 1)[1]
        self.day = min(self._today, datetime.date(year, index + 1, min(self.day.day, last)))

    def _retry(self, record: Record) -> None:
        self.app.open(routes.Retry(record, self.day))

    def _buttons(self) -> list[Button]:
        app, day = self.app, self.day
        if day not in self._best:
            label = tr("Play today's deal") if day == self._today else tr("Play this deal")
            play = app.link(routes.Introduced(self.rules, routes.DailyDeal(self.rules, day)))
            return [Button("play", label, play, "play", GOLD)]
        load = partial(app.store.record, self._best[day].game_id)
        look = Button("watch", tr("Watch"), partial(watch, app, load), "film", keys="w")
        if day in self._waiting:
            go_on = app.link(routes.Resume(self._waiting[day]))
            return [look, Button("continue", tr("Continue"), go_on, "play", GOLD)]
        retry = Button(
            "retry", tr("Retry"), partial(with_record, app, load, self._retry), "restart", keys="r"
        )
        return [retry, look._replace(colour=GOLD)]

    def _report(self, hide_score: bool) -> str:
        if stamp := self._stamps.get(self.day):
            points = trn("{count} point", "{count} points", self._best[self.day].score)
            return stamp.report() if hide_score else stamp.report(points)
        if self.day == self._today:
            return tr("The same cards for everybody.")
        return tr("An earlier day counts as assisted.")

    def draw(self, frame: Frame) -> None:
        today = partial(self._choose, self._today) if self.day != self._today else None
        tools = [Button("today", tr("Today"), today, "calendar", keys="t")]
        room = page(frame, tr("Daily deal"), self.back, tools, 560 if frame.portrait else 1120, 620)
        room = room.at_most(room.w, 900)
        tabs = game_tabs(self.app, self.rules.game, self._load)
        streak, card = Drawn(self._draw_streak), Drawn(self._draw_card)
        days = Drawn(self._draw_calendar)
        if frame.portrait:
            top, foot = (
                Sized(streak, h=max(56, room.h * 0.1)),
                Sized(card, h=max(108, room.h * 0.17)),
            )
            Column(tabs, top, days, foot, gap=6).draw(frame, room)
        else:
            side = Column(tabs, Sized(streak, h=min(92, room.h * 0.19)), card)
            Row(Fill(side, 41), Fill(days, 59), gap=24 if frame.roomy else 12).draw(frame, room)

    def _draw_streak(self, frame: Frame, box: Box) -> None:
        current, best = self._streak
        frame.panel(box, border=FIRE if current else None)
        inside = box.inset(10, 5).at_most(box.w, 60)
        flame, rest = Row(Sized(SPACE, w=48), SPACE, gap=2).boxes(frame, inside)
        if current and not frame.theme.stark:
            frame.paint(flame.centred(84, 84), shapes.spot, faded(FIRE, 0.55))
        frame.icon("flame", flame.inset(2), FIRE if current else frame.theme.button)
        core = flame.at_most(22, 22).moved(0, min(flame.w, flame.h) * 0.2)
        frame.icon("flame", core, GOLD if current else frame.theme.panel)
        wins = sum(stamp.outcome is month.WON for stamp in self._stamps.values())
        first, second, third = rest.columns(3, 4)
        figure(frame, first, tr("Day streak"), number(current), FIRE)
        figure(frame, second, tr("Longest"), number(best))
        figure(frame, third, tr("Days won"), number(wins))

    def _draw_card(self, frame: Frame, box: Box) -> None:
        day, theme, guide = self.day, frame.theme, guide_for(self.rules.game)
        frame.panel(box, mix(theme.panel, guide.colour, 0.09), guide.colour, 16, 2)
        deal = daily_deal(self.rules.game, day)
        about = tr("{rules} · deal {deal}", rules=self.rules.caption, deal=deal)
        Column(
            Drawn(self._draw_picture),
            Title(long_day(day), LARGE, guide.colour),
            Text(self._report(frame.settings.hide_score)),
            Text(about, FINE, theme.muted) if box.h > 130 else None,
            Buttons(self._buttons(), size=NORMAL),
            gap=4 if box.h > 150 else 1,
        ).draw(frame, box.inset(8, 6))

    def _draw_picture(self, frame: Frame, box: Box) -> None:
        if box.h > 70:
            guide_for(self.rules.game).draw_tile(frame, box.inset(4).at_most(box.w, 240))

    def _draw_calendar(self, frame: Frame, box: Box) -> None:
        day, today = self.day, self._today
        frame.panel(box)
        earlier = partial(self._turn, -1) if day.year > datetime.MINYEAR else None
        later = partial(self._turn, 1) if day.replace(day=1) < today.replace(day=1) else None
        name = Title(month_and_year(day), LARGE)
        for keys, action in ((("page up", "pad lb"), earlier), (("page down", "pad rb"), later)):
            if action:
                frame.bind(keys, action)
        Column(
            Sized(arrows("month", tr("Month"), name, earlier, later), h=TOUCH),
            Drawn(month.draw_month, self._stamps, day, today, self._choose),
            Padded(month.key(frame), (0, 3)) if box.h > 8 * TOUCH + 8 else None,
            gap=1,
        ).draw(frame, box.inset(4))

"""The end of a game: a celebration or a kind word, and what to do next."""

from game.core.rules import View
from game.core.text import number, tr
from game.match.match import Match
from game.storage.initials import ALPHABET, LENGTH
from game.ui.boards.board import Stat
from game.ui.boards.games import guide_of
from game.ui.boards.heading import caption
from game.ui.kit.effects import confetti, fountain
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action
from game.ui.kit.motion import ease_out, overshoot
from game.ui.kit.theme import CYAN, GOLD, GREEN
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_grid, button_row, grid_height
from game.ui.kit.widgets.controls import figure
from game.ui.kit.widgets.page import sheet
from game.ui.kit.words import clock
from game.ui.scenes import routes
from game.ui.scenes.common.keypad import Keypad
from game.ui.scenes.scene import Context, Scene


class Result(Scene):
    overlay = True

    def __init__(self, app: Context, match: Match[View], undo: Action) -> None:
        super().__init__(app)
        self._match, self._undo = match, undo
        self._placing = match.placing()
        self._signed = False

    def _take_back(self) -> None:
        self.app.pop()
        self._undo()

    def _sign(self) -> None:
        app = self.app

        def accept(initials: str) -> None:
            self._match.sign(initials, app.venue.blocked_initials)
            app.change_settings(initials=initials)
            self._signed = True
            self._show_scores()

        note = tr("Up to three letters, for the high-score table.")
        app.push(
            Keypad(app, tr("Your initials"), ALPHABET, LENGTH, accept, note, app.settings.initials)
        )

    def _show_scores(self) -> None:
        session = self._match.session
        self.app.open(routes.Scores(session.rules, session.assisted, self._match.id))

    def _next_steps(self) -> list[Button]:
        match, link, record = self._match, self.app.link, self._match.session.record
        undo = self._take_back if match.can_undo else None
        retry = link(routes.Retry(record, match.mode.day))
        buttons = [
            Button("undo", tr("Undo"), undo, "undo", keys=("z", "ctrl+z", "pad lb")),
            Button("retry", tr("Retry"), retry, "restart", keys=("ctrl+r",)),
            Button("replay", tr("Replay"), link(routes.Watch([record])), "film"),
        ]
        if match.engine:
            review = link(routes.Review(record))
            buttons.append(Button("review", tr("Review"), review, "chart", keys="v"))
        if match.engine and match.mode.studies:
            watch, solve = link(routes.WatchEngine(record)), link(routes.ShowSolution(record))
            buttons.append(Button("watch engine", tr("Watch engine"), watch, "eye"))
            if not match.won:
                buttons.append(Button("show me how", tr("Show me how"), solve, "hint"))
        return buttons

    def _draw_figures(self, frame: Frame, box: Box) -> None:
        session = self._match.session
        figures = [Stat(tr("Moves"), number(len(session.moves)))]
        if not frame.settings.hide_score:
            score = round(session.view.score * ease_out(frame.progress(self.opened, 1.1)))
            figures = [
                Stat(tr("Score"), number(score), GOLD),
                Stat(tr("Time"), clock(self._match.elapsed_ms)),
                *figures,
            ]
        frame.panel(box, frame.theme.raised)
        for facts, cell in zip(figures, box.inset(8, 6).columns(len(figures), 8), strict=True):
            figure(frame, cell, *facts)

    def _high_score(self) -> Button | None:
        if not (placing := self._placing):
            return None
        if not placing.earned:
            signed, unsigned = tr("High scores"), tr("Sign your score")
        elif placing.all_time:
            signed = tr("No. {rank} of all time", rank=placing.all_time)
            unsigned = tr("No. {rank} of all time: sign it", rank=placing.all_time)
        else:
            signed = tr("No. {rank} today", rank=placing.today)
            unsigned = tr("No. {rank} today: sign it", rank=placing.today)
        if self._signed:
            return Button("sign", signed, self._show_scores, "trophy")
        return Button("sign", unsigned, self._sign, "trophy", GREEN, "s")

    def draw(self, frame: Frame) -> None:
        app, session = self.app, self._match.session
        steps, high_score = self._next_steps(), self._high_score()
        columns = 2 if frame.portrait or len(steps) == 4 else 3
        grid = grid_height(len(steps), columns)
        height = 268 + grid + (HEIGHT + GAP) * bool(high_score)
        colour = GOLD if self._match.won else CYAN
        if self._match.won:
            fountain(frame, self.opened)
        title, rest = sheet(frame, 560, height, colour).cut_top(58)
        words, rest = rest.cut_top(24)
        details, rest = rest.cut_top(20, 6)
        figures, rest = rest.cut_top(60, 12)
        last, rest = rest.cut_bottom(HEIGHT + 4, GAP)
        middle, first = rest.cut_bottom(grid, GAP)
        size = overshoot(frame.progress(self.opened, 0.4))
        headline = tr("You win!") if self._match.won else tr("Not this time")
        frame.headline(headline, title.inset(0, 2), colour, size)
        frame.text(guide_of(session.rules).ending(session.view), words, 20)
        frame.text(caption(session), details, 16, frame.theme.muted)
        self._draw_figures(frame, figures)
        if high_score:
            high_score.draw(frame, first)
        button_grid(frame, middle, steps, columns)
        deal = app.link(routes.NewGame(session.rules, offer_lesson=False))
        again = Button("new deal", tr("New deal"), deal, "cards", GOLD, "n")
        look = Button("see table", tr("See table"), self.back, "search")
        button_row(
            frame, last, [Button("menu", tr("Menu"), app.home, "home", keys="m"), look, again]
        )
        frame.bind(("space",), lambda: None)  # A player may still be pressing it for the table.
        if high_score and not self._signed:
            frame.default = "sign"
        if self._match.won:
            confetti(frame, self.opened)

"""Where the operator removes a score, or resets tables."""

from collections.abc import Callable
from functools import partial

from game.core.text import tr
from game.storage.scores import Score
from game.ui.boards.games import guide_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH
from game.ui.kit.theme import CORAL
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_row
from game.ui.kit.widgets.controls import segmented
from game.ui.kit.widgets.page import page
from game.ui.scenes.common import filters
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.score_table import score_table
from game.ui.scenes.kiosk.log import log
from game.ui.scenes.scene import Context, Scene


class ScoreRemoval(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.rules, self.today, self.assisted = app.venue.offered[0], False, False

    def resumed(self) -> None:
        scores = self.app.store.scores
        self._rule_sets = scores.rule_sets() or [self.rules]
        if self.rules not in self._rule_sets:
            self.rules = self._rule_sets[0]
        self._scores = scores.table(self.rules, self.assisted, self.today)

    def _show(self, what: str, value: object) -> None:
        setattr(self, what, value)
        self.resumed()

    def _confirm(self, verb: str, what: str, act: Callable[[], int]) -> None:
        def go_on() -> None:
            log.info("The operator removed %s (%d in all)", what, act())
            self.resumed()

        button = Button(verb.lower(), verb, go_on, "trash", CORAL)
        words = f"This removes {what}. It cannot be undone."
        self.app.push(Dialog(self.app, f"{verb}?", words, [button], "Cancel"))

    def _remove(self, score: Score) -> None:
        remove = partial(self.app.store.scores.remove, score.id)
        self._confirm("Remove", f"{score.initials}’s score of {score.score:,}", remove)

    def _resets(self) -> list[Button]:
        reset, rules = self.app.store.scores.reset, self.rules
        return [
            Button(label.lower(), label, partial(self._confirm, "Reset", what, act), plain=True)
            for label, what, act in (
                (
                    "Reset these",
                    f"every score for {rules.title}, {rules.caption}",
                    partial(reset, rules),
                ),
                ("Reset today", "every score signed today", partial(reset, today=True)),
                ("Reset all", "every score in every table", reset),
            )
        ]

    def draw(self, frame: Frame) -> None:
        room = page(frame, "Remove scores", self.back)
        resets, rest = room.cut_bottom(HEIGHT, 4)
        note, rest = rest.cut_bottom(20, 4)
        if frame.portrait:
            top, table = rest.cut_top(2 * TOUCH + GAP, GAP)
            names, tabs = top.rows(2, GAP)
        else:
            top, table = rest.cut_top(TOUCH, GAP)
            names, tabs = top.columns(2, GAP)
        when, assistance = tabs.columns(2, GAP)
        labels = {rules: f"{rules.title} · {rules.caption}" for rules in self._rule_sets}
        filters.pager(
            frame, names, "rules", tr("Rules"), labels, self.rules, partial(self._show, "rules")
        )
        spans = {True: "Today", False: "All time"}
        segmented(frame, when, "today", spans, self.today, partial(self._show, "today"))
        filters.help_tabs(frame, assistance, self.assisted, partial(self._show, "assisted"))
        score_table(frame, table, self._scores, guide_for(self.rules.game).colour, self._remove)
        frame.text("Choose a score to remove it.", note, 16, frame.theme.muted)
        button_row(frame, resets, self._resets())

"""A table of high scores, as a slide and on the upper screen."""

from collections.abc import Sequence

from game.core.rules import AnyRules
from game.core.text import number, tr
from game.storage.scores import Score
from game.ui.boards.screens import guide_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Between, Column, Drawn, Fill, Panel, Row, Sized
from game.ui.kit.motion import ease_out
from game.ui.kit.theme import CORAL, GOLD, HEADING, WHITE, Colour
from game.ui.kit.widgets.text import Headline, Text, Title
from game.ui.scenes.kiosk.attract.slide import Slide
from game.ui.scenes.kiosk.context import KioskContext

_SHOWN = 5  # A longer table could not be read from across a room.
_MEDALS = (GOLD, WHITE, CORAL)


def _draw_score(frame: Frame, box: Box, score: Score, colour: Colour, since: float) -> None:
    box = box.moved(box.w * 0.06 * (1 - ease_out(frame.progress(since + 0.1 * score.rank, 0.4))), 0)
    colour, size = (*_MEDALS, *[colour] * _SHOWN)[score.rank - 1], min(box.h * 0.62, box.w / 10)
    rank = Sized(Title(number(score.rank), size, colour), w=size)
    name, points = (
        Title(score.initials, size, align="left"),
        Title(number(score.score), size, colour),
    )
    Panel(Row(rank, Fill(name), points, gap=10), (14, 2), border=colour).draw(frame, box)


def draw_table(
    frame: Frame, box: Box, rules: AnyRules, heading: str, scores: Sequence[Score], since: float
) -> None:
    colour = guide_for(rules.game).colour
    rows = (Between(Drawn(_draw_score, each, colour, since), 30, 96) for each in scores[:_SHOWN])
    Column(
        Headline(heading, colour, height=min(64, box.h * 0.14)),
        Text(f"{tr(rules.title)} · {rules.caption}", HEADING),
        *rows,
        gap=6,
        place="middle",
    ).draw(frame, box)


class HighScores(Slide):
    seconds = 8.0

    def __init__(self, app: KioskContext, rules: AnyRules, today: bool) -> None:
        super().__init__(app)
        self.scores = app.store.scores.table(rules, today=today)
        self._rules, self._heading = rules, tr("Today’s best") if today else tr("All-time best")

    def draw_subject(self, frame: Frame, room: Box) -> None:
        frame.backdrop()
        box = room.inset(14, 10).at_most(620, 800)
        draw_table(frame, box, self._rules, self._heading, self.scores, self.opened)

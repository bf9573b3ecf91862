"""A stranger's first game: short and easy, with its goal in the title bar and a pointing hand."""

from game.core.rules import View
from game.core.text import tr
from game.match.match import Match
from game.ui.boards.screens import guide_of
from game.ui.kit.art.pointing_hand import FINGERTIP, pointing_hand
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.events import Key
from game.ui.kit.input.pointer import Pointing, Touch
from game.ui.kit.input.targets import Target
from game.ui.kit.speech import Manner
from game.ui.kit.theme import CLEAR, GOLD, HEADING, NORMAL, WHITE
from game.ui.scenes.scene import Context
from game.ui.scenes.table.table import Table

GUIDED_MOVES = 10
HESITATION_SECONDS = 6.0  # After those moves, the hand comes back to someone who is stuck.
_HAND = 58.0


class WarmUpTable(Table):
    def __init__(self, app: Context, match: Match[View]) -> None:
        super().__init__(app, match)
        self._touched = app.clock.seconds
        self._called_at: object = None  # The step at which the player hesitated.
        self._pointing: str | None = None

    @property
    def pointed(self) -> str | None:
        """The id of the target to tap next. It follows the hint, which sees no hidden card."""
        advice = self.match.analysis.advice
        wanted = len(self.session.moves) < GUIDED_MOVES or self._called_at is self.session.step
        if not (wanted and advice and advice.move and self.companion.shown) or self.board.busy:
            return None
        return None if self.match.known_lost else self.board.next_tap(advice.move)

    def handle(self, happening: Key | Pointing) -> bool:
        if isinstance(happening, Key) or happening.touch is Touch.PRESS:
            self._touched = self.app.clock.seconds
        return super().handle(happening)

    def update(self) -> None:
        if self.board.busy:  # Watching is not hesitating.
            self._touched = self.app.clock.seconds
        if self.app.clock.seconds - self._touched >= HESITATION_SECONDS:
            self._called_at = self.session.step
        if self.pointed != self._pointing:
            self._pointing = self.pointed
            self.app.screen.redraw()
        super().update()

    def _draw_heading(self, frame: Frame, bar: Box) -> None:
        warm_up = guide_of(self.session.rules).warm_up
        assert warm_up
        frame.paragraph(
            tr(warm_up.goal), bar, NORMAL if frame.portrait else HEADING, GOLD, "centre"
        )

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        pointed = self.pointed if self.app.stack.top is self else None
        if target := next((target for target in frame.targets if target.id == pointed), None):
            _draw_hand(frame, target)
            frame.say(tr("Next, press: {target}", target=target.label), target.box, Manner.LIVE)
            frame.default = target.id


def _draw_hand(frame: Frame, target: Target) -> None:
    """Along a wide button, or else from below, where it is clear of a card's rank."""
    box, gap = target.visible, 5 * (1 + frame.sway(1.1))
    frame.panel(box.inset(-3), CLEAR, WHITE, 13, 3)
    frame.notice_from = len(frame.items)  # Like a notice, it soon moves on from what it covers.
    along, aside = (0.5 - FINGERTIP[1]) * _HAND + gap, (0.5 - FINGERTIP[0]) * _HAND
    sideways = box.w > 1.5 * box.h
    if sideways:
        centre = box.right - _HAND - 6 + along, box.cy - aside / 2
    else:
        centre = box.right - box.w * 0.35 + aside, box.y + min(box.h * 0.66, 110) + along
    frame.image(pointing_hand((frame.px(_HAND),) * 2), centre, angle=90 * sideways)

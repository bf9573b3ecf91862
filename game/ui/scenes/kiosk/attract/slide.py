"""What every screen of the attract loop shares."""

from game.core.text import phrase, tr_into
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import GAP, Box
from game.ui.kit.input.events import Key
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.layout import Column, Drawn, Padded, Part, Row, Sized
from game.ui.kit.theme import GOLD, GREEN
from game.ui.scenes.kiosk import reach
from game.ui.scenes.kiosk.context import KioskContext
from game.ui.scenes.scene import Scene

_FOOT = 68.0
_CALL_WIDTH, _CALL_HEIGHT = 440.0, 54.0
_CALL = phrase("Touch to play")
_SECONDS_A_LANGUAGE = 2.5


class Slide(Scene):
    app: KioskContext
    seconds = 10.0

    def __init__(self, app: KioskContext) -> None:
        super().__init__(app)
        self._on_the_left = int(self.opened / self.seconds) % 2

    @property
    def over(self) -> bool:
        return self.app.clock.now - self.opened >= self.seconds

    def handle(self, happening: Key | Pointing) -> bool:
        """A visit begins on the press, and the change of scene makes its release do nothing."""
        target = isinstance(happening, Pointing) and self.app.screen.frame.target_at(
            happening.point
        )
        if target and target.id == reach.ID:
            return False
        self.app.welcome()
        return True

    def _welcome_lowered(self) -> None:
        self.app.welcome()
        self.app.toggle_reach()

    def draw(self, frame: Frame) -> None:
        foot = Column(Sized(Drawn(self._draw_call), h=_FOOT), self._reach(frame), gap=0)
        Column(Drawn(self.draw_subject), Padded(foot, (10, 0)), gap=0).draw(frame, frame.box)

    def draw_subject(self, frame: Frame, room: Box) -> None:
        """Draw the background over the whole frame, and the rest within `room`."""
        raise NotImplementedError

    def _draw_call(self, frame: Frame, call: Box) -> None:
        """The call and the reach button are on every slide, so they move, to spare the screen."""
        width = min(_CALL_WIDTH, call.w * 0.85)
        slack = (call.w - width) / 2
        call = call.centred(width, _CALL_HEIGHT).moved(slack * frame.sway(23), 4 * frame.sway(1.7))
        languages = self.app.venue.languages
        language = languages[int(frame.now / _SECONDS_A_LANGUAGE) % len(languages)]
        frame.headline(tr_into(language, _CALL), call, GOLD)

    def _reach(self, frame: Frame) -> Part | None:
        if not self.app.offers_reach:
            return None
        button = reach.reach_button(False, self._welcome_lowered)._replace(colour=GREEN)
        sized = Sized(button, w=min(200, frame.box.w / 2 - 10))
        return Padded(Row(sized, place="start" if self._on_the_left else "end"), (0, GAP / 2))

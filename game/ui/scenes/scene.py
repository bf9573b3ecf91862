"""What the loop runs: a stack of these, of which the top one takes input."""

from typing import TYPE_CHECKING

from game.ui.kit.frame import Frame
from game.ui.kit.input.focus import Focus
from game.ui.kit.input.keys import Key
from game.ui.kit.input.pointer import Pointing

if TYPE_CHECKING:
    from game.ui.app import App

TICK = 1 / 60


class Scene:
    overlay = False  # Whether the scene beneath shows through, dimmed.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = Focus()
        self.opened = app.now

    @property
    def watched(self) -> bool:
        """Whether it holds someone's attention with no input, and so keeps the screensaver off."""
        return False

    def draw(self, frame: Frame) -> None:
        """Describe the screen and its targets. Called after input, and while anything moves."""
        raise NotImplementedError

    def handle(self, happening: Key | Pointing) -> bool:
        """See each key and press before the targets do. Return True to keep it from them."""
        return False

    def update(self) -> None:
        """One fixed step. Call `app.redraw()` if it changes what is shown."""

    def back(self) -> None:
        """Escape, or a game pad's B."""
        self.app.pop()

    def resumed(self) -> None:
        """The scene is on top, for the first time or again."""

    def paused(self) -> None:
        """The window has lost the focus."""

    def closed(self) -> None:
        """The scene has left the stack, or the game is quitting."""

"""A screen, and all that it may ask of the game that it is part of."""

import random
from typing import TYPE_CHECKING, Protocol

from game.core.rules import View
from game.engine.worker import Jobs, Worker
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.host import Host
from game.ui.kit.frame import Frame
from game.ui.kit.input.events import Key, Typed
from game.ui.kit.input.focus import Focus
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.input.targets import Action
from game.ui.kit.widgets.buttons import Button
from game.ui.routes import Route
from game.ui.services.clock import Clock
from game.ui.services.preferences import Preferences
from game.ui.services.stack import Stack
from game.ui.venue import Venue

if TYPE_CHECKING:
    from game.match.match import Match


class Display(Protocol):
    """The screen, as far as a scene may touch it."""

    @property
    def frame(self) -> Frame:
        """The screen as it stands."""

    @property
    def last_frame(self) -> Frame:
        """The newest frame there is. It may be stale, but it costs no new layout."""

    def notify(self, words: str) -> None:
        """Show a line over whatever is on screen, for long enough to read."""

    def redraw(self) -> None: ...


class Context(Protocol):
    host: Host
    store: Store
    worker: Worker
    venue: Venue
    clock: Clock
    stack: "Stack[Scene]"
    preferences: Preferences
    random: random.Random
    running: bool

    @property
    def screen(self) -> Display: ...

    @property
    def settings(self) -> Settings: ...

    def open(self, route: Route) -> None:
        """Follow a route, if the venue offers it."""

    def link(self, route: Route) -> Action | None:
        """What a button does to follow a route. None if the venue does not offer it."""

    def reread(self) -> None:
        """Take in what has been put in the store from elsewhere."""

    def venue_buttons(self) -> list[Button]:
        """The venue's own switches, which belong on its first screen and at every table."""

    def sound(self, name: str) -> None: ...


class Scene:
    overlay = False  # Whether the scene beneath shows through, dimmed.
    mirrors = True  # Whether a right-to-left language turns it round. A card table is not.
    match: "Match[View] | None" = None  # The game that is played in it, if it is a table.

    def __init__(self, app: Context) -> None:
        self.app = app
        self.focus = Focus()
        self.jobs = Jobs(app.worker)  # They are cancelled when the scene closes.
        self.opened = app.clock.now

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

    def stirred(self) -> None:
        """The mouse has moved with no button down."""

    def typed(self, typing: Typed) -> None:
        """Text for the `entry` of its frame."""

    def update(self) -> None:
        """One fixed step. Call `app.screen.redraw()` if it changes what is shown."""

    def back(self) -> None:
        """Escape, or a game pad's B."""
        self.app.stack.pop()

    def step_back(self) -> None:
        """A phone's Back, which must never lead deeper in."""
        self.back()

    def resumed(self) -> None:
        """The scene is on top, for the first time or again."""

    def language_changed(self) -> None:
        """Drop any words that were kept from the old language."""

    def paused(self) -> None:
        """The window has lost the focus."""

    def closed(self) -> None:
        """The scene has left the stack, or the game is quitting."""

    def close(self) -> None:
        self.jobs.cancel()
        self.closed()

"""Connects the window to the system's screen readers, through AccessKit."""

from collections import deque
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

if TYPE_CHECKING:
    from game.hosts.desktop.reader_tree import ReaderTree
    from game.ui.app import App

# These adapters must have the window before it is first shown. Linux's can come at any time.
EARLY_DRIVERS = ("windows", "cocoa")
_CAME, _LEFT = "came", "left"


class ScreenReader:
    """Until a reader asks for the tree, a turn costs one look at an empty queue."""

    def __init__(self, window: pygame.Window) -> None:
        self._window, self._driver = window, pygame.display.get_driver()
        self._connected = False
        self._adapter: Any = None
        self._requests: deque[Any] = deque()
        self._tree: ReaderTree | None = None
        self._placing: object = None

    def connect(self) -> None:
        self._connected = True
        try:
            import accesskit
        except ImportError:  # Some machines have no build of it, and play goes on without.
            return
        # AccessKit calls these on its own thread, holding a lock that an update needs. They run no
        # Python code, so the loop cannot take over from one half way and wait on that lock.
        act = self._requests.append
        came, left = partial(act, _CAME), partial(act, _LEFT)
        if self._driver == "windows":
            self._adapter = accesskit.windows.SubclassingAdapter(self._window.handle, came, act)
        elif self._driver == "cocoa":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            subclassing = accesskit.macos.SubclassingAdapter
            self._adapter = subclassing.for_window(self._window.handle, came, act)
        elif hasattr(accesskit, "unix"):  # A dummy driver on another system has no window to read.
            self._adapter = accesskit.unix.Adapter(came, act, left)

    @property
    def asked(self) -> bool:
        """Whether a reader is waiting for a turn."""
        return bool(self._requests)

    def turn(self, app: "App") -> None:
        """Call this after each frame."""
        if not self._connected:
            self.connect()
        while self._requests:
            self._take(self._requests.popleft(), app)
        if self._tree:
            for update in self._tree.updates():
                _send(self._adapter.update_if_active(lambda update=update: update))
            self._follow_window()

    def _take(self, request: Any, app: "App") -> None:
        if request is _CAME:
            from game.hosts.desktop.reader_tree import ReaderTree

            self._tree, self._placing = ReaderTree(app, self._window), None
        elif request is _LEFT:
            self._tree = app.listener = None
        elif self._tree and (reached := self._tree.read(request)):
            app.handle(reached)

    def _follow_window(self) -> None:
        """The adapter for Windows follows both focus and place by itself, and a Mac's the place."""
        window = self._window
        placing = window.focused, window.position, window.size
        if placing == self._placing or self._driver == "windows":
            return
        self._placing = placing
        if self._driver == "cocoa":
            _send(self._adapter.update_view_focus_state(window.focused))
            return
        from accesskit import Rect

        (x, y), (width, height) = window.position, window.size
        self._adapter.set_root_window_bounds(*[Rect(x, y, x + width, y + height)] * 2)
        self._adapter.update_window_focus_state(window.focused)

    def close(self) -> None:
        """An adapter must let go of its window before that is destroyed."""
        self._adapter = self._tree = None


def _send(events: Any) -> None:
    if events is not None:
        events.raise_events()

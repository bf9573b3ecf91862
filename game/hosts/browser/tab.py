"""The game in one browser tab: everything that the JavaScript half calls."""

import gc
import json
import math
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from game.core.languages import best_language
from game.core.text import language, tr
from game.hosts.browser import elements
from game.hosts.browser.engine import LOADING, warm_up
from game.hosts.browser.host import Browser
from game.hosts.browser.keys import PAD_BUTTONS, named_key
from game.hosts.browser.mirror import Entry, Mirror
from game.hosts.browser.page import Page
from game.hosts.browser.painter import Painter
from game.hosts.stepper import Stepper
from game.hosts.stick import Stick
from game.solitaires import catalogue
from game.ui import routes
from game.ui.app import App
from game.ui.kit.input.events import (
    MOUSE,
    Contact,
    Dropped,
    Input,
    Key,
    Phase,
    Reached,
    Signal,
    Typed,
    Wheel,
)
from game.ui.kit.theme import hex_code
from game.ui.reading.narrator import Narrator, Screen
from game.ui.scenes.scene import Scene
from game.ui.venue import Venue

_SYNC_EVERY = 1.0  # Seconds. This is how a failed write comes to be tried again.
_ENGINE_AFTER = 30  # Steps.


class Tab:
    def __init__(
        self,
        page: Page,
        folder: str,
        entries: Sequence[Entry],
        address: str,
        can_fill_screen: bool,
        languages: str = "",
    ) -> None:
        """`entries` are what the browser has stored, and `languages` its list of them.

        Call `resize` before anything is drawn.
        """
        catalogue.install()
        closed = {routes.Quit, routes.Film, *([] if can_fill_screen else [routes.FullScreen])}
        self._page, self._mirror = page, Mirror(Path(folder), entries)
        self._host = Browser(page)
        usual = best_language(languages.split(","))
        venue = Venue(offers=lambda route: route not in closed, site=address, language=usual)
        self.app = App(self._host, self._mirror.store, venue)
        self.app.stack.home()
        self._stepper: Stepper | None = None
        self._stick = Stick()
        self._narrator = Narrator(self.app)  # A page cannot tell whether a reader is running.
        self._sync_at = -math.inf
        self._dropped: dict[Path, Scene] = {}  # Each file, with the scene that is reading it.
        gc.freeze()  # Or a full collection would walk every module, and cost a frame.

    # The loop

    def turn(self, now: float) -> bool:
        """Catch up to a time in seconds, and draw. Says whether there may be something to store."""
        app, steps = self.app, self.app.clock.steps
        self._stepper = self._stepper or Stepper(app, now)
        self._stepper.catch_up(now)
        if steps < _ENGINE_AFTER <= app.clock.steps:
            app.worker.submit(warm_up)
        app.render()
        self._delete_read_files()
        if screen := self._narrator.look():
            self._describe(screen)
        if now >= self._sync_at:
            self._sync_at = now + _SYNC_EVERY
            return True
        return self._mirror.written

    def _describe(self, screen: Screen) -> None:
        app, frame = self.app, self.app.screen.frame
        match = app.stack.top.match
        described = {
            "elements": [elements.element(node, frame.density) for node in screen.nodes],
            "focus": screen.focus if app.screen.focused else None,
            "announcement": screen.announcement,
            "depth": len(app.stack.scenes) - 1,
            # A link has done its work once the player is at the menu, or in a game that is stored.
            "linkSpent": len(app.stack.scenes) == 1 or bool(match and match.id is not None),
            "language": language().code,
            "entry": frame.entry and [length / frame.density for length in frame.entry],
            "watched": app.watched,
            "colour": hex_code(frame.theme.edge),
        }
        self._page.describe(json.dumps(described))

    # Input

    def _handle(self, event: Input | None) -> None:
        if event:
            self.app.handle(event)

    def contact(self, phase: str, finger: int | None, x: float, y: float) -> None:
        self._handle(Contact(Phase[phase], MOUSE if finger is None else finger, (x, y)))

    def key(self, key: str, code: str, command: bool, shift: bool, repeat: bool) -> bool:
        """Says whether the key is the game's. With Ctrl, it is only if this screen uses it."""
        named = named_key(key, code, command, shift)
        if named is None or (command and named.name not in self.app.screen.frame.shortcuts):
            return False
        if not repeat:  # The game repeats keys for itself.
            self._handle(named)
        return True

    def typed(self, text: str, finished: bool) -> None:
        self._handle(Typed(text, finished))

    def font_arrived(self) -> None:
        self._host.measure_afresh()
        self.app.screen.redraw()

    def pad_button(self, number: int) -> None:
        self._handle(Key(PAD_BUTTONS[number]) if number in PAD_BUTTONS else None)

    def pad_stick(self, axis: int, amount: float) -> None:
        self._handle(self._stick.lean(axis, amount))

    def wheel(self, notches: float) -> None:
        self._handle(Wheel(notches))

    def signal(self, name: str) -> None:
        self._handle(Signal[name])

    def reach(self, target: str, pressed: bool) -> None:
        self._handle(Reached(target, pressed))

    def drop(self, path: str) -> None:
        self._handle(Dropped(Path(path)))
        self._dropped[Path(path)] = self.app.stack.top

    def _delete_read_files(self) -> None:
        """A page's files take up its memory."""
        for path, scene in list(self._dropped.items()):
            if scene not in self.app.stack.scenes:
                del self._dropped[path]
                path.unlink(missing_ok=True)

    def open_link(self, fragment: str) -> None:
        """What followed `#` in the page's address."""
        self.app.open(routes.OpenLink(unquote(fragment)))

    def copied(self) -> None:
        self._host.copied()

    def paste(self, text: str) -> None:
        self._host.pasted = text
        self._handle(Key("ctrl+v"))
        self._host.pasted = None

    def resize(self, width: int, height: int, density: float, fullscreen: bool) -> None:
        host = self._host
        host.size, host.density, host.fullscreen = (width, height), density, fullscreen
        host.painter.forget()
        self._handle(Signal.RESIZED)

    def pictures_lost(self) -> None:
        self._host.painter = Painter(self._page)

    def expect_fingers(self) -> None:
        self.app.suit_pointer(by_touch=True)

    def report(self, report: bytes | None) -> None:
        self._host.reports.append(report)

    def engine_loading(self) -> None:
        self.report(LOADING)

    def refused(self, what: str) -> None:
        notices = {
            "storage": tr(
                "This browser is not keeping your games. You can play on, and Backup in Settings "
                "saves everything to a file."
            ),
            "sound": tr("For sound, tap the screen or press a key once."),
            "paste": tr("This browser would not let the game read the clipboard. Try Ctrl+V."),
        }
        if what != "sound" or self.app.settings.volume:
            self.app.screen.notify(notices[what])

    # Storage

    def batch(self) -> str | None:
        return self._mirror.batch()

    def image(self) -> bytes | None:
        return self._mirror.image()

    def take_in(self, entries: Sequence[Entry]) -> None:
        if self._mirror.take_in(entries):
            self.app.reread()

    def is_at_rest(self) -> bool:
        """Whether the player is at the menu, and has something to lose."""
        return len(self.app.stack.scenes) == 1 and self._mirror.has_play()

    def offer_backup(self) -> None:
        """The browser has refused to promise that it will keep what is stored."""
        if self._mirror.backup_is_due():
            from game.ui.scenes.menu.backups import offer_backups

            why = tr("This browser may clear your games. Keep them safe in one file.")
            offer_backups(self.app, why)

"""The running game: it joins the services that scenes use, and takes a host's three calls."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from game.core.families import variant
from game.core.languages import ENGLISH, Language
from game.core.text import catalogue, tr, use_language
from game.core.text import language as spoken
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.boards.screens import guide_for
from game.ui.host import Host
from game.ui.input_handler import InputHandler
from game.ui.kit.art.typefaces import use_spare_font
from game.ui.kit.input.events import Input
from game.ui.kit.input.targets import Action
from game.ui.kit.router import Router
from game.ui.kit.widgets.buttons import Button
from game.ui.routes import Route
from game.ui.routing import follow
from game.ui.scenes.menu.main import Menu
from game.ui.scenes.scene import Scene
from game.ui.screen import Screen
from game.ui.services.clock import Clock
from game.ui.services.preferences import Preferences
from game.ui.services.stack import Stack
from game.ui.venue import Venue


def _whole_screen(scenes: Sequence[Scene]) -> Scene | None:
    return next((scene for scene in reversed(scenes) if not scene.overlay), None)


class App:
    """The `Context` of every scene. A host's loop calls `update`, `handle` and `render`."""

    def __init__(self, host: Host, store: Store, venue: Venue | None = None) -> None:
        self.host, self.store, self.worker = host, store, host.worker
        self.venue = venue or Venue()
        self.random = random.Random()
        self.running = True
        self.clock = Clock()
        self.stack = Stack[Scene](self._menu, self._scenes_changing)
        self.preferences = Preferences(store, lambda: self.venue, self._settings_changed)
        router = Router(lambda: self.sound("tap"))
        self.screen = self._screen(router)
        self.input = InputHandler(self, router, self.screen.locate, lambda: self.screen.last_frame)
        # While a screen reader is on, it hears all input first, and may keep it from the scenes.
        self.listener: Callable[[Input], bool] | None = None
        self._updating = False
        self.speak(self.preferences.language)
        if store.is_unused():
            for game in self.venue.games:
                self._suggest_first_rules(game)

    def _suggest_first_rules(self, game: str) -> None:
        """A new player gets the size of game that the course begins with."""
        usual = self.venue.rules_for(game)[0]
        for stage in guide_for(game).stages[:1]:
            if stage.rules != usual and variant(stage.rules) == variant(usual):
                self.preferences.remember_rules(stage.rules, suggested=True)

    def _menu(self) -> Scene:
        return Menu(self)

    def _screen(self, router: Router) -> Screen:
        return Screen(self, router)

    # What scenes ask for

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def open(self, route: Route) -> None:
        if self.venue.offers(type(route)):
            self._follow(route)

    def link(self, route: Route) -> Action | None:
        return partial(self._follow, route) if self.venue.offers(type(route)) else None

    def _follow(self, route: Route) -> None:
        follow(self, route)

    def reread(self) -> None:
        self.preferences.become(self.store.load_settings())
        self._refresh_menu()

    def venue_buttons(self) -> list[Button]:
        return []

    def sound(self, name: str) -> None:
        self.host.play(name, self.settings.volume * self._loudness())

    def _loudness(self) -> float:
        """How much of the player's volume the place allows."""
        return 1.0

    # How one service follows another

    def _scenes_changing(self, scenes: Sequence[Scene]) -> None:
        self.input.let_go()
        self.input.guard.screen_changed(self.clock.seconds, unasked=self._updating)
        self.screen.composer.fade(self.clock.now)
        if _whole_screen(scenes) is not _whole_screen(self.stack.scenes):
            # Only now, so that nothing moves under the finger or the mouse that has taken over.
            self.suit_pointer(self.input.by_touch)

    def suit_pointer(self, by_touch: bool) -> None:
        self.input.by_touch = by_touch
        if by_touch != self.settings.by_touch and not self.venue.big_targets:
            self.preferences.change(by_touch=by_touch)

    def _settings_changed(self, before: Settings) -> None:
        if self.settings.language != before.language:
            self.speak(self.preferences.language)
        self.screen.redraw()

    def speak(self, language: Language) -> None:
        """Change the language at once, without storing the choice."""
        try:
            catalogue(language.code)
        except OSError:  # A browser with no connection cannot fetch it.
            self.screen.notify(tr("{language} could not be loaded.", language=language.name))
        else:
            if language != spoken():
                use_language(language)
                self.screen.composer.drop_notices()
                for scene in self.stack.scenes:
                    scene.language_changed()
                self._refresh_menu()

    def _refresh_menu(self) -> None:
        if len(self.stack.scenes) == 1:
            self.stack.top.resumed()
        self.screen.redraw()

    # What a host calls

    @property
    def watched(self) -> bool:
        """Whether the screen is worth keeping on with no input."""
        return self.stack.top.watched

    def update(self) -> None:
        self.clock.step(self.settings.animation_speed)
        for notice in self.store.take_notices():
            self.screen.notify(notice)
        if self.worker.poll() | self.screen.composer.age_notices(self.clock.seconds):
            self.screen.redraw()
        self.input.repeat_held_key()
        self._updating = True
        try:
            self.stack.top.update()
        finally:
            self._updating = False

    def handle(self, event: Input) -> None:
        if not (self.listener and self.listener(event)):
            self.input.handle(event)

    def render(self) -> bool:
        """Bring the screen up to date, and say whether its picture changed."""
        frame = self.screen.next_frame()
        self.input.guard.shown(frame.targets, self.clock.seconds)
        volume = self.settings.music_volume * self._loudness() if frame.music else 0
        self.host.loop(frame.music, volume)
        return self.host.show(frame)

    def close(self) -> None:
        self.stack.close()
        self.store.close()
        self.host.close()
        use_language(ENGLISH)
        use_spare_font(None)

"""The running game: a stack of scenes, what they may ask for, and the frame that they make."""

import random
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from game.core.errors import LongOddsError
from game.core.languages import ENGLISH, LANGUAGES, Language
from game.core.rules import AnyRules
from game.core.text import catalogue, tr, use_language
from game.core.text import language as spoken
from game.storage.rules_data import rules_from_data, rules_to_data
from game.storage.store import Store
from game.ui.boards.games import guide_for
from game.ui.composer import Composer
from game.ui.host import Host
from game.ui.input_handler import InputHandler
from game.ui.kit.art.typefaces import use_spare_font
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point, pixels_per_unit
from game.ui.kit.input.events import Input
from game.ui.kit.input.targets import Action, Target
from game.ui.kit.widgets.buttons import Button
from game.ui.routing import follow
from game.ui.scenes import routes
from game.ui.scenes.menu.main import Menu
from game.ui.scenes.scene import TICK, Scene
from game.ui.scenes.venue import Venue


def _whole_screen(scenes: list[Scene]) -> Scene | None:
    return next((scene for scene in reversed(scenes) if not scene.overlay), None)


class App:
    """The `Context` of every scene. A host's loop calls `update`, `handle` and `render`."""

    def __init__(self, host: Host, store: Store, venue: Venue | None = None) -> None:
        self.host, self.store, self.worker = host, store, host.worker
        self.venue = venue or Venue()
        self.settings = store.load_settings()
        self.random = random.Random()
        self.scenes: list[Scene] = []
        self.running = True
        self.steps = 0
        self.between_steps = 0.0
        self.input = InputHandler(self, self._locate, self._last_frame)
        # Hears all input first while a screen reader is on, and may keep it.
        self.listener: Callable[[Input], bool] | None = None
        self._updating = False
        self._composer = Composer()
        self._animated = 0.0
        self._frame: Frame | None = None
        self._shown: Frame | None = None
        self._moved = False
        self._parts: dict[Hashable, object] = {}  # Steady ones, for the next frame.
        self.follow_language()
        if store.is_unused():
            for game in self.venue.games:
                if first := guide_for(game).first_rules:
                    self.remember_rules(first)

    # Time

    @property
    def seconds(self) -> float:
        return self.steps * TICK + self.between_steps

    @property
    def now(self) -> float:
        return self._animated + self.between_steps * self.settings.animation_speed

    # Scenes

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def replace(self, scene: Scene) -> None:
        self._restack([*self.scenes[:-1], scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or [self._menu()])

    def home(self, *above: Scene) -> None:
        self._restack([self._menu(), *above])

    def _menu(self) -> Scene:
        return Menu(self)

    def open(self, route: routes.Route) -> None:
        if self.venue.offers(type(route)):
            follow(self, route)

    def link(self, route: routes.Route) -> Action | None:
        return partial(follow, self, route) if self.venue.offers(type(route)) else None

    def _restack(self, scenes: list[Scene]) -> None:
        self.input.let_go()
        self.input.guard.screen_changed(self.seconds, unasked=self._updating)
        self._composer.fade(self.now)
        if _whole_screen(scenes) is not _whole_screen(self.scenes):
            # Only now, so that nothing moves under the finger or the mouse that has taken over.
            self.suit_pointer(self.input.by_touch)
        leaving, self.scenes = [old for old in self.scenes if old not in scenes], scenes
        for scene in reversed(leaving):
            scene.closed()
        self.scene.resumed()

    def close(self) -> None:
        for scene in reversed(self.scenes):
            scene.closed()
        self.store.close()
        self.host.close()
        use_language(ENGLISH)
        use_spare_font(None)

    # Services

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)  # type: ignore[arg-type]
        self._keep_settings()
        if "language" in changes:
            self.follow_language()
        self.redraw()

    def follow_language(self) -> None:
        """Speak the language of the settings, or else the venue's."""
        self.speak(LANGUAGES.get(self.settings.language, self.venue.language))

    def speak(self, language: Language) -> None:
        """Change the language at once, without storing the choice."""
        try:
            catalogue(language.code)
        except OSError:  # As in a browser with no connection.
            self.notify(tr("{language} could not be loaded.", language=language.name))
        else:
            changed = language != spoken()
            use_language(language)
            if changed and len(self.scenes) == 1:
                self.scene.resumed()
        self.redraw()

    def reread(self) -> None:
        """Take in what has been put in the store from elsewhere."""
        before, self.settings = self.settings, self.store.load_settings()
        if self.settings.language != before.language:
            self.follow_language()
        if len(self.scenes) == 1:
            self.scene.resumed()
        self.redraw()

    def _keep_settings(self) -> None:
        self.store.save_settings(self.settings)

    def usual_rules(self, game: str) -> AnyRules:
        try:
            return rules_from_data(self.settings.last_rules[game])
        except (KeyError, LongOddsError):
            return self.venue.rules_for(game)[0]

    def remember_rules(self, rules: AnyRules) -> None:
        last_rules = {**self.settings.last_rules, rules.game: rules_to_data(rules)}
        self.change_settings(last_rules=last_rules)

    def venue_buttons(self) -> list[Button]:
        return []

    def sound(self, name: str) -> None:
        self.host.play(name, self.settings.volume * self._loudness())

    def _loudness(self) -> float:
        """How much of the player's volume the place allows."""
        return 1.0

    def notify(self, words: str) -> None:
        self._composer.notify(words)
        self.redraw()

    # Drawing

    @property
    def focused(self) -> Target | None:
        """The target that is shown to have the focus."""
        found = self.scene.focus.find(self.frame.targets, self.frame.default)
        return found if self.input.router.shows_focus else None

    @property
    def notice(self) -> str:
        return self._composer.notice

    def redraw(self) -> None:
        self._frame, self._parts = None, {}

    def redraw_unsteady(self) -> None:
        if self._frame and self._frame.pixels == self.viewport():
            self._parts, self._frame = self._frame.parts, None

    @property
    def still(self) -> bool:
        return self._frame is not None and not self._frame.moving and not self.worker.busy

    @property
    def watched(self) -> bool:
        """Whether the screen is worth keeping on with no input."""
        return self.scene.watched

    @property
    def interface(self) -> str:
        """The size of controls and text."""
        chosen = "large" if self.venue.big_targets else self.settings.interface_size
        return chosen if chosen != "auto" else "large" if self.settings.by_touch else "small"

    def suit_pointer(self, by_touch: bool) -> None:
        self.input.by_touch = by_touch
        if by_touch != self.settings.by_touch and not self.venue.big_targets:
            self.change_settings(by_touch=by_touch)

    @property
    def density(self) -> float:
        """Pixels a unit that scenes are given, if they fit."""
        return self.host.density

    def viewport(self) -> Box:
        """The pixels of the canvas that scenes are laid out in."""
        return Box(0, 0, *self.host.size)

    @property
    def frame(self) -> Frame:
        viewport = self.viewport()
        if self._frame is None or self._frame.pixels != viewport:
            measure, attention = self.host.measure, self.input.router.attention
            self._frame = Frame(
                viewport,
                self.now,
                self.settings,
                measure,
                attention,
                self.density,
                self.interface,
            )
            self._frame.parts, self._parts = self._parts, {}
            self.compose(self._frame)
            self._frame.mirrored = False  # Its boxes are now all as they are seen.
        return self._frame

    def _last_frame(self) -> Frame:
        return self._frame or self._shown or self.frame

    def compose(self, frame: Frame) -> None:
        self._composer.compose(frame, self.scenes, self.input.router.shows_focus)

    def render(self) -> bool:
        """Bring the screen up to date, and say whether its picture changed."""
        if (last := self._shown) and last is self._frame:
            if last.moving:
                self.redraw_unsteady()
            elif self._moved and last.repeats:
                self.redraw()  # What is left standing is described whole, so nothing stays stale.
            self._moved = last.moving
        self._shown = self.frame
        self._play_music(self._shown.music)
        return self.host.show(self._shown)

    def _play_music(self, music: str | None) -> None:
        self.host.loop(music, self.settings.music_volume * self._loudness() if music else 0)

    # The loop

    def update(self) -> None:
        self.steps += 1
        self._animated += TICK * self.settings.animation_speed
        for notice in self.store.take_notices():
            self.notify(notice)
        if self.worker.poll() | self._composer.age_notices(self.seconds):
            self.redraw()
        self.input.repeat_held_key()
        self._updating = True
        try:
            self.scene.update()
        finally:
            self._updating = False

    def handle(self, event: Input) -> None:
        if not (self.listener and self.listener(event)):
            self.input.handle(event)

    def _locate(self, pixel: Point) -> Point:
        viewport = self.viewport()
        unit = pixels_per_unit(viewport.w, viewport.h, self.density, self.interface)
        return (pixel[0] - viewport.x) / unit, (pixel[1] - viewport.y) / unit

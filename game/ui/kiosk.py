"""The game as a kiosk runs it: one visit after another, and nothing that can end it by accident."""

import datetime
import time
from collections.abc import Sequence
from dataclasses import replace

from game.core.text import catalogue, in_english
from game.match.modes import VISIT
from game.storage.clock import Clock, local_time
from game.storage.kiosk.cabinet import take_name
from game.storage.kiosk.config import KioskConfig
from game.storage.kiosk.panel import PanelChoices
from game.storage.store import Store
from game.ui import routes
from game.ui.app import App
from game.ui.host import Host
from game.ui.kiosk_screen import KioskScreen
from game.ui.kit.art.typefaces import use_spare_font
from game.ui.kit.geometry import is_portrait
from game.ui.kit.input.events import Contact, Input, Key, Phase, Reached, Wheel
from game.ui.kit.router import Router
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common.language_chooser import language_button
from game.ui.scenes.kiosk.attract.loop import AttractLoop
from game.ui.scenes.kiosk.attract.slide import Slide
from game.ui.scenes.kiosk.log import log
from game.ui.scenes.kiosk.look import Look
from game.ui.scenes.kiosk.operator.pin_pad import PinGesture
from game.ui.scenes.kiosk.reach import reach_button
from game.ui.scenes.kiosk.recovery import Recovery
from game.ui.scenes.kiosk.visit import Visit
from game.ui.scenes.kiosk.visits import Visits
from game.ui.scenes.kiosk.welcome import Welcome
from game.ui.scenes.scene import Scene
from game.ui.screen import Screen
from game.ui.venue import Venue

# A visitor gets no files, no clipboard, no way out, and nothing that is kept for later.
_OPEN: frozenset[type[routes.Route]] = frozenset(
    (
        *(routes.Help, routes.Settings, routes.Scores, routes.Lesson),
        *(routes.NewGame, routes.WarmUp, routes.Introduced),
        *(routes.Retry, routes.Race, routes.PlayFrom),
        *(routes.Watch, routes.Review, routes.WatchEngine),
    )
)
_NARROWEST_FOR_REACH = 800  # Pixels. Part of a smaller screen is too cramped to play on.


class Kiosk(App):
    screen: KioskScreen

    def __init__(
        self,
        host: Host,
        store: Store,
        config: KioskConfig,
        clock: Clock = time.time,
    ) -> None:
        """`clock` tells the time of day. Timeouts count steps, so its jumps do not move them."""
        self.choices = PanelChoices(config, store.folder)
        opened = _OPEN | {routes.Languages} if len(config.languages) > 1 else _OPEN
        venue = Venue(
            VISIT,
            lambda route: route in opened,
            config.title,
            config.blocked_initials,
            self.choices.offered,
            config.share_site,
            language=config.languages[0],
            languages=config.languages,
            big_targets=True,
            keeps_settings=False,
            next_player=self._next_player,
        )
        super().__init__(host, store, venue)
        self.config, self.time_of_day = config, clock
        self.cabinet = take_name(store.folder, config.cabinet)
        with in_english():
            self.look = Look(config, max(host.size))
        use_spare_font(self.look.font)
        for fault in self.look.faults:
            log.warning("%s", fault)
        if self.choices.changed:
            games = ", ".join(self.choices.games)
            log.info("The panel has set volume to %d and games to %s", self.choices.volume, games)
        for language in config.languages:  # Reading one takes longer than a frame.
            catalogue(language.code)
        self.visits = Visits(self)
        self.attract_loop = AttractLoop(self)
        self.recovery = Recovery(self, lambda: self.visits.scenes_changing([]), self.attract)
        self._pin_gesture = PinGesture(self)
        self.attract()

    def _menu(self) -> Scene:
        return Welcome(self)

    def _screen(self, router: Router) -> Screen:
        return KioskScreen(self, router)

    def take_up_choices(self) -> None:
        self.venue = replace(self.venue, offered=self.choices.offered)
        self.visit.game = self.venue.games[0]

    # Visits

    @property
    def visit(self) -> Visit:
        return self.visits.current

    @property
    def attracting(self) -> bool:
        return isinstance(self.stack.top, Slide)

    @property
    def now(self) -> datetime.datetime:
        return local_time(self.time_of_day())

    @property
    def is_open(self) -> bool:
        return self.config.hours.is_open(self.now)

    def attract(self) -> None:
        self.visits.end()
        self.screen.composer.drop_notices()
        self.attract_loop.begin()

    def welcome(self) -> None:
        self.attract_loop.stop()
        self.visits.arrive()
        self.stack.home()

    def _next_player(self) -> None:
        if self.is_open:
            self.visits.hand_over()
            self.screen.composer.drop_notices()
            self.stack.home()
        else:
            self.attract()

    def _follow(self, route: routes.Route) -> None:
        """After closing time a visitor may finish a game, but not begin another."""
        if isinstance(route, routes.ToTable) and not self.is_open:
            self.attract()
        else:
            super()._follow(route)

    def sign_of_life(self) -> None:
        self.visits.sign_of_life()

    def not_a_visitor(self) -> None:
        self.visits.give_way_to_staff()

    def _scenes_changing(self, scenes: Sequence[Scene]) -> None:
        self.visits.scenes_changing(scenes)
        super()._scenes_changing(scenes)
        if self.visit.lowered:
            self.screen.upper.refresh(scenes)

    # Reach mode

    @property
    def offers_reach(self) -> bool:
        roomy = min(self.host.size) * 100 / self.config.render_percent >= _NARROWEST_FOR_REACH
        return self.config.reach == "button" and roomy and is_portrait(*self.host.size)

    def toggle_reach(self) -> None:
        self.visit.lowered = not self.visit.lowered
        self.stack.become(self.stack.scenes)

    def venue_buttons(self) -> list[Button]:
        reach = reach_button(self.visit.lowered, self.toggle_reach if self.offers_reach else None)
        buttons = reach, language_button(self.link(routes.Languages()))
        return [button for button in buttons if button.action]

    # The ways out, and sound

    @property
    def watched(self) -> bool:
        return True

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self.attract_loop.stop()
        self.visits.scenes_changing([])
        self.visits.end()
        super().close()

    def _loudness(self) -> float:
        quiet = self.config.quiet_hours
        hushed = self.attracting or (quiet and quiet.include(self.now.time()))
        return 0 if hushed else self.choices.volume / 100

    # The loop, where every error is caught

    def _is_a_person(self, event: Input) -> bool:
        """A trembling mouse is nobody. Nor is the second half of a double tap on Next player."""
        if isinstance(event, Contact) and event.phase is Phase.DOWN:
            return not (self.visit.awaited and self.input.stops(self.screen.locate(event.point)))
        return isinstance(event, Key | Wheel | Reached)

    def handle(self, event: Input) -> None:
        try:
            if self._is_a_person(event):
                self.sign_of_life()
            super().handle(event)
            self._pin_gesture.handle(event)
        except Exception as error:
            self.recovery.recover(error)

    def update(self) -> None:
        try:
            self.recovery.log_notices()
            super().update()
            self._pin_gesture.update()
            self.visits.update()
            self.attract_loop.update()
        except Exception as error:
            self.recovery.recover(error)

    def render(self) -> bool:
        try:
            return super().render()
        except Exception as error:
            self.recovery.recover(error)
            return False

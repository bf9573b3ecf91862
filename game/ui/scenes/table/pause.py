"""The table's menu. The clock stands still while it is open."""

from functools import partial

from game.core.rules import View
from game.core.text import tr
from game.match.match import Match
from game.ui import routes
from game.ui.boards.heading import caption
from game.ui.kit.frame import Frame
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.page import show_sheet
from game.ui.kit.widgets.text import Headline, Text
from game.ui.kit.words import clock
from game.ui.scenes.common.actions import actions, help_button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.window_buttons import window_buttons
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.table.again import new_cards, same_cards


class Pause(Scene):
    overlay = True

    def __init__(self, app: Context, match: Match[View]) -> None:
        super().__init__(app)
        self._match = match

    def _give_up(self, name: str, question: str, answer: str, route: routes.Route | None) -> None:
        """End the game, and follow a route from the menu."""
        app = self.app

        def leave() -> None:
            self._match.give_up()
            app.stack.home()
            if route:
                app.open(route)

        if not self._match.started:
            if route:
                app.open(route)
            else:
                app.stack.home()
            return
        words = (
            tr("This game will end here. It stays in Replays.")
            if app.venue.offers(routes.Library)
            else tr("This game will end here.")
        )
        button = Button(name, answer, leave, colour=GOLD)
        app.stack.push(Dialog(app, question, words, [button], tr("Cancel")))

    def _offer_the_engine(self) -> None:
        def watch() -> None:
            self._match.show_deck()
            self.app.open(routes.WatchEngine(self._match.session.record))

        words = tr("You will see this deal's cards, so your game will count as assisted.")
        button = Button("watch", tr("Watch"), watch, colour=GOLD)
        self.app.stack.push(
            Dialog(self.app, tr("Watch the engine?"), words, [button], tr("Cancel"))
        )

    def _buttons(self) -> list[Button]:
        app, match, rules = self.app, self._match, self._match.session.rules
        restart = partial(
            self._give_up, "restart", tr("Restart?"), tr("Restart"), same_cards(match)
        )
        another = new_cards(app, match)
        new_deal = partial(self._give_up, "new deal", tr("New deal?"), tr("New deal"), another)
        leave = partial(self._give_up, "leave", tr("Leave?"), tr("Leave"), None)
        home = app.stack.home if match.mode.resumable else leave
        watch = self._offer_the_engine if match.engine else None
        return [
            Button("resume", tr("Resume"), self.back, "play", keys=("p", "pad start")),
            Button("new deal", tr("New deal"), new_deal, "cards", keys="n"),
            help_button(app, rules),
            Button("main menu", tr("Main menu"), home, "home", keys="m"),
            Button("restart", tr("Restart"), restart, "restart", keys=("ctrl+r",)),
            Button("settings", tr("Settings"), app.link(routes.Settings()), "settings"),
            Button("set up", tr("Set up"), app.link(routes.SetUp(rules.game)), "flag"),
            Button("watch engine", tr("Watch engine"), watch, "eye"),
            *app.venue_buttons(),
            *window_buttons(app, labelled=True),
        ]

    def draw(self, frame: Frame) -> None:
        time = "" if frame.settings.hide_score else clock(self._match.elapsed_ms)
        about = " · ".join(filter(None, (caption(self._match.session), time)))
        show_sheet(
            frame,
            Headline(tr("Paused"), height=40),
            Text(about, colour=frame.theme.muted),
            actions(self.app, frame, self._buttons()),
        )

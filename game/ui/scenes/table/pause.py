"""The table's menu. The clock stands still while it is open."""

from functools import partial

from game.core.record import Aid
from game.core.rules import View
from game.core.text import tr
from game.storage.store import SavedGame
from game.ui.boards.games import engine_of
from game.ui.boards.heading import caption
from game.ui.kit.frame import Frame
from game.ui.kit.input.targets import Action
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_grid, grid_height
from game.ui.kit.widgets.page import sheet
from game.ui.scenes import routes
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.window_buttons import window_buttons
from game.ui.scenes.scene import Context, Scene


class Pause(Scene):
    overlay = True

    def __init__(self, app: Context, saved: SavedGame[View]) -> None:
        super().__init__(app)
        self._saved = saved

    def _give_up(self, label: str, then: Action) -> None:
        def leave() -> None:
            self._saved.abandon()
            then()

        if not self._saved.session.actions:
            leave()
            return
        words = "This game will end here." + " It stays in Replays." * (not self.app.venue.public)
        self.app.push(
            Dialog(
                self.app,
                f"{label}?",
                words,
                [Button(label.lower(), label, leave, colour=GOLD)],
                "Cancel",
            )
        )

    def _offer_the_engine(self) -> None:
        saved = self._saved

        def watch() -> None:
            saved.session.note(Aid.SEEN)
            saved.sync(saved.elapsed_ms)
            self.app.open(routes.WatchEngine(saved.session.record))

        words = "You will see this deal's cards, so your game will count as assisted."
        button = Button("watch", tr("Watch"), watch, colour=GOLD)
        self.app.push(Dialog(self.app, "Watch the engine?", words, [button], "Cancel"))

    def draw(self, frame: Frame) -> None:
        app, saved = self.app, self._saved
        rules = saved.session.rules
        restart = partial(app.open, routes.Retry(saved.session.record, saved.daily))
        new_deal = partial(app.open, routes.NewGame(rules, offer_lesson=False))
        home = partial(self._give_up, "Leave", app.home) if app.venue.public else app.home
        buttons = [
            Button(
                "restart",
                tr("Restart"),
                partial(self._give_up, "Restart", restart),
                "restart",
                keys=("ctrl+r",),
            ),
            Button(
                "new deal",
                tr("New deal"),
                partial(self._give_up, "New deal", new_deal),
                "cards",
                keys="n",
            ),
            Button("help", tr("Help"), app.link(routes.Help(rules.game)), "help", keys=("f1",)),
            Button("settings", tr("Settings"), app.link(routes.Settings()), "settings"),
            Button("set up", tr("Set up"), app.link(routes.SetUp(rules.game)), "flag"),
            Button(
                "watch engine",
                tr("Watch engine"),
                self._offer_the_engine if engine_of(rules) else None,
                "eye",
            ),
            *window_buttons(app, labelled=True),
            Button("main menu", tr("Main menu"), home, "home", keys="m"),
        ]
        height = grid_height(len(buttons), 2)
        title, rest = sheet(frame, 460, height + HEIGHT + GAP + 104).cut_top(44)
        words, rest = rest.cut_top(22, 10)
        first, grid = rest.cut_top(HEIGHT, GAP)
        frame.headline("Paused", title.inset(0, 2))
        frame.text(caption(saved.session), words, 17, frame.theme.muted)
        Button("resume", tr("Resume"), self.back, "play", GOLD, ("p", "pad start")).draw(
            frame, first
        )
        button_grid(frame, grid, buttons, 2)

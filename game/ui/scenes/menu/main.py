"""The first screen: the games, the one next thing to do, and a few ways to the rest."""

from game.core.text import tr
from game.engine.engines import engine_of
from game.storage.store import Summary
from game.ui import routes
from game.ui.boards.screens import guide_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import clamp
from game.ui.kit.layout import Column, Drawn, Row, Sized
from game.ui.kit.theme import GOLD, LARGE
from game.ui.kit.widgets.buttons import Button, Buttons
from game.ui.kit.widgets.text import Text
from game.ui.scenes.additions import ADDITIONS, MenuEntry, Spot
from game.ui.scenes.common.actions import help_button, more_button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.game_name import draw_game_name
from game.ui.scenes.common.window_buttons import window_buttons
from game.ui.scenes.menu.next_thing import NextThing, next_thing
from game.ui.scenes.menu.tile import Tile
from game.ui.scenes.scene import Context, Scene

_ROW_WIDTH = 620.0


def _room(frame: Frame) -> tuple[float, float]:
    if frame.portrait:
        return 620, 1060
    return (min(1120, frame.box.w - 96), 700) if frame.roomy else (940, 620)


class Menu(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._waiting: dict[str, Summary] = {}
        self._added: dict[str, list[MenuEntry]] = {}
        self._next: NextThing | None = None

    def resumed(self) -> None:
        app = self.app
        unfinished = app.store.unfinished(50) if app.venue.offers(routes.Resume) else []
        unfinished = [summary for summary in unfinished if summary.rules.game in app.venue.games]
        self._waiting = {summary.rules.game: summary for summary in reversed(unfinished)}
        self._added = {game: list(load().menu(app)) for game, load in ADDITIONS.items()}
        self._next = next_thing(app, unfinished[0] if unfinished else None, self._at(Spot.GOLD))

    def language_changed(self) -> None:
        self.resumed()

    def back(self) -> None:
        if leave := self.app.link(routes.Quit()):
            quit_button = Button("quit", tr("Quit"), leave, colour=GOLD)
            self.app.stack.push(
                Dialog(
                    self.app, tr("Quit?"), tr("Your games are saved."), [quit_button], tr("Stay")
                )
            )

    def _offer_the_engine(self) -> None:
        app = self.app
        usual = (app.preferences.usual_rules(game) for game in app.venue.games)
        games = [
            Button(
                rules.game,
                tr(rules.title),
                app.link(routes.WatchNewDeal(rules)),
                colour=guide_for(rules.game).colour,
            )
            for rules in filter(engine_of, usual)
        ]
        words = tr("It plays a new deal, sees only what you would, and gives its reasons.")
        app.stack.push(Dialog(app, tr("Watch the engine"), words, games, tr("Cancel")))

    def _at(self, spot: Spot, *games: str) -> list[MenuEntry]:
        added = (self._added.get(game, ()) for game in games or self._added)
        return [each for entries in added for each in entries if each.spot is spot]

    def _entries(self, spot: Spot) -> list[Button]:
        return [Button(each.id, each.label, each.action, each.icon) for each in self._at(spot)]

    def _tile(self, game: str, key: str) -> Tile:
        milestones = self._at(Spot.TILE, game)
        return Tile(self.app, game, self._waiting.get(game), milestones, key, not self._next)

    def _front(self) -> list[Button]:
        learn = Button("learn", tr("Learn"), self.app.link(routes.Course()), "hint")
        return [learn, *self._entries(Spot.FRONT)]

    def _behind(self) -> list[Button]:
        app, link = self.app, self.app.link
        engine = self._offer_the_engine if app.venue.offers(routes.Library) else None
        return [
            Button("daily", tr("Daily"), link(routes.Daily()), "calendar"),
            Button("progress", tr("Progress"), link(routes.Progress()), "chart"),
            Button("scores", tr("Scores"), link(routes.Scores()), "trophy"),
            Button("replays", tr("Replays"), link(routes.Library()), "film"),
            Button("engine", tr("Engine"), engine, "eye"),
            *self._entries(Spot.MORE),
            help_button(app),
            Button("settings", tr("Settings"), link(routes.Settings()), "settings"),
            *window_buttons(app, labelled=True),
        ]

    def draw(self, frame: Frame) -> None:
        frame.backdrop()
        room = frame.box.inset(12, 10).at_most(*_room(frame))
        games, gap = self.app.venue.games, 24 if frame.roomy else 14
        tiles = [self._tile(game, str(number)) for number, game in enumerate(games, 1)]
        front, behind = ([b for b in row if b.action] for row in (self._front(), self._behind()))
        entries = Buttons([*front, more_button(self.app, frame, behind)])
        words = self.app.venue.title or tr("Two solitaires: one of skill, one of nerve")
        Column(
            Sized(
                Drawn(draw_game_name, Text(words, LARGE, frame.theme.muted)),
                h=clamp(room.h * 0.15, 68, 124) - 4,
            ),
            Sized(
                (Column if frame.portrait else Row)(*tiles, gap=gap),
                w=620 if frame.portrait else 560 * len(games),
            ),
            Sized(Column(self._next, entries, gap=10), w=_ROW_WIDTH),
            gap=gap,
        ).draw(frame, room)
        frame.default = self._next.id if self._next else f"play {games[0]}"
        frame.bind(("f1",), lambda: self.app.open(routes.Help()))

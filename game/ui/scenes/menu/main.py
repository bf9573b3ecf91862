"""The first screen."""

from collections.abc import Callable

from game.core.rules import AnyRules
from game.core.text import tr, trn
from game.storage.store import Summary
from game.ui.boards.games import engine_of, guide_for
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.theme import GOLD, GREEN, faded, mix
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_grid, button_row, grid_height
from game.ui.scenes import routes
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.window_buttons import window_buttons
from game.ui.scenes.scene import Context, Scene


class Menu(Scene):
    def __init__(
        self, app: Context, arrange: Callable[[list[Button]], list[Button]] = list
    ) -> None:
        """`arrange` lets a venue add entries of its own to the usual ones."""
        super().__init__(app)
        self._arrange = arrange
        self._waiting: dict[str, Summary] = {}

    def resumed(self) -> None:
        unfinished = self.app.store.unfinished(50) if self.app.venue.offers(routes.Resume) else []
        self._waiting = {summary.rules.game: summary for summary in reversed(unfinished)}

    def back(self) -> None:
        if leave := self.app.link(routes.Quit()):
            quit_button = Button("quit", tr("Quit"), leave, colour=GOLD)
            self.app.push(
                Dialog(
                    self.app, tr("Quit?"), tr("Your games are saved."), [quit_button], tr("Stay")
                )
            )

    def _offer_the_engine(self) -> None:
        app = self.app
        usual = (app.usual_rules(game) for game in app.venue.games)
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
        app.push(Dialog(app, tr("Watch the engine"), words, games, tr("Cancel")))

    def _entries(self) -> list[Button]:
        app = self.app
        entries = [
            Button("daily", tr("Daily"), app.link(routes.Daily()), "calendar"),
            Button("replays", tr("Replays"), app.link(routes.Library()), "film"),
            Button(
                "engine",
                tr("Engine"),
                self._offer_the_engine if app.venue.offers(routes.Library) else None,
                "eye",
            ),
            Button("lab", tr("Lab"), app.link(routes.Lab()), "flask"),
            Button("scores", tr("Scores"), app.link(routes.Scores()), "trophy"),
            Button("help", tr("Help"), app.link(routes.Help()), "help", keys=("f1",)),
            Button("settings", tr("Settings"), app.link(routes.Settings()), "settings"),
        ]
        return self._arrange([entry for entry in entries if entry.action])

    def draw(self, frame: Frame) -> None:
        frame.backdrop()
        room, entries = frame.box.inset(12, 10), self._entries()
        columns = max(3, -(-len(entries) // 2)) if frame.portrait else len(entries)
        if buttons := window_buttons(self.app, labelled=False):
            corner = room.cut_top(HEIGHT - 4)[0]
            for button, cut in zip(buttons, (corner.cut_left, corner.cut_right), strict=True):
                button.draw(frame, cut(HEIGHT)[0])
        room = room.at_most(980, 1000 if frame.portrait else 640)
        title, rest = room.cut_top(clamp(room.h * 0.17, 72, 130) - 30 * (room.w < 400), 10)
        self._draw_title(frame, title)
        bottom, tiles = rest.cut_bottom(grid_height(len(entries), columns) + 4, 14)
        games = self.app.venue.games
        cells = (tiles.rows if frame.portrait else tiles.at_most(490 * len(games)).columns)(
            len(games), 14
        )
        for number, (game, cell) in enumerate(zip(games, cells, strict=True), 1):
            self._draw_tile(frame, cell, self.app.usual_rules(game), str(number))
        button_grid(frame, bottom, entries, columns)
        waiting = next((game for game in reversed(self._waiting) if game in games), None)
        frame.default = f"continue {waiting}" if waiting else f"play {games[0]}"

    def _draw_title(self, frame: Frame, box: Box) -> None:
        under, name = box.cut_bottom(box.h * 0.24)
        if not frame.theme.stark:
            frame.paint(box.at_most(640).inset(0, -14), shapes.spot, faded(GOLD, 0.22))
        frame.headline("Long Odds", name.inset(50, 0))
        words = self.app.venue.title or tr("Two solitaires: one of skill, one of nerve")
        frame.text(words, under, 20, frame.theme.muted)

    def _draw_tile(self, frame: Frame, box: Box, rules: AnyRules, key: str) -> None:
        app, game, guide = self.app, rules.game, guide_for(rules.game)
        name, theme = f"play {game}", frame.theme
        lit = name in frame.attention
        frame.glow(box, faded(guide.colour, 0.7 if lit else 0.3), 18, 12)
        frame.panel(box, mix(theme.panel, guide.colour, 0.16 if lit else 0.09), guide.colour, 18, 2)
        row, face = box.inset(10).cut_bottom(HEIGHT, 4)
        start, waiting = app.link(routes.NewGame(rules)), self._waiting.get(game)
        resume = app.link(routes.Resume(waiting.id)) if waiting else None
        label, about = tr(rules.title), _about(waiting) if waiting else tr(guide.tagline)
        frame.add(Target(name, Role.BUTTON, label, face, resume or start, value=about), key)
        if face.h < 150:
            art, words = face.columns((0.46, 0.54), 4)
            words = words.at_most(words.w, 76)
        else:
            words, art = face.cut_bottom(clamp(face.h * 0.28, 54, 70), 2)
        guide.draw_tile(frame, art.inset(4, 0))
        title, tagline = words.rows((0.5, 0.5) if face.h < 150 else (0.6, 0.4))
        frame.title(label, title, 36, guide.colour)
        frame.paragraph(about, tagline, 19, align="centre")
        set_up = Button(f"set up {game}", rules.caption, app.link(routes.SetUp(game)))
        new = Button(f"new {game}", tr("Play"), start, "play", guide.colour)
        if resume:
            go_on = Button(f"continue {game}", tr("Continue"), resume, "play", GREEN)
            set_up = set_up._replace(label=tr("Set up"), icon="flag")
            button_row(
                frame,
                row,
                [set_up, new._replace(label=tr("New"), icon="cards", colour=None), go_on],
            )
        else:
            left, right = row.columns((0.6, 0.4), GAP)
            set_up._replace(icon="settings", plain=True).draw(frame, left)
            new.draw(frame, right)


def _about(game: Summary) -> str:
    name = tr("Daily deal") if game.daily else game.rules.caption
    return trn("{name} · {count} move in", "{name} · {count} moves in", game.moves, name=name)

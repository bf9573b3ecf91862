"""Throws seeded, mixed input at every scene, and checks that nothing breaks."""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame
from rich.progress import track

from game.core.games import GAMES
from game.core.languages import LANGUAGES
from game.core.rules import Status
from game.core.session import Session
from game.match.ghost import Ghost
from game.solitaires.calculation.routes import DailyPuzzle, Puzzles, RatedPuzzles, Rush
from game.solitaires.calculation.rules import DECK_SIZES, PILE_COUNTS, Calculation
from game.solitaires.commander import routes as commander_routes
from game.storage.codes.contents import Shared
from game.storage.codes.writing import write_code
from game.storage.house_rules import write_house_rules
from game.storage.replay_file import parse_replay, replay_text, write_replay
from game.storage.store import Store
from game.ui import routes
from game.ui.boards.screens import stages_of
from game.ui.reading.narrator import Narrator
from game.ui.scenes.menu.main import Menu
from game.ui.scenes.scene import Scene
from game.ui.scenes.table.table import Table
from game.ui.scenes.theatre.opening import NothingToWatch
from tools.checks.reached import mode_name, unmet_scenes
from tools.checks.tour.review import careless_calculation
from tools.playing.driver import Driver, desktop_app
from tools.playing.positions import longest_pile, played
from tools.playing.pupil import work_until
from tools.playing.remembering import RememberingWorker

SIZES = ((360, 640), (800, 480), (320, 320), (500, 480), (900, 330), (330, 700))
KEYS = [*"abcdefhjkmnopqrstvwxyz1234569,.-=", "space", "return", "escape", "tab", "backspace"]
KEYS += ["left", "right", "up", "down", "home", "end", "page up", "page down", "f1", "f11"]
_SPREE = 300  # Events between one check of the way out and the next.
_MOST_ESCAPES = 12
_EXITS = ("main menu", "leave", "cancel", "close", "dismiss", "back", "menu", "just play", "done")


class SlowWorker(RememberingWorker):
    """Answers only now and then, so that answers arrive late and at awkward moments."""

    def __init__(self, generator: random.Random) -> None:
        super().__init__()
        self._random = generator

    def poll(self) -> bool:
        return self._random.random() < 0.03 and super().poll()


class Monkey:
    def __init__(self, driver: Driver, seed: int, folder: Path) -> None:
        self.driver, self.app = driver, driver.app
        self.random = random.Random(seed)
        self.app.worker = self.app.host.worker = SlowWorker(self.random)
        self.sent = 0
        self._narrator = Narrator(self.app)  # As in a browser, where it always listens.
        self.scenes: Counter[type[Scene]] = Counter()
        self.modes: Counter[str] = Counter()
        self.languages: set[str] = set()
        self._games = [
            played(kind.build(), end)
            for game in GAMES.values()
            for kind in game.kinds
            for end in (Status.WON, Status.LOST)
        ]
        self._round: list[int] = []
        self._tried: Counter[tuple[type[Scene], str]] = Counter()
        self._careless = careless_calculation().record
        self._files = [folder / name for name in ("won.longodds", "cut.json", "a.toml", "gone", "")]
        write_replay(self._files[0], self._games[0].record)
        self._files[1].write_text(replay_text(self._games[2].record)[:300], "utf-8")
        write_house_rules(self._files[2], GAMES["commander"].build("siege", {"ties_win": True}))
        self._backup = folder / "other.oddsbackup"
        self._files.append(self._backup)
        with Store.open(folder / "other") as other:
            for game in self._games:
                other.begin(game).sync(60_000)
            other.save_backup(self._backup)

    def spree(self) -> None:
        self._start_somewhere()
        enough = self.sent + _SPREE
        while self.sent < enough:
            events = [event for _ in range(self.random.randint(1, 3)) for event in self._gesture()]
            self.scenes[type(self.app.stack.top)] += len(events)
            if match := self.app.stack.top.match:
                self.modes[mode_name(match)] += len(events)
            self.driver.seconds += self.random.choice((0, 0.05, 0.1, 0.25))
            self.driver.send(*events)
            self._narrator.look()
            self.sent += len(events)
            self.app.running = True  # It may well have pressed Quit.
            self._count_the_cards()
        self._find_the_way_out()

    def _start_somewhere(self) -> None:
        """Each start comes once in a round, so that a short run meets every scene."""
        language = self.random.choice(list(LANGUAGES))
        self.app.preferences.change(language=language)
        self.languages.add(language)
        if not self._round:
            self._round = list(range(len(self._starts())))
            self.random.shuffle(self._round)
        for step in self._starts()[self._round.pop()]:
            if isinstance(step, routes.Route):
                self.app.open(step)
            elif callable(step):
                step()
            elif step in self.driver.ids or "more" in self.driver.ids:
                with suppress(LookupError):  # What was stored meanwhile may put a question first.
                    self.driver.tap(step)

    def _starts(self) -> list[tuple[routes.Route | Callable[[], object] | str, ...]]:
        """Routes, calls and taps. Random taps would seldom end a game, or wait for a long job."""
        choice, game, settle = self.random.choice, self.random.choice(self._games), self._settle
        record, rules, stack = game.record, game.rules, self.app.stack
        ending = routes.PlayFrom(game.branch(game.line[-self.random.randint(2, 4)]))
        sized = Calculation.build(None, {"ranks": choice(DECK_SIZES), "piles": choice(PILE_COUNTS)})
        plain = choice(list(GAMES.values())).build()  # A variant has no warm-up.
        stages, lab = stages_of(GAMES), commander_routes.Lab()
        places = [
            *(ending, ending, routes.PlayFrom(longest_pile()), routes.Race(Ghost(record))),
            *(routes.NewGame(rules), routes.NewGame(sized), routes.WarmUp(plain), lab),
            *(routes.Lesson(choice(stages)), routes.Course(), routes.Progress()),
            *(Puzzles(), RatedPuzzles(), DailyPuzzle(), Rush(), commander_routes.Campaign()),
            *(routes.Daily(), routes.Library(), routes.Scores(), routes.Statistics(rules.game)),
            *(routes.Settings(), routes.Languages(), routes.Help(), routes.SetUp(rules.game)),
            *(routes.Watch([record]), routes.Watch([record], highlights=True)),
            *(routes.Review(record), routes.Share(record), routes.OpenFile(self._backup)),
            *(
                routes.OpenText(write_code(Shared(record, challenge=raced)))
                for raced in (False, True)
            ),
        ]
        return [
            (),
            *((place,) for place in places),
            (routes.Review(self._careless), settle),
            (routes.ShowSolution(self._careless),),
            (routes.ShowSolution(self._careless), settle),
            (routes.Lesson(stages[0]), self._finish_the_lesson),
            (routes.SetUp("calculation"), "custom", "deal no."),
            (routes.Library(), settle, "watch 0"),
            (routes.Watch([record]), "options"),
            (routes.Share(record), "replay file"),
            (routes.Share(record), "film"),
            (routes.Share(record), "film", "gif"),
            (routes.NewGame(rules, offer_lesson=False), "menu"),
            (routes.PlayFrom(record), settle),
            (lab, "my rules"),
            (lab, "balance it for me"),
            (lambda: stack.push(NothingToWatch(self.app, ["gone"])),),
        ]

    def _settle(self) -> None:
        self.driver.settle()
        self.driver.skip(10)

    def _finish_the_lesson(self) -> None:
        work_until(self.driver, lambda tutor: tutor.done)
        self._settle()

    def _point(self) -> tuple[float, float]:
        """Often on the target that has been tried least, so that the rare ones get their turn."""
        frame, uniform, scene = self.app.screen.frame, self.random.uniform, type(self.app.stack.top)
        targets, roll = [t for t in frame.targets if t.visible.area], self.random.random()
        self.random.shuffle(targets)
        box = frame.box.inset(-20)
        if targets and roll < 0.85:
            target = min(
                targets[: None if roll < 0.3 else 1], key=lambda t: self._tried[scene, t.id]
            )
            self._tried[scene, target.id] += 1
            box = target.visible
        return uniform(box.x, box.right), uniform(box.y, box.bottom)

    def _gesture(self) -> Iterator[pygame.Event]:
        choice, roll = self.random.choice, self.random.random()
        finger, pointer = choice((0, 0, 1, 1, 2, 3)), self.driver.pointer_event
        if roll < 0.38:
            point = self._point()
            yield from (pointer(kind, point, finger) for kind in ("down", "up"))
        elif roll < 0.48:
            kinds = ("down", *["move"] * self.random.randint(1, 24), "up")
            yield from (pointer(kind, self._point(), finger) for kind in kinds)
        elif roll < 0.6:
            yield pointer(choice(("down", "move", "move", "up", "up")), self._point(), finger)
        elif roll < 0.85:
            name, mod = choice(KEYS), choice([0] * 8 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT])
            key = pygame.key.key_code(name)
            yield pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=name * (len(name) == 1))
            yield pygame.Event(pygame.KEYUP, key=key, mod=mod)
        elif roll < 0.94:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                yield pygame.Event(kind, button=self.random.randrange(15))
        elif roll < 0.96:
            for value in (choice((-32768, 32767)), 0):
                yield pygame.Event(pygame.CONTROLLERAXISMOTION, axis=choice((0, 1, 2)), value=value)
        elif roll < 0.985:
            yield pygame.Event(pygame.MOUSEWHEEL, x=0, y=choice((-9, -1, 1, 9)))
        elif roll < 0.992:
            yield pygame.Event(choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED)))
        elif roll < 0.997:
            self.app.host.display.window.size = choice(SIZES)
            yield pygame.Event(pygame.WINDOWSIZECHANGED)
        else:
            yield pygame.Event(pygame.DROPFILE, file=str(choice(self._files)))

    def _count_the_cards(self) -> None:
        table = self.app.stack.top
        if isinstance(table, Table):
            state = table.session.state
            dealt = table.session.line[0].state
            assert sorted(state.view.cards() + state.unseen) == sorted(
                dealt.view.cards() + dealt.unseen
            )
            self.app.screen.frame  # noqa: B018 (lays the board out)
            drawn = [pose.card for pose in table.board.sprites.poses if pose.card]
            assert len(set(drawn)) == len(drawn)
            if not table.board.busy:  # A card that has left the table need not be drawn.
                lying = {pose.card for pose in table.board.sprites.poses if pose.opacity}
                assert lying - {None} <= set(table.board.view.cards())

    def _find_the_way_out(self) -> None:
        """From anywhere, a finger alone must be able to get back to the menu."""
        self.driver.send(pygame.Event(pygame.WINDOWSIZECHANGED))
        taken = []
        for _ in range(len(self.app.stack.scenes) * 2 + _MOST_ESCAPES):
            if isinstance(self.app.stack.top, Menu):
                return
            self.driver.skip(0.25)
            names = self.driver.ids
            way = next((name for name in _EXITS if name in names), None)
            assert way or isinstance(self.app.stack.top, Menu), (
                f"no way out of {self.app.stack.top}: {names}"
            )
            taken.append(f"{way} of {names} in {type(self.app.stack.top).__name__}")
            self.driver.tap(*filter(None, [way]))
        raise AssertionError("\n".join(["These taps never led back to the menu:", *taken]))

    def verify_the_library(self) -> int:
        store = self.app.store
        summaries = store.library.page(0, store.library.count())
        for summary in summaries:
            view = Session(parse_replay(replay_text(store.record(summary.id)))).view
            assert (view.status, view.score) == (summary.status, summary.score)
        return len(summaries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--paint", type=int, default=25, help="paint one frame in this many")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["HOME"] = folder  # Whatever it exports stays in here.
        with Driver(desktop_app(SIZES[0], Path(folder, "data"))) as driver:
            monkey = Monkey(driver, args.seed, Path(folder))
            paint, turns = driver.app.host.show, count()
            driver.app.host.show = lambda frame: next(turns) % args.paint == 0 and paint(frame)
            for _ in track(range(-(-args.events // _SPREE)), "Monkeying"):
                monkey.spree()
            print(f"{monkey.sent:,} events; {monkey.verify_the_library():,} stored games verify.")
            print(f"In {len(monkey.languages)} languages.")
            print(", ".join(f"{kind.__name__} {n:,}" for kind, n in monkey.scenes.most_common()))
            print(", ".join(f"{name} {n:,}" for name, n in monkey.modes.most_common()))
            print(f"Scenes never reached: {unmet_scenes(monkey.scenes, of_kiosk=False)}")


if __name__ == "__main__":
    main()

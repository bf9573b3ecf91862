"""Plays an installed or frozen game in a real window, with real finger events.

A twin of the game runs in this process and takes the same taps. It says where each button is,
and what the real game should have stored by the end.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.core.rules import Status
from game.solitaires.commander.rules import Commander
from game.storage.store import Store
from tools.playing import hands
from tools.playing.driver import Driver, desktop_app
from tools.playing.positions import played
from tools.playing.xserver import running, wait_for_window, x_screen, xdotool

SIZE = (1280, 720)
_PAUSE = 0.45  # Longer than a double press.


class Player:
    def __init__(self, twin: Driver, environment: dict[str, str]) -> None:
        self.twin, self._environment = twin, environment

    def tap(self, *names: str) -> None:
        for name in names:
            if name not in self.twin.ids and "more" in self.twin.ids:
                self.tap("more")
            x, y = (
                round(units * self.twin.app.screen.frame.unit) for units in self.twin.where(name)
            )
            xdotool(self._environment, "mousemove", x, y, "click", 1)
            self.twin.tap(name)
            time.sleep(_PAUSE)

    def wait(self, seconds: float = 2.5) -> None:
        self.twin.settle()
        time.sleep(seconds)

    def visit(self, *names: str) -> None:
        for name in names:
            depth = len(self.twin.app.stack.scenes)
            self.tap(name)
            self.wait(3 if name == "review" else 1)
            while len(self.twin.app.stack.scenes) > depth:
                self.tap("close" if "close" in self.twin.ids else "back")


def play(player: Player, quick: bool) -> None:
    twin = player.twin
    player.tap(
        "set up calculation", "custom", "ranks 13", "deal no.", "key 7", "done", "stock", "hint"
    )
    player.wait()
    player.tap("w1", "menu", "main menu", "set up commander", "custom", "deal no.")
    won = played(Commander.build(), Status.WON)
    player.tap(*(f"key {digit}" for digit in str(won.deal)), "done")
    session, board = twin.app.stack.top.session, twin.app.stack.top.board
    while len(session.moves) < (2 if quick else len(won.moves)):
        hands.by_pressing(twin, won.moves[len(session.moves)], player.tap)
        while board.busy:  # A tap now would only cut the fight short.
            twin.skip(0.25)
            time.sleep(0.25)
    if quick:
        player.tap("menu", "quit")
        return
    player.wait(4)
    player.tap("sign", "key A", "done", "back")
    player.visit("replay", "review")
    player.tap("menu")
    player.visit("daily", "replays", "lab", "scores", "settings")
    player.tap("help", "learn calculation", "skip", "back", "quit")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--quick", action="store_true", help="only a few moves of each game")
    args = parser.parse_args()
    program = str(args.program.resolve())
    with x_screen(SIZE) as screen, tempfile.TemporaryDirectory() as folder:
        # No Python on the path, no sound card, and the pointer arrives as a finger.
        environment = {"DISPLAY": screen["DISPLAY"], "HOME": folder, "PATH": folder}
        environment |= {"SDL_AUDIODRIVER": "absent", "SDL_MOUSE_TOUCH_EVENTS": "1"}
        options = {"env": environment | {"LONGODDS_DATA_DIR": "real"}, "cwd": folder}

        def ask(*words: str) -> dict[str, list[dict[str, object]]]:
            return json.loads(subprocess.check_output([program, *words, "--json"], **options))

        os.environ["SDL_VIDEODRIVER"] = "dummy"
        with (
            Driver(desktop_app(SIZE, Path(folder, "twin"))) as twin,
            running([program], stderr=subprocess.PIPE, **options) as game,
        ):
            wait_for_window(screen)
            time.sleep(1.5)
            play(Player(twin, screen), args.quick)
            errors = game.communicate(timeout=20)[1]
            assert game.returncode == 0 and "Traceback" not in errors, errors
            with Store.open(Path(folder, "real")) as store:
                for number in (1, 2):
                    real, expected = store.record(number), twin.app.store.record(number)
                    assert replace(real, log=()) == replace(expected, log=())
                    assert [e.move for e in real.actions] == [e.move for e in expected.actions]
        assert ask("simulate", "calculation", "--games", "4", "--jobs", "2")["results"][0]["wins"]
        assert ask("simulate", "commander", "--games", "300000", "--jobs", "2")["results"]
    print(f"{program} played both games by finger, and quit cleanly.")


if __name__ == "__main__":
    main()

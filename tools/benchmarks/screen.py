"""Times the real scenes in a real window under Xvfb: launch, frames, idle CPU and memory."""

import argparse
import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from game.core.rules import Status
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.hosts.desktop.host import Desktop
from game.hosts.desktop.worker import ProcessWorker
from game.rules.calculation import Calculation
from game.rules.commander import Commander
from game.storage.flusher import Flusher
from game.storage.store import Store
from game.ui.app import App
from game.ui.scenes import routes
from tools.playing import hands
from tools.playing.driver import Driver
from tools.playing.positions import played
from tools.playing.xserver import running, wait_for_window, x_screen, xdotool

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_UNTIL_FIRST_PICTURE = """
import os
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from game.cli.main import main
from game.hosts.desktop.display import Display
present = Display.present
Display.present = lambda *args: (present(*args), os._exit(0))
main([])
"""


def launch(environment: dict[str, str]) -> None:
    seconds = []
    for _ in range(11):
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", _UNTIL_FIRST_PICTURE], env=environment, check=True)
        seconds.append(time.perf_counter() - began)
        time.sleep(0.3)
    print(f"Launch to the menu drawn: median {statistics.median(seconds):.3f} s of 11")


def _family(pid: int) -> list[Path]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in lists for child in path.read_text().split()]
    return [Path(f"/proc/{number}") for number in (pid, *children)]


def _cpu_seconds(pid: int) -> float:
    threads = (path for process in _family(pid) for path in process.glob("task/*/schedstat"))
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def _megabytes(process: Path, field: str) -> float:
    lines = (process / "smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def idle(environment: dict[str, str]) -> None:
    command = [sys.executable, "-m", "game", "play", "calculation", "--deal", "1"]
    with running(command, env=environment) as game:
        wait_for_window(environment)
        time.sleep(2)
        xdotool(environment, "key", "--delay", 200, *"d1d2d3d4qwer" * 11, "h")
        time.sleep(6)
        before = _cpu_seconds(game.pid)
        time.sleep(20)
        print(f"CPU at a still table, all processes: {(_cpu_seconds(game.pid) - before) / 20:.2%}")
        family = _family(game.pid)
        resident = ", ".join(f"{_megabytes(process, 'Rss:'):.0f}" for process in family)
        shared_once = sum(_megabytes(process, "Pss:") for process in family)
        print(f"Resident MB, the game first: {resident}; in all, as PSS: {shared_once:.0f}")


class Timer(Driver):
    """Runs at sixty frames a second by the wall clock, and times each frame that is drawn."""

    def __init__(self, app: App) -> None:
        self.frames: list[float] = []
        super().__init__(app)

    def send(self, *events: pygame.Event) -> bool:
        began = time.perf_counter()
        drawn = super().send(*pygame.event.get(), *events)
        spent = time.perf_counter() - began
        if drawn:
            self.frames.append(spent * 1000)
        time.sleep(max(0, 1 / 60 - spent))
        return drawn

    def skip(self, seconds: float) -> None:
        self.wait(seconds)


def scenes(timer: Timer) -> Iterable[tuple[str, Callable[[], object]]]:
    app = timer.app
    calculation = played(Calculation.build(), Status.WON)
    siege = played(Commander.build("siege", {"level": 6}), Status.WON)

    gc.freeze()  # As `Loop.run` does.

    def win(game: object, pause: float) -> None:
        app.open(routes.ChosenDeal(game.rules, game.deal))
        timer.wait(1.5)
        session = app.scene.session
        while session.view.status is Status.PLAYING:
            hands.by_tapping(timer, game.moves[len(session.moves)])
            timer.wait(pause)

    yield "Menu", lambda: timer.wait(4)
    yield "Calculation, a whole game", lambda: win(calculation, 0.1)
    yield "Siege at level 6, a whole game", lambda: win(siege, 1.9)
    yield "The win celebration", lambda: timer.wait(5)
    yield "A replay", lambda: (app.open(routes.Watch([calculation.record])), timer.wait(15))


def frames(size: tuple[int, int]) -> None:
    with x_screen(size) as environment, tempfile.TemporaryDirectory() as folder:
        os.environ.update(environment)
        app = App(
            Desktop(Display(fullscreen=True), ProcessWorker(), Audio()),
            Store.open(Path(folder), flusher=Flusher),
        )
        app.home()
        with Timer(app) as timer:
            timer.wait(1)
            for name, run in scenes(timer):
                timer.frames.clear()
                run()
                times = sorted(timer.frames)
                median, worst = statistics.median(times), times[-1]
                print(
                    f"{size[1]}p, {name}: {len(times)} frames, median {median:.1f} ms, "
                    f"99th percentile {times[len(times) * 99 // 100]:.1f} ms, worst {worst:.1f} ms"
                )
        pygame.display.quit()


def main() -> None:
    parts = ("launch", "idle", "1080p", "4k")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}")
    wanted = parser.parse_args().parts or parts
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    for part in (launch, idle):
        if part.__name__ in wanted:
            with x_screen(FULL_HD) as environment, tempfile.TemporaryDirectory() as folder:
                # An installed game has its bytecode compiled, whatever this shell says.
                environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
                part(environment | {"LONGODDS_DATA_DIR": folder})
    for name, size in (("1080p", FULL_HD), ("4k", ULTRA_HD)):
        if name in wanted:
            frames(size)


if __name__ == "__main__":
    main()

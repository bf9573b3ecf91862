"""Times the library, seeking, exports, stories and the channel.

python -m tools.benchmarks.theatre [library] [seek] [export] [stories] [channel]
"""

import argparse
import gc
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from game.cli.arguments import window_size
from game.core.rules import Status
from game.hosts.desktop.film.export import ENCODERS
from game.solitaires.commander.campaign.rules.rules import Campaign
from game.solitaires.commander.rules import Commander
from game.storage.replay_data import MOST_MOVES
from game.storage.replay_file import SUFFIX, write_replay
from game.storage.showcase import FOLDER
from game.ui import routes
from game.ui.kit.geometry import Size
from game.ui.scenes.theatre.channel import open_channel
from game.ui.scenes.theatre.opening import Opening
from tools.assets.replays import by_engine
from tools.benchmarks.storage import Timing, fill, report, timed
from tools.playing.driver import Driver, desktop_app
from tools.playing.positions import padded, played, shipped_replays, story_of

PARTS = ("library", "seek", "export", "stories", "channel")
HEADING = f"{'ms':<40}{'runs':>6} {'CPU':>10} {'median':>10} {'99%':>10} {'worst':>10}"
# A small parent reports the peak, because a child starts with the peak of the one that forked it.
MEASURED = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024 ** (1 + (sys.platform == "darwin")))
"""


def report_frames(label: str, timings: Iterator[Timing]) -> None:
    """Twice: as they took, and by CPU time alone, which other work does not disturb."""
    frames = list(timings)
    report(label, frames)
    report("  CPU only", ((cpu, cpu) for _, cpu in frames))


def time_library(folder: Path, size: Size, count: int) -> None:
    fill(folder, count)
    chance = random.Random(1)
    with Driver(desktop_app(size, folder)) as driver:

        def open_library() -> None:
            driver.app.open(routes.Library())
            driver.send()

        def openings() -> Iterator[Timing]:
            for _ in range(10):
                driver.app.stack.home()
                yield timed(open_library)

        def leaps() -> Iterator[Timing]:
            box = driver.target("place").box
            for _ in range(100):
                point = box.x + box.w * chance.random(), box.cy
                yield timed(partial(driver.point, "down", point))
                yield timed(partial(driver.point, "up", point))
                yield from (timed(driver.send) for _ in range(4))

        report_frames(f"open, {count:,} games", openings())
        driver.wait(1)
        notch = pygame.Event(pygame.MOUSEWHEEL, x=0, y=-0.25)
        report_frames("scroll", (timed(partial(driver.send, notch)) for _ in range(1000)))
        report_frames("leap by the slider", leaps())


def time_seeks(folder: Path, size: Size, length: int) -> None:
    chance = random.Random(1)
    for name in ("1-calculation", "3-siege"):
        record = padded(shipped_replays()[name], length)
        with Driver(desktop_app(size, folder)) as driver:
            write_replay(file := folder / f"{name}.longodds", record)
            frames = [timed(partial(driver.send, pygame.Event(pygame.DROPFILE, file=str(file))))]
            while isinstance(driver.app.stack.top, Opening):
                frames.append(timed(driver.send))
            seconds = sum(max(wall, 1 / 60) for wall, _ in frames)
            print(f"{name}, {len(record.log):,} moves: a dropped file opens in {seconds:.2f} s")
            report_frames("frames meanwhile", iter(frames))
            driver.tap("options", "show true", "close")
            driver.wait(0.3)
            box = driver.target("timeline").box
            driver.point("down", box.centre)
            points = [(box.x + box.w * chance.random(), box.cy) for _ in range(300)]
            report_frames("seek", (timed(partial(driver.point, "move", at)) for at in points))


def cost(*arguments: object, source: Path | None = None) -> tuple[float, float]:
    """A command's seconds of CPU and its peak in MB. `source` is the copy of the game to run."""
    command = [sys.executable, "-c", MEASURED, sys.executable, "-m", "game", *map(str, arguments)]
    cpu, peak = map(float, subprocess.check_output(command, cwd=source).split())
    return cpu, peak


def time_exports(folder: Path) -> None:
    for name in ("1-calculation", "3-siege"):
        for suffix in ENCODERS:
            out = folder / f"film{suffix}"
            cpu, peak = cost("export", FOLDER / f"{name}{SUFFIX}", out, "--data-dir", folder)
            size = out.stat().st_size / 2**20
            print(
                f"{name} {suffix:6}{cpu:6.1f} s of CPU{peak:6.0f} MB{size:6.1f} MB file", flush=True
            )


def time_stories(folder: Path, beside: Path | None) -> None:
    """A story beside `longodds review`, and highlights beside the whole film, in CPU seconds."""
    print(f"{'':28}{'story':>7}{'review':>7}{'ratio':>7}{'highlights':>12}{'whole':>7}{'ratio':>7}")
    story_of(played(Commander.build(), Status.WON).record)  # A worker has already loaded numpy.
    for name, record in shipped_replays().items():
        file, film = FOLDER / f"{name}{SUFFIX}", folder / "film.mp4"
        if beside and record.rules.preset == "campaign-2":  # Release 2 has only the first edition.
            record = by_engine(Campaign.build(), 1).record
            write_replay(file := folder / f"campaign{SUFFIX}", record)
        began = time.process_time()
        story_of(record)
        story, theirs = time.process_time() - began, ("--data-dir", folder / "theirs")
        review, _ = cost("review", file, *theirs, source=beside)
        short, _ = cost("export", file, film, "--highlights", "--data-dir", folder / "ours")
        whole, _ = cost("export", file, film, *theirs, source=beside)
        figures = f"{story:7.2f}{review:7.2f}{story / review:7.2f}{short:12.1f}{whole:7.1f}"
        print(f"{name:28}{figures}{short / whole:7.2f}", flush=True)


def watch_channel(folder: Path, games: int) -> None:
    """The memory in use as game follows game, at sixteen times the speed."""
    with Driver(desktop_app((1280, 720), folder)) as driver:
        open_channel(driver.app)
        channel = driver.app.stack.top.programme
        for game in range(games + 1):
            if game % max(1, games // 6) == 0:
                gc.collect()
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
                print(f"{game:5} games{len(gc.get_objects()):9,} objects{peak:6.0f} MB", flush=True)
            show = channel.show
            while channel.show is show:
                show.playback.speed = 16
                driver.skip(0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, default=100_000, help="in the library")
    parser.add_argument("--moves", type=int, default=MOST_MOVES, help="in each replay to seek in")
    parser.add_argument("--size", type=window_size, default=(1920, 1080), metavar="WxH")
    parser.add_argument("--shows", type=int, default=120, help="games for the channel to play")
    parser.add_argument(
        "--beside", type=Path, metavar="FOLDER", help="another copy, for the review and whole film"
    )
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    runs = (
        partial(time_library, size=args.size, count=args.games),
        partial(time_seeks, size=args.size, length=args.moves),
        time_exports,
        partial(time_stories, beside=args.beside),
        partial(watch_channel, games=args.shows),
    )
    print(HEADING)
    for part, run in zip(PARTS, runs, strict=True):
        if part in (args.parts or PARTS):
            with tempfile.TemporaryDirectory() as folder:
                run(Path(folder))


if __name__ == "__main__":
    main()

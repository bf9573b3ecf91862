"""A private X screen with a window manager, for tools that need a real window."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

from game.ui.kit.geometry import Size


@contextmanager
def running(command: list[str], **options: object) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_screen(size: Size) -> Iterator[dict[str, str]]:
    """Yields the environment of a program that should appear on the screen."""
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        display = f":{xvfb.stdout.readline().strip()}"
        environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        # With no window manager, a full-screen window keeps its small size.
        with running(["openbox"], env=environment, **quiet):
            time.sleep(1)
            yield environment


def xdotool(environment: dict[str, str], *words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.check_output(command, env=environment, text=True, timeout=60)


def wait_for_window(environment: dict[str, str]) -> None:
    xdotool(environment, "search", "--sync", "--onlyvisible", "--name", "^Long Odds$")

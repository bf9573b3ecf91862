"""What other systems, keyboards and screens do differently, as far as it can be staged here."""

import os
import subprocess
import sys
from pathlib import Path
from shutil import which
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import controller

from game.cli import dispatch
from game.cli.main import main
from game.hosts.desktop.display import Display
from game.hosts.desktop.keys import Keys
from tests.ui.theatre_games import saved_as, short_game
from tools.playing.driver import Driver, desktop_app
from tools.playing.xserver import x_screen

ARGB = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
XBGR = (0xFF, 0xFF00, 0xFF0000, 0)


def test_a_window_comes_back_from_full_screen_to_where_it_was(driver):
    window = driver.app.host.display.window
    window.position = (17, 29)
    driver.press("f11", "f11")
    assert (window.position, window.size) == ((17, 29), (800, 480))


def test_the_screensaver_waits_until_the_game_is_idle(driver):
    driver.settle()
    assert not pygame.display.get_allow_screensaver()
    driver.seconds += 400
    driver.send()
    assert pygame.display.get_allow_screensaver()
    driver.pad("dpad_down")
    assert not pygame.display.get_allow_screensaver()


def test_the_screensaver_stays_off_during_a_replay(driver, tmp_path):
    replay = saved_as(tmp_path / "game.longodds", short_game(cards=9))
    driver.send(pygame.Event(pygame.DROPFILE, file=str(replay)))
    driver.skip(1)
    driver.seconds += 400
    driver.wait(2)
    assert not pygame.display.get_allow_screensaver()


def test_a_pad_that_will_not_open_costs_no_other(driver, monkeypatch):
    opened = []

    def open_pad(number):
        if number == 0:
            raise pygame.error("it was unplugged again")
        opened.append(number)

    monkeypatch.setattr(controller, "get_count", lambda: 2)
    monkeypatch.setattr(controller, "is_controller", lambda number: True)
    monkeypatch.setattr(controller, "Controller", open_pad)
    Keys().open_pads()
    assert opened == [1]


def help_in_mid_fade(folder):
    with Driver(desktop_app((800, 480), folder)) as driver:
        driver.tap("help")
        return pygame.image.tobytes(driver.app.host.display.window.get_surface(), "RGBA")


@pytest.mark.parametrize("masks", [ARGB, XBGR], ids=["macOS", "blue first"])
def test_the_picture_is_the_same_in_other_pixel_formats(tmp_path, monkeypatch, masks):
    usual = help_in_mid_fade(tmp_path / "usual")
    screen = pygame.Surface((800, 480), pygame.SRCALPHA if masks[3] else 0, 32, masks)

    class Window(pygame.Window):
        def get_surface(self):
            super().get_surface()
            return screen

    monkeypatch.setattr(pygame, "Window", Window)
    other = help_in_mid_fade(tmp_path / "other")
    assert max(abs(a - b) for a, b in zip(usual[::7], other[::7], strict=True)) <= 2
    display = Display((800, 480))
    assert display.canvas.get_masks()[:3] == ARGB[:3]
    display.close()


def test_the_interface_follows_the_display_s_scaling(driver, monkeypatch):
    """As on a Mac, the window has more pixels than points. `tools.checks.wine` tries Windows."""
    driver.resize((1500, 900))
    usual, window = driver.app.screen.frame.unit, driver.app.host.display.window
    scaled = SimpleNamespace(size=(1000, 600), get_surface=window.get_surface, flip=window.flip)
    with monkeypatch.context() as patch:
        patch.setattr(driver.app.host.display, "window", scaled)
        driver.send(pygame.Event(pygame.WINDOWMOVED, x=5, y=5))
        assert usual < driver.app.screen.frame.unit == 1.5


@pytest.mark.skipif(not (which("Xvfb") and which("openbox")), reason="needs Xvfb and openbox")
def test_under_x11_the_scaling_is_the_desktop_s_own(tmp_path):
    script = "from game.hosts.desktop.display import Display; print(Display((900, 600)).density)"
    resources = tmp_path / "resources"
    with x_screen((1280, 720)) as screen:
        for setting, density in (("Xft.dpi: 144", 1.5), ("Xft.dpi: large", 1), ("", 1)):
            resources.write_text(f"{setting}\n")
            printed = subprocess.check_output(
                [sys.executable, "-c", script],
                env=screen | {"XENVIRONMENT": str(resources)},
                cwd=Path(__file__).parents[2],
            )
            assert float(printed.split()[-1]) == density


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_play_goes_on_while_a_sound_device_is_slow_to_open(driver, monkeypatch, tmp_path):
    """SDL's file driver cannot open a pipe until it has a reader, which comes only afterwards."""
    os.mkfifo(pipe := tmp_path / "speaker")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(pipe))
    audio = driver.app.host.audio
    audio.muted = False
    driver.tap("more", "settings")
    audio.loop("vale", 1)
    with pipe.open("rb") as speaker:
        assert any(any(speaker.read(4096)) for _ in range(200))
        audio.unplugged()
        speaker.read()


def test_wildcards_that_the_shell_has_left_are_expanded(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(dispatch, "_SHELL_EXPANDS", False)
    (folder := tmp_path / "games [1]").mkdir()
    saved_as(folder / "a.longodds", short_game(cards=2))
    assert main(["verify", str(folder / "*.longodds")]) == 0
    (folder / "b.txt").write_text("no")
    (folder / "c.txt").write_text("no")
    assert main(["watch", str(folder / "?.txt"), str(folder / "*.json")]) == 1
    complaints = capsys.readouterr().err
    assert all(name in complaints for name in ("b.txt", "c.txt", "*.json"))


def test_commands_run_with_no_console():
    script = (
        "import sys; from game.cli.main import main; sys.stdout = sys.stderr = None;"
        "sys.exit(main('simulate commander --games 9 --jobs 1'.split()))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this variable")
def test_the_app_keeps_its_libraries_from_ffmpeg(tmp_path, monkeypatch, capsys):
    (fake := tmp_path / "ffmpeg").write_text('#!/bin/sh\necho "[$LD_LIBRARY_PATH]" >&2\nexit 1\n')
    fake.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", f"bundled{os.pathsep}theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "theirs")
    replay = saved_as(tmp_path / "game.longodds", short_game(cards=2))
    assert main(["export", str(replay), str(tmp_path / "film.mp4"), "--size", "500x320"]) == 1
    assert "[theirs]" in capsys.readouterr().err

"""What other systems, keyboards and screens do differently, as far as it can be staged here."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from game.cli.main import main
from game.hosts.desktop.display import Display
from game.hosts.desktop.keys import Keys
from game.rules.calculation import DRAW, Calculation
from game.ui.scenes.common.keypad import DIGITS, LETTERS, Keypad
from tests.ui.tables import sit
from tests.ui.theatre_games import saved_as, short_game
from tools.playing.driver import Driver, desktop_app

CYRILLIC_YA = 0x44F
ARGB = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
XBGR = (0xFF, 0xFF00, 0xFF0000, 0)


def strike(driver, key, place, mod=0):
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    driver.send(*(pygame.Event(kind, key=key, scancode=place, mod=mod) for kind in kinds))


@pytest.mark.parametrize(
    ("key", "place", "mod"),
    [
        (CYRILLIC_YA, pygame.KSCAN_Z, 0),
        (CYRILLIC_YA, pygame.KSCAN_Z, pygame.KMOD_LCTRL),
        (pygame.K_z, pygame.KSCAN_Y, pygame.KMOD_LGUI),  # Command on a German Mac.
    ],
)
def test_undo_works_on_every_layout(driver, key, place, mod):
    session = sit(driver, Calculation.build(), "2H", [DRAW])
    driver.tap("hand")
    assert session.moves == (DRAW, "d-f1")
    strike(driver, key, place, mod)
    assert session.moves == (DRAW,)


def test_typing_needs_no_input_method(driver):
    driver.app.push(entry := Keypad(driver.app, "Name", LETTERS + DIGITS + " ", 9, print))
    strike(driver, CYRILLIC_YA, pygame.KSCAN_Z)
    strike(driver, pygame.K_SPACE, pygame.KSCAN_SPACE)
    strike(driver, pygame.K_AMPERSAND, pygame.KSCAN_1)  # AZERTY.
    strike(driver, pygame.K_KP2, pygame.KSCAN_KP_2)
    strike(driver, pygame.K_a, pygame.KSCAN_A, pygame.KMOD_LGUI)
    assert entry.text == "Z 12"


def test_alt_enter_switches_full_screen_and_presses_nothing(driver):
    menu = driver.app.scene
    strike(driver, pygame.K_RETURN, pygame.KSCAN_RETURN, pygame.KMOD_LALT)
    assert driver.app.host.display.fullscreen
    assert driver.app.scene is menu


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

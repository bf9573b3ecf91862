"""The kiosk as a passer-by meets it."""

import datetime
import socket
from itertools import groupby

import numpy as np
import pygame
import pytest

from game.core.languages import LANGUAGES
from game.core.text import catalogue, language
from game.solitaires.commander.rules import Commander
from game.storage.kiosk.config import KioskConfig
from game.storage.kiosk.hours import Hours, Opening
from tests.ui.kiosks import ANYWHERE, deal, finish_commander, kiosk, pass_time, scene, used
from tools.checks.tour.kiosk import fill_tables
from tools.playing.pupil import work_until

COMMANDER_ONLY = (Commander.build(),)
TALL = (800, 1280)


@pytest.mark.parametrize("slide", range(6))
def test_two_taps_lead_from_any_slide_to_untouched_cards(data_dir, slide):
    with kiosk(data_dir, offered=COMMANDER_ONLY) as driver:
        fill_tables(driver.app)
        for _ in range(slide):
            driver.app.attract_loop.next_slide()
        over_the_picture = (200, 250)
        driver.tap(over_the_picture)
        assert scene(driver) == "Welcome"
        driver.tap(over_the_picture)
        assert scene(driver) == "WarmUpTable" and not driver.app.stack.top.session.moves


def test_the_attract_loop_shows_everything_and_nothing_bright_stays_put(data_dir):
    with kiosk(data_dir, offered=COMMANDER_ONLY) as driver:
        fill_tables(driver.app)
        driver.app.attract()
        games, shown, moves = driver.app.store.library.count(), [], {}
        pictures = []
        while driver.app.attract_loop.slides_shown <= 7:
            shown.append((driver.app.attract_loop.slides_shown, scene(driver)))
            if reel := getattr(driver.app.stack.top, "show", None):
                moves[reel.credit] = reel.playback.cursor / reel.playback.length
            pass_time(driver, 2)
            pictures.append(pygame.surfarray.array3d(driver.app.host.display.canvas)[::2, ::2])
        order = [name for (_, name), _ in groupby(shown)]
        assert order == ["Title", "Reel", "HowToPlay", "HighScores", "HighScores", "Reel"]
        assert [*moves.values()] == [1, 1] and [*moves][1] == "Played by the computer"
        bright = np.min(pictures, axis=0).max(axis=2) > 128
        unchanging = np.ptp(pictures, axis=0).max(axis=2) < 32
        assert not (bright & unchanging).any()
        assert driver.app.store.library.count() == games and not driver.app.recovery.errors


def test_the_attract_loop_greets_in_each_language_and_yields_the_worker_to_a_visitor(data_dir):
    languages = tuple(LANGUAGES[code] for code in ("fr", "ja", "en"))
    greetings = {catalogue(each.code).gettext("Touch to play") for each in languages}
    with kiosk(data_dir, languages=languages) as driver:
        said = ""
        for _ in languages:
            pass_time(driver, 2.5)
            said += driver.words
        assert len(greetings) == 3 and all(greeting in said for greeting in greetings)
        driver.app.attract()
        assert driver.app.worker.busy
        driver.app.welcome()
        assert not driver.app.worker.busy and language().code == "fr"


def test_a_touch_answers_still_there_and_moves_nothing(data_dir):
    with kiosk(data_dir) as driver:
        deal(driver)
        table, march = driver.app.stack.top, driver.where("go")
        pass_time(driver, 5.5)
        assert "Still there?" in driver.words
        driver.tap(march)
        pass_time(driver, 4)
        assert driver.app.stack.top is table and not table.session.log


def test_walking_away_leaves_a_clean_slate_and_a_count(data_dir):
    with kiosk(data_dir, theme="emerald") as driver:
        app, fresh = driver.app, driver.app.settings
        driver.tap(ANYWHERE, "settings", "large print", "theme contrast", "back")
        driver.tap("game commander", "set up", "level 5", "play", "go")
        assert app.settings.large_print and app.settings.last_rules
        for _ in range(21):  # A trembling mouse does not keep the visit alive.
            driver.send(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5)))
            pass_time(driver, 1)
        assert scene(driver) == "Title" and app.settings == fresh and fresh.theme == "emerald"
        assert not app.store.unfinished() and not app.store.load_settings().large_print
        use = used(driver)
        assert (use.visitors, use.games) == (1, 1) and 0 < use.seconds < 3


def test_a_score_is_signed_with_allowed_initials_and_can_be_watched(data_dir, monkeypatch):
    monkeypatch.delattr(socket, "socket")  # A visit has no use for the network.
    with kiosk(data_dir, blocked_initials=("BUM",), idle_seconds=60) as driver:
        deal(driver)
        finish_commander(driver)
        driver.tap("sign", "key B", "key U", "key M", "done")
        assert "other initials" in driver.words
        driver.tap("erase", "key Z", "done", "score 1", "watch")
        assert driver.app.stack.top.playback.length > 1 and "share" not in driver.ids
        assert [row.initials for row in driver.app.store.scores.table(COMMANDER_ONLY[0])] == ["BUZ"]
        assert not driver.app.recovery.errors


def test_no_key_or_event_leads_out(data_dir, tmp_path):
    with kiosk(data_dir, pin_hash="") as driver:
        driver.tap(ANYWHERE)
        driver.press("escape", "ctrl+q", "ctrl+v", "f11", "f12", "alt+f4")
        driver.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
        driver.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path)))
        driver.point("down", (795, 5))
        pass_time(driver, 4)
        assert scene(driver) == "Welcome"
        assert driver.app.running and not driver.app.host.display.fullscreen
        driver.tap("play", "menu")
        assert not {"quit", "full screen"} & set(driver.ids)


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_picture_and_touch_turn_together(data_dir, rotation):
    with kiosk(data_dir, rotation=rotation, render_percent=50) as driver:
        driver.tap((100, 100))
        driver.skip(0.5)
        # Play is found by its colour in the window, as a visitor would find it.
        window = driver.app.host.display.window.get_surface()
        x, y = (
            pygame.mask.from_threshold(window, "#ffc93c", (40, 40, 60))
            .connected_component()
            .centroid()
        )
        place = {"x": x / window.width, "y": y / window.height, "finger_id": 1}
        driver.send(*(pygame.Event(kind, place) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)))
        assert scene(driver) == "WarmUpTable"


def test_a_visitor_lowers_the_screen_for_one_visit(data_dir):
    with kiosk(data_dir, TALL) as driver:
        assert driver.target("reach").box.y > driver.app.screen.frame.box.cy
        driver.tap("reach", "game commander", "play", "go")
        assert driver.app.stack.top.session.moves
        assert driver.app.screen.frame.pixels == (0, 448, 800, 832)
        above = driver.app.host.display.canvas.subsurface(0, 0, 800, 440)
        assert pygame.mask.from_threshold(above, "#ffc93c", (40, 40, 40)).count() > 1000
        pass_time(driver, 21)
        driver.tap(ANYWHERE)
        assert driver.app.screen.frame.pixels[2:] == TALL


@pytest.mark.parametrize(
    ("size", "reach", "top"), [(TALL, "always", 448), (TALL, "off", 0), ((800, 480), "always", 0)]
)
def test_the_operator_can_settle_reach_mode(data_dir, size, reach, top):
    with kiosk(data_dir, size, reach=reach) as driver:
        driver.tap((100, 20))
        assert driver.app.screen.frame.pixels.y == top and "reach" not in driver.ids


def test_volume_is_the_operators_and_quiet_hours_are_silent(data_dir):
    night, heard = Hours(datetime.time(22), datetime.time(8)), {}
    with kiosk(data_dir, volume=40, quiet_hours=night) as driver:
        driver.app.host.audio.play = lambda name, volume: heard.update({hour: volume})
        for hour in (7, 8, 21, 22):
            driver.app.time_of_day = datetime.datetime(2027, 1, 15, hour).timestamp
            deal(driver)
            pass_time(driver, 21)
    assert heard == {7: 0, 8: 0.4, 21: 0.4, 22: 0}


def test_a_lesson_leads_only_to_rules_that_the_kiosk_offers(data_dir):
    with kiosk(data_dir, offered=KioskConfig().offered, idle_seconds=600) as driver:
        driver.tap(ANYWHERE, "help", "book commander", "learn commander", "skip", "skip")
        work_until(driver, lambda tutor: tutor.done)
        driver.skip(8)
        driver.tap("play")
        assert driver.app.stack.top.match.session.rules in driver.app.venue.offered


def test_no_game_begins_after_closing_time(data_dir):
    hours = Opening((((datetime.time(9), datetime.time(17)),),) * 7)
    with kiosk(data_dir, idle_seconds=60, hours=hours) as driver:
        driver.app.time_of_day = datetime.datetime(2027, 1, 15, 16).timestamp
        pass_time(driver, 1)
        deal(driver)
        driver.app.time_of_day = datetime.datetime(2027, 1, 15, 23).timestamp
        match = driver.app.stack.top.match
        while not match.over:
            driver.press("space")
        pass_time(driver, 10)
        driver.tap("new deal")
        assert scene(driver) == "Closed"

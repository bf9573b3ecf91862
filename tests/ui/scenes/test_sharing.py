import sys

import pygame
import pytest
import zxingcpp
from PIL import Image

from game.core.daily import daily_rules
from game.core.rules import Status
from game.core.session import Session
from game.hosts.desktop.event_queue import waiting_events
from game.match.ghost import Ghost
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.rules import Commander
from game.storage.codes.contents import Shared
from game.storage.codes.reading import find_code
from game.storage.codes.writing import write_code
from game.ui import routes
from tests.storage.test_codes import untimed
from tests.ui.kiosks import kiosk, scene
from tools.checks.tour.sharing import play_on
from tools.playing.driver import Driver, desktop_app
from tools.playing.positions import played, wandering
from tools.playing.pupil import work_until

THEIRS = wandering(Calculation.build())


def paste(driver, clipboard, text):
    clipboard.append(text)
    driver.press("ctrl+v")
    driver.wait(0.1)


def test_a_pasted_link_opens_its_replay_one_tap_from_a_race(driver, clipboard):
    paste(driver, clipboard, f"link = https://example.org/#{write_code(Shared(THEIRS, by='JO'))}!")
    assert untimed(driver.app.stack.top.programme.record) == untimed(THEIRS)
    driver.tap("beat this", "just play")
    match = driver.app.stack.top.match
    assert (match.session.deck, match.mode.ghost.name) == (THEIRS.deck, "JO")
    assert match.session.assisted and not match.started


def test_a_challenge_dropped_line_by_line_is_dealt_unseen(driver):
    code = write_code(Shared(THEIRS, challenge=True))
    for line in ("Try this:", code[:60], code[60:]):
        pygame.event.post(pygame.Event(pygame.DROPTEXT, text=line))
    driver.send(*waiting_events())
    driver.wait(0.1)
    driver.tap("accept", "just play")
    session = driver.app.stack.top.session
    assert (session.deck, session.view.seen) == (THEIRS.deck, ())
    assert driver.app.store.library.count() == 0


def test_a_stranger_with_a_challenge_is_taught_and_then_races(driver, clipboard):
    code = write_code(Shared(THEIRS, challenge=True, by="JO"))
    paste(driver, clipboard, code)
    assert "A challenge from JO" in driver.words
    driver.tap("accept", "teach me")
    work_until(driver, lambda tutor: tutor.done)
    driver.skip(0.5)
    driver.tap("next", "play")
    match = driver.app.stack.top.match
    assert (match.session.deck, match.mode.ghost.name) == (THEIRS.deck, "JO")
    paste(driver, clipboard, code)
    driver.tap("accept")
    assert "teach me" not in driver.ids


def test_a_cut_off_code_leaves_the_game_as_it_was(driver, clipboard):
    driver.app.open(routes.NewGame(THEIRS.rules, offer_lesson=False))
    table = driver.app.stack.top
    paste(driver, clipboard, write_code(Shared(THEIRS))[:-1])
    assert "cut off" in driver.words
    driver.tap("dismiss")
    assert driver.app.stack.top is table


@pytest.mark.parametrize("kept", [3, 5, 60, -1])
def test_a_link_that_is_cut_anywhere_is_called_a_link(driver, kept):
    driver.app.open(routes.OpenLink(write_code(Shared(THEIRS))[:kept]))
    driver.wait(0.1)
    assert "This link is cut off" in driver.words


def test_a_race_adds_nothing_to_a_small_table(data_dir):
    with Driver(desktop_app((360, 640), data_dir)) as driver:
        looks = []
        for route in (routes.Retry(THEIRS), routes.Race(Ghost(THEIRS, "JO"))):
            driver.app.open(route)
            driver.skip(8)
            frame = driver.app.screen.frame
            looks.append(([(t.id, t.box) for t in frame.targets], len(frame.labels)))
        assert looks[0] == looks[1] and "Level with JO" in driver.words


def test_a_race_is_continued_compared_and_run_again(driver):
    won = played(Commander.build(), Status.WON)
    driver.app.open(routes.Race(Ghost(won.record, "JO")))
    play_on(driver, 1)
    driver.tap("menu", "main menu", "play commander")
    assert "JO" in driver.words and f"{won.view.score:,}" not in driver.words
    play_on(driver)
    ours = driver.app.stack.scenes[-2].session.view
    driver.skip(8)
    assert ours.score != won.view.score
    assert f"{ours.score:,}" in driver.words and f"{won.view.score:,}" in driver.words
    driver.press("ctrl+r")
    assert (
        driver.app.stack.top.match.mode.ghost.name == "JO"
        and not driver.app.stack.top.match.started
    )


def test_a_high_score_is_raced_without_being_watched(driver):
    saved = driver.app.store.begin(Session(THEIRS))
    saved.sync(1000)
    driver.app.store.scores.sign(saved.id, "ACE")
    driver.tap("scores", "score 1", "beat this")
    assert driver.app.stack.top.match.mode.ghost == Ghost(THEIRS, "ACE")


def test_a_daily_copies_lines_that_name_no_card_and_end_in_a_challenge(driver, clipboard):
    today = driver.app.store.today()
    driver.app.open(routes.DailyDeal(daily_rules("commander", today), today))
    session = driver.app.stack.top.session
    play_on(driver)
    driver.skip(2)
    driver.tap("share", "copy result")
    driver.settle()
    *lines, last = clipboard[-1].splitlines()
    words = " ".join(lines)
    assert f"{session.view.score:,} point" in words and len(lines) <= 5
    assert lines[1].startswith(("Won from", "Lost from"))
    assert not any(str(card) in words or card.label in words for card in session.deck)
    shared = find_code(last)
    assert shared.challenge and Session(shared.record).moves == session.moves
    driver.tap("menu", "replays", "more 0", "share")
    driver.app.worker.wait()
    driver.tap("copy result")
    assert clipboard[-1] == clipboard[-2] and scene(driver) == "Library"


def test_sheets_show_five_buttons_and_keep_the_keys_of_the_rest(driver):
    driver.app.open(routes.Retry(THEIRS))
    table = driver.app.stack.top
    driver.tap("menu")
    assert driver.ids == ["resume", "new deal", "help", "main menu", "more"]
    driver.tap("resume")
    play_on(driver)
    assert driver.ids == ["try again", "new deal", "review", "film", "more"]
    driver.tap("share")
    assert driver.ids == ["close", "copy", "challenge", "film", "replay file"]
    driver.press("escape", "z")
    assert driver.app.stack.top is table and not table.match.over


@pytest.mark.parametrize(
    ("site", "status"),
    [("https://example.org/odds/", Status.WON), ("https://example.org/" + "é" * 90, Status.LOST)],
    ids=["a win, under confetti", "a loss, with the longest address"],
)
def test_a_kiosk_ends_a_game_with_a_qr_code_and_no_connection(
    data_dir, tmp_path, site, status, monkeypatch
):
    connections = []
    monkeypatch.setattr("socket.socket.__init__", lambda *args, **_: connections.append(args))
    game = played(Calculation.build(), status)
    with kiosk(data_dir, share_site=site) as driver:
        driver.app.welcome()
        driver.app.open(routes.PlayFrom(game.branch(game.line[-2])))
        driver.app.stack.top.play(game.moves[-1])
        driver.skip(3)
        assert "share" not in driver.ids
        driver.picture(tmp_path / "screen.png")
    with Image.open(tmp_path / "screen.png") as screen:
        assert screen.size == (800, 480)
        [found] = zxingcpp.read_barcodes(screen)
    assert found.text.startswith(f"{site}#") and not connections
    assert Session(find_code(found.text).record).moves == game.moves


def test_with_no_site_there_is_no_qr_code_and_its_library_is_not_loaded(data_dir, monkeypatch):
    monkeypatch.setitem(sys.modules, "segno", None)
    with kiosk(data_dir) as driver:
        driver.app.welcome()
        driver.app.open(routes.Retry(THEIRS))
        play_on(driver)
        assert (scene(driver), driver.app.recovery.errors) == ("Result", 0)

"""The menu, pausing, continuing, lessons and settings."""

import pygame
import pytest

from game.core.deals import LAST_DEAL
from game.core.games import GAMES
from game.core.rules import Status
from game.core.text import number
from game.engine.advice import Verdict
from game.engine.engines import require_engine
from game.resources import ASSETS
from game.solitaires.calculation.rules import DRAW, Calculation
from game.solitaires.commander.rules import Commander
from game.storage.settings import Settings
from game.ui import routes
from game.ui.scenes.table.result import Result
from game.ui.scenes.theatre.demonstrations import EngineGame
from tests.ui.tables import pixels, play_out, sit
from tools.playing import hands
from tools.playing.driver import Driver, desktop_app
from tools.playing.positions import played

RULES = Calculation.build()


@pytest.mark.parametrize("how", ["menu", "focus"])
def test_the_clock_stops_while_paused(driver, how):
    sit(driver, RULES)
    table = driver.app.stack.top
    driver.tap("stock")
    driver.skip(2)
    driver.tap("menu") if how == "menu" else driver.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    stopped = table.match.elapsed_ms
    driver.skip(5)
    assert table.match.elapsed_ms == stopped >= 2000 and "0:02" in driver.words
    driver.tap("resume")
    driver.skip(1)
    assert table.match.elapsed_ms > stopped


def test_a_table_that_is_left_alone_draws_nothing(driver):
    sit(driver, RULES)
    driver.tap("stock")
    driver.settle()
    frame = driver.app.screen.frame
    driver.wait(1.5)
    assert driver.app.screen.frame is frame


def test_continue_brings_back_the_game_its_history_and_the_settings(data_dir):
    with Driver(desktop_app((800, 480), data_dir)) as driver:
        driver.tap("settings", "four colour", "theme emerald")
        sit(driver, RULES, "KH QC")
        driver.tap("stock", "w1", "stock", "undo")
        driver.skip(3)
        elapsed = driver.app.stack.top.match.elapsed_ms
    with Driver(desktop_app((800, 480), data_dir)) as driver:
        settings = driver.app.settings
        assert settings == Settings(
            four_colour=True, theme="emerald", last_rules=settings.last_rules
        )
        driver.tap("continue calculation", "redo")
        assert driver.app.stack.top.session.moves == (DRAW, "d-w1", DRAW)
        assert elapsed < driver.app.stack.top.match.elapsed_ms < elapsed + 1000


@pytest.mark.parametrize("button", ["restart", "new deal"])
def test_leaving_a_game_asks_first(driver, button):
    session = sit(driver, RULES)
    driver.tap("stock", "menu", button, "dismiss", "resume")
    assert driver.app.stack.top.session is session
    driver.tap("menu", button, button)
    fresh = driver.app.stack.top.session
    assert fresh.moves == ()
    assert (fresh.deck == session.deck) == fresh.assisted == (button == "restart")


def test_a_pysol_number_is_typed_on_the_keypad(driver):
    driver.tap("set up calculation", "custom", "ranks 13", "rules 1 classic", "pysolfc no.")
    driver.press("4", "2", "7", "backspace", "return")
    assert str(driver.app.stack.top.session.deal) == "pysol:42"


def test_a_deal_number_out_of_range_is_explained(driver):
    driver.tap("set up calculation", "custom", "ranks 13", "deal no.", "key 0", "done")
    assert "done" in driver.ids and number(LAST_DEAL) in driver.words


def test_winnable_deals_only(driver):
    driver.app.preferences.remember_rules(Commander.build("literal"))
    driver.tap("set up commander", "custom", "winnable deals only", "play", "just play")
    driver.settle()
    session = driver.app.stack.top.session
    assert (
        require_engine(session.rules).solve(session.rules, session.state).verdict
        is Verdict.WINNABLE
    )
    assert session.assisted


@pytest.mark.parametrize(
    "name",
    ["large print", "four colour", "left handed", "hide score", "theme contrast"],
)
def test_a_setting_changes_the_table(driver, name):
    sit(driver, RULES)
    driver.settle()
    before = pixels(driver)
    driver.tap("menu", "settings", name, "back", "resume")
    driver.settle()
    assert pixels(driver) != before


def test_reduced_motion_moves_nothing(driver):
    driver.tap("settings", "reduced motion", "back")
    assert not driver.app.screen.frame.moving
    sit(driver, RULES, "2H")
    driver.press("space", "f")
    assert not driver.app.screen.frame.moving


def test_the_volume_follows_the_finger_and_the_keys(driver):
    driver.tap("settings")
    driver.drag("volume", (0, 0))
    assert driver.app.settings.volume == 0
    driver.press("right", "right", "right")
    assert driver.app.settings.volume == 0.2


def test_a_game_is_heard(driver):
    heard = []
    driver.app.host.audio.play = lambda name, volume: heard.append(name)
    driver.app.preferences.change(reduced_motion=True)
    won = played(GAMES["commander"].build("siege"), Status.WON)
    driver.app.open(routes.ChosenDeal(won.rules, won.deal))
    play_out(driver, won.moves, lambda *args: (hands.by_tapping(*args), driver.skip(9)))
    assert {"deal", "march", "clash", "recruit", "siege", "boss", "win"} <= set(heard)
    assert all((ASSETS / "sounds" / f"{name}.wav").is_file() for name in heard)


def test_the_engine_can_be_watched_from_both_menus(driver):
    driver.tap("engine", "commander")
    assert isinstance(driver.app.stack.top.programme, EngineGame)
    session = sit(driver, RULES)
    driver.tap("menu", "watch engine", "watch")
    assert isinstance(driver.app.stack.top.programme, EngineGame)
    assert session.assisted


def test_a_second_go_at_the_same_cards_makes_the_first_assisted(driver):
    sit(driver, RULES)
    driver.tap("stock")
    driver.app.open(routes.Retry(driver.app.stack.top.session.record))
    assert [game.assisted for game in driver.app.store.unfinished()] == [False]
    driver.tap("go ahead")
    assert [game.assisted for game in driver.app.store.unfinished()] == [True]


def test_a_clean_game_shows_no_odds_under_the_pause_sheet(driver):
    driver.app.preferences.change(hide_score=True)
    session = sit(driver, RULES, "KH", [DRAW])
    driver.settle()
    driver.tap("menu")
    driver.settle()
    before = pixels(driver)
    driver.tap("settings", "chance meter", "coach", "back")
    driver.settle()
    assert pixels(driver) == before
    assert not session.assisted
    driver.tap("resume")
    assert session.assisted


def test_the_odds_button_lasts_for_one_game(driver):
    sit(driver, RULES)
    driver.tap("odds", "menu", "new deal")
    assert not driver.app.stack.top.session.assisted


def test_a_standing_aid_does_not_spoil_the_daily_deal(driver):
    driver.app.preferences.change(coach=True, chance_meter=True)
    driver.app.open(routes.DailyDeal(RULES, driver.app.store.today()))
    driver.tap("stock")
    driver.settle()
    assert not driver.app.stack.top.session.assisted
    assert "%" not in driver.words
    driver.tap("odds")
    assert driver.app.stack.top.session.assisted


def test_playing_keys_leave_the_result_alone_and_an_unsigned_score_is_kept(driver):
    won = played(GAMES["commander"].build(), Status.WON)
    driver.app.open(routes.PlayFrom(won.branch(won.line[-2])))
    driver.press("space")
    driver.catch_up()
    driver.skip(3)
    driver.press("space", *"qwer1234")
    assert isinstance(driver.app.stack.top, Result)
    driver.tap("menu")
    assert [row.score for row in driver.app.store.scores.table(won.rules, True)] == [won.view.score]


def test_no_words_on_the_table_stay_in_the_old_language(driver):
    sit(driver, Calculation.build(), "KS", ["draw"])
    driver.tap("hand")
    driver.app.screen.notify("A passing notice")
    assert "Tap a lit place" in driver.words and "passing" in driver.words
    driver.app.preferences.change(language="de")
    assert "Tap a lit place" not in driver.words and "passing" not in driver.words

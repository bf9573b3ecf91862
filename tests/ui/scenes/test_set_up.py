"""Calculation's sizes: who starts on which, choosing one, and the help that fits it."""

import pytest

from game.core.families import family
from game.core.percent import percent
from game.solitaires.calculation.engine import steps
from game.solitaires.calculation.engine.steps import STEPS
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.rules import Commander
from game.storage.kiosk.config import read_config
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui import routes
from game.ui.app import App
from game.ui.kiosk import Kiosk
from tests.ui.tables import sit
from tools.playing.bare_host import BareHost
from tools.playing.positions import scattered
from tools.playing.user import User

SHORT, FULL = STEPS[0].rules, Calculation.build()


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(steps, "_ROUNDS", 1)


def test_a_new_player_starts_on_the_short_deck_and_stays_there(data_dir):
    for _ in range(2):
        app = App(BareHost((800, 480)), Store.open(data_dir))
        assert app.preferences.usual_rules("calculation") == SHORT
        app.store.begin(scattered(SHORT, 1)).sync(0)
        app.close()


@pytest.mark.parametrize("has", ["games", "settings"])
def test_someone_who_has_played_before_keeps_the_full_deck(data_dir, has):
    store = Store.open(data_dir)
    if has == "games":
        store.begin(scattered(FULL, 1)).sync(0)
    else:
        store.save_settings(Settings(four_colour=True))
    app = App(BareHost((800, 480)), store)
    assert app.preferences.usual_rules("calculation") == FULL
    app.close()


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("commander_level = 2", SHORT),
        ("calculation_piles = 4", FULL),
        ('calculation_rules = ["classic"]', Calculation.build("classic")),
    ],
)
def test_a_visitor_starts_short_unless_the_file_sets_the_rules(data_dir, tmp_path, line, rules):
    (file := tmp_path / "kiosk.toml").write_text(line)
    with User(Kiosk(BareHost((800, 480)), Store.open(data_dir), read_config(file))) as visitor:
        visitor.app.welcome()
        visitor.tap("set up")
        visitor.tap("play")
        assert visitor.app.stack.top.session.rules == rules


def test_steps_show_their_odds_and_custom_reaches_every_size(driver):
    driver.tap("set up calculation", "step roomy")
    driver.settle()
    [(found,)] = steps.odds([STEPS[-1].rules])
    assert percent(found.method.win_rate) in driver.target("step expert").value
    assert driver.app.preferences.usual_rules("calculation") == STEPS[2].rules
    driver.tap("custom", "ranks 5", "rules 1 classic", "piles 6", "back")
    assert driver.app.preferences.usual_rules("calculation") == Calculation(
        preset="classic", ranks=5, piles=6
    )
    assert not any(driver.target(f"step {step.id}").on for step in STEPS)


def test_the_sixth_pile_has_a_key_and_the_help_fits_the_table(driver):
    rules = Calculation(preset="aces", ranks=11, piles=6)
    session = sit(driver, rules, "9H")
    driver.press("d", "6", "f1")
    assert session.moves[-1] == "d-w6"
    driver.tap("page rules")
    assert "after the jack" in driver.words


def test_each_deck_size_has_its_own_scores_and_statistics(driver):
    store = driver.app.store
    for rules in (SHORT, FULL):
        (saved := store.begin(scattered(rules, rules.ranks))).sync(0)
        store.scores.sign(saved.id, "AB"[rules == FULL])
    assert [row.initials for row in store.scores.table(SHORT)] == ["A"]
    driver.app.open(routes.Statistics("calculation"))
    played = {}
    driver.send()
    assert driver.app.stack.top.family == family(FULL)
    for _ in range(4):
        played[driver.app.stack.top.family] = driver.app.stack.top.figures.played
        driver.tap("next rules")
    assert sorted(played.values()) == [0, 1, 1]


def test_looking_at_the_campaign_leaves_the_commander_tile_alone(driver):
    driver.tap("campaign", "level 1", "custom", "back", "back", "play commander", "just play")
    assert driver.app.stack.top.session.rules == Commander.build()


@pytest.mark.parametrize("kind", ["standard", "siege", "campaign-2"])
def test_set_up_deals_what_it_shows(driver, kind):
    driver.tap("set up commander", f"kind {kind}")
    assert ("level 1" in driver.ids) == (kind == "campaign-2")
    driver.tap("play")
    if "just play" in driver.ids:
        driver.tap("just play")
    assert driver.app.stack.top.session.rules.preset == kind


def test_designer_and_literal_are_left_to_the_lab(driver):
    driver.tap("set up commander")
    words = driver.words
    driver.tap("custom")
    assert "Siege" in driver.words
    assert not {"Designer", "Literal"} & {*words.split(), *driver.words.split()}


def test_odds_are_as_they_were_left_in_a_continued_game(driver):
    sit(driver, FULL)
    driver.tap("odds", "stock", "menu", "main menu", "continue calculation")
    assert driver.target("odds").on
    driver.tap("odds", "menu", "main menu", "continue calculation")
    assert not driver.target("odds").on

import datetime
import time
from dataclasses import replace

import pytest

from game.core.deals import Deal, daily_deal
from game.core.percent import percent
from game.core.record import Record
from game.core.rules import Status
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
from game.hosts.desktop.host import Desktop
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.rules import Commander
from game.storage.store import Store
from game.ui import routes
from game.ui.app import App
from game.ui.scenes.records.scores import Scores
from game.ui.scenes.table.table import Table
from game.ui.venue import Venue
from tools.checks.audit import faults
from tools.checks.tour.records import march
from tools.playing.driver import Driver
from tools.playing.inline_worker import InlineWorker
from tools.playing.positions import scattered

RULES = Commander.build()
TODAY = datetime.date(2027, 3, 31)


class Clock:
    def __init__(self):
        self.now = time.mktime((*TODAY.timetuple()[:3], 12, 0, 0, 0, 0, -1))

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def driver(data_dir, clock):
    app = App(
        Desktop(Display((800, 480)), InlineWorker(), Audio(muted=True)), Store.open(data_dir, clock)
    )
    app.stack.home()
    with Driver(app, finger=True) as driver:
        yield driver


@pytest.fixture
def watched(driver, monkeypatch):
    records, follow = [], driver.app.open

    def intercept(route):
        return records.extend(route.records) if isinstance(route, routes.Watch) else follow(route)

    monkeypatch.setattr(driver.app, "open", intercept)
    return records


def sign(driver, number, initials, rules=RULES, assisted=False):
    saved = march(driver.app.store, Record.dealt(rules, Deal(number)).marked(assisted))
    assert driver.app.store.scores.sign(saved.id, initials)
    return saved


def daily(driver, ago, moves=99):
    day = TODAY - datetime.timedelta(ago)
    return march(driver.app.store, Record.dealt(RULES, daily_deal(day)), day, moves)


def test_an_empty_table_leads_to_a_game_under_its_rules(driver):
    driver.tap("scores", "game commander", "next rules", "next difficulty")
    assert "Be the first" in driver.words
    driver.tap("play", "just play")
    assert driver.app.stack.top.session.rules == Commander.build("siege", {"level": 4})


def test_a_player_with_a_finished_game_is_offered_siege_but_not_the_first_lesson(driver):
    sign(driver, 1, "ABC")
    driver.app.open(routes.NewGame(Commander.build()))
    assert isinstance(driver.app.stack.top, Table)
    driver.app.open(routes.NewGame(Commander.build("siege")))
    assert "New to Siege?" in driver.words


def test_tables_are_kept_apart(driver, clock):
    sign(driver, 1, "OLD")
    clock.now += 86_400
    sign(driver, 3, "NEW")
    sign(driver, 5, "AID", assisted=True)
    sign(driver, 8, "LV4", RULES.changed(level=4))

    def shown():
        return {word for word in ("OLD", "NEW", "AID", "LV4") if word in driver.words}

    driver.app.open(routes.Scores(RULES))
    assert shown() == {"OLD", "NEW"}
    driver.tap("today true")
    assert shown() == {"NEW"}
    driver.tap("assisted true")
    assert shown() == {"AID"}
    driver.tap("assisted false", "next difficulty")
    assert shown() == {"LV4"}


def test_the_game_just_signed_is_picked_out_and_enter_chooses_it(driver):
    games = [sign(driver, number, "ABC") for number in (1, 3, 5)]
    worst = min(games, key=lambda saved: saved.session.view.score)
    driver.app.open(routes.Scores(RULES, False, worst.id))
    assert driver.words.count("Just signed") == 1
    driver.press("return")
    driver.tap("watch")
    assert driver.app.stack.top.programme.record.deck == worst.session.deck


@pytest.mark.parametrize("assisted", [False, True])
def test_scores_and_statistics_open_on_the_game_just_played(driver, assisted):
    sign(driver, 1, "OLD", assisted=not assisted)
    sign(driver, 8, "NEW", RULES.changed(level=4), assisted)
    march(driver.app.store, Record.dealt(RULES, Deal(5)), moves=1)
    driver.tap("scores")
    assert "NEW" in driver.target("score 1").label
    driver.tap("statistics")
    assert driver.target("game commander").on
    assert driver.target("assisted true").on == assisted
    assert "best score" in driver.ids


def test_a_game_that_signed_no_table_still_opens_its_statistics(driver):
    sign(driver, 1, "OLD")
    march(driver.app.store, Record.dealt(RULES, Deal(3)).marked(True), moves=3).abandon()
    driver.tap("scores")
    assert "OLD" in driver.target("score 1").label
    driver.tap("statistics")
    assert driver.target("assisted true").on
    assert driver.app.stack.top.figures.played == 1


def test_the_calendar_counts_only_the_dailys_own_rules(driver):
    easy = RULES.changed(level=1, boss_multiplier=0, ties_win=True)
    march(driver.app.store, Record.dealt(easy, daily_deal(TODAY)), TODAY)
    daily(driver, 1)
    driver.tap("daily", "game commander")
    assert driver.target("day 30").value
    assert not driver.target("day 31").value
    assert "play" in driver.ids


def test_a_row_opens_the_real_player(driver):
    sign(driver, 1, "ABC")
    driver.tap("scores", "score 1", "watch")
    assert type(driver.app.stack.top).__module__.startswith("game.ui.scenes.theatre")
    driver.press("escape")
    assert isinstance(driver.app.stack.top, Scores)


def test_a_score_deleted_by_another_copy_says_so(driver, data_dir):
    saved = sign(driver, 1, "ABC")
    driver.tap("scores")
    with Store.open(data_dir) as other:
        other.library.delete(saved.id)
    driver.tap("score 1")
    assert "has been removed" in driver.words
    driver.tap("dismiss")
    assert "ABC" not in driver.words


def test_house_rules_have_tables_of_their_own(driver):
    sign(driver, 1, "ONE", RULES.changed(boss_multiplier=1))
    sign(driver, 3, "TWO", RULES.changed(boss_multiplier=2))
    sign(driver, 5, "OWN", replace(RULES.changed(ties_win=True), house_name="Zeal"))
    driver.app.open(routes.Scores(RULES))
    for name in ("Zeal", "House rules 2", "House rules"):
        driver.tap("previous rules")
        assert name in [label.text for label in driver.app.screen.frame.labels]
        assert "score 1" in driver.ids
        assert "score 2" not in driver.ids


def test_a_kiosk_shows_only_what_it_offers(driver):
    sign(driver, 1, "STD")
    closed = frozenset({routes.HouseRules, routes.Statistics})
    driver.app.venue = Venue(
        offers=lambda route: route not in closed, offered=(Commander.build("siege"),)
    )
    driver.app.open(routes.Scores())
    assert "Siege" in driver.words
    assert "STD" not in driver.words
    assert not {"statistics", "next rules", "game calculation"} & set(driver.ids)


def test_statistics_follow_the_filters(driver, watched):
    store = driver.app.store
    games = {
        level: [march(store, Record.dealt(RULES.changed(level=level), Deal(n))) for n in numbers]
        for level, numbers in ((1, range(1, 8)), (3, range(8, 20)))
    }
    march(store, Record.dealt(RULES, Deal(99)).marked(True))

    def figures(saved):
        won = sum(game.session.view.status is Status.WON for game in saved)
        return f"PLAYED {len(saved)} WON {won} WIN RATE {percent(won / len(saved))}"

    driver.tap("scores", "statistics", "assisted false")
    assert figures(games[1] + games[3]) in driver.words
    driver.tap("next difficulty")
    assert figures(games[1]) in driver.words
    driver.tap("best score")
    assert watched[0].deck == max(games[1], key=lambda g: g.session.view.score).session.deck
    driver.tap("previous difficulty", "assisted true")
    assert "PLAYED 1 " in driver.words
    driver.tap("previous rules")
    assert "Nothing yet" in driver.words


def test_keys_alone_reach_the_last_chart_of_a_tall_page(driver):
    sign(driver, 1, "ABC")
    driver.resize((360, 640))
    driver.tap("scores", "statistics")
    driver.pad(*["dpad_down"] * 9)
    last = driver.target("difficulty chart")
    assert last.visible.area == pytest.approx(last.box.area)


def test_todays_deal_is_clean_after_the_offer_of_a_lesson_and_then_continued(driver):
    driver.app.preferences.change(
        last_rules={"calculation": {"game": "calculation", "rules": "classic"}}
    )
    driver.tap("daily", "play", "teach me", "skip")
    session = driver.app.stack.top.session
    assert (session.rules, session.deal) == (Calculation.build(), Deal(20270331))
    assert not session.assisted
    driver.tap("stock")
    driver.app.stack.home()
    driver.tap("daily")
    assert "Unfinished · 0 points · clean" in driver.words
    driver.pad("a")
    assert driver.app.stack.top.session.moves == session.moves
    assert driver.app.store.library.count() == 1


def test_a_finished_day_is_watched_or_retried_as_assisted(driver, watched):
    saved = daily(driver, 0)
    driver.tap("daily", "game commander", "watch")
    assert watched == [saved.session.record]
    driver.tap("retry")
    session = driver.app.stack.top.session
    assert (session.deck, session.assisted) == (saved.session.deck, True)


def test_an_earlier_day_is_assisted_and_a_later_one_is_out_of_reach(driver, clock):
    clock.now -= 86_400
    driver.tap("daily")
    assert not {"day 31", "next month"} & set(driver.ids)
    driver.tap("previous month")
    assert "Sunday 28 February" in driver.words
    driver.tap("day 14", "day 14", "just play")
    assert isinstance(driver.app.stack.top, Table)
    session = driver.app.stack.top.session
    assert (session.deal, session.assisted) == (Deal(20270214), True)


def test_the_rules_follow_the_chosen_day_across_the_start_of_fair_dailies(driver):
    driver.app.open(routes.Daily())
    driver.tap("game commander", *["previous month"] * 3)
    assert driver.app.stack.top.day == datetime.date(2026, 12, 28) and RULES.caption in driver.words
    driver.tap("next month")
    assert "Siege" in driver.words
    driver.tap("previous month", "play", "just play")
    assert driver.app.stack.top.session.rules == RULES


def test_a_month_of_six_weeks_fits_the_smallest_screen(driver):
    driver.resize((360, 640))
    driver.tap("daily", *["previous month"] * 4)
    assert "November 2026" in driver.words
    assert faults(driver.app.screen.frame) == []


def test_the_streak_counts_days_of_play_and_the_page_turns_at_midnight(driver, clock):
    today = clock.now
    for ago in (7, 6, 5, 3, 2):
        clock.now = today - (ago - 1) * 86_400
        daily(driver, 0)
    clock.now = today
    daily(driver, 3, moves=1).abandon()
    driver.app.preferences.change(hide_score=True)
    driver.tap("daily", "game commander", "day 28")
    assert "DAY STREAK 3 LONGEST 3" in driver.words
    assert "Given up · clean" in driver.words
    clock.now += 86_400
    driver.send()
    assert "DAY STREAK 3 LONGEST 3" in driver.words
    driver.tap("play", "just play")
    session = driver.app.stack.top.session
    assert (session.deal, session.assisted) == (Deal(167284718), False)


def test_a_score_that_signed_itself_is_shown_in_the_players_language(driver):
    store, rules = driver.app.store, Calculation.build()
    (saved := store.begin(scattered(rules, 1))).sync(0)
    store.scores.sign(saved.id, "YOU")
    driver.app.preferences.change(language="de")
    driver.app.open(routes.Scores(rules))
    driver.skip(1)
    assert "score 1" in driver.ids and "YOU" not in driver.words

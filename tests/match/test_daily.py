"""Which games are on the calendar. The clock stands after the first fair daily."""

import datetime

import pytest

from game.core.daily import all_dailies, daily_deal, daily_rules
from game.core.deals import Deal
from game.core.record import Record
from game.core.session import Session
from game.match import modes, spoilers
from game.match.dealer import Start
from game.match.ghost import Ghost
from game.match.match import Match
from game.match.modes import DAILY
from game.storage.settings import Settings
from tests.match.matches import clean, play, sit
from tests.storage.playing import CALCULATION, COMMANDER, all_figures, dealt, lost, won

SIEGE = COMMANDER.build("siege")


def test_each_game_has_its_own_clean_daily(dealer, store):
    today = store.today()
    for usual, rules in [(COMMANDER, SIEGE), (CALCULATION, CALCULATION)]:
        session = play(sit(dealer, dealer.daily(usual, today))).session
        assert session.rules == rules
        assert (session.deal, session.assisted) == (daily_deal(rules.game, today), False)
        assert list(store.daily.calendar(rules.game)) == [today]


@pytest.mark.parametrize("days", [-1, 1])
@pytest.mark.parametrize("rules", [SIEGE, CALCULATION], ids=lambda rules: rules.game)
def test_a_day_played_out_of_its_date_is_off_the_calendar(dealer, store, rules, days):
    day = store.today() + datetime.timedelta(days)
    session = play(sit(dealer, dealer.daily(rules, day))).session
    play(sit(dealer, dealer.retry(session.record, day)))
    assert (session.deal, session.assisted) == (daily_deal(rules.game, day), True)
    assert store.daily.calendar(rules.game) == {}


def test_a_day_begun_under_version_1_keeps_its_deal_and_its_square(dealer, store):
    today = store.today()
    record = Record.dealt(COMMANDER, Deal(int(f"{today:%Y%m%d}")))
    saved = store.begin(Session(record), today)
    saved.session.play("advance")
    saved.sync(0)
    match = play(dealer.resume(saved.id, Settings()))
    assert (match.session.deck, match.mode.day) == (record.deck, today)
    assert list(store.daily.calendar("commander")) == [today]


def test_a_daily_that_is_lost_and_then_won_in_a_second_window_earns_no_crown(dealer, store):
    today = store.today()
    first = play(sit(dealer, dealer.daily(CALCULATION, today)), 1)
    second = dealer.resume(first.id, Settings())
    second.tick(9)
    first.give_up()
    play(second)
    assert (first.session.assisted, second.session.assisted) == (False, True)
    assert store.daily.calendar("calculation")[today] == (first.id, "playing", 0, False)


def test_a_retry_leaves_the_first_result_and_the_scores_agree_with_the_statistics(dealer, store):
    for number in (lost().deal.number, won().deal.number):
        start = Start(dealt(COMMANDER, number).record, DAILY.on(store.today()))
        first = play(sit(dealer, start))
        assert (
            play(sit(dealer, dealer.retry(start.record, store.today()))).placing() is None
        ) == first.won
    assert store.daily.calendar("commander")[store.today()].game_id == 1
    for assisted, played in ((False, 2), (True, 1)):
        figures, table = (
            all_figures(store, assisted=assisted),
            store.scores.table(COMMANDER, assisted),
        )
        assert (figures.played, len(table), figures.best.score) == (played, played, table[0].score)


@pytest.mark.parametrize("game", ["calculation", "commander"])
def test_a_friends_daily_from_tomorrow_is_asked_about_first(dealer, store, game):
    tomorrow = store.today() + datetime.timedelta(1)
    theirs = Record.dealt(daily_rules(game, tomorrow), daily_deal(game, tomorrow))
    assert "coming daily deal" in dealer.stakes(dealer.race(Ghost(theirs))).warning
    assert spoilers.reveal(store, [theirs]) and not spoilers.stakes(store, [theirs])


def test_a_score_is_kept_with_the_last_move_and_can_still_be_signed(dealer, store):
    match = play(clean(dealer, COMMANDER, won().deal.number, initials="ME"))
    assert [score.initials for score in store.scores.table(COMMANDER)] == ["ME"]
    assert match.placing().all_time == 1
    match.sign("ACE")
    assert [score.initials for score in store.scores.table(COMMANDER)] == ["ACE"]


def test_a_lessons_game_can_be_continued_and_counts_nowhere(dealer, store):
    mode = modes.lesson("first win")
    play(sit(dealer, Start(dealt(COMMANDER, won().deal.number).record, mode)), 2)
    assert (store.lessons.unfinished("another"), store.unfinished()) == (None, [])
    saved = store.resume(store.lessons.unfinished("first win"))
    assert play(Match(saved, mode, store, Settings(), None, dealer.worker)).won
    assert (store.lessons.unfinished("first win"), store.has_seen(won().record)) == (None, False)
    assert (list(store.library), store.library.count(), all_figures(store).played) == ([], 0, 0)
    assert (store.scores.rule_sets(), store.statistics.streak().current) == ([], 1)


def test_only_a_deal_that_could_be_a_daily_costs_the_search_for_one():
    for day in (datetime.date(2027, 3, number) for number in range(1, 5)):
        assert all_dailies(day, among={7}) == []
        for rules, deal in all_dailies(day):
            assert all_dailies(day, among={7, deal.number}) == [(rules, deal)]

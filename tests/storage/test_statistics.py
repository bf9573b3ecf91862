import pytest

from game.core.rules import Status
from tests.storage.playing import COMMANDER, all_figures, dealt, keep, lost, play, won


def tally(store, **which):
    figures = all_figures(store, "commander", **which)
    return figures.won, figures.played


def test_rates_streaks_bests_and_series(store):
    sessions = [won(0), won(1), won(2), lost(0), lost(1), won(3)]
    times = [50, 40, 60, 1, 1, 70]
    ids = [keep(store, *game).id for game in zip(sessions, times, strict=True)]
    figures = all_figures(store, "commander")
    assert (figures.win_rate, figures.streak, figures.best_streak) == (4 / 6, 1, 3)
    assert figures.best.score == max(session.view.score for session in sessions)
    assert (figures.fastest.game_id, figures.total_ms) == (ids[1], 222)
    rates = [(point.games, point.win_rate, point.recent_win_rate) for point in figures.series(3)]
    assert rates == [(2, 1, 1), (4, 0.75, 0.5), (6, 4 / 6, 0.5)]
    empty = all_figures(store, "calculation")
    assert (empty.win_rate, empty.best, empty.series()) == (None, None, [])


def test_giving_up_is_a_loss_but_pausing_or_watching_is_nothing(store):
    saved = keep(store, play(dealt(COMMANDER), 1))
    store.add_replay(won().record)
    assert tally(store) == (0, 0)
    saved.abandon()
    assert tally(store) == (0, 1)


def test_undoing_or_retrying_a_win_never_counts_it_twice(store):
    saved = keep(store, won())
    for move in ("undo", "redo", "undo", "fight"):
        saved.session.play(move)
        saved.sync(1)
    keep(store, won())
    keep(store, won(), resumable=False)
    assert (tally(store), tally(store, assisted=True)) == ((0, 0), (1, 1))


def test_figures_by_preset_and_level_leave_house_rules_apart(store):
    house = COMMANDER.changed(ties_win=True)
    played = [house, COMMANDER.build("siege"), COMMANDER.changed(level=5), COMMANDER, COMMANDER]
    for number, rules in enumerate(played, 1):
        keep(store, play(dealt(rules, number)))
    rows = [(rules, figures.played) for rules, figures in store.statistics.by_rules("commander")]
    assert rows == [(COMMANDER, 2), (played[2], 1), (played[1], 1), (house, 1)]


@pytest.mark.parametrize(("days_later", "current"), [(0, 2), (1, 2), (2, 0)])
def test_a_daily_streak_lasts_until_a_whole_day_is_missed(store, clock, days_later, current):
    for session in (won(0), won(1), lost(0), play(dealt(COMMANDER, 999), 1), lost(1), won(2)):
        clock.skip(days=1)
        keep(store, session, daily=store.today())
    clock.skip(days=days_later)
    assert store.daily.streak("commander") == (current, 3)
    assert store.daily.streak("calculation") == (0, 0)


def test_the_calendar_shows_each_days_best_attempt(store):
    keep(store, lost(), daily=store.today())
    best = keep(store, won(), daily=store.today())
    keep(store, won(), daily=store.today())
    day = (best.id, Status.WON, best.session.view.score, False)
    assert store.daily.calendar("commander") == {store.today(): day}

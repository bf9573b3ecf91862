import shutil

import pytest

from game.storage import usage
from game.storage.kiosk.config import KioskConfig
from game.storage.kiosk.panel import PanelChoices
from game.storage.store import DATABASE_NAME, Store
from game.storage.text import FileError
from game.storage.usage import Use, read_usage, totals
from tests.storage.playing import COMMANDER, SAMPLES, dealt, full_disk, keep, lost, play, won


def visit(store, session):
    return keep(store, session, resumable=False)


def ids(store):
    return sorted(game.id for game in store.library)


def test_usage_adds_up_by_hour_day_and_month(store, clock):
    store.usage.add(visitors=1, games=2, seconds=30.4)
    store.usage.add(visitors=1, wins=1)
    clock.skip(days=2, hours=3)
    store.usage.add(games=1, seconds=-5)
    hours = store.usage.hours()
    assert totals(hours, "hour") == {"2027-03-10 12": (2, 2, 1, 30), "2027-03-12 15": (0, 1, 0, 0)}
    assert [*totals(hours, "day")] == ["2027-03-10", "2027-03-12"]
    assert totals(hours, "month") == {"2027-03": (2, 3, 1, 30)}


def test_old_usage_is_pruned(store, clock, monkeypatch):
    monkeypatch.setattr(usage, "HOURS_KEPT", 2)
    for _ in range(5):
        clock.skip(days=1)
        store.usage.add(visitors=1)
    store.prune()
    assert [(store.today() - day).days for day, _ in store.usage.hours()] == [1, 0]


def test_pruning_keeps_favourites_and_high_scores(store):
    for nth in range(10):
        visit(store, won(nth))
    store.library.set_favourite(2, True)
    store.scores.sign(3, "ABC")
    assert store.prune(games=5) == 5
    assert ids(store) == [2, 3, 8, 9, 10]
    store.prune(size=1)
    assert ids(store) == [2, 3]


def test_a_score_that_no_table_shows_stops_protecting_its_game(store, clock):
    for nth in range(10):
        store.scores.sign(visit(store, won(nth)).id, "ABC")
    clock.skip(days=1)
    store.scores.sign(visit(store, lost()).id, "LOW")
    assert store.prune(games=0) == 0
    clock.skip(days=1)
    assert store.prune(games=0) == 1
    assert len(store.scores.table(COMMANDER)) == 10


def test_age_counts_days_of_play_so_a_clock_jump_costs_one_day(store, clock):
    for nth, days in enumerate([0, 1, 0, 1, 1, 9000]):
        clock.skip(days=days)
        visit(store, lost(nth))
    store.prune(days=3)
    assert ids(store) == [4, 5, 6]


def test_the_folder_levels_off_under_a_size_cap(store):
    cap, sizes = 240_000, []
    session = play(dealt())
    for _ in range(6):
        for _ in range(60):
            keep(store, session, resumable=False)
        store.prune(size=cap)
        sizes.append(sum(f.stat().st_size for f in store.folder.iterdir() if "-shm" not in f.name))
    assert cap * 0.7 < min(sizes) <= max(sizes) < cap * 1.1


def test_a_kiosk_prunes_nothing_of_a_players(store):
    own = [keep(store, lost(nth)).id for nth in range(5)] + [store.add_replay(won(9).record)]
    visits = [visit(store, won(nth)).id for nth in range(4)]
    assert store.prune(games=3) == 1
    assert ids(store) == own + visits[1:]
    store.prune(games=0, days=0, size=1)
    assert ids(store) == own


def test_usage_is_read_from_another_folder_of_any_version(store, other, tmp_path):
    for each in (store, other, store):
        each.usage.add(visitors=1, seconds=2)
    store.prune()
    assert read_usage(store.folder) == {(store.today(), 12): Use(3, 0, 0, 6)}
    with pytest.raises(FileError, match="cannot read"):
        read_usage(tmp_path)
    old = shutil.copy(SAMPLES / "database-v1.db", tmp_path / DATABASE_NAME)
    assert list(read_usage(tmp_path).values()) == [Use(2, 3, 1, 240)]
    assert old.read_bytes() == (SAMPLES / "database-v1.db").read_bytes()


def test_the_games_of_a_version_1_kiosk_are_its_own_to_prune_and_a_players_are_not(tmp_path):
    folder = shutil.copytree(SAMPLES / "folder-v1", tmp_path / "old")
    with Store.open(folder) as player, Store.open(folder / "kiosk") as kiosk:
        for store in (player, kiosk):
            store.scores.reset()
            store.prune(games=0)
        assert (player.library.count(), kiosk.library.count()) == (15, 0)


def test_a_kiosk_with_a_full_disk_never_stores_what_it_has_pruned_meanwhile(store, other):
    with full_disk(store):
        for nth in range(5):
            store.begin(won(nth), resumable=False).sync(1)
        assert store.prune(games=2) == 3
    assert other.library.count() == 2


def test_a_choice_at_the_panel_that_has_lapsed_does_not_come_back(tmp_path):
    PanelChoices(KioskConfig(volume=70), tmp_path).change(0, ["commander"])
    starts = [PanelChoices(KioskConfig(volume=volume), tmp_path) for volume in (70, 50, 70)]
    assert [each.volume for each in starts] == [0, 50, 70] and starts[-1].games == ["commander"]

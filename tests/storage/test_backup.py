import datetime
import gzip
import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing, nullcontext, suppress
from dataclasses import replace

import pytest

from game.core.record import Aid, Entry
from game.core.session import Session
from game.storage import backup_file
from game.storage.codes.writing import final_line
from game.storage.rules_data import rules_to_data
from game.storage.settings import Settings
from game.storage.store import DATABASE_NAME, StorageError, Store
from game.storage.text import FileError
from tests.storage.playing import (
    COMMANDER,
    NOTHING,
    SAMPLES,
    all_figures,
    carry,
    dealt,
    full_disk,
    house,
    keep,
    lost,
    play,
    query,
    won,
)

SAMPLE = SAMPLES / "backup-v1.oddsbackup"


def records(store):
    return [store.record(game.id) for game in reversed(list(store.library))]


def rows(store):
    return query(store, "SELECT * FROM facts")


def test_games_played_by_turns_on_two_devices_are_in_order_of_time_on_both(devices, clock):
    one, other = devices
    sessions = [won(0), won(1), lost(0), won(2), won(3), won(4), lost(1)]
    for number, session in enumerate(sessions):
        clock.skip(hours=1)
        keep(devices[number % 2], session)
    one.scores.sign(1, "ACE")
    one.library.set_favourite(1, True)
    assert (carry(one, other).games, carry(other, one).games) == (4, 3)
    for store in devices:
        assert records(store) == [session.record for session in sessions]
        assert (all_figures(store).best_streak, all_figures(store).streak) == (3, 0)
        [score] = store.scores.table(COMMANDER)
        assert store.scores.replay(score) == won(0).record
        assert store.library.summary(score.game_id).favourite
    assert [carry(one, other), carry(other, one), carry(one, one)] == [NOTHING] * 3


def test_a_game_carried_on_elsewhere_comes_back_as_the_same_game(devices):
    one, other = devices
    ours = keep(one, play(dealt(), 4))
    carry(one, other)
    saved = other.resume(other.unfinished()[0].id)
    play(saved.session, 4)
    saved.sync(70_000)
    ours.sync(65_000)  # Only its clock runs on here.
    assert (carry(one, other).games, carry(other, one).games) == (0, 1)
    assert records(one) == records(other) == [saved.session.record]
    assert [(game.id, game.assisted) for game in one.unfinished()] == [(1, False)]


def test_a_game_played_on_in_two_ways_is_kept_both_ways_and_the_later_is_assisted(devices, clock):
    one, other = devices
    keep(one, play(dealt(), 1))
    carry(one, other)
    for store, move in ((one, "d-w1"), (other, "d-w2")):
        clock.skip(minutes=1)
        saved = store.resume(1)
        saved.session.play(move, 5000)
        saved.sync(5000)
    carry(one, other)
    ends = [(record.actions[-1].move, record.assisted) for record in records(other)]
    assert ends == [("d-w1", False), ("d-w2", True)]
    other.library.delete(list(other.library)[1].id)
    assert [(each.actions[-1].move, each.assisted) for each in records(other)] == ends[1:]


def test_a_game_that_was_given_up_is_given_up_everywhere(devices):
    one, other = devices
    saved = keep(one, play(dealt(COMMANDER), 1))
    carry(one, other)
    saved.abandon()
    assert carry(one, other).games == 1
    assert (other.unfinished(), all_figures(other).played, other.library.count()) == ([], 1, 1)


def test_the_first_try_at_a_daily_counts_on_whichever_device_it_was(devices, clock):
    one, other = devices
    first = play(dealt(COMMANDER, won().deal.number), 1)
    keep(one, first, daily=one.today()).abandon()
    clock.skip(hours=1)
    other.scores.sign(keep(other, won(), daily=one.today()).id, "WIN")
    carry(one, other), carry(other, one)
    for store in devices:
        assert store.daily.calendar("commander")[store.today()].status == "playing"
        assert (all_figures(store).won, all_figures(store, assisted=True).won) == (0, 1)
        assert [len(store.scores.table(COMMANDER, kind)) for kind in (False, True)] == [0, 1]


@pytest.mark.parametrize("shortened", [False, True])
def test_a_game_that_came_by_link_and_then_in_a_backup_is_there_once(devices, shortened):
    one, other = devices
    session = play(dealt(COMMANDER, won().deal.number), 2)
    session.take_back()
    record = keep(one, play(session)).session.record
    shared = final_line(record) if shortened else record
    game_id = other.add_replay(replace(shared, log=tuple(replace(e, ms=None) for e in shared.log)))
    other.library.set_favourite(game_id, True)
    carry(one, other)
    assert [(g.id, g.imported, g.favourite) for g in other.library] == [(game_id, False, True)]


def test_a_deletion_does_not_travel_and_a_backup_brings_back_what_it_holds(devices):
    one, other = devices
    keep(one, won())
    carry(one, other)
    for _ in range(2):
        other.library.delete(next(iter(other.library)).id)
        assert (carry(other, one).games, one.library.count()) == (0, 1)
        assert carry(one, other).games == 1
        assert records(one) == records(other) == [won().record]


def test_a_backup_that_does_not_fit_on_the_disk_is_not_half_loaded(devices):
    one, other = devices
    keep(one, won())
    with full_disk(other), pytest.raises(FileError, match="disk is full"):
        carry(one, other)
    assert (other.off_disk, other.library.count()) == ("", 0)
    assert carry(one, other).games == 1


def test_settings_made_here_stand_and_those_of_a_screen_never_travel(devices):
    one, other = devices
    rules = [{"commander": rules_to_data(COMMANDER.changed(level=level))} for level in (1, 2)]
    theirs = Settings(0.1, theme="emerald", coach=True, window_size=(800, 600), last_rules=rules[0])
    one.save_settings(replace(theirs, tutorials_offered=("a",)))
    other.save_settings(Settings(last_rules=rules[1]), suggested=True)
    ours = replace(other.load_settings(), theme="contrast", window_size=(640, 480))
    other.save_settings(replace(ours, tutorials_offered=("b",)))
    carry(one, other)
    loaded = other.load_settings()
    assert sorted(loaded.tutorials_offered) == ["a", "b"]
    assert replace(loaded, tutorials_offered=()) == replace(ours, coach=True, last_rules=rules[0])


def test_house_rules_travel_whatever_their_file_is_called_and_other_files_do_not(devices):
    one, other = devices
    one.shelf.keep(house("Ours", 4))
    path = one.shelf.file_of(house("Ours", 4))
    odd = "who? me: yes.toml" if sys.platform != "win32" else "who.toml"
    path.with_name(odd).write_text('game = "commander"\nboss_multiplier = 7')
    (one.folder / "taxes.txt").write_text("private")
    one.showcase.set_favourite("comeback", True)
    one.showcase.delete("dull")
    assert carry(one, other).house_rules == 2
    assert [rules.house_name for rules in other.shelf.all()] == ["Ours", odd.removesuffix(".toml")]
    assert (other.showcase.favourites(), other.showcase.deleted()) == ({"comeback"}, set())
    assert b"taxes" not in gzip.decompress((one.folder.parent / "carried.oddsbackup").read_bytes())


def test_house_rules_of_one_name_are_told_apart_and_deleted_apart(devices, clock):
    one, other = devices
    for store, multiplier in ((one, 4), (other, 5)):
        clock.skip(hours=1)
        store.shelf.keep(house("Tall castle", multiplier))
    carry(one, other), carry(other, one)
    for store, doomed in ((one, 0), (other, 1)):
        kept = store.shelf.all()
        names = [(rules.house_name, rules.boss_multiplier) for rules in kept]
        assert names == [("Tall castle", 4), ("Tall castle (2)", 5)]
        store.shelf.delete(kept.pop(doomed))
        assert store.shelf.all() == kept
        assert len(list(store.folder.glob("house-rules/*.toml"))) == 1


def test_house_rules_that_were_replaced_are_replaced_elsewhere_too(devices):
    one, other = devices
    for multiplier in (4, 5):
        one.shelf.keep(house("Ours", multiplier))
        carry(one, other)
    carry(other, one)
    assert one.shelf.all() == other.shelf.all() == [house("Ours", 5)]


def test_many_tries_at_one_deal_load_with_work_in_proportion(devices, tmp_path):
    def steps_to_load(tries):
        with Store.open(tmp_path / f"from {tries}") as source:
            for number in range(tries):
                log = (Entry(Aid.RETRY), Entry("advance", 0), Entry("fight", number))
                keep(source, Session(replace(dealt(COMMANDER).record, log=log))).abandon()
            source.save_backup(tmp_path / "tries.oddsbackup")
        calls = []
        with Store.open(tmp_path / f"to {tries}") as target:
            sys.setprofile(lambda *_: calls.append(None))
            brought = target.load_backup(tmp_path / "tries.oddsbackup")
            sys.setprofile(None)
        assert brought.games == tries
        return len(calls)

    assert steps_to_load(60) < 4.2 * steps_to_load(15)


@pytest.mark.parametrize("unpack", [bytes, gzip.decompress])
def test_the_sample_of_version_1_loads_packed_or_not_and_under_any_name(store, tmp_path, unpack):
    path = tmp_path / "download (1).bin"
    path.write_bytes(unpack(SAMPLE.read_bytes()))
    assert backup_file.is_backup(path) and store.load_backup(path).games == 4
    assert [game.status for game in store.library] == ["lost", "won", "playing", "won"]
    assert [score.initials for score in store.scores.table(COMMANDER)] == ["ACE"]
    assert store.load_settings().last_rules["commander"]["house_name"] == "Château"
    assert [rules.house_name for rules in store.shelf.all()] == ["Château"]
    assert store.usage.hours() == {(datetime.date(2027, 3, 10), 12): (2, 3, 1, 240)}
    assert store.load_backup(path) == NOTHING


@pytest.mark.parametrize("name", ["backup-v2.oddsbackup", "database-v2.db", "database-v3.db"])
def test_the_later_samples_load_and_so_does_a_copy_of_a_database(store, name):
    assert store.load_backup(SAMPLES / name).games == 4
    assert [game.mode for game in store.library] == ["visit", "free", "free", "daily"]
    assert len(store.notes.of("puzzle answer")) == 1


def edited(**changes):
    return json.dumps(json.loads(gzip.decompress(SAMPLE.read_bytes())) | changes).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_unpacked_backup_loads_after_an_editor_has_saved_it(devices, tmp_path, encoding):
    path = tmp_path / "sorted.oddsbackup"
    path.write_text(json.dumps(json.loads(edited()), indent=2, sort_keys=True), encoding)
    assert devices[0].load_backup(path).games == 4


@pytest.mark.parametrize("version", [1, 2])
def test_whole_numbers_may_be_written_with_a_point(store, tmp_path, version):
    sample, path = SAMPLES / f"backup-v{version}.oddsbackup", tmp_path / "rewritten.oddsbackup"
    path.write_text(json.dumps(json.loads(gzip.decompress(sample.read_bytes()), parse_int=float)))
    assert store.load_backup(path)[::3] == (4, 0)
    assert store.load_backup(sample) == NOTHING
    assert {type(note.data["difficulty"]) for note in store.notes.of("puzzle answer")} <= {int}


@pytest.mark.parametrize(("table", "column"), [("games", "status"), ("entries", "ms")])
def test_a_damaged_row_of_an_old_backup_is_left_out_and_counted(store, tmp_path, table, column):
    tables, path = json.loads(edited())["tables"], tmp_path / "damaged.oddsbackup"
    tables[table]["rows"][3][tables[table]["columns"].index(column)] = "?"
    path.write_bytes(edited(tables=tables))
    brought = store.load_backup(path)
    assert (brought.games, brought.unreadable) == (3 if table == "games" else 4, 1)


def test_a_load_that_is_called_off_leaves_whole_games_and_the_next_finishes_it(devices, tmp_path):
    one, other = devices
    sessions = [keep(one, won(number)).session for number in range(4)]
    one.save_backup(path := tmp_path / "all.oddsbackup")
    shares = []
    loading = other.loading_backup(path, 1, shares.append)
    while other.library.count() < 2:
        next(loading)
    assert shares == sorted(shares) and 0.5 < shares[-1] < 1
    assert records(other) == [session.record for session in sessions[:2]]
    assert other.load_backup(path).games == 2 and records(other) == records(one)


def flipped(data):
    return data[:-6] + bytes([data[-6] ^ 1]) + data[-5:]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "not a Long Odds backup"),
        ((SAMPLES / "commander-v1.longodds").read_bytes, "not a Long Odds backup"),
        (lambda: gzip.compress(b"holiday photos"), "not a Long Odds backup"),
        (lambda: SAMPLE.read_bytes()[:-200], "cut short"),
        (lambda: flipped(SAMPLE.read_bytes()), "damaged"),
        (lambda: edited()[:-5], "cut short"),
        (lambda: edited(version=3), "newer"),
        (lambda: edited(version=2), "damaged"),
        (lambda: edited(version=2, facts=[[1, 1, "2027-01-01", "a", "played", 0, 7]]), "damaged"),
        (lambda: edited(schema="1"), "damaged"),
        (lambda: edited(tables=[]), "damaged"),
        (lambda: edited(tables={"games": {"columns": ["id"], "rows": [[1]]}}), "damaged"),
        (lambda: gzip.compress(edited() + b" " * 2_000_000), "too large"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(
    devices, tmp_path, monkeypatch, make, cause
):
    monkeypatch.setattr(backup_file, "LIMIT", 1024 * 1024)
    store, path = devices[0], tmp_path / "bad.oddsbackup"
    keep(store, won())
    path.write_bytes(make())
    before = rows(store), sorted(tmp_path.rglob("*"))
    with pytest.raises(FileError, match=rf"bad\.oddsbackup: .*{cause}"):
        store.load_backup(path)
    assert (rows(store), sorted(tmp_path.rglob("*"))) == before
    assert store.take_notices() == []


def test_a_record_of_any_size_is_saved_and_loaded(devices, monkeypatch):
    monkeypatch.setattr(backup_file, "LIMIT", 1024)
    one, other = devices
    sessions = [keep(one, won(number)).session for number in range(3)]
    assert carry(one, other).games == 3
    assert records(other) == [session.record for session in sessions]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text + b"\n",
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: b",".join(text.rsplit(b",\n", 2)),
    ],
)
def test_a_backup_whose_lines_were_changed_loads_once_and_whole(devices, tmp_path, change):
    text = gzip.decompress((SAMPLES / "backup-v2.oddsbackup").read_bytes())
    (path := tmp_path / "changed.oddsbackup").write_bytes(change(text))
    assert devices[0].load_backup(path) == devices[1].load_backup(SAMPLES / "backup-v2.oddsbackup")


def test_a_damaged_fact_is_left_out_and_counted(store, tmp_path):
    text = gzip.decompress((SAMPLES / "backup-v2.oddsbackup").read_bytes())
    (path := tmp_path / "damaged.oddsbackup").write_bytes(text.replace(b'"visit"', b'"?"', 1))
    assert store.load_backup(path)[::3] == (3, 1)


def test_a_damaged_fact_is_counted_as_it_is_saved(devices, tmp_path):
    for number in range(2):
        keep(devices[0], won(number))
    assert devices[0].save_backup(path := tmp_path / "a.oddsbackup") == 0
    with closing(sqlite3.connect(devices[0].folder / DATABASE_NAME)) as sql, sql:
        first = "SELECT id FROM facts WHERE kind = 'begun' LIMIT 1"
        sql.execute(f"UPDATE facts SET body = '{{' WHERE id = ({first})")
    assert devices[0].save_backup(path) == 1 and devices[1].load_backup(path).games == 1


@pytest.mark.parametrize("name", [DATABASE_NAME, f"{DATABASE_NAME}-shm"])
def test_loading_the_database_in_use_leaves_it_locked(store, name):
    keep(store, won())
    assert not any(store.load_backup(store.folder / name))
    command = [sys.executable, "-m", "game", "stats", "--data-dir", store.folder]
    subprocess.run(command, cwd=SAMPLES.parents[1], check=True, capture_output=True)
    keep(store, won(2))
    found = subprocess.check_output([*command[:3], "history", "--json", *command[4:]])
    assert found.count(b'"won"') == 2


@pytest.mark.parametrize(("ending", "cause"), [(b"]}\r\n\n", None), (b"", "cut short")])
def test_the_end_of_a_very_large_backup_is_judged_as_any_other(store, monkeypatch, ending, cause):
    monkeypatch.setattr(backup_file, "LIMIT", 1024)
    text = gzip.decompress((SAMPLES / "backup-v2.oddsbackup").read_bytes())
    (path := store.folder / "large.oddsbackup").write_bytes(text.removesuffix(b"]}") + ending)
    with pytest.raises(FileError, match=cause) if cause else nullcontext():
        assert store.load_backup(path).games


REFUSE = """
import pathlib, resource, sys
from game.storage.store import StorageError, Store
resource.setrlimit(resource.RLIMIT_AS, (150 * 2**20,) * 2)
Store.open(pathlib.Path(sys.argv[1])).load_backup(pathlib.Path(sys.argv[2]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on memory")
@pytest.mark.parametrize("padding", [b" " * 32, b"[],", b'[1,1,"2027-01-01","a","note",null,7],\n'])
def test_a_backup_past_the_limit_is_refused_in_little_memory(tmp_path, padding):
    packed = gzip.compress(backup_file.HEAD + b"\n") + gzip.compress(padding * 2**17) * 300
    (path := tmp_path / "huge.oddsbackup").write_bytes(packed)
    command = [sys.executable, "-c", REFUSE, tmp_path, path]
    done = subprocess.run(command, cwd=SAMPLES.parents[1], capture_output=True, text=True)
    assert "too large" in done.stderr


ODD_VALUES = [None, True, -1, 2**70, 1e400, "", "x", "\ud800", "0000-00-00", [], [[]], {}, {"a": 1}]


def garble(value, chance):
    """Replace one value somewhere inside a document."""
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and chance.random() < 0.9:
        garble(value[key], chance)
    else:
        value[key] = chance.choice(ODD_VALUES)


@pytest.mark.parametrize("version", [1, 2])
def test_a_garbled_backup_is_refused_or_leaves_a_record_that_works(tmp_path, version, turns=40):
    text = gzip.decompress((SAMPLES / f"backup-v{version}.oddsbackup").read_bytes())
    chance, path = random.Random(version), tmp_path / "garbled.oddsbackup"
    for turn in range(turns):
        document = json.loads(text)
        garble(document["facts" if version == 2 else "tables"], chance)
        path.write_text(json.dumps(document))
        with Store.open(tmp_path / str(turn)) as store:
            with suppress(FileError):
                store.load_backup(path)
            with suppress(StorageError):
                records(store)
            store.load_settings(), store.usage.hours(), store.statistics.streak()
            all_figures(store).series(), store.scores.table(COMMANDER), store.lessons.stars()
            keep(store, won(9))
            assert carry(store, store) == NOTHING and store.take_notices() == []

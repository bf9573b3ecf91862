"""The loss of each page of a database in turn, at every version of the schema."""

import datetime
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.storage import schema
from game.storage.damaged_file import PAGE
from game.storage.recovery import recover
from game.storage.store import DATABASE_NAME, Store
from tests.storage.playing import SAMPLES, dealt, keep, play

SAMPLE = SAMPLES / "database-v1.db"
NOW = datetime.datetime(2027, 1, 31)
TO_COME = (
    "ALTER TABLE games ADD COLUMN note TEXT",
    "UPDATE games SET note = 'migrated'",
    "CREATE TABLE badges (name TEXT PRIMARY KEY, day TEXT) WITHOUT ROWID",
    "INSERT INTO badges SELECT 'first', min(day) FROM games HAVING count(*)",
)


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        return sql.execute(statement).fetchall()


def migrated(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        schema.migrate(sql)


def contents(path):
    names = query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
    tables = [name for (name,) in names if name != "sqlite_sequence"]
    return {table: set(query(path, f"SELECT * FROM {table}")) for table in tables}


def without_page(data, number):
    return data[: (number - 1) * PAGE] + bytes(PAGE) + data[number * PAGE :]


def recovered(tmp_path, data):
    (path := tmp_path / DATABASE_NAME).write_bytes(data)
    aside, _ = recover(path, NOW)
    assert aside.read_bytes() == data
    assert query(path, "PRAGMA integrity_check") == [("ok",)]
    return contents(path)


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 2))
def test_a_lost_page_costs_only_what_was_on_it(tmp_path, monkeypatch, version):
    steps = [*schema.MIGRATIONS, TO_COME]
    path = shutil.copy(SAMPLE, tmp_path / "sound.db")
    monkeypatch.setattr(schema, "MIGRATIONS", steps[:version])
    migrated(path)
    if version == len(steps):
        query(path, "UPDATE games SET note = 'written since'")
    data = path.read_bytes()
    tables = dict(query(path, "SELECT rootpage, name FROM sqlite_master WHERE type = 'table'"))
    monkeypatch.setattr(schema, "MIGRATIONS", steps)
    migrated(path)
    sound = contents(path)
    # The sample is small enough that each table has one page.
    with_games = {"games", "entries", "scores", "blocks", "badges"}
    for page in range(1, len(data) // PAGE + 1):
        found, owner = recovered(tmp_path, without_page(data, page)), tables.get(page)
        lost = {table for table in sound if found[table] != sound[table]}
        assert lost <= (with_games if owner in ("games", "entries") else {owner}), page


@pytest.mark.parametrize("missing", [PAGE, 2 * PAGE])
def test_the_sample_that_has_lost_its_schema_opens_with_every_game(data_dir, missing):
    data_dir.mkdir()
    (data_dir / DATABASE_NAME).write_bytes(SAMPLE.read_bytes()[:-missing])
    with Store.open(data_dir) as store:
        assert len([store.record(game.id) for game in store.library]) == 4
        assert "Games recovered: 4." in store.take_notices()[0]


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    with Store.open(tmp_path_factory.mktemp("large")) as store:
        for number in range(1, 41):
            keep(store, play(dealt(number=number), 20))
    return store.folder / DATABASE_NAME


def test_a_lost_page_of_many_costs_only_the_games_on_it(tmp_path, large):
    data, sound = large.read_bytes(), contents(large)
    tops = dict(query(large, "SELECT name, rootpage FROM sqlite_master"))
    for page in (
        tops["games"],
        tops["entries"],
        *range(max(tops.values()) + 1, len(data) // PAGE + 1),
    ):
        found = recovered(tmp_path, without_page(data, page))
        assert found["entries"] <= sound["entries"]
        rows_on_it = int.from_bytes(data[(page - 1) * PAGE :][3:5])
        lost = len(sound["games"] - found["games"])
        assert lost <= (0 if page == tops["games"] else rows_on_it), page


def test_moves_that_are_only_in_the_log_are_recovered(store, tmp_path):
    store.close()
    with closing(sqlite3.connect(store.folder / DATABASE_NAME, isolation_level=None)) as sql:
        sql.execute("INSERT INTO settings VALUES ('late', '1')")
        log = (store.folder / f"{DATABASE_NAME}-wal").read_bytes()
        data = (store.folder / DATABASE_NAME).read_bytes()
    (tmp_path / f"{DATABASE_NAME}-wal").write_bytes(log)
    assert ("late", "1") in recovered(tmp_path, without_page(data, 1))["settings"]

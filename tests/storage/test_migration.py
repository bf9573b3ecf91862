"""Version 1 databases come through whole, and version 2 has its sample."""

import datetime
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.core.record import Aid
from game.storage import schema
from game.storage.store import DATABASE_NAME, Store
from tests.storage.playing import SAMPLES, dealt, play


def install(version, data_dir):
    data_dir.mkdir()
    shutil.copy(SAMPLES / f"database-v{version}.db", data_dir / DATABASE_NAME)
    return closing(sqlite3.connect(data_dir / DATABASE_NAME, isolation_level=None))


def test_every_stored_value_is_kept(data_dir):
    with install(1, data_dir) as sql:
        tables = [n for (n,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        before = {table: sql.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        Store.open(data_dir).close()
        assert sql.execute("PRAGMA user_version").fetchone() == (2,)
        for table, rows in before.items():
            after = sql.execute(f"SELECT * FROM {table}")
            assert [new[: len(old)] for old, new in zip(rows, after, strict=True)] == rows


def test_a_flag_with_no_aid_in_the_log_is_kept(data_dir):
    with install(1, data_dir) as sql:
        sql.execute("UPDATE entries SET move = 'draw' WHERE game_id = 2 AND place = 0")
        sql.execute("DELETE FROM entries WHERE game_id = 2 AND place > 0")
        sql.execute("UPDATE games SET entries = 1, assisted = 1 WHERE id = 2")
    with Store.open(data_dir) as store:
        saved = store.resume(2)
        play(saved.session, 1)
        saved.sync(1)
        assert (saved.id, store.record(2)) == (2, saved.session.record)
        assert store.record(2).assisted and store.library.summary(2).assisted


def test_a_daily_stored_under_other_rules_is_off_the_calendar(data_dir):
    with install(1, data_dir) as sql:
        sql.execute("UPDATE games SET daily = '2027-03-09' WHERE id = 3")  # House rules.
        sql.execute("UPDATE games SET daily = '2027-03-08' WHERE id IN (1, 2)")
    with Store.open(data_dir) as store:
        assert list(store.daily.calendar("commander")) == [datetime.date(2027, 3, 8)]
        assert store.daily.unfinished("calculation") == {}  # Classic rules.


def test_the_sample_of_version_2(data_dir, clock):
    with install(2, data_dir), Store.open(data_dir, clock) as store:
        games = [(game.mode, game.assisted) for game in store.library]
        assert games == [("visit", False), ("free", True), ("free", True), ("daily", False)]
        log = [entry.move for entry in store.record(3).log]
        assert (log[0], log[-2:]) == (Aid.CHOSEN, [Aid.METER, "hint"])
        assert store.has_seen(dealt(number=2027).record)
        assert store.take_notices() == []


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_each_sample_has_the_schema_of_its_version(data_dir, version):
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with install(version, data_dir) as sample, closing(sqlite3.connect(":memory:")) as fresh:
        schema.create(fresh, version)
        assert sample.execute(query).fetchall() == fresh.execute(query).fetchall()

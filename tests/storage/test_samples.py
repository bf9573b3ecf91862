"""Files written by release 1. They must never be regenerated, and must always open."""

import datetime
import re
import shutil

import pytest

from game.core.deals import Deal
from game.core.record import Record
from game.core.session import Session
from game.solitaires.commander.rules import Commander
from game.storage import backup_file, house_rules, replay_data
from game.storage.codes import writing
from game.storage.house_rules import read_house_rules
from game.storage.journal import schema
from game.storage.kiosk import config as kiosk_config
from game.storage.replay_file import parse_replay, read_replay
from game.storage.rules_data import rules_from_data
from game.storage.store import DATABASE_NAME, Store
from tests.storage.playing import COMMANDER, SAMPLES, all_figures

HOUSE = Commander.build("siege", {"level": 2, "ties_win": True, "boss_multiplier": 4})


@pytest.mark.parametrize(
    ("name", "newest"),
    [
        ("database-v{}.db", schema.VERSION),
        ("*-v{}.longodds", replay_data.VERSION),
        ("house-rules-v{}.toml", house_rules.VERSION),
        ("kiosk-v{}.toml", kiosk_config.VERSION),
        ("codes-v{}.json", writing.VERSION),
        ("backup-v{}.oddsbackup", backup_file.VERSION),
    ],
)
def test_every_version_of_every_format_has_a_sample(name, newest):
    wanted = [name.format(version) for version in range(1, newest + 1)]
    assert [pattern for pattern in wanted if not any(SAMPLES.glob(pattern))] == []


def test_house_rules():
    rules = read_house_rules(SAMPLES / "house-rules-v1.toml")
    assert (rules, rules.house_name) == (HOUSE, "Château")


def test_replays():
    siege = Session(read_replay(SAMPLES / "commander-v1.longodds"))
    assert (siege.rules, siege.rules.name, siege.view.status) == (HOUSE, "Château", "won")
    classic = Session(read_replay(SAMPLES / "calculation-v1.longodds"))
    assert (classic.deal, len(classic.moves)) == (Deal(1, pysol=True), 11)
    assert classic.log[0].auto and classic.can_redo
    assert Session(read_replay(SAMPLES / "typed-v1.json")).moves == ("advance", "fight", "keep")


def test_database(data_dir, clock):
    data_dir.mkdir()
    shutil.copy(SAMPLES / "database-v1.db", data_dir / DATABASE_NAME)
    with Store.open(data_dir, clock) as store:
        assert [game.status for game in store.library] == ["lost", "won", "playing", "won"]
        resumed = store.resume(store.unfinished()[0].id)
        assert resumed.session.record == read_replay(SAMPLES / "calculation-v1.longodds")
        assert resumed.elapsed_ms == 13_000
        assert store.record(3) == read_replay(SAMPLES / "commander-v1.longodds")
        [score] = store.scores.table(COMMANDER)
        assert (score.initials, store.library.summary(score.game_id).favourite) == ("ACE", True)
        assert all_figures(store, "commander").won == 1
        assert list(store.daily.calendar("calculation")) == [datetime.date(2027, 3, 10)]
        settings = store.load_settings()
        assert (settings.volume, rules_from_data(settings.last_rules["commander"])) == (0.4, HOUSE)
        assert [(hour, use) for (_, hour), use in store.usage.hours().items()] == [
            (12, (2, 3, 1, 240))
        ]
        assert store.has_seen(Record.dealt(COMMANDER, Deal(2027)))
        assert store.take_notices() == []


def test_the_examples_in_the_manual(tmp_path):
    manual = (SAMPLES.parents[1] / "docs" / "formats.md").read_text("utf-8")
    examples = dict(re.findall(r"```(json|toml)\n(.*?)```", manual, re.DOTALL))
    assert parse_replay(examples["json"]) == read_replay(SAMPLES / "typed-v1.json")
    (tmp_path / "rules.toml").write_text(examples["toml"])
    assert read_house_rules(tmp_path / "rules.toml").boss_multiplier == 6


def test_a_campaign_plays_to_the_same_end():
    path = SAMPLES / "campaign-v2.longodds"
    run = Session(read_replay(path))
    assert (run.rules.preset, run.view.status, run.view.score) == ("campaign", "won", 6020)

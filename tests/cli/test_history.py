import json

import pytest

from game.cli.main import main
from game.storage.replay_file import read_replay
from game.storage.store import Store
from tests.storage.playing import dealt, keep, play, won


@pytest.fixture
def records(data_dir):
    with Store.open(data_dir) as store:
        return [keep(store, session).session.record for session in (won(), play(dealt(), 3))]


def test_lists_finished_and_unfinished_games_newest_first(capsys, records):
    assert main(["history", "--json"]) == 0
    games = json.loads(capsys.readouterr().out)["games"]
    facts = [(game["id"], game["game"], game["status"], game["moves"]) for game in games]
    assert facts == [(2, "calculation", "playing", 3), (1, "commander", "won", 20)]
    assert main(["history"]) == 0
    _, newest, oldest = capsys.readouterr().out.splitlines()
    assert "Four aces, 4 piles" in newest and "won" in oldest


def test_another_data_folder_has_its_own_games(capsys, records, tmp_path):
    assert main(["history", "--json", "--data-dir", str(tmp_path / "other")]) == 0
    assert json.loads(capsys.readouterr().out) == {"games": []}


def test_exporting_twice_gives_one_replay_for_each_game(records, tmp_path):
    folder = tmp_path / "out" / "é"
    for _ in range(2):
        assert main(["history", "--export", str(folder)]) == 0
    exported = [read_replay(path) for path in sorted(folder.iterdir())]
    assert [(each.deck, each.actions) for each in exported] == [(r.deck, r.log) for r in records]


@pytest.mark.parametrize("flag", ["--export", "--data-dir"])
def test_a_folder_that_cannot_be_used_is_an_error(capsys, records, tmp_path, flag):
    (tmp_path / "file").touch()
    assert main(["history", flag, str(tmp_path / "file")]) == 1
    out, err = capsys.readouterr()
    assert out == "" and "cannot" in err

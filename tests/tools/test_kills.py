import sys

import pytest

from tools.checks.kills import kill_repeatedly


@pytest.mark.skipif(sys.platform != "linux", reason="forks the game")
def test_a_kill_in_play_or_in_an_upgrade_loses_no_finished_move(tmp_path):
    counts = kill_repeatedly(10, 1, tmp_path)
    assert counts["in play"] >= 5 and counts["moves"] >= 5

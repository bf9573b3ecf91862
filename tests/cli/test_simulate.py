import csv
import io
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from game.cli.main import main


@pytest.fixture
def run(capsys):
    def run(*words, code=0):
        assert main(["simulate", "commander", "--games", "500", "--jobs", "1", *words]) == code
        return capsys.readouterr()

    return run


def rows(output):
    return json.loads(output.out)["results"]


def test_json_gives_every_level_unless_one_is_chosen(run):
    output = run("--json")
    assert [row["level"] for row in rows(output)] == [1, 2, 3, 4, 5, 6] and not output.err
    for row in rows(output):
        assert row["interval"][0] < row["win_rate"] == row["wins"] / 500 < row["interval"][1]
        assert len(row["lost_at"]) == 7 and sum(row["lost_at"]) + row["wins"] == row["games"]
    assert rows(run("--json", "--level", "4")) == [rows(output)[3]]


def test_the_table_and_csv_agree_with_json(run):
    (row,) = rows(run("--level", "2", "--json"))
    (line,) = csv.DictReader(io.StringIO(run("--level", "2", "--csv").out))
    assert [int(line["wins"]), int(line["lost_at_7"])] == [row["wins"], row["lost_at"][6]]
    assert [float(line["low"]), float(line["high"])] == row["interval"]
    table = run("--level", "2").out
    assert f"{row['win_rate']:.2%}" in table and f"{row['lost_at'][6] / 500:.1%}" in table


def test_the_seed_decides_the_result_and_the_jobs_do_not(run):
    words = "--json", "--level", "1", "--games", "300,000", "--seed"
    once = run(*words, "7").out
    assert run(*words, "7", "--jobs", "2").out == once
    assert rows(run(*words, "8")) != json.loads(once)["results"]


def test_house_rules_come_from_a_file_and_skip_levels_that_cannot_be_dealt(run, tmp_path):
    path = tmp_path / "crowd.toml"
    path.write_text('name = "Crowd"\ngroups = [0, 1, 2, 2, 2, 3]\n')
    output = run("--rules", str(path), "--json")
    assert rows(output) == rows(run("--set", "groups=0,1,2,2,2,3", "--json"))
    assert len(rows(output)) == 5 and "leaving out level 6: " in output.err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", "0"], "not a whole number from 1"),
        (["--seed", "-1"], "not a whole number from 0"),
        (["--jobs", "many"], "not a whole number from 1"),
        (["--player", "tips"], "safe"),
        (["--level", "7"], "from 1 to 6"),
        (["--set", "tie_win=true"], "ties_win"),
        (["--set", "groups=9,9,9,9,9,9"], "cards at level 1"),
        (["--json", "--csv"], "not allowed with"),
    ],
)
def test_bad_arguments_are_named(run, words, message):
    output = run(*words, code=2)
    assert message in output.err and not output.out and output.err.count("\n") <= 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_ends_every_process(jobs):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "game", "simulate", "commander", "--games", "1000000000"]
    with subprocess.Popen(
        [*command, "--jobs", jobs],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while shown.count(b"Playing") < 4:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with suppress(OSError):  # The terminal closes when the last process has gone.
            while more := os.read(screen, 4096):
                shown += more
        os.close(screen)
        assert process.wait() == 130 and not process.stdout.read()
    assert b"longodds: interrupted" in shown
    assert b"Traceback" not in shown and b"Warning" not in shown

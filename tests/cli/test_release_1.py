"""What scripts written for release 1 rely on. That release gave every answer in the sample."""

import argparse
import json
import shutil

import pytest

from game.cli.commands import COMMANDS
from game.cli.main import main
from tests.storage.playing import SAMPLES

RELEASE = json.loads((SAMPLES / "commands-v1.json").read_text("utf-8"))


def fields(value, within=""):
    """The path to each value, as in ".results.wins"."""
    if isinstance(value, list):
        return {within}.union(*(fields(item, within) for item in value))
    if isinstance(value, dict):
        return set().union(*(fields(item, f"{within}.{key}") for key, item in value.items()))
    return {within}


@pytest.mark.parametrize("command", RELEASE["flags"])
def test_every_flag_is_still_taken(command):
    parser = argparse.ArgumentParser()
    COMMANDS[command].load().configure(parser)
    assert set(RELEASE["flags"][command].split()) <= set(parser._option_string_actions)


@pytest.mark.parametrize("line", RELEASE["runs"])
def test_exit_codes_and_fields_hold(line, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SAMPLES, tmp_path / "samples"))
    code, expected = RELEASE["runs"][line]
    assert main(line.split()) == code
    printed = capsys.readouterr().out
    if "--csv" in line:
        assert printed.partition("\n")[0] == expected
    elif "--json" in line:
        assert set(expected.split()) <= fields(json.loads(printed))

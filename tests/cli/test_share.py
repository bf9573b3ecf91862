import json

import pytest

from game.cli.main import main
from game.storage.codes.reading import find_code
from tests.storage.playing import SAMPLES

FILE = str(SAMPLES / "commander-v1.longodds")


@pytest.fixture
def say(capsys):
    def run(*words, code=0):
        assert main(list(words)) == code
        out, err = capsys.readouterr()
        return err if code else out

    return run


def test_a_link_is_the_site_and_the_code_on_one_line(say):
    code = say("share", FILE)
    assert code.strip().isalnum() and code.count("\n") == 1
    link = say("share", FILE, "--site", "https://example.org/odds/#old")
    assert link == f"https://example.org/odds/#{code}"
    assert find_code(say("share", link, "--challenge")).challenge


@pytest.mark.parametrize("command", ["verify", "solve"])
def test_a_code_or_a_link_stands_for_the_file(say, command, tmp_path):
    link = say("share", FILE, "--site", "https://example.org/" + "a" * 170).strip()
    (tmp_path / "mail.txt").write_text(f"Look:\n{link}\n", "utf-16")
    for name in (link, link.partition("#")[2], str(tmp_path / "mail.txt")):
        assert json.loads(say(command, name, "--json")) == json.loads(say(command, FILE, "--json"))


def test_a_code_is_exported(say, tmp_path):
    say("export", say("share", FILE).strip(), str(tmp_path / "end.png"), "--size", "320x320")
    assert (tmp_path / "end.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", ["verify", "solve", "review", "share"])
def test_a_cut_off_code_is_refused(say, command):
    assert "cut off" in say(command, say("share", FILE)[:-5], code=1)


@pytest.mark.parametrize("site", ["", "example.org", "javascript:go()", "https://a b", "http://["])
def test_a_site_must_be_a_web_address(say, site):
    assert "not a web address" in say("share", FILE, "--site", site, code=2)


def test_the_kiosk_checks_its_site(say, tmp_path):
    (path := tmp_path / "kiosk.toml").write_text('share_site = "example.org"')
    assert "share_site: " in say("kiosk", "--config", str(path), "--check", code=1)

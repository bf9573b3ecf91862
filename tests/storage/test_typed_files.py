"""Files as people save, send and type them."""

import json
import quopri
import re
import subprocess
import sys
import textwrap
from dataclasses import replace

import pytest

from game.cli.main import main
from game.core.games import GAMES
from game.core.languages import LANGUAGES
from game.core.slices import finish
from game.core.text import use_language
from game.storage.codes.contents import Shared
from game.storage.codes.writing import write_code
from game.storage.house_rules import (
    house_rules_text,
    looks_like_house_rules,
    parse_house_rules,
    read_house_rules,
)
from game.storage.kiosk.config import read_config
from game.storage.replay_file import ReplayError, parse_replay, parsing, replay_text
from game.storage.text import FileError, decode
from tests.storage.playing import COMMANDER, SAMPLES, dealt, play

RULES = replace(COMMANDER.changed(level=2), house_name="The long way round")
RECORD = play(dealt(RULES, 5), 2).record
TEXT = replay_text(RECORD)
DATA = json.loads(TEXT)
LINE = json.dumps(DATA | {"deck": " ".join(DATA["deck"])})


def reply(text, marks="> "):
    return "On Monday you wrote:\n" + "".join(f"{marks}{line}\n" for line in text.splitlines())


def curled(text, opening="“", closing="”"):
    return re.sub(r'"([^"]*)"', rf"{opening}\1{closing}", text)


MESSAGES = {
    "greeting": f"Try this:\n```json\n{TEXT}```\nGood luck",
    "timestamp": f"\u200e[09:15] Me: `{LINE}`",
    "signature": f'{TEXT}\n-- \nscore = 5 :-}} "Play on" {{sent from a train}}',
    "braces": f'So close :-{{ {{1, 2}} {{"mood": "sad"}} {{"oops {LINE} {{',
    "reply": reply(TEXT),
    "reply to a reply": reply(reply(textwrap.fill(LINE, 60)), ">"),
    "the same one quoted below": TEXT + reply(TEXT),
    "curly quotes": reply(curled(textwrap.fill(LINE, 72))),
    "guillemets": curled(LINE, "«\u00a0", "\u00a0»"),
    "raw email": "Subject: cards\n\n" + quopri.encodestring(LINE.encode()).decode(),
    "trailing commas": re.sub(r"(\s*[\]}])", r",\1", TEXT),
}


@pytest.mark.parametrize("kind", MESSAGES)
def test_a_replay_in_a_message_reads_as_the_clean_file(kind):
    warnings = []
    record = parse_replay(MESSAGES[kind], warnings.append)
    assert (record, record.rules.house_name, warnings) == (RECORD, RULES.house_name, [])
    assert not looks_like_house_rules(MESSAGES[kind])


def test_a_line_may_break_anywhere():
    for at in range(len(LINE)):
        assert parse_replay(f"{LINE[:at]}\n{LINE[at:]}") == RECORD


def test_a_name_keeps_its_own_curly_quotes():
    text = json.dumps(DATA | {"house_name": "“Zoë’s”"}, ensure_ascii=False)
    assert parse_replay(f"Look: {text}").rules.house_name == "“Zoë’s”"


BAD_MESSAGES = {
    "more than one replay": TEXT + reply(replay_text(dealt().record)),
    "line 4, column 17": reply(TEXT.replace('"version": 2,', '"version": 2;')),
    "cut short": f"Look {{here}}: {LINE[:-40]}",
    "Extra data": LINE.replace(', "deal"', '}, "deal"'),
    "not a Long Odds replay": 'Here is {"mood": "sad"} for you',
    "did you mean 'commander'": LINE.replace(
        "commander", "".join(chr(ord(c) + 0xFEE0) for c in "commander")
    ),
    "not valid JSON": "{x} " * 100_000,
}


@pytest.mark.parametrize("cause", BAD_MESSAGES)
def test_a_message_that_cannot_be_read_names_the_cause(cause):
    with pytest.raises(ReplayError, match=cause):
        parse_replay(BAD_MESSAGES[cause])


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"level": 5}, '"level" is ignored here: it belongs inside "options"'),
        ({"Ties_Win": True}, '"ties_win" is ignored here: it belongs inside "options"'),
        ({"option": {"level": 5}}, "'option' is ignored: did you mean 'options'?"),
    ],
)
def test_a_misplaced_option_is_ignored_with_a_warning(tmp_path, capsys, keys, warning):
    data = {key: value for key, value in DATA.items() if key != "options"} | {"moves": []}
    (path := tmp_path / "game.json").write_text(json.dumps(data | keys))
    assert main(["verify", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["options"]["level"] == 3
    assert err == f"longodds: game.json: {warning}\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_read_exactly_however_little_of_it_there_is(encoding):
    for name in (
        "Pier",
        "Café",
        "ÀÉ",
        "€5",
        "½×",
        "Œuvre™ – “£5”",
        "Μουσείο",
        "Музей",
        "博物館 🎉",
    ):
        for text in (f'title = "{name}"', f"# {name}\nvolume=3\n", f"{name}\n{TEXT}"[:-1]):
            data = text.encode(encoding, "replace")
            if text[0].isascii() or encoding not in ("utf-16-le", "utf-16-be"):
                assert decode(data) == data.decode(encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("padding", ["\0" * 4, "\x1a"])
def test_padding_after_the_end_is_dropped(encoding, padding):
    text = (SAMPLES / "house-rules-v1.toml").read_text("utf-8")
    assert decode((text + padding).encode(encoding)) == text


OFF_WINDOWS = pytest.mark.skipif(sys.platform == "win32", reason="Windows has its own code page")


@OFF_WINDOWS
def test_japanese_is_read_from_its_windows_code_page():
    text = 'title = "東京タワー"\nvolume = 3'
    assert decode(text.encode("cp932")) == text


@OFF_WINDOWS
@pytest.mark.parametrize(
    ("code", "page", "names"),
    [
        ("ru", "cp1251", ["Ёж", "Мои правила"]),
        ("ar", "cp1256", ["مقهى", "مكتبة المدينة"]),
        ("ja", "cp932", ["茶", "わたしのルール"]),
        ("zh_Hans", "gbk", ["攻城", "我的规则"]),
        ("fr", "cp1252", ["Café", "Œuvre – à"]),
    ],
)
def test_a_short_name_is_read_in_the_code_page_of_the_players_language(code, page, names):
    use_language(LANGUAGES[code])
    for text in (f'name = "{name}"\nboss_multiplier = 3' for name in names):
        assert decode(text.encode(page)) == decode(text.encode()) == text


@pytest.mark.parametrize(("words", "encoding"), [("Ѓ Музей", "cp1251"), ("博物馆", "gbk")])
def test_a_comment_in_another_code_page_spoils_nothing_else(words, encoding):
    assert decode(f"# {words}\nvolume = 3".encode(encoding)).endswith("\nvolume = 3")


def test_a_picture_is_not_taken_for_text():
    with pytest.raises(FileError, match="not a text file"):
        decode((SAMPLES / "kiosk-logo.png").read_bytes())


FENCES = ["```{}```", "```{}\n```", "```\n{}```", "```text\n{}\n```", "`{}`", "Look: ```{}``` ok?"]


@pytest.mark.parametrize("fence", FENCES)
def test_a_code_a_replay_or_house_rules_may_stand_between_backticks(fence):
    code = write_code(Shared(RECORD))
    for text in (code, textwrap.fill(code, 30), f"https://example.org/#{code}", LINE):
        assert finish(parsing(fence.format(text), print)).shared.record.deck == RECORD.deck
    pasted = fence.format("boss_multiplier = 6")
    assert looks_like_house_rules(pasted)
    assert parse_house_rules(pasted, GAMES["commander"]).boss_multiplier == 6


def test_the_launch_loads_no_slow_library(data_dir):
    script = (
        "import sys; from game.cli.main import main; from game.hosts.desktop.loop import Loop;"
        "Loop.run = lambda loop: loop.turn(()); main([]); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "game.ui.scenes.menu.main" in loaded
    unwanted = (
        "match.match",
        "engine.base",
        "wording.method",
        "solitaires.commander.campaign.rules.events",
    )
    assert not {f"game.{name}" for name in unwanted} & set(loaded)
    assert not {"chardet", "tomlkit", "PIL", "rich", "babel"} & set(loaded)


def test_house_rules_may_be_pasted_with_the_chat_around_them():
    message = f"Try mine:\n```toml\n{house_rules_text(RULES)}```\nGood luck"
    for text in (message, reply(message)):
        assert looks_like_house_rules(text)
        assert parse_house_rules(text, GAMES[RULES.game]) == RULES


def test_house_rules_of_version_1_are_written_back_in_the_current_version():
    sample = SAMPLES / "house-rules-v1.toml"
    upgraded = sample.read_text("utf-8").replace("version = 1", "version = 2")
    assert house_rules_text(read_house_rules(sample)) == upgraded


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Art \U0001f469\u200d\U0001f3a8", "Art \U0001f469\u200d\U0001f3a8"),
        ("Cha\u0302teau", "Château"),
        ("\u200d Two\u00a0\u200bwords\u202e ", "Two words"),
    ],
)
def test_a_name_or_a_title_keeps_its_joiners_and_loses_what_else_is_unseen(tmp_path, typed, name):
    path = tmp_path / "typed.toml"
    path.write_text(f'title = "{typed}"', "utf-8")
    assert read_config(path).title == name
    path.write_text(f'game = "commander"\nname = "{typed}"', "utf-8")
    assert read_house_rules(path).house_name == name

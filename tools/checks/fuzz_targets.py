"""What the fuzzer calls. Each takes any bytes, which must be understood or else plainly refused."""

import datetime
import gzip
import json
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.core.deals import Deal, parse_day, parse_deal
from game.core.errors import LongOddsError
from game.core.games import GAMES
from game.core.record import Record
from game.core.rules import View
from game.core.session import Session
from game.course.lessons import MOST_STARS, Lesson
from game.course.stage import Stage
from game.course.tutor import match_for
from game.storage.codes.reading import find_code
from game.storage.codes.writing import DIGITS, LONGEST, sealed, write_code
from game.storage.house_rules import house_rules_text, parse_house_rules
from game.storage.kiosk.config import read_config
from game.storage.kiosk.usage_csv import parse_usage, usage_csv
from game.storage.replay_file import parse_replay, replay_text
from game.storage.store import Store
from game.storage.usage import totals
from game.ui.boards.screens import stages_of
from tools.playing.inline_worker import InlineWorker

_SAMPLES = Path(__file__).parents[2] / "tests" / "samples"
_RULES = [kind.build(preset) for game in GAMES.values() for preset, kind in game.presets.items()]


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _read_code(text: str) -> None:
    with suppress(LongOddsError):
        if shared := find_code(text):
            again = find_code(write_code(shared, LONGEST))
            assert again and Session(again.record).view == Session(shared.record).view


def codes(data: bytes) -> None:
    _read_code(_text(data))


def code_bodies(data: bytes) -> None:
    """With a true checksum, which would otherwise stop nearly every input at the door."""
    _read_code(sealed(int.from_bytes(data)))


def deals(data: bytes) -> None:
    with suppress(LongOddsError):
        parse_day(_text(data))
    try:
        deal = parse_deal(_text(data))
    except LongOddsError:
        return
    assert parse_deal(str(deal)) == deal


def moves(data: bytes) -> None:
    """The first byte picks the rules. A line of one byte picks a legal move, to get further in."""
    rules = _RULES[sum(data[:1]) % len(_RULES)]
    session: Session[View] = Session(Record.dealt(rules, Deal(1)))
    for line in data[1:].split(b"\n"):
        before, legal = session.record, rules.legal_moves(session.view)
        try:
            session.play(legal[line[0] % len(legal)] if len(line) == 1 and legal else _text(line))
        except LongOddsError:
            assert session.record == before and len(line) * bool(legal) != 1
    assert Session(parse_replay(replay_text(session.record))).view == session.view


def replays(data: bytes) -> None:
    try:
        record = parse_replay(_text(data))
    except LongOddsError:
        return
    assert replay_text(parse_replay(replay_text(record))) == replay_text(record)


def house_rules(data: bytes) -> None:
    try:
        rules = parse_house_rules(_text(data), GAMES["commander"])
    except LongOddsError:
        return
    assert parse_house_rules(house_rules_text(rules), GAMES["commander"]).options == rules.options


def kiosk_files(data: bytes) -> None:
    with TemporaryDirectory() as folder, suppress(LongOddsError):
        (path := Path(folder) / "kiosk.toml").write_bytes(data)
        hours, now = read_config(path).hours, datetime.datetime(2028, 2, 28, 12)
        opening = hours.next_opening(now)
        assert opening is None or (opening > now and hours.is_open(opening))


def usage_files(data: bytes) -> None:
    try:
        cabinets = parse_usage(_text(data), "longodds-usage-2027-02-01.csv")
    except LongOddsError:
        return
    written = usage_csv({name: totals(hours, "hour") for name, hours in cabinets.items()})
    assert parse_usage(written) == cabinets


def backups(data: bytes) -> None:
    """What loads must show its figures, and add nothing when it is loaded again."""
    with TemporaryDirectory() as folder, Store.open(Path(folder, "data")) as store:
        (path := Path(folder, "given.oddsbackup")).write_bytes(data)
        with suppress(LongOddsError):
            store.load_backup(path)
        games = list(store.library)
        for game in GAMES:
            store.statistics.by_rules(game)
        with suppress(LongOddsError):
            store.load_backup(path)
        assert list(store.library) == games


@cache
def _course() -> tuple[list[tuple[Stage, Lesson[View]]], Store, TemporaryDirectory[str]]:
    folder = TemporaryDirectory()
    found = [(stage, lesson) for stage in stages_of(GAMES) for lesson in stage.lessons]
    return found, Store.open(Path(folder.name)), folder


def lessons(data: bytes) -> None:
    """Lessons are part of the program, so what comes from outside is what a pupil does in one."""
    found, store, _ = _course()
    stage, lesson = found[sum(data[:1]) % len(found)]
    tutor = stage.tutor()(lesson, match_for(lesson, store, InlineWorker(), kept=False))
    for byte in data[1:]:
        if tutor.done:
            break
        pick, kind = divmod(byte, 8)
        if tutor.showing and not tutor.has_more_to_show:
            tutor.keep() if tutor.may_keep and pick % 2 else tutor.try_again()
        elif not tutor.listening:
            tutor.go_on()
        elif kind == 0:
            tutor.hint()
        elif kind == 1 and tutor.task.free and tutor.can_undo:
            tutor.undo()
        elif allowed := tutor.task.allowed(tutor.position):
            tutor.play(allowed[pick % len(allowed)])
        else:
            marking = getattr(tutor.about, "on_mark", None) and not tutor.task.free
            assert marking, f"{lesson.id} is stuck after {tutor.session.moves}"
        assert 1 <= tutor.stars <= MOST_STARS and 0 <= tutor.share <= 1


def _files(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in sorted(_SAMPLES.glob(pattern))]


def _sample_codes() -> list[str]:
    return re.findall(r"\bodds1\w+", json.dumps(json.loads(_files("codes-*.json")[0])))


def _sample_bodies() -> list[bytes]:
    numbers = [int(code[8:-7], len(DIGITS)) for code in _sample_codes()]
    return [number.to_bytes(-(-number.bit_length() // 8)) for number in numbers]


def _sample_moves() -> list[bytes]:
    lines = b"draw\nd-w1\nw1-f4\nadvance\nfight 4C 9H\nswap 4C QH\nbanner oak\nroad 1\nundo\nredo"
    return [bytes([number]) + b"a\n" * 9 + lines for number in range(len(_RULES))]


class Target(NamedTuple):
    run: Callable[[bytes], None]
    seeds: Callable[[], list[bytes]]
    longest: int  # In bytes.


TARGETS = {
    "codes": Target(codes, lambda: [code.encode() for code in _sample_codes()], 1000),
    "code-bodies": Target(code_bodies, _sample_bodies, 400),
    "deals": Target(deals, lambda: [b"#42", b"999,999,999", b"pysol:1-2", b"daily:2027-01-31"], 60),
    "moves": Target(moves, _sample_moves, 600),
    "replays": Target(replays, lambda: _files("*.longodds", "typed-*.json"), 8000),
    "house-rules": Target(house_rules, lambda: _files("house-rules-*.toml"), 2000),
    "backups": Target(backups, lambda: list(map(gzip.decompress, _files("backup-*"))), 60_000),
    "kiosk-files": Target(kiosk_files, lambda: _files("kiosk-*.toml"), 2000),
    "usage-files": Target(usage_files, lambda: _files("usage-*.csv"), 1000),
    "lessons": Target(lessons, lambda: [bytes([n, *range(2, 60, 5)]) for n in range(40)], 40),
}

"""Replay files: JSON that a person can type, played through the rules before it is believed."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.core.cards import DECK, Card, parse_card, parse_cards
from game.core.deals import Deal, parse_deal
from game.core.errors import LongOddsError, NotationError, nearest, quoted
from game.core.record import LONGEST_MS, Entry, Record
from game.core.rules import AnyRules, View
from game.core.session import Session
from game.core.slices import Sliced, finish, slices
from game.core.text import number, tr, trn
from game.storage.codes.contents import Shared
from game.storage.codes.reading import find_code
from game.storage.codes.writing import CodeError
from game.storage.notes_data import notes_to_data, with_notes
from game.storage.replay_json import FORMAT, is_replay, replay_json
from game.storage.rules_data import check_version, plain_keys, rules_from_data, rules_to_data
from game.storage.text import (
    MB,
    FileError,
    check_size,
    naming,
    numbered_paths,
    printable,
    read_text,
    write_text,
)

__all__ = [
    "MOST_MOVES",
    "SIZE_LIMIT",
    "SUFFIX",
    "Opened",
    "ReplayError",
    "export_replay",
    "parse_replay",
    "parse_shared",
    "parsing",
    "read_replay",
    "read_shared",
    "reading",
    "replay_paths",
    "replay_text",
    "rules_from_data",
    "rules_to_data",
    "write_replay",
]

VERSION = 2
SUFFIX = ".longodds"
SIZE_LIMIT = 8 * MB
MOST_MOVES = 100_000
_LONGEST_NOTATION = 1000
Warn = Callable[[str], object]


class ReplayError(FileError):
    """A replay that cannot be read, played through or written."""


class Opened(NamedTuple):
    shared: Shared
    session: Session[View] | None = None  # Kept, since a long game is slow to play through again.


def read_replay(path: Path, warn: Warn = lambda _: None) -> Record:
    return read_shared(path, warn).record


def read_shared(path: Path, warn: Warn = lambda _: None) -> Shared:
    return finish(reading(path, warn)).shared


def parse_shared(text: str, warn: Warn = lambda _: None) -> Shared:
    return finish(parsing(text, warn)).shared


def reading(path: Path, warn: Warn) -> Sliced[Opened]:
    """A file that holds a replay or a code. A code or a link may stand in place of its name."""

    def warn_by_name(warning: str) -> None:
        warn(tr("{file}: {problem}", file=printable(path.name), problem=warning))

    if (
        not os.path.lexists(path)
        and path.suffix.lower() not in (SUFFIX, ".json")
        and (shared := _code_in(str(path)))
    ):
        return Opened(shared)
    with naming(path, ReplayError):
        return (yield from parsing(read_text(path, SIZE_LIMIT), warn_by_name))


def parsing(text: str, warn: Warn) -> Sliced[Opened]:
    """A replay, or failing that a code."""
    try:
        session = yield from _played_through(text, warn)
    except ReplayError:
        if len(text) <= SIZE_LIMIT and FORMAT not in text and (shared := _code_in(text)):
            return Opened(shared)
        raise
    return Opened(Shared(session.record), session)


def _code_in(text: str) -> Shared | None:
    try:
        return find_code(text)
    except CodeError as error:
        raise ReplayError(str(error)) from None


def parse_replay(text: str, warn: Warn = lambda _: None) -> Record:
    """A legal game, with its moves in canonical notation.

    `warn` hears of each key that is ignored although it was surely meant to count.
    """
    return finish(_played_through(text, warn)).record


def _played_through(text: str, warn: Warn) -> Sliced[Session[View]]:
    try:
        check_size(len(text), SIZE_LIMIT)
        record = yield from _record(replay_json(text.strip().lstrip("\ufeff")), warn)
        return (yield from Session.in_slices(record))
    except LongOddsError as error:
        raise ReplayError(str(error)) from None
    except RecursionError:
        raise ReplayError(tr("the file is nested too deeply to be a replay")) from None


def replay_text(record: Record) -> str:
    head: dict[str, object] = {"format": FORMAT, "version": record.rules.file_version}
    head |= rules_to_data(record.rules)
    if record.deal:
        head["deal"] = str(record.deal) if record.deal.pysol else record.deal.number
    head["assisted"] = record.assisted
    head |= notes_to_data(record.log)
    head["deck"] = [str(card) for card in record.deck]
    lines = [f'  "{key}": {json.dumps(value)},' for key, value in head.items()]
    moves = ",".join(f"\n    {json.dumps(_entry_to_data(entry))}" for entry in record.actions)
    return "\n".join(["{", *lines, f'  "moves": [{moves}', "  ]", "}", ""])


def write_replay(path: Path, record: Record) -> None:
    try:
        _check_length(len(record.actions))
        write_text(path, replay_text(record))
    except FileError as error:
        raise ReplayError(str(error)) from None


def export_replay(folder: Path, stem: str, record: Record) -> Path:
    """Write a replay into a folder, over no file but an earlier export of the same game."""
    for path in numbered_paths(folder, stem, SUFFIX):
        if not os.path.lexists(path) or _is_start_of(path, record):
            break
    write_replay(path, record)
    return path


def _is_start_of(path: Path, record: Record) -> bool:
    try:
        earlier = read_replay(path)
    except ReplayError:
        return False
    start = record.rules, record.deck, record.actions[: len(earlier.actions)]
    return (earlier.rules, earlier.deck, earlier.actions) == start


def replay_paths(paths: Iterable[Path]) -> list[Path]:
    """The given files, with each folder replaced by the replays in it, in order of name."""
    found = []
    for path in paths:
        try:
            inside = sorted(path.iterdir())
        except (OSError, ValueError):
            found.append(path)  # A file; or something whose trouble reading it will report.
        else:
            visible = (file for file in inside if not file.name.startswith("."))
            found += [file for file in visible if file.suffix.lower() in (SUFFIX, ".json")]
    return found


def _entry_to_data(entry: Entry) -> object:
    extras = ({} if entry.ms is None else {"ms": entry.ms}) | ({"auto": True} if entry.auto else {})
    return {"move": entry.move, **extras} if extras else entry.move


def _record(document: object, warn: Warn) -> Sliced[Record]:
    if not isinstance(document, dict) or not is_replay(document):
        raise ReplayError(
            tr('this is not a Long Odds replay: it lacks "format": "{format}"', format=FORMAT)
        )
    data = plain_keys(document)
    check_version(_required(data, "version"), VERSION)
    rules = rules_from_data(data)
    for warning in _ignored(data, rules):
        warn(warning)
    deck = _deck(_required(data, "deck"))
    moves = _required(data, "moves")
    if not isinstance(moves, list):
        raise ReplayError(tr("moves must be a list, not {value}", value=quoted(moves)))
    _check_length(len(moves))
    log: list[Entry] = []
    for some in slices(moves):
        log += [_entry(place, move) for place, move in enumerate(some, len(log) + 1)]
        yield
    deal = _deal(data.get("deal"), rules, deck)
    return Record(rules, deck, with_notes(log, data), deal).marked(_flag(data, "assisted"))


def _ignored(data: Mapping[str, object], rules: AnyRules) -> Iterator[str]:
    for key in rules.options:
        if key in data:
            yield tr('"{key}" is ignored here: it belongs inside "options"', key=key)
    for meant in ("rules", "options"):
        if meant not in data and (typed := nearest(meant, islice(data, 100), closeness=0.75)):
            yield tr(
                "{key} is ignored: did you mean {meant}?", key=quoted(typed), meant=repr(meant)
            )


def _required(data: Mapping[str, object], key: str) -> object:
    if data.get(key) is None:
        raise ReplayError(tr('"{key}" is missing', key=key))
    return data[key]


def _check_length(moves: int) -> None:
    if moves > MOST_MOVES:
        raise ReplayError(
            trn(
                "the replay has {count} move: the limit is {limit}",
                "the replay has {count} moves: the limit is {limit}",
                moves,
                limit=number(MOST_MOVES),
            )
        )


def _flag(data: Mapping[str, object], key: str) -> bool:
    word = str(data.get(key) or False).strip().lower()
    if word not in ("true", "false", "1"):
        raise ReplayError(
            tr("{name} must be true or false, not {value}", name=key, value=quoted(data[key]))
        )
    return word != "false"


def _deck(cards: object) -> tuple[Card, ...]:
    if _is_notation(cards):
        return parse_cards(str(cards).replace(",", " "))
    if not isinstance(cards, list):
        raise ReplayError(tr("deck must be a list of cards, not {value}", value=quoted(cards)))
    # A few cards too many get the rules' own message, which names the doubled one.
    if len(cards) > 2 * len(DECK):
        raise ReplayError(
            trn(
                "the deck has {count} card, and a pack has {pack}",
                "the deck has {count} cards, and a pack has {pack}",
                len(cards),
                pack=len(DECK),
            )
        )
    return tuple(_card(place, card) for place, card in enumerate(cards, 1))


def _is_notation(text: object) -> bool:
    return isinstance(text, str) and len(text) <= _LONGEST_NOTATION


def _card(place: int, text: object) -> Card:
    try:
        return parse_card(str(text) if _is_notation(text) else quoted(text))
    except NotationError as error:
        raise ReplayError(
            tr("card {place} of the deck: {problem}", place=place, problem=error)
        ) from None


def _entry(place: int, item: object) -> Entry:
    data = plain_keys(item) if isinstance(item, dict) else {"move": item}
    if not _is_notation(data.get("move")):
        raise ReplayError(
            tr("move {place}: {value} is not a move", place=place, value=quoted(item))
        )
    try:
        return Entry(str(data["move"]), _milliseconds(data.get("ms")), _flag(data, "auto"))
    except ReplayError as error:
        raise ReplayError(tr("move {place}: {problem}", place=place, problem=error)) from None


def _milliseconds(value: object) -> int | None:
    if value is None:
        return None
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            if 0 <= float(value) <= LONGEST_MS:
                return round(float(value))
    raise ReplayError(
        tr("ms must be milliseconds since the deal, not {value}", value=quoted(value))
    )


def _deal(name: object, rules: AnyRules, deck: tuple[Card, ...]) -> Deal | None:
    """The deck is the truth, so a deal's name is kept only if it gives that deck."""
    with suppress(LongOddsError):
        deal = parse_deal(str(name).removesuffix(".0"))
        if rules.deck(deal) == deck:
            return deal
    return None

"""`longodds engine`: hints for other programs, with one JSON request or answer a line."""

import argparse
import json
import sys
from collections.abc import Iterator
from typing import IO, Any

from game.core.cards import parse_card
from game.core.errors import DeckError, IllegalMoveError, LongOddsError, quoted
from game.core.games import find_game
from game.core.observation import Observation
from game.core.record import HINT, REDO, UNDO, Record
from game.core.rules import View
from game.core.session import Session
from game.engine.engines import require_engine

LONGEST_REQUEST = 1_000_000  # This is in bytes. A whole game takes about two thousand.
_KINDS: dict[type, str] = {str: "text", dict: "an object", list: "a list"}


class RequestError(LongOddsError):
    """The line is not a request."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'A request looks like {"game": "calculation", "seen": ["7D"], "moves": ["draw"]}, '
        'and may add "rules" and "options".'
    )


def run(args: argparse.Namespace) -> int:
    for answer in answers(sys.stdin.buffer):
        print(answer, flush=True)
    return 0


def answers(requests: IO[bytes]) -> Iterator[str]:
    """Answer each line as soon as it arrives, until the input ends."""
    while line := requests.readline(LONGEST_REQUEST + 1):
        rest = line
        while len(rest) > LONGEST_REQUEST and not rest.endswith(b"\n"):
            rest = requests.readline(LONGEST_REQUEST + 1)
        yield json.dumps(answer(line))


def answer(line: bytes) -> dict[str, object]:
    try:
        observation = _observation(_request(line))
        advice = require_engine(observation.rules).advise(observation)
    except LongOddsError as error:
        return {"error": str(error)}
    return {
        "move": advice.move,
        "win_chance": round(advice.win_chance, 6),
        "reason": str(advice.reason),
    }


def _request(line: bytes) -> dict[str, Any]:
    if len(line) > LONGEST_REQUEST:
        raise RequestError(f"the request is longer than {LONGEST_REQUEST:,} bytes")
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise RequestError("the request is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise RequestError(f"the request is not JSON: {error.msg} at {error.pos + 1}") from None
    except ValueError:
        raise RequestError("the request holds a number with too many digits") from None
    except RecursionError:
        raise RequestError("the request is nested too deeply") from None
    if not isinstance(request, dict):
        raise RequestError("the request must be a JSON object")
    return request


def _field(request: dict[str, Any], name: str, kind: type, required: bool = False) -> Any:
    value = request.get(name)
    if value is None and required:
        raise RequestError(f"the request has no {name}")
    if value is not None and not isinstance(value, kind):
        raise RequestError(f"{name} must be {_KINDS[kind]}, not {_brief(value)}")
    return value


def _texts(request: dict[str, Any], name: str) -> list[str]:
    items: list[str] = _field(request, name, list) or []
    for place, item in enumerate(items, 1):
        if not isinstance(item, str):
            raise RequestError(f"item {place} of {name} must be text, not {_brief(item)}")
    return items


def _brief(value: object) -> str:
    return _KINDS[type(value)] if isinstance(value, dict | list) else quoted(value)


def _observation(request: dict[str, Any]) -> Observation[View]:
    game = find_game(_field(request, "game", str, required=True))
    rules = game.build(_field(request, "rules", str), _field(request, "options", dict))
    seen = tuple(map(parse_card, _texts(request, "seen")))
    session: Session[View] = Session(Record(rules, rules.deck_starting(seen)))
    for place, move in enumerate(_texts(request, "moves"), 1):
        _check_turned(session, len(seen))  # Otherwise a stand-in card could be blamed for a move.
        try:
            if move.strip().lower() in (UNDO, REDO, HINT):
                raise IllegalMoveError("send the line of play without undo, redo or hint")
            session.play(move)
        except LongOddsError as error:
            raise RequestError(f"move {place} ({quoted(move)}) is refused: {error}") from None
    _check_turned(session, len(seen))
    if len(session.view.seen) < len(seen):
        raise DeckError(
            f"seen lists {len(seen)} cards, but the moves turn {len(session.view.seen)}"
        )
    return Observation(rules, seen, session.moves)


def _check_turned(session: Session[View], listed: int) -> None:
    if len(session.view.seen) > listed:
        raise DeckError(f"seen lists {listed} cards, but the moves turn more")

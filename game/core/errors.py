"""Errors whose messages are written for the player."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


class LongOddsError(Exception):
    """Bad input of any kind. The message names the cause."""


class NotationError(LongOddsError):
    """Text that is not a card, a move or a deal."""


class IllegalMoveError(LongOddsError):
    """A well-formed move that the position does not allow."""


class RulesError(LongOddsError):
    """An unknown game or preset, or options that cannot be played."""


class DeckError(LongOddsError):
    """A deck that the game cannot be dealt from."""


def quoted(value: object) -> str:
    """Show outside input in a message: short, and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """Word a complaint about a name, with the nearest known one or else all of them."""
    from difflib import get_close_matches

    names = list(known)
    near = get_close_matches(str(name)[:80].lower(), names, n=1)
    fix = f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(names)}"
    return f"unknown {kind} {quoted(name)}: {fix}"

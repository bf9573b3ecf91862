"""Errors whose messages are written for the player."""

from collections.abc import Iterable

from game.core.text import tr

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


def nearest(name: str, known: Iterable[str], closeness: float = 0.6) -> str | None:
    from difflib import get_close_matches
    from unicodedata import normalize

    plain = normalize("NFKC", name[:80]).lower()  # An input method may type full-width letters.
    return next(iter(get_close_matches(plain, known, 1, closeness)), None)


def unknown(complaint: str, name: object, known: Iterable[str], **fields: object) -> str:
    """A complaint, which is a `phrase` with a {name}, and the nearest known name or else all."""
    problem, names = tr(complaint, name=quoted(name), **fields), list(known)
    if meant := nearest(str(name), names):
        return tr("{problem}: did you mean {meant}?", problem=problem, meant=repr(meant))
    return tr("{problem}: choose from {names}", problem=problem, names=", ".join(names))

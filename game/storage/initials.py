"""The three initials beside a high score, and those that a public screen must not show."""

from collections.abc import Iterable

from game.core.errors import LongOddsError

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
LENGTH = 3
_BLOCKED = (
    "ASS AZZ CNT COC COK CUM DCK DIC DIK DIX FAG FCK FKU FUC FUK FUQ FUX "
    "JAP JIZ KKK KYS NAZ NGR NIG PIS POO SEX SHT TIT TWT VAG WOG WOP WTF XXX"
)
_LOOKALIKES = str.maketrans("0134578", "OIEASTB")


class InitialsError(LongOddsError):
    """Initials that cannot go on a table."""


def check_initials(text: str, also_blocked: Iterable[str] = ()) -> str:
    """The initials in capitals, or an InitialsError that says what to change."""
    initials = "".join(text.split()).upper()
    if not 1 <= len(initials) <= LENGTH or not set(initials) <= set(ALPHABET):
        raise InitialsError(f"Initials are up to {LENGTH} letters or digits.")
    blocked = {_as_read(word) for word in (*_BLOCKED.split(), *also_blocked)}
    if _as_read(initials) in blocked:
        raise InitialsError("Please choose other initials.")
    return initials


def _as_read(word: str) -> str:
    return word.strip().upper().translate(_LOOKALIKES)

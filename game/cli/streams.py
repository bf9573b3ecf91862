"""The standard streams: what they can encode, and whether anyone reads them."""

import codecs
import io
import os
import stat
import sys
from contextlib import suppress

from game.core.cards import SUIT_SYMBOLS

_PLAINLY = "longodds-plain"
_STAND_INS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()} | {"×": "x"}


def prepare_streams() -> None:
    """Names and suits may not fit a stream's encoding, as when Windows redirects it."""
    codecs.register_error(_PLAINLY, _stand_in)
    if sys.stdin is None:
        sys.stdin = open(os.devnull, encoding="utf-8")  # noqa: PTH123, SIM115
    for name, errors in (("stdout", _PLAINLY), ("stderr", "backslashreplace")):
        if getattr(sys, name) is None:  # As in a Windows program that has no console.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def complain(message: object) -> None:
    """A line on standard error. If that cannot be written, the command carries on without it."""
    with suppress(OSError):
        print(f"longodds: {message}", file=sys.stderr)


def settle_streams() -> None:
    """Drop what cannot be written, or Python would complain of it at exit and end with 120."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def errors_are_read() -> bool:
    """Whether they go to a terminal or a program, as they do not after a double click."""
    try:
        descriptor = sys.stderr.fileno()
    except io.UnsupportedOperation:  # Whoever called `main` is keeping them.
        return True
    try:
        os.get_terminal_size(descriptor)  # `isatty` would take Windows's NUL for a terminal.
    except (OSError, ValueError):
        return stat.S_ISFIFO(os.fstat(descriptor).st_mode)
    return True


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    unfit = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char, "?") for char in unfit), error.end

"""Text files: read as people save them, and written whole or not at all."""

import locale
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.core.errors import LongOddsError
from game.core.text import language, phrase, tr

KB, MB = 1024, 1024 * 1024

_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb\uff02", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u2212\u2013\u2010\u2011", "-")
    | dict.fromkeys("\u00a0\u202f\u2009\u3000\u2028", " ")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\u00ad\ufeff", "")
)
_JOINERS = "\u200c\u200d"  # Persian words and many emoji are spelt with them.
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


# The system gives its reasons in English, so those that a player may well meet are translated.
_USUAL_REASONS = (
    phrase("no such file or directory"),
    phrase("permission denied"),
    phrase("no space left on device"),
    phrase("read-only file system"),
)


class FileError(LongOddsError):
    """A file cannot be read, understood or written."""


def printable(text: object) -> str:
    """Make outside text safe for a terminal or a label."""
    return "".join(char if char.isprintable() else "?" for char in str(text))


def tidied(name: str) -> str:
    """Put a name on one line, compose its accents, and drop invisible characters but joiners."""
    words = (
        "".join(char for char in word if char.isprintable() or char in _JOINERS).strip(_JOINERS)
        for word in unicodedata.normalize("NFC", name).split()
    )
    return " ".join(filter(None, words))


def reason(error: Exception) -> str:
    words = printable(getattr(error, "strerror", None) or error)
    words = words[:1].lower() + words[1:]
    return tr(words) if words in _USUAL_REASONS else words


@contextmanager
def naming(path: Path, kind: type[LongOddsError] = FileError) -> Iterator[None]:
    """Put the file's name in front of any complaint about it."""
    try:
        yield
    except LongOddsError as error:
        file = printable(path.name or path)
        raise kind(tr("{file}: {problem}", file=file, problem=error)) from None


def check_size(size: int, limit: int) -> None:
    if size > limit >= MB:
        raise FileError(tr("the file is too large: the limit is {size} MB", size=limit // MB))
    if size > limit:
        raise FileError(tr("the file is too large: the limit is {size} KB", size=limit // KB))


def decode(data: bytes) -> str:
    """Return a file's text with plain line endings, whichever encoding it was saved in."""
    import chardet  # It is slow to load, and the launch reads no text.

    # A short name is too little to tell alphabets apart by, so only the reader's own are tried.
    pages = [locale.getencoding()] if sys.platform == "win32" else language().code_pages
    encodings, whole = [*_UNICODE, *pages], len(data) + 1
    found = chardet.detect(
        data, include_encodings=encodings, max_bytes=whole, no_match_encoding=pages[0]
    )
    text = data.decode(found["encoding"] or "utf-8", "replace").lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError(tr("this is not a text file, or it is damaged"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def straightened(text: str) -> str:
    """Undo the curly quotes, dashes and special spaces of word processors and chats."""
    return text.translate(_TYPOGRAPHY)


def read_text(path: Path, limit: int) -> str:
    """Errors do not name the file, so call this within `naming`."""
    try:
        if path.is_dir():
            raise FileError(tr("this is a folder, not a file"))
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise FileError(tr("cannot read it: {cause}", cause=reason(error))) from None
    check_size(len(data), limit)
    return decode(data)


def cannot_write(path: Path, error: Exception) -> str:
    return tr("cannot write {file}: {cause}", file=printable(path), cause=reason(error))


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode("utf-8", "replace"))


class Access(NamedTuple):
    owner: int
    group: int
    mode: int


def write_bytes(path: Path, content: bytes, access: Access | None = None) -> None:
    """Write a file so that a failure or a power cut leaves the old one as it was."""
    draft = path.parent / f".longodds-{os.urandom(6).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if access else 0o666)) as file:
            if access and sys.platform != "win32":
                os.fchown(file.fileno(), access.owner, access.group)
                os.fchmod(file.fileno(), access.mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise FileError(cannot_write(path, error)) from None
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def safe_file_name(name: str) -> str:
    """Make a name, without a suffix, that every system accepts and that stays in its folder."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", name).lower())
    stem = "-".join(words)[:50].rstrip("-") or "untitled"
    return f"{stem}_" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def numbered_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Yield name, name-2, name-3 and so on without end."""
    return (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    return next(path for path in numbered_paths(folder, stem, suffix) if not os.path.lexists(path))

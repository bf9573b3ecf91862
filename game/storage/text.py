"""Text files: read as people save them, and written whole or not at all."""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.core.errors import LongOddsError

KB, MB = 1024, 1024 * 1024
TOML_LIMIT = 256 * KB
# tomllib's work grows with the square of a dotted key's length.
_MOST_DOTS_IN_A_LINE = 200

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_TYPOGRAPHY = str.maketrans(
    "\u201c\u201d\u201e\u2018\u2019\u2212\u2013\u00a0\u202f\u3000", '"""\'\'--   ', "\u200b\ufeff"
)
_CODE_FENCE = re.compile(r"^```\w*|```$", re.MULTILINE)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class FileError(LongOddsError):
    """A file that cannot be read, understood or written."""


def printable(text: object) -> str:
    """Outside text made safe for a terminal or a label."""
    return "".join(char if char.isprintable() else "?" for char in str(text))


def reason(error: Exception) -> str:
    words = printable(getattr(error, "strerror", None) or error)
    return words[:1].lower() + words[1:]


@contextmanager
def naming(path: Path, kind: type[LongOddsError] = FileError) -> Iterator[None]:
    """Put the file's name in front of any complaint about it."""
    try:
        yield
    except LongOddsError as error:
        raise kind(f"{printable(path.name or path)}: {error}") from None


def check_size(size: int, limit: int) -> None:
    if size > limit:
        amount = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        raise FileError(f"the file is too large: the limit is {amount}")


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            raise FileError(f"the file is cut short or damaged at byte {error.start:,}") from None
        text = data.decode("cp1252", "replace")  # What Notepad calls ANSI.
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise FileError("this is not a text file")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def straightened(text: str) -> str:
    """Undo the curly quotes, special spaces and code fences of word processors and chats."""
    return _CODE_FENCE.sub("", text.translate(_TYPOGRAPHY))


def read_text(path: Path, limit: int) -> str:
    """The file's text. Errors leave its name to the caller: see `naming`."""
    try:
        if path.is_dir():
            raise FileError("this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise FileError(f"cannot read it: {reason(error)}") from None
    check_size(len(data), limit)
    return decode(data)


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file's contents, or a FileError that names the file and the line."""
    with naming(path):
        return parse_toml(read_text(path, TOML_LIMIT))


def parse_toml(text: str) -> dict[str, Any]:
    import tomllib

    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MOST_DOTS_IN_A_LINE and not line.lstrip().startswith("#"):
            raise FileError(f"line {number} is nested too deeply")
    try:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text)
        return tomllib.loads(straightened(text))
    except tomllib.TOMLDecodeError as error:
        complaint = reason(error)[:160]
        if place := re.search(r"at line (\d+)", complaint):
            complaint += f": {printable(lines[int(place[1]) - 1].strip()[:60])}"
        if complaint.startswith("invalid value"):
            complaint += "\nPut text in double quotes, and write true and false in lower case."
        raise FileError(f"not valid TOML: {complaint}") from None
    except RecursionError:
        raise FileError("the file is nested too deeply") from None
    except ValueError:
        raise FileError("a number in the file is too long") from None


def write_text(path: Path, text: str) -> None:
    """Write a file so that a failure or a power cut leaves the old one as it was."""
    draft = path.parent / f".longodds-{os.urandom(6).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(text.encode("utf-8", "replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except (OSError, ValueError) as error:
        raise FileError(f"cannot write {printable(path)}: {reason(error)}") from None
    finally:
        with suppress(OSError, ValueError):
            draft.unlink()


def safe_file_name(name: str) -> str:
    """A name, without its suffix, that every system accepts and that stays in its folder."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", name).lower())
    stem = "-".join(words)[:50].rstrip("-") or "untitled"
    return f"{stem}_" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def numbered_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """name, name-2, name-3 and so on."""
    return (folder / f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    return next(path for path in numbered_paths(folder, stem, suffix) if not os.path.lexists(path))

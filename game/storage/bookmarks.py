"""Where the engine had got to in the last few games. Losing the file only slows a first hint."""

from contextlib import suppress
from pathlib import Path

NAME = "bookmarks.txt"
_KEPT = 8


def load(folder: Path, game_id: int) -> str:
    return _read(folder).get(str(game_id), "")


def save(folder: Path, game_id: int, bookmark: str) -> None:
    others = [pair for pair in _read(folder).items() if pair[0] != str(game_id)]
    pairs = [(str(game_id), bookmark), *others][:_KEPT]
    with suppress(OSError):
        (folder / NAME).write_text("".join(f"{name} {text}\n" for name, text in pairs), "utf-8")


def _read(folder: Path) -> dict[str, str]:
    try:
        lines = (folder / NAME).read_text("utf-8", "replace").splitlines()
    except OSError:
        return {}
    return dict(line.partition(" ")[::2] for line in lines)

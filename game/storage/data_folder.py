"""Which files in the data folder, beside the database, are the player's own."""

import re
from pathlib import Path, PurePath

DATABASE_NAME = "longodds.db"
EXPORTS = "exports"
BACKUP_SUFFIX = ".oddsbackup"

_OTHERS = (DATABASE_NAME, EXPORTS, "kiosk", "damaged-", "recovering-")
_PORTABLE = re.compile(r'[^.\x00-\x1f\\/:*?"<>|][^\x00-\x1f\\/:*?"<>|]{0,199}')


def is_personal(name: PurePath) -> bool:
    """Not so: what belongs to this machine, and a name that is hidden or leaves the folder."""
    return (
        bool(name.parts)
        and all(map(_PORTABLE.fullmatch, name.parts))
        and not name.parts[0].lower().startswith(_OTHERS)
        and name.suffix != BACKUP_SUFFIX
    )


def personal_files(folder: Path) -> dict[str, bytes]:
    """By their names within the folder, written with forward slashes."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {name.as_posix(): (folder / name).read_bytes() for name in names if is_personal(name)}

"""Finds the files that ship with the game."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Wheels and frozen builds carry the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"

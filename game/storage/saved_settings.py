"""Settings as rows of JSON: one a setting, so that other releases' settings are left alone."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields
from types import UnionType
from typing import Any, get_args, get_origin

from game.core.errors import RulesError
from game.core.languages import LANGUAGES
from game.storage.database import Database
from game.storage.rules_data import rules_from_data
from game.storage.settings import ANIMATION_SPEEDS, INTERFACE_SIZES, THEMES, Settings


def _playable(game: str, data: Mapping[str, Any]) -> bool:
    try:
        return rules_from_data(data).game == game
    except RulesError:
        return False


_IN_RANGE: dict[str, Callable[[Any], bool]] = {
    "volume": lambda volume: 0 <= volume <= 1,
    "music_volume": lambda volume: 0 <= volume <= 1,
    "animation_speed": lambda speed: min(ANIMATION_SPEEDS) <= speed <= max(ANIMATION_SPEEDS),
    "language": lambda code: code in LANGUAGES,
    "theme": lambda theme: theme in THEMES,
    "interface_size": lambda size: size in INTERFACE_SIZES,
    "window_size": lambda size: len(size) == 2 and all(0 < side < 100_000 for side in size),
    "initials": lambda initials: len(initials) <= 3 and initials.isprintable(),
}


class SavedSettings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, str] = {}
        self._changed: dict[str, str] = {}

    def load(self) -> Settings:
        stored = dict(self._database.rows("SELECT name, value FROM settings")) | self._changed
        values = {}
        for field in fields(Settings):
            with suppress(KeyError, ValueError, TypeError, OverflowError, RecursionError):
                value = _as_type(json.loads(stored[field.name]), field.type)
                if field.name not in _IN_RANGE or _IN_RANGE[field.name](value):
                    values[field.name] = value
        last_rules = values.get("last_rules", {}).items()
        values["last_rules"] = {game: data for game, data in last_rules if _playable(game, data)}
        settings = Settings(**values)
        self._known = _as_json(settings)
        return settings

    def save(self, settings: Settings) -> None:
        """Write only what this copy has changed, so that two copies do not undo each other."""
        values = _as_json(settings)
        self._changed |= dict(values.items() - self._known.items())
        self._known = values
        if self._changed:
            self._flush(hurried=True)

    def _flush(self, hurried: bool) -> None:
        if self._database.write(self._write, False, hurried):
            self._changed.clear()
            self._database.unsaved.pop(self._flush, None)
        else:
            self._database.unsaved[self._flush] = None

    def _write(self, sql: sqlite3.Connection) -> bool:
        sql.executemany("REPLACE INTO settings (name, value) VALUES (?, ?)", self._changed.items())
        return True


def _as_json(settings: Settings) -> dict[str, str]:
    return {
        field.name: json.dumps(getattr(settings, field.name), default=dict)
        for field in fields(settings)
    }


def _as_type(value: Any, kind: Any) -> Any:
    """A JSON value as the annotated type, or a TypeError."""
    shape, inner = get_origin(kind), get_args(kind)
    if kind is Any or type(value) is kind:
        return value
    if kind is float and type(value) is int:
        return float(value)
    if shape is tuple and isinstance(value, list):
        return tuple(_as_type(item, inner[0]) for item in value)
    if shape in (Mapping, dict) and isinstance(value, dict):
        return {key: _as_type(item, inner[1]) for key, item in value.items()}
    if shape is UnionType:
        for choice in inner:
            with suppress(TypeError):
                return _as_type(value, choice)
    raise TypeError(kind)

"""The operator's TOML file."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from game.core.axes import Axes
from game.core.errors import LongOddsError, quoted, unknown
from game.core.languages import ENGLISH, LANGUAGES, Language, find_language
from game.core.options import Choice, Number, Switch
from game.core.rules import AnyRules
from game.rules import GAMES
from game.storage.codes.writing import CodeError, read_site
from game.storage.house_rules import read_house_rules
from game.storage.initials import ALPHABET, LENGTH
from game.storage.kiosk_hours import (
    ALL_DAY,
    WEEKDAYS,
    Hours,
    Week,
    read_opening_hours,
    read_quiet_hours,
)
from game.storage.kiosk_pin import is_hash
from game.storage.rules_data import check_version
from game.storage.settings import THEMES
from game.storage.text import FileError, naming, printable, read_text, write_text
from game.storage.toml import TOML_LIMIT, check_path, plain_key, read_toml, with_value

FORMAT = "longodds-kiosk"
VERSION = 2
_LONGEST_TITLE = 60
_MOST_SLIDES = 20
_HOURS_KEYS = ("hours", *(f"hours_{day}" for day in WEEKDAYS))
_COLOUR_KEYS = ("background_colour", "button_colour", "card_colour")
_SET_PIN = "run longodds kiosk --config FILE --set-pin"


@dataclass(frozen=True)
class KioskConfig:
    offered: tuple[AnyRules, ...] = field(default_factory=lambda: _offered({}, Path(), [])[0])
    ruled: frozenset[str] = frozenset()  # The games whose rules the file has a say in.
    withheld: tuple[AnyRules, ...] = ()  # Of the games left out, which the panel can bring back.
    languages: tuple[Language, ...] = (ENGLISH,)  # Each visitor starts in the first.
    warm_up: bool = True
    title: str = ""
    font: Path | None = None
    logo: Path | None = None
    card_back: Path | None = None
    slides: tuple[Path, ...] = ()
    slide_seconds: int = 8
    background_colour: str = ""
    button_colour: str = ""
    card_colour: str = ""
    hours: Week = field(default_factory=Week)
    theme: str = THEMES[0]
    blocked_initials: tuple[str, ...] = ()
    idle_seconds: int = 60
    countdown_seconds: int = 15
    volume: int = 70
    quiet_hours: Hours | None = None
    rotation: int = 0
    touch_swap_xy: bool = False
    touch_mirror_x: bool = False
    touch_mirror_y: bool = False
    reach: str = "button"
    reach_percent: int = 65
    render_percent: int = 100
    frame_cap: int = 60
    keep_games: int = 5000
    keep_days: int = 90
    keep_megabytes: int = 50
    share_site: str = ""
    pin_hash: str = ""
    export_folder: Path | None = None

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(rules.game for rules in self.offered))

    @property
    def touch_axes(self) -> Axes:
        return Axes(self.touch_swap_xy, self.touch_mirror_x, self.touch_mirror_y)


def touch_lines(axes: Axes) -> str:
    """The lines of the file that choose these axes."""
    return "\n".join(f"touch_{name} = {str(on).lower()}" for name, on in axes._asdict().items())


def _wants(key: str, wanted: str, value: object) -> FileError:
    return FileError(f"{key} must be {wanted}, not {quoted(value)}")


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise _wants(key, "text in double quotes", value)
    return value.strip()


def _texts(key: str, value: object) -> list[str]:
    items = value.split(",") if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise _wants(key, 'a list of texts in quotes, such as ["one", "two"]', value)
    # A path keeps its first character, which may be a backslash that was read as an escape.
    return [item.strip(" " if _is_file(item) else None) for item in items if item.strip()]


def _is_file(name: str) -> bool:
    return name.strip().lower().endswith(".toml")


def _title(value: object) -> str:
    title = printable(" ".join(_text("title", value).split()))
    if len(title) > _LONGEST_TITLE:
        raise FileError(f"title has {len(title)} characters: shorten it to {_LONGEST_TITLE}")
    return title


def _blocked(value: object) -> tuple[str, ...]:
    words = tuple(word.upper() for word in _texts("blocked_initials", value))
    for word in words:
        if len(word) > LENGTH or not set(word) <= set(ALPHABET):
            raise _wants("each of blocked_initials", f"up to {LENGTH} letters or digits", word)
    return words


def _languages(value: object) -> tuple[Language, ...]:
    found = []
    for name in _texts("languages", value):
        if not (language := find_language(name)):
            raise _wants("each of languages", f"one of {', '.join(LANGUAGES)}", name)
        found.append(language)
    if not found:
        raise FileError('languages is empty: list at least one, such as ["en"]')
    return tuple(dict.fromkeys(found))


def _colour(key: str, value: object) -> str:
    code = _text(key, value).removeprefix("#").lower()
    if not re.fullmatch("([0-9a-f]{3}){0,2}", code):
        raise _wants(key, 'a colour such as "#0b3d5c"', value)
    return code and "#" + "".join(digit * (6 // len(code)) for digit in code)


def _rotation(value: object) -> int:
    if (degrees := str(value).strip().removesuffix(".0")) not in ("0", "90", "180", "270"):
        raise _wants("rotation", "0, 90, 180 or 270", value)
    return int(degrees)


def _pin_hash(value: object) -> str:
    if not isinstance(value, str) or (value and not is_hash(value.strip())):
        # The value is left out of the message, since it may be the PIN itself.
        raise FileError(f"pin_hash must be a hash, not a PIN: {_SET_PIN}")
    return value.strip()


def _share_site(value: object) -> str:
    site = _text("share_site", value)
    try:
        return site and read_site(site)
    except CodeError as error:
        raise FileError(f"share_site: {error}") from None


def _path(beside: Path, key: str, value: object) -> Path | None:
    name = _text(key, value)
    try:
        check_path(str(value))
    except FileError as error:
        raise FileError(f"{key}: {error}") from None
    if not name.isprintable():
        raise _wants(key, "the name of a file or folder", value)
    return beside / name if name else None


def _slides(beside: Path, value: object) -> tuple[Path, ...]:
    names = value if isinstance(value, list) else [value]
    if len(names) > _MOST_SLIDES:
        raise FileError(f"slides lists {len(names)} pictures: the limit is {_MOST_SLIDES}")
    return tuple(filter(None, (_path(beside, "slides", name) for name in names)))


def _week(settings: dict[str, Any]) -> Week:
    """Takes the keys for opening hours out of the settings."""
    usual, *days = (settings.pop(key, None) for key in _HOURS_KEYS)
    usual = ALL_DAY if usual is None else usual
    return Week(tuple(usual if day is None else day for day in days))


_READERS: dict[str, Callable[[object], object]] = {
    "title": _title,
    "languages": _languages,
    "blocked_initials": _blocked,
    "quiet_hours": read_quiet_hours,
    **{key: partial(read_opening_hours, key) for key in _HOURS_KEYS},
    **{key: partial(_colour, key) for key in _COLOUR_KEYS},
    "rotation": _rotation,
    "pin_hash": _pin_hash,
    "share_site": _share_site,
    **{
        kind.name: kind.read
        for kind in (
            Choice("theme", "Theme", THEMES),
            Choice("reach", "Reach mode", ("button", "always", "off")),
            Switch("warm_up", "Warm-up"),
            Number("slide_seconds", "Time for a slide", 3, 60),
            Number("reach_percent", "Height in reach mode", 50, 80),
            Switch("touch_swap_xy", "Swap x and y"),
            Switch("touch_mirror_x", "Mirror x"),
            Switch("touch_mirror_y", "Mirror y"),
            Number("idle_seconds", "Idle time", 5, 3600),
            Number("countdown_seconds", "Countdown", 3, 120),
            Number("volume", "Volume", 0, 100),
            Number("render_percent", "Render scale", 25, 100),
            Number("frame_cap", "Frame cap", 10, 144),
            Number("keep_games", "Games kept", 100, 1_000_000),
            Number("keep_days", "Days kept", 1, 3650),
            Number("keep_megabytes", "Megabytes kept", 5, 10_000),
        )
    },
}


def _game_keys(game: type[AnyRules]) -> list[str]:
    return [f"{game.game}_{name}" for name in ("rules", game.difficulty, *game.sizes)]


def _is_variant(game: type[AnyRules], name: str) -> bool:
    """A variant's levels are its own, so the file's level is not for it."""
    return any(name.strip().lower() in kind.presets for kind in game.variants)


def _offered(
    values: Mapping[str, Any], beside: Path, mistakes: list[str]
) -> tuple[tuple[AnyRules, ...], tuple[AnyRules, ...]]:
    """The rules of the games that are listed, and those of the rest."""

    def names(key: str, usual: Mapping[str, object]) -> list[str]:
        try:
            if chosen := _texts(key, values.get(key, list(usual))):
                return chosen
            raise FileError(f"{key} is empty: list at least one of {', '.join(usual)}")
        except FileError as error:
            mistakes.append(str(error))
            return list(usual)

    by_game: dict[str, list[AnyRules]] = {}
    for game in GAMES.values():
        rules_key, *option_keys = _game_keys(game)
        options: dict[str, object] = {}
        by_game[game.game] = []
        for key in filter(values.__contains__, option_keys):
            option = {key.removeprefix(f"{game.game}_"): values[key]}
            try:
                game.build(None, option)
                options |= option
            except LongOddsError as error:
                mistakes.append(f"{key}: {error}")
        for name in names(rules_key, game.presets):
            try:
                by_game[game.game].append(
                    read_house_rules(beside / check_path(name), game, options)
                    if _is_file(name)
                    else game.build_any(name, None if _is_variant(game, name) else options)
                )
            except LongOddsError as error:
                mistakes.append(f"{rules_key}: {error}")
    games = [name.lower() for name in names("games", GAMES)]
    mistakes += [unknown("games: unknown game {name}", n, GAMES) for n in games if n not in GAMES]
    offered = dict.fromkeys(rules for name in games for rules in by_game.get(name, ()))
    return tuple(offered), tuple(r for name in GAMES if name not in games for r in by_game[name])


def read_config(path: Path) -> KioskConfig:
    """Raises a FileError that has one line for each mistake."""
    beside, mistakes = path.absolute().parent, []
    paths = {
        key: partial(_path, beside, key) for key in ("export_folder", "font", "logo", "card_back")
    }
    readers = _READERS | paths | {"slides": partial(_slides, beside)}
    about_games = ["games", *(key for game in GAMES.values() for key in _game_keys(game))]
    known = ["format", "version", *readers, *about_games]
    values: dict[str, Any] = {}
    for written, value in read_toml(path).items():
        key = re.sub("color$", "colour", plain_key(written))
        if key in values:
            mistakes.append(f"{printable(key)} is set twice: keep one")
        values[key] = value
    with naming(path):
        if str(values.get("format", FORMAT)).strip().lower() != FORMAT:
            raise FileError(f'this is not a kiosk file: its format must be "{FORMAT}"')
        check_version(values.get("version", VERSION), VERSION)
    settings: dict[str, Any] = {}
    for key, value in values.items():
        if key == "pin":
            mistakes.append(f"pin must not be written here: remove it, and {_SET_PIN}")
        elif key not in known and isinstance(value, dict):
            mistakes.append(f"[{printable(key)[:40]}] is not needed: remove the heading")
        elif key not in known:
            mistakes.append(unknown("unknown key {name}", key, known))
        elif key in readers:
            try:
                settings[key] = readers[key](value)
            except LongOddsError as error:
                mistakes.append(str(error))
    offered, withheld = _offered(values, beside, mistakes)
    if mistakes:
        raise FileError("\n".join(f"{printable(path.name)}: {mistake}" for mistake in mistakes))
    ruled = (name for name, game in GAMES.items() if values.keys() & _game_keys(game))
    hours = _week(settings)
    return KioskConfig(offered, frozenset(ruled), withheld, hours=hours, **settings)


def write_pin_hash(path: Path, pin_hash: str) -> None:
    """Put the hash in the file, and leave its other lines, its owner and its mode alone."""
    with naming(path):
        new = with_value(read_text(path, TOML_LIMIT), "pin_hash", pin_hash)
    real = path.resolve()
    before = real.stat()
    write_text(real, new)
    with suppress(OSError):
        real.chmod(before.st_mode)
        if sys.platform != "win32":
            os.chown(real, before.st_uid, before.st_gid)

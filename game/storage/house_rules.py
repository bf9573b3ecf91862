"""House rules as TOML files."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.core.errors import RulesError, quoted, unknown
from game.core.games import Game
from game.core.options import Choice, Number, NumberChoice, Numbers, Option
from game.core.rules import AnyRules
from game.core.text import phrase, tr
from game.storage import replay_json
from game.storage.rules_data import check_version, clean_name, plain_keys, rules_from_data
from game.storage.text import FileError, check_size, decode, naming, write_text
from game.storage.toml import OPENING_FENCE, TOML_LIMIT, parse_toml, read_toml

FORMAT = "longodds-rules"
VERSION = 2
_HEADINGS = ("format", "version", "name", "game", "rules", "options")
_SETTING = re.compile(r"(?:^(?:>|[^\S\n])*|`(?:toml )?)[\w-]+[^\S\n]*=", re.MULTILINE)
_QUOTE_MARKS = re.compile(r"^>[> ]*", re.MULTILINE)
_CODE_BLOCK = re.compile(rf"(?=```){OPENING_FENCE}(.*?)```", re.MULTILINE | re.DOTALL)


def read_house_rules(
    path: Path, game: Game | None = None, overrides: Mapping[str, object] | None = None
) -> AnyRules:
    """Read a file's rules, and lay `overrides` over them.

    A mistake in the file is a FileError; one in the overrides is a RulesError.
    """
    document = read_toml(path)
    with naming(path):
        data = _rules_data(plain_keys(document), game)
    try:
        return rules_from_data(data | {"options": {**data["options"], **(overrides or {})}})
    except RulesError:
        with naming(path):
            rules_from_data(data)
        raise


def looks_like_house_rules(text: str) -> bool:
    """Look for a line that sets a value as TOML does, unless the text holds a replay."""
    return replay_json.FORMAT not in text and _SETTING.search(text[:TOML_LIMIT]) is not None


def parse_house_rules(text: str, usual_game: Game) -> AnyRules:
    """Read pasted rules, which are for `usual_game` unless they name another."""
    check_size(len(text), TOML_LIMIT)
    text = _QUOTE_MARKS.sub("", text)
    block = _CODE_BLOCK.search(text)
    document = plain_keys(parse_toml(block[1] if block else text))
    return rules_from_data(_rules_data(document, None if "game" in document else usual_game))


def _rules_data(document: dict[str, Any], game: Game | None) -> dict[str, Any]:
    if not document:
        raise FileError(tr("the file sets no rules: add a line such as boss_multiplier = 4"))
    if str(document.get("format", FORMAT)).strip().lower() != FORMAT:
        raise FileError(
            tr('this is not a house-rules file: its format must be "{format}"', format=FORMAT)
        )
    check_version(document.get("version", VERSION), VERSION)
    named = document.get("game", game.name if game else None)
    found = rules_from_data({"game": named})
    if game and found.game != game.name:
        raise FileError(
            tr(
                "these rules are for {found}, not {wanted}",
                found=tr(found.title),
                wanted=tr(game.title),
            )
        )
    table = document.get("options", {})
    if not isinstance(table, dict):
        raise FileError(
            tr("options must be a table headed [options], not {value}", value=quoted(table))
        )
    # Options may stand above the [options] heading, or do without it.
    loose = {key: value for key, value in document.items() if key not in _HEADINGS}
    for key in loose:
        if key not in found.options:
            raise FileError(
                unknown(phrase("unknown option {name}"), key, [*found.options, *_HEADINGS])
            )
        if key in plain_keys(table):
            raise FileError(tr("{key} is set twice: keep one", key=key))
    return {
        "game": named,
        "rules": document.get("rules"),
        "house_name": document.get("name"),
        "options": loose | plain_keys(table),
    }


def house_rules_text(rules: AnyRules) -> str:
    import tomlkit

    options = tomlkit.table()
    for kind in rules.option_kinds:
        options.add(tomlkit.comment(f"{kind.label}: {_allowed(kind)}."))
        options[kind.name] = rules.options[kind.name]
    document = tomlkit.document()
    document.add(tomlkit.comment("House rules for Long Odds. Play them with:"))
    document.add(tomlkit.comment(f"  longodds play {rules.game} --rules THIS_FILE"))
    name = clean_name(rules.house_name)
    document.update(format=FORMAT, version=VERSION, name=name, game=rules.game)
    presets = ", ".join(rules.presets)
    document.add(tomlkit.comment(f"The preset that fills in any option left out: {presets}."))
    document.update(rules=rules.preset, options=options)
    return document.as_string()


def _allowed(kind: Option) -> str:
    if isinstance(kind, Number):
        return f"from {kind.low} to {kind.high}"
    if isinstance(kind, Choice | NumberChoice):
        return " or ".join(map(json.dumps, kind.choices))
    if isinstance(kind, Numbers):
        return f"{kind.count} whole numbers, each added to the level"
    return "true or false"


def write_house_rules(path: Path, rules: AnyRules) -> None:
    write_text(path, house_rules_text(rules))


def house_rules_in(content: bytes, file_name: str) -> AnyRules:
    """The rules in a file from the shelf. If they have no name, they take the file's."""
    check_size(len(content), TOML_LIMIT)
    rules = rules_from_data(_rules_data(plain_keys(parse_toml(decode(content))), None))
    return replace(rules, house_name=rules.house_name or clean_name(file_name))

"""The player's named house rules. Facts hold them, and the data folder shows each as a file.

A file that is put there, edited or removed by hand is taken as the player's word.
"""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.errors import RulesError
from game.core.rules import AnyRules
from game.core.text import tr
from game.storage.house_rules import house_rules_in, write_house_rules
from game.storage.journal import topics
from game.storage.journal.database import Database
from game.storage.journal.facts import GARBLED, Fact, Kind, content_id, ids_to_delete, paths
from game.storage.rules_data import (
    LONGEST_NAME,
    clean_name,
    rule_set,
    rules_from_data,
    rules_to_data,
)
from game.storage.text import FileError, printable, reason, safe_file_name, unused_path, write_text
from game.storage.toml import TOML_LIMIT

_SHOWN = ".shown"  # Lists the rules that had files, which tells a removed file from an unmade one.
_NUMBER = re.compile(r" \(\d+\)$")


class _Kept(NamedTuple):
    rules: AnyRules  # Under a name that no other rules of the game have.
    histories: list[list[Fact]]  # Each is a chain of rules that replaced one another, ending here.


def _key(rules: AnyRules) -> str:
    name = _NUMBER.sub("", rules.house_name)[: LONGEST_NAME - len(" (99)")].strip()
    return f"{content_id(rule_set(rules), name.casefold()):x}"


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.path.parent / topics.SHELF

    def all(self) -> list[AnyRules]:
        """In order of name. Of different rules with one name, the later are numbered."""
        kept = (each.rules for each in self._agree().values())
        return sorted(kept, key=lambda rules: rules.house_name.casefold())

    def keep(self, rules: AnyRules) -> None:
        """Shelve the rules in place of any with the same name."""
        rules = replace(rules, house_name=clean_name(rules.house_name))
        if not rules.house_name:
            raise RulesError(tr("Give these rules a name first."))
        namesake = self._named(rules)
        if not (namesake and rules_to_data(namesake.rules) == rules_to_data(rules)):
            self._add(rules, [path[-1].id for path in namesake.histories] if namesake else [None])
            replaced = _key(namesake.rules) if namesake else ""
            self._remove_files(replaced)
            self._agree(removed=replaced)

    def file_of(self, rules: AnyRules) -> Path:
        """The file of rules that are on the shelf. Raises FileError if there can be none."""
        for path in self._files().get(_key(rules), ()):
            return path
        write_house_rules(path := self._new_path(rules), rules)
        return path

    def delete(self, rules: AnyRules) -> None:
        """Raises FileError if their file cannot be removed."""
        if doomed := self._named(rules):
            self._remove_files(_key(doomed.rules))
            self._unshelve(_key(doomed.rules))
            self._agree()

    def _named(self, rules: AnyRules) -> _Kept | None:
        wanted = rules.game, clean_name(rules.house_name).casefold()
        kept = self._agree().values()
        return next(
            (k for k in kept if (k.rules.game, k.rules.house_name.casefold()) == wanted), None
        )

    def _kept(self) -> dict[str, _Kept]:
        facts = self._database.facts(topics.SHELF)
        histories = sorted(paths([fact for fact in facts if fact.kind == Kind.SHELVED]))
        kept: dict[str, _Kept] = {}
        taken = set()
        for history in histories:
            with suppress(*GARBLED):
                rules = rules_from_data(history[-1].data)
                if (key := _key(rules)) not in kept:
                    name, number = rules.house_name, 1
                    while (rules.game, name.casefold()) in taken:
                        number += 1
                        stem = _NUMBER.sub("", rules.house_name)[: LONGEST_NAME - len(" (99)")]
                        name = f"{stem.strip()} ({number})"
                    taken.add((rules.game, name.casefold()))
                    kept[key] = _Kept(replace(rules, house_name=name), [])
                kept[key].histories.append(history)
        return kept

    def _agree(self, removed: str = "") -> dict[str, _Kept]:
        """Bring the facts and the files into line. The `removed` file did not go by hand."""
        kept, files, shown = self._kept(), self._files(), set()
        with suppress(OSError):
            shown = set((self._folder / _SHOWN).read_text("ascii", "replace").split()) - {removed}
        replaced = set()
        for fact in (fact for each in kept.values() for h in each.histories for fact in h[:-1]):
            with suppress(*GARBLED):
                replaced.add(_key(rules_from_data(fact.data)))
        for key in (shown & kept.keys()) - files.keys():
            self._unshelve(key)
        for key in [key for key in files if key not in kept]:
            with suppress(FileError, OSError):
                if key in shown & replaced:
                    self._remove_files(key)
                    del files[key]
                else:
                    self._add(_read(files[key][0]), [None])
        kept = self._kept()
        with suppress(FileError):
            for key in [key for key in kept if key not in files and key not in shown]:
                write_house_rules(self._new_path(kept[key].rules), kept[key].rules)
                files[key] = []
            if removed or files.keys() != shown:
                write_text(self._folder / _SHOWN, "\n".join(files))
        return kept

    def _add(self, rules: AnyRules, parents: list[int] | list[None]) -> None:
        fact = partial(self._database.fact, topics.SHELF, Kind.SHELVED, rules_to_data(rules))
        self._database.add(*map(fact, parents))

    def _unshelve(self, key: str) -> None:
        facts = {key: [f for h in k.histories for f in h] for key, k in self._kept().items()}
        doomed = facts.pop(key, [])
        if ids := ids_to_delete(doomed, (fact for other in facts.values() for fact in other)):
            self._database.add(self._database.fact(topics.SHELF, Kind.DELETED, ids))

    def _files(self) -> dict[str, list[Path]]:
        """Files that cannot be read are left out, and left alone."""
        found = defaultdict(list)
        with suppress(OSError):
            for path in sorted(self._folder.glob("*.[tT][oO][mM][lL]")):
                with suppress(OSError, *GARBLED):
                    found[_key(_read(path))].append(path)
        return dict(found)

    def _new_path(self, rules: AnyRules) -> Path:
        return unused_path(self._folder, safe_file_name(rules.house_name), ".toml")

    def _remove_files(self, key: str) -> None:
        for path in self._files().get(key, ()):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise FileError(
                    tr("cannot delete {file}: {cause}", file=printable(path), cause=reason(error))
                ) from None


def _read(path: Path) -> AnyRules:
    with path.open("rb") as file:
        return house_rules_in(file.read(TOML_LIMIT + 1), path.stem)

"""A pseudo-language, accented and 40% longer, in which text that misses gettext stands out."""

import re
from calendar import day_abbr, day_name, month_abbr, month_name
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations
from unittest.mock import patch

from game.core import text
from game.core.languages import LANGUAGES
from game.ui.kit.frame import Frame

_PLAIN, _ACCENTED = "aeiouyAEIOUY", "àéîöüýÅÉÏØÛÝ"
_ACCENTS = str.maketrans(_PLAIN, _ACCENTED)
_FIELD = re.compile(r"(\{[^}]*\})")
_GROWTH = 0.4
# Never translated: the game's name, paths, lines of settings, and what the tour types or sets.
_NAMES = re.compile(
    r"Long Odds|The Pier Arcade|(?i:easy street)|\S*[/\\]\S*|\S+\.\w{3,8}\b|\b[A-Z0-9]{1,3}\b"
    r"|\w+_\w+ = \w+"
)
# Nor are the names of languages, or the months and days that Babel supplies.
_OTHERS = re.compile(
    "|".join(re.escape(language.name) for language in LANGUAGES.values())
    + "".join(rf"|\b{name}\b" for name in (*month_name[1:], *month_abbr[1:], *day_name, *day_abbr))
    + r"|\bSept\b"
)


@cache
def _disguise(message: str) -> str:
    """Vowels are drawn out, so that words still wrap as words do."""
    pieces = _FIELD.split(message)
    words = "".join(pieces[::2])
    vowels, seen = sum(char in _PLAIN for char in words), 0
    extra = round(len(words) * _GROWTH)
    for place in range(0, len(pieces), 2):
        longer = ""
        for char in pieces[place]:
            if char in _PLAIN:
                seen += 1
                char *= 1 + extra * seen // vowels - extra * (seen - 1) // vowels
            longer += char
        pieces[place] = longer.translate(_ACCENTS)
    return "".join(pieces)


class Pseudo(NullTranslations):
    def gettext(self, message: str) -> str:
        return _disguise(message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return _disguise(singular if count == 1 else plural)

    def pgettext(self, context: str, message: str) -> str:
        return _disguise(message)


@contextmanager
def pseudo_language() -> Iterator[None]:
    with patch.object(text, "catalogue", lambda _: Pseudo()):
        yield


def untranslated(frame: Frame) -> list[str]:
    """Text with a plain vowel in it, whether it is drawn or only names a target."""
    texts = [label.text for label in frame.labels]
    texts += [words for target in frame.targets for words in (target.label, target.value)]
    missed = (words for words in texts if set(_NAMES.sub("", _OTHERS.sub("", words))) & set(_PLAIN))
    return [f"not translated: {words!r}" for words in dict.fromkeys(missed)]

"""A pseudo-language, accented and 40% longer, in which text that misses gettext stands out."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import NullTranslations

from game.core.text import use_language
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
    use_language(Pseudo())
    try:
        yield
    finally:
        use_language(NullTranslations())


def untranslated(frame: Frame) -> list[str]:
    """Text with a plain vowel in it, whether it is drawn or only names a target."""
    texts = [label.text for label in frame.labels]
    texts += [text for target in frame.targets for text in (target.label, target.value)]
    missed = (text for text in texts if set(_NAMES.sub("", text)) & set(_PLAIN))
    return [f"not translated: {text!r}" for text in dict.fromkeys(missed)]

"""The languages that the game speaks, and which of them a person or a system is asking for."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Language(NamedTuple):
    code: str  # Its catalogue is assets/locale/CODE.po.
    name: str  # This is written in the language itself.
    locale: str  # Babel formats dates and numbers for this locale.
    right_to_left: bool = False
    code_pages: tuple[str, ...] = ("cp1252", "cp932")  # What "ANSI" may mean to its speakers.


ENGLISH = Language("en", "English", "en_GB")
LANGUAGES = {
    language.code: language
    for language in (
        ENGLISH,
        Language("de", "Deutsch", "de_DE"),
        Language("es", "Español", "es_ES"),
        Language("fr", "Français", "fr_FR"),
        Language("it", "Italiano", "it_IT"),
        Language("pt_BR", "Português (Brasil)", "pt_BR"),
        Language("ru", "Русский", "ru_RU", code_pages=("cp1251",)),
        Language("ar", "العربية", "ar_EG", right_to_left=True, code_pages=("cp1256",)),
        Language("ja", "日本語", "ja_JP", code_pages=("cp932",)),
        Language("zh_Hans", "简体中文", "zh_Hans_CN", code_pages=("gb18030",)),
    )
}
_TRADITIONAL = re.compile("zh[-_](hant|tw|hk|mo)", re.IGNORECASE)


def find_language(tag: str) -> Language | None:
    """Find a language by its own name or by a tag, such as `pt-br`, `zh_CN` or `de_DE.UTF-8`."""
    wanted = tag.strip().casefold()
    first = re.split(r"[-_.@]", wanted)[0]
    for language in LANGUAGES.values():
        if first == language.code.partition("_")[0] or wanted == language.name.casefold():
            return language
    return None


def best_language(tags: Iterable[str]) -> Language:
    """Return the first of someone's preferences that the game speaks, or else English.

    It has no Traditional Chinese. A bare `zh` after that is only a browser's filler, not a wish.
    """
    traditional = False
    for tag in tags:
        if _TRADITIONAL.match(tag):
            traditional = True
        elif (found := find_language(tag)) and not (traditional and tag == "zh"):
            return found
    return ENGLISH

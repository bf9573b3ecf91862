"""Words for the screen, through gettext. The command line chooses no language, so it is English.

A message is a whole sentence or label with named fields: `tr("Pile {pile} is empty.", pile=2)`.
"""

from gettext import NullTranslations

_language = NullTranslations()


def use_language(translations: NullTranslations) -> None:
    global _language
    _language = translations


def tr(message: str, /, **fields: object) -> str:
    return _language.gettext(message).format_map(fields)


def trn(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """A message that depends on a number, which fills its `{count}` field."""
    return _language.ngettext(singular, plural, count).format(count=number(count), **fields)


def trc(context: str, message: str, /, **fields: object) -> str:
    """A message whose English has more than one meaning, such as "Draw"."""
    return _language.pgettext(context, message).format(**fields)


def phrase(message: str, /) -> str:
    """Mark a constant for extraction. It goes through `tr` where it is shown."""
    return message


def number(value: int) -> str:
    return f"{value:,}"

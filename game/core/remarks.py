"""Sentences that are worded only as they are shown. One story or hint serves every language."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.core.cards import Card, a_rank, rank_name
from game.core.percent import percent, roughly, share
from game.core.text import listed, tr, trn

# How a plain figure is written, by the name of its field.
_FORMS: Mapping[str, Callable[[Any], str]] = {
    "chance": percent,
    "rough": roughly,
    "share": share,
    "card": rank_name,
    "other": rank_name,
    "a_card": a_rank,
    "name": tr,
}


class Remark(NamedTuple):
    message: str
    figures: Mapping[str, Any]
    plural: str = ""

    def __str__(self) -> str:
        fields = {name: _written(name, value) for name, value in self.figures.items()}
        if self.plural:
            return trn(self.message, self.plural, int(fields.pop("count")), **fields)
        return tr(self.message, **fields)


NOTHING = Remark("", {})


def _written(name: str, value: object) -> str:
    match value:
        case Card():
            return value.label
        case Remark():
            return str(value)
        case list():
            return listed(map(str, value))
    return _FORMS.get(name, str)(value)


def both(first: Remark, second: Remark) -> Remark:
    # Translators: two sentences, one after the other.
    return remark("{first} {second}", first=first, second=second)


def remark(message: str, /, **figures: object) -> Remark:
    """Like `tr`, it marks its message for translation."""
    return Remark(message, figures)


def remark_n(singular: str, plural: str, count: int, /, **figures: object) -> Remark:
    """Like `trn`, it marks its messages for translation."""
    return Remark(singular, {**figures, "count": count}, plural)

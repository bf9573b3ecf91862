"""The names of deals: a number, the daily deal, or a PySolFC number."""

import datetime
import random
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from game.core.errors import NotationError, quoted
from game.core.shuffle import splitmix64
from game.core.text import number, tr

LAST_DEAL = 999_999_999
PYSOL_DIGITS = 20
_LABEL = r"(?:deal|game)?(?:#|no\.?|№)?"
# Thousands may be grouped in any country's way. \d takes the digits of any script, as `int` does.
_NUMBER = re.compile(_LABEL + r"(\d{1,20}|\d{1,3}(?:[,.'’_]\d{2,3}){0,4}[,.'’_]\d{3})")
_PYSOL_NUMBER = re.compile(rf"pysol(?:fc)?:?{_LABEL}(\d(?:[-–,._]?\d){{0,{PYSOL_DIGITS - 1}}})")
# PySolFC shows all twenty digits, with zeros in front.
_AS_PYSOL_SHOWS_IT = re.compile(_LABEL + r"(\d{5}(?:[-–]?\d{5}){3})")
_DAY = re.compile(r"daily:?(?:(\d{4})[-–/.](\d\d?)[-–/.](\d\d?)|(\d{4})(\d\d)(\d\d))")


@dataclass(frozen=True, slots=True)
class Deal:
    number: int
    pysol: bool = False

    def __str__(self) -> str:
        return f"pysol:{self.number}" if self.pysol else str(self.number)

    @property
    def as_data(self) -> int | str:
        """In JSON, our own deals are numbers and PySolFC's are text."""
        return str(self) if self.pysol else self.number


def daily_deal(day: datetime.date) -> Deal:
    """Unless a game chooses otherwise, its daily deal is the date as a number, such as 20270131."""
    return Deal(day.year * 10_000 + day.month * 100 + day.day)


def deals_from(seed: int) -> Iterator[int]:
    """The endless deal numbers among which a daily deal is sought. They must never change."""
    return (1 + bits % LAST_DEAL for bits in splitmix64(seed))


def random_deal(generator: random.Random) -> Deal:
    return Deal(generator.randint(1, LAST_DEAL))


def parse_day(text: str) -> datetime.date | None:
    """Return the day that `daily` or `daily:DATE` names, or None for any other kind of name."""
    name = "".join(text.split()).lower()
    if not name.startswith("daily"):
        return None
    if name == "daily":
        return datetime.date.today()
    if date := _DAY.fullmatch(name):
        with suppress(ValueError):
            return datetime.date(*(int(part) for part in date.groups() if part))
    message = tr(
        "{text} is not a day's deal: write year, month and day, as in daily:2027-01-31",
        text=quoted(text),
    )
    raise NotationError(message)


def parse_deal(text: str) -> Deal:
    name = "".join(text.split()).lower()
    as_pysol_shows_it = _AS_PYSOL_SHOWS_IT.fullmatch(name)
    ours = (name.isdecimal() or not as_pysol_shows_it) and _NUMBER.fullmatch(name)
    if ours and 1 <= _value(ours) <= LAST_DEAL:
        return Deal(_value(ours))
    if theirs := as_pysol_shows_it or _PYSOL_NUMBER.fullmatch(name):
        return Deal(_value(theirs), pysol=True)
    raise NotationError(
        tr(
            "{text} is not a deal: give a number from 1 to {last}, daily, daily:DATE, "
            "or pysol:N with up to {digits} digits",
            text=quoted(text),
            last=number(LAST_DEAL),
            digits=PYSOL_DIGITS,
        )
    )


def _value(match: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", match[1]))

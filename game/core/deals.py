"""The names of deals: a number, the daily deal, or a PySolFC number."""

import datetime
import random
import re
from dataclasses import dataclass

from game.core.errors import NotationError, quoted

LAST_DEAL = 999_999_999
PYSOL_DIGITS = 20


@dataclass(frozen=True, slots=True)
class Deal:
    number: int
    pysol: bool = False

    def __str__(self) -> str:
        return f"pysol:{self.number}" if self.pysol else str(self.number)


def daily_deal(day: datetime.date) -> Deal:
    """A day's deal is its date read as a number, such as 20270131."""
    return Deal(day.year * 10_000 + day.month * 100 + day.day)


def random_deal(generator: random.Random) -> Deal:
    return Deal(generator.randint(1, LAST_DEAL))


def parse_deal(text: str) -> Deal:
    name = "".join(text.split()).lower()
    if name == "daily":
        return daily_deal(datetime.date.today())
    if re.fullmatch(rf"pysol:[0-9]{{1,{PYSOL_DIGITS}}}", name):
        return Deal(int(name.removeprefix("pysol:")), pysol=True)
    if re.fullmatch(r"[0-9]{1,20}", name) and 1 <= int(name) <= LAST_DEAL:
        return Deal(int(name))
    raise NotationError(
        f"{quoted(text)} is not a deal: give a number from 1 to {LAST_DEAL:,}, daily, "
        f"or pysol:N with up to {PYSOL_DIGITS} digits"
    )

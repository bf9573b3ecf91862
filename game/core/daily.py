"""Each game's daily deals: the rules and the cards that everyone plays on one date.

Without a `preset`, or with one that has no daily of its own, the game's usual daily is meant.
"""

import datetime
from collections.abc import Set
from functools import lru_cache
from itertools import islice

from game.core.deals import Deal
from game.core.games import GAMES, Daily
from game.core.rules import AnyRules

# At least 3% of deals are fair, so a search is longer than this on one day in four million.
_LONGEST_SEARCH = 500


def daily_rules(game: str, day: datetime.date, preset: str = "") -> AnyRules:
    return _begun(game, day, preset)[-1].rules_on(day)


def daily_deal(game: str, day: datetime.date, preset: str = "") -> Deal:
    return _dealt(_begun(game, day, preset)[-1], day)


def calendar_rules(game: str, day: datetime.date, preset: str = "") -> list[AnyRules]:
    """A stored daily may have any of these rules, since an older release may have dealt it."""
    return [daily.rules_on(day) for daily in _begun(game, day, preset)]


def all_dailies(day: datetime.date, among: Set[int] | None = None) -> list[tuple[AnyRules, Deal]]:
    """Those of every game, and of every variant that has its own.

    Finding a fair deal is slow, so any daily whose number cannot be `among` these is left out.
    """
    dailies = (
        _begun(name, day, preset)[-1]
        for name, game in GAMES.items()
        for preset in ("", *(daily.rules.preset for daily in game.dailies if daily.beside))
    )
    return [
        (daily.rules_on(day), _dealt(daily, day))
        for daily in dailies
        if among is None or not among.isdisjoint(islice(daily.candidates(day), _LONGEST_SEARCH))
    ]


@lru_cache(maxsize=64)
def _dealt(daily: Daily, day: datetime.date) -> Deal:
    """The deal is remembered, because a game may search many to find a fair one."""
    return daily.deal(day)


def _begun(game: str, day: datetime.date, preset: str) -> list[Daily]:
    begun = [daily for daily in GAMES[game].dailies if daily.since <= day]
    own = [daily for daily in begun if daily.beside and daily.rules.preset == preset]
    return own or [daily for daily in begun if not daily.beside]

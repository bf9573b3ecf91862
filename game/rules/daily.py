"""Each game's daily deal: the rules and the cards that everyone plays on one date."""

import datetime
from functools import lru_cache

from game.core.deals import Deal
from game.core.deals import daily_deal as dated_deal
from game.core.rules import AnyRules
from game.rules import GAMES, fair_deals

FAIR_FROM = datetime.date(2027, 1, 1)


def daily_rules(game: str, day: datetime.date) -> AnyRules:
    return fair_deals.RULES if _is_fair(game, day) else GAMES[game].build()


@lru_cache(maxsize=64)
def daily_deal(game: str, day: datetime.date) -> Deal:
    dated = dated_deal(day)
    return fair_deals.fair_deal(dated.number) if _is_fair(game, day) else dated


def calendar_rules(game: str, day: datetime.date) -> tuple[AnyRules, AnyRules]:
    """What a stored daily may have been played under: version 1 dealt the usual rules every day."""
    return daily_rules(game, day), GAMES[game].build()


def _is_fair(game: str, day: datetime.date) -> bool:
    return game == fair_deals.RULES.game and day >= FAIR_FROM

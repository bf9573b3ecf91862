"""The daily run: a short one, with the same deck and commander for everybody."""

import datetime

from game.core.deals import Deal
from game.core.games import Daily
from game.solitaires.commander.campaign.rules.content.commanders import COMMANDERS
from game.solitaires.commander.campaign.rules.rules import Campaign2

_SHORT_RUN = Campaign2.build(options={"regions": 1})


def _options(day: datetime.date) -> dict[str, object]:
    return {"commander": list(COMMANDERS)[day.toordinal() % len(COMMANDERS)]}


def _is_fair(rules: Campaign2, deal: Deal) -> bool:
    from game.solitaires.commander.campaign.engine.daily_deals import is_fair

    return is_fair(rules.start(rules.deck(deal)))


DAILY_RUN = Daily(_SHORT_RUN, _is_fair, beside=_options, apart=1 << 32)

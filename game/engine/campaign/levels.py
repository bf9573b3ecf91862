"""The engine's win rate at each level, rough at first and then ever closer."""

from collections.abc import Iterator

from game.core.families import difficulty
from game.core.rules import Rules
from game.engine.advice import estimate
from game.engine.campaign.engine import CampaignEngine
from game.engine.tally import Tally
from game.rules.campaign.view import CampaignView

_RUNS = 400  # At each level, which gives its rate to within about five points.
_LEAST_RUNS = 40  # Before a rate is worth showing.
_RUNS_A_TURN = 2


def level_odds(rules: Rules[CampaignView]) -> Iterator[dict[int, float | None]]:
    """For the level of `rules` and then those below it, all on the same deals."""
    tallies = dict.fromkeys(range(difficulty(rules), 0, -1), Tally())
    rates: dict[int, float | None] = {}
    for level in [*tallies] * (_RUNS // _LEAST_RUNS):
        for _ in range(_LEAST_RUNS // _RUNS_A_TURN):
            at_level, first = rules.changed(level=level), tallies[level].games
            tallies[level] += CampaignEngine().play_chunk(
                at_level, "engine", 0, first, _RUNS_A_TURN
            )
            yield dict(rates)
        rates[level] = estimate(tallies[level].win_rate)
    yield rates

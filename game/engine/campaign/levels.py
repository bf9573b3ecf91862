"""The engine's win rate at every level, rough at first and then ever closer."""

from collections.abc import Iterator

from game.core.rules import Rules
from game.engine.advice import estimate
from game.engine.campaign.engine import CampaignEngine
from game.engine.tally import Tally
from game.rules.campaign.content import LEVELS
from game.rules.campaign.view import CampaignView

_RUNS = 200  # At each level. They give a rate to within about seven points.
_RUNS_A_TURN = 2
_LEAST_RUNS = 10


def level_odds(rules: Rules[CampaignView]) -> Iterator[dict[int, float | None]]:
    """The level of `rules` comes first in each round, so that its figure is the first shown."""
    levels = sorted(LEVELS, key=lambda level: level != rules.options["level"])
    tallies = dict.fromkeys(levels, Tally())
    for first in range(0, _RUNS, _LEAST_RUNS):
        for level in levels:
            for start in range(first, first + _LEAST_RUNS, _RUNS_A_TURN):
                at_level = rules.changed(level=level)
                tallies[level] += CampaignEngine().play_chunk(
                    at_level, "engine", 0, start, _RUNS_A_TURN
                )
                yield {
                    each: estimate(tally.win_rate) if tally.games >= _LEAST_RUNS else None
                    for each, tally in tallies.items()
                }

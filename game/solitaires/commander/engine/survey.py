"""Win rates under best play at every level, rough at once and then ever closer."""

from collections.abc import Generator, Iterator
from contextlib import suppress

from game.core.errors import RulesError
from game.core.rules import Rules
from game.engine.advice import estimate
from game.solitaires.commander.engine.results import MarchTally, Survey
from game.solitaires.commander.rules import LEVELS, Commander, CommanderView

BEST_PLAYER = "engine"
_BATCHES = 32
_FIRST_SHARE = 4  # The first answer, which covers every level, plays this fraction of a batch.


def more_games(rules: Commander, tally: MarchTally, share: int = 1) -> MarchTally:
    """Add a turn's worth of new games to a tally, or a fraction of that."""
    from game.solitaires.commander.engine.simulation import (  # These load numpy.
        batch_size,
        play_chunk,
    )

    games = batch_size(rules, BEST_PLAYER) // share
    return tally + play_chunk(rules, BEST_PLAYER, 0, tally.games, games)


def survey(rules: Commander) -> Generator[Survey, None, Survey]:
    levels = {}
    for level in LEVELS:
        with suppress(RulesError):
            levels[level] = rules.changed(level=level)
    tallies = {
        level: more_games(each, MarchTally(), _FIRST_SHARE) for level, each in levels.items()
    }
    turns = list(levels) * _BATCHES
    for turn, level in enumerate(turns):
        yield Survey(dict(tallies), turn / len(turns))
        tallies[level] = more_games(levels[level], tallies[level])
    final = Survey(tallies, 1.0)
    yield final
    return final


def level_odds(rules: Rules[CommanderView]) -> Iterator[dict[int, float | None]]:
    """Yield ever closer win rates under best play, with None for a level that cannot be played."""
    assert isinstance(rules, Commander)
    for found in survey(rules):
        rates = {level: estimate(tally.win_rate) for level, tally in found.tallies.items()}
        yield {level: rates.get(level) for level in LEVELS}

"""Plays many games of any solitaire, in this process or on several cores.

Games are cut into chunks whose size and seed depend on nothing but the request, so the result is
the same however the chunks are shared out.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from game.core.errors import RulesError, unknown
from game.core.rules import AnyRules
from game.engine.advice import has_engine
from game.engine.tally import Tally

_BLAS_THREADS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


class Simulator(Protocol):
    """The module `game.engine.<game>.simulation`."""

    PLAYERS: Sequence[str]  # The first is the default.

    def chunk_size(self, rules: Any, player: str) -> int: ...

    def play_chunk(self, rules: Any, player: str, seed: int, first: int, games: int) -> Tally: ...


class Chunk(NamedTuple):
    row: int
    rules: AnyRules
    player: str
    seed: int
    first: int
    games: int


def simulator_for(rules: AnyRules) -> Simulator:
    if not has_engine(rules):
        raise RulesError(f"{rules.game} has no simulator")
    simulator: Simulator = import_module(f"game.engine.{rules.game}.simulation")
    return simulator


def find_player(rules: AnyRules, name: str | None) -> str:
    players = simulator_for(rules).PLAYERS
    player = players[0] if name is None else name.strip().lower()
    if player not in players:
        raise RulesError(unknown(f"{rules.title} player", name, players))
    return player


def use_one_blas_thread() -> None:
    """Keep numpy to one core, here if it is not yet loaded and in every process started later."""
    os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))


def simulate(
    rows: Sequence[AnyRules],
    games: int,
    player: str | None = None,
    seed: int = 0,
    jobs: int = 1,
    on_played: Callable[[int], None] = lambda games: None,
) -> list[Tally]:
    """Play `games` games under each of the rules in `rows`."""
    from game.engine.pool import map_unordered

    use_one_blas_thread()
    tallies = [Tally()] * len(rows)
    with closing(map_unordered(_play, _chunks(rows, games, player, seed), jobs)) as results:
        for row, tally in results:
            tallies[row] += tally
            on_played(tally.games)
    return tallies


def _chunks(rows: Sequence[AnyRules], games: int, name: str | None, seed: int) -> Iterator[Chunk]:
    for row, rules in enumerate(rows):
        player = find_player(rules, name)
        size = simulator_for(rules).chunk_size(rules, player)
        for first in range(0, games, size):
            yield Chunk(row, rules, player, seed, first, min(size, games - first))


def _play(chunk: Chunk) -> tuple[int, Tally]:
    row, rules, player, seed, first, games = chunk
    return row, simulator_for(rules).play_chunk(rules, player, seed, first, games)

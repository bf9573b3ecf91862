"""Plays many games of any solitaire, in this process or on several cores.

Games are cut into chunks whose size and seed depend on nothing but the request, so the result is
the same however the chunks are shared out.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Generic, NamedTuple

from game.core.errors import RulesError, unknown
from game.core.rules import Rules, V
from game.engine.base import Engine
from game.engine.engines import require_engine
from game.engine.tally import Tally

_BLAS_THREADS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


class Chunk(NamedTuple, Generic[V]):
    row: int
    rules: Rules[V]
    player: str
    seed: int
    first: int
    games: int


def find_player(engine: Engine[V], rules: Rules[V], name: str | None) -> str:
    players = engine.players
    player = players[0] if name is None else name.strip().lower()
    if player not in players:
        raise RulesError(unknown("unknown {game} player {name}", name, players, game=rules.title))
    return player


def use_one_blas_thread() -> None:
    """Keep numpy to one core, here if it is not yet loaded and in every process started later."""
    os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))


def simulate(
    rows: Sequence[Rules[V]],
    games: int,
    player: str | None = None,
    seed: int = 0,
    jobs: int = 1,
    on_played: Callable[[int], None] = lambda games: None,
) -> list[Tally]:
    """Play `games` games under each of the rules in `rows`, which must all be of one kind."""
    from game.engine.pool import map_unordered

    use_one_blas_thread()
    engine, tallies = require_engine(rows[0]), dict[int, Tally]()
    chunks = _chunks(engine, rows, games, player, seed)
    with closing(map_unordered(partial(_play, engine), chunks, jobs)) as results:
        for row, tally in results:
            tallies[row] = tallies[row] + tally if row in tallies else tally
            on_played(tally.games)
    return [tallies[row] for row in range(len(rows))]


def _chunks(
    engine: Engine[V], rows: Sequence[Rules[V]], games: int, name: str | None, seed: int
) -> Iterator[Chunk[V]]:
    for row, rules in enumerate(rows):
        player = find_player(engine, rules, name)
        size = engine.chunk_size(rules, player)
        for first in range(0, games, size):
            yield Chunk(row, rules, player, seed, first, min(size, games - first))


def _play(engine: Engine[V], chunk: Chunk[V]) -> tuple[int, Tally]:
    row, rules, player, seed, first, games = chunk
    return row, engine.play_chunk(rules, player, seed, first, games)

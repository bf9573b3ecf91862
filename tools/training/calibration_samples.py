"""Positions from weak, middling and strong play, each with how the engine then fared."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from game.cli.progress import progress_bar
from game.core.record import Entry, Record
from game.core.rules import Status
from game.core.session import Session
from game.engine.calculation.advisor import chance_of
from game.engine.calculation.batches import Search, run_together
from game.engine.calculation.network import NEUTRAL, Network, network_for
from game.engine.calculation.outlook import Outlook
from game.engine.calculation.simulation import engine_game, new_game
from game.engine.calculation.tips import tip
from game.engine.pool import map_unordered
from game.rules.calculation import FOUNDATION_SIZE, Calculation, CalculationView

# How often each player makes a random move. Otherwise the weak one follows the rules of thumb,
# and the others the engine.
SLIPS = {"weak": 0.05, "middling": 0.15, "strong": 0.0}
_MOST_SLIPS = 0.8
_CHUNK = 30


class Sample(NamedTuple):
    rules: Calculation
    player: str
    won: bool
    path: list[tuple[float, int]]  # Value and stock: of the position, then of those that followed.


def fifth(chance: float) -> int:
    return min(int(chance * 5), 4)


def _slip_chance(rules: Calculation, player: str) -> float:
    """An easier game needs more slips before its result is in doubt."""
    ease = (1 + (FOUNDATION_SIZE - rules.ranks) // 2) * max(1, rules.piles - 3)
    return min(SLIPS[player] * ease, _MOST_SLIPS)


def collect(rules: Calculation, games: int, seed: str, jobs: int) -> list[Sample]:
    chunks = ((rules, seed, range(games)[at : at + _CHUNK]) for at in range(0, games, _CHUNK))
    results = {}
    with (
        progress_bar(rules.caption, games) as advance,
        closing(map_unordered(_collect_chunk, chunks, jobs)) as finished,
    ):
        for numbers, samples in finished:
            results[numbers.start] = samples
            advance(len(numbers))
    return [sample for start in sorted(results) for sample in results[start]]


def _collect_chunk(chunk: tuple[Calculation, str, range]) -> tuple[range, list[Sample]]:
    rules, seed, numbers = chunk
    # Which positions are picked must not depend on the calibration that they are to fit or test.
    network = replace(network_for(rules), calibration=NEUTRAL)
    players = list(SLIPS)
    searches = [
        _sample_game(network, rules, players[number % 3], random.Random(f"{seed}/{number}"))
        for number in numbers
    ]
    endings = [ending for found in run_together(network, searches) for ending in found]
    return numbers, run_together(network, endings)


def _sample_game(
    network: Network, rules: Calculation, player: str, generator: random.Random
) -> Search[Iterator[Search[Sample]]]:
    """Play a game, and pick one position from each fifth of the range that it visits."""
    session, visited = new_game(rules, generator), defaultdict(list)

    def meddle(view: CalculationView, outlook: Outlook) -> str | None:
        if view.stock > 1:
            visited[fifth(chance_of(network, outlook.best))].append((session.moves, view, outlook))
        if generator.random() < _slip_chance(rules, player):
            return generator.choice(rules.legal_moves(view))
        return tip(rules, view) if player == "weak" else None

    def endings() -> Iterator[Search[Sample]]:
        for positions in visited.values():
            moves, view, outlook = generator.choice(positions)
            # The pick depended on how this game went on, so the ending needs a fresh stock.
            unseen = generator.sample(session.deck[len(view.seen) :], view.stock)
            record = Record(rules, (*view.seen, *unseen), tuple(map(Entry, moves)))
            yield _finish(rules, player, record, outlook)

    yield from engine_game(rules, session, meddle)
    return endings()


def _finish(rules: Calculation, player: str, record: Record, start: Outlook) -> Search[Sample]:
    session, path = Session[CalculationView](record), []

    def note(view: CalculationView, outlook: Outlook) -> None:
        path.append((outlook.best.value, outlook.best.plan.open.bit_count()))

    yield from engine_game(rules, session, note, start)
    return Sample(rules, player, session.view.status is Status.WON, path)

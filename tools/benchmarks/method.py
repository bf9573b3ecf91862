"""How often the method wins, alone and with each idea of the path, and how fast it is judged."""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from statistics import median

from game.core.observation import Observation
from game.solitaires.calculation.course.path import CLASSIC, FULL, THREE_PILES
from game.solitaires.calculation.engine.engine import CalculationEngine
from game.solitaires.calculation.engine.method import AT_ONCE, EMPTY, Option, Table, distance
from game.solitaires.calculation.engine.simulation import new_game
from game.solitaires.calculation.engine.taught import taught_move
from game.solitaires.calculation.rules import Calculation

Chooser = Callable[[Table, list[Option]], Option]


def _nearest(table: Table, options: list[Option]) -> Option:
    return options[0]


def _keeping_a_pile(table: Table, options: list[Option]) -> Option:
    """While a ladder's last card is to come, one pile stays empty or has only last cards."""
    ranks = set(table.stock())
    last_to_come = any(not distance(job, EMPTY) for rank in ranks for job in table.free_jobs(rank))
    spare = {n for n, pile in enumerate(table.piles) if not any(distance(s, EMPTY) for s in pile)}

    def keeps_one(option: Option) -> bool:
        harmless = option.pile == AT_ONCE or not distance(option.slot, EMPTY)
        return harmless or not last_to_come or bool(spare - {option.pile})

    return next(filter(keeps_one, options), options[0])


def _wins(rules: Calculation, stock: Sequence[int], choose: Chooser, tidies: bool) -> bool:
    table = Table.bare(rules)
    for rank in stock:
        table.settle()
        table = table.tidied() if tidies else table
        table.settle()
        if not table.nearest(rank):
            if not (changed := table.way_out(rank)):
                return False
            table = changed
            table.settle()
        table.put(*choose(table, table.options(rank)))
    return True


_TRIALS = (
    (CLASSIC.rules, "the method alone", _nearest, False),
    (CLASSIC.rules, "keeping a pile for kings", _keeping_a_pile, False),
    (THREE_PILES.rules, "the method alone", _nearest, False),
    (THREE_PILES.rules, "keeping a pile for a #13", _keeping_a_pile, False),
    (THREE_PILES.rules, "changing jobs early as well", _keeping_a_pile, True),
)


def _seconds_to_follow(number: int) -> float:
    """The processor time to find the method's chance after every move of one of its games."""
    game, taught = new_game(FULL.rules, random.Random(number)), None
    while taught := taught_move(FULL.rules, game.view, taught.jobs if taught else {}):
        game.play(taught.move)
    start, critic = time.process_time(), CalculationEngine().critic(Observation.of(game))
    critic.chance(len(game.moves))
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.method", description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    games = parser.parse_args().games
    for rules, name, choose, tidies in _TRIALS:
        ranks = [rank for ladder in rules.sequences for rank in ladder[1:]]
        stocks = (random.Random(number).sample(ranks, len(ranks)) for number in range(games))
        won = sum(_wins(rules, stock, choose, tidies) for stock in stocks)
        print(f"{rules.caption}, {name}: {won / games:.1%}")
    print(f"Its chance at every move of a game: {median(map(_seconds_to_follow, range(9))):.2f} s")


if __name__ == "__main__":
    main()

"""Mines Calculation's puzzles from games played by simulated people."""

import argparse
import gzip
import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.cli.progress import progress_bar
from game.core.deals import Deal, random_deal
from game.core.observation import Observation
from game.core.record import Record
from game.core.rules import Status
from game.core.session import Session
from game.engine.advice import Advice
from game.engine.pool import map_unordered, usable_cores
from game.engine.simulation import use_one_blas_thread
from game.solitaires.calculation.engine.advisor import advise
from game.solitaires.calculation.engine.explain import plan_of
from game.solitaires.calculation.engine.loops import is_proved_lost
from game.solitaires.calculation.engine.method import Jobs, Table
from game.solitaires.calculation.engine.points import themed
from game.solitaires.calculation.engine.puzzles import PUZZLES, Puzzle, Theme
from game.solitaires.calculation.engine.taught import table_for
from game.solitaires.calculation.rules import DRAW, HAND, TRANSFERS, Calculation, CalculationView
from tools.puzzles.players import AUTHORS, SHORT_GAME_AUTHORS, rate

# The games played of each size: preset, ranks and piles.
GAMES = {
    ("aces", 7, 3): 960,
    ("aces", 7, 4): 1010,
    ("aces", 11, 3): 10,
    ("aces", 11, 4): 379,
    ("aces", 13, 3): 3,
    ("aces", 13, 4): 217,
    ("classic", 7, 3): 380,
    ("classic", 7, 4): 380,
    ("classic", 11, 4): 314,
    ("classic", 13, 4): 107,
}
GOOD = 0.03  # The most win chance that an answer gives up.
BAD = 0.25  # The least that a wrong move does: well over the 15 points that we promise.
_WORTH_SAVING = 0.6
_SHORT_PROOF = 150  # In positions. A longer proof is slow, and no person would find it.
_CARDS_APART = 4  # Between two puzzles of one game.
_LOOKS = 0.08  # The share of positions with no proof in which the engine, being slow, is asked.
_EMPTY_PILES = 0.17  # The share that is kept of the puzzles that an empty pile solves.

Game = Session[CalculationView]


def mine(task: tuple[Calculation, str]) -> list[Puzzle]:
    rules, seed = task
    generator = random.Random(seed)
    deal = random_deal(generator)
    author = generator.choice(AUTHORS if rules.ranks > 7 else SHORT_GAME_AUTHORS)
    game: Game = Session(Record.dealt(rules, deal))
    found: list[Puzzle] = []
    jobs: Jobs | None = {}
    next_card = 0
    while jobs is not None and game.view.status is Status.PLAYING and game.view.stock > 1:
        move, after = author.move(rules, game.view, jobs, generator)
        if move == DRAW and len(game.view.seen) >= next_card:
            for puzzle in islice(_after_any_draw(rules, deal, game, jobs, generator), 1):
                found.append(puzzle)
                next_card = len(game.view.seen) + _CARDS_APART
        game.play(move)
        table = table_for(rules, game.view, after)
        jobs = table.jobs(game.view) if table else None
    return [puzzle for puzzle in found if is_wanted(puzzle)]


def is_wanted(puzzle: Puzzle) -> bool:
    """Those that any empty pile solves would be half of all, and are soon learned."""
    if puzzle.theme is not Theme.EMPTY_PILE:
        return True
    uses_one = any(not puzzle.view.top(TRANSFERS[move][1]) for move in puzzle.answers)
    return not uses_one or random.Random(puzzle.id).random() < _EMPTY_PILES


def _after_any_draw(
    rules: Calculation, deal: Deal, game: Game, jobs: Jobs, generator: random.Random
) -> Iterator[Puzzle]:
    """Any rank of the stock might have come next, and some ask a better question than others."""
    moves = (*game.moves, DRAW)
    for card in {card.rank: card for card in game.state.unseen}.values():
        view = replace(game.view, hand=card, seen=(*game.view.seen, card))
        if asked := _ask(rules, view, moves, jobs, generator):
            answers, proved, advice = asked
            rating = rate(rules, view, answers, jobs, plan_of(advice), generator)
            yield themed(Puzzle(rules, deal, card, moves, answers, proved, Theme.ROOM, rating))


def _ask(
    rules: Calculation,
    view: CalculationView,
    line: tuple[str, ...],
    jobs: Jobs,
    generator: random.Random,
) -> tuple[tuple[str, ...], bool, Advice] | None:
    """The answers and whether they are proved, if every move is clearly right or clearly wrong."""
    moves, safe = rules.legal_moves(view), _own_moves(rules, view, jobs)
    if 2 * len(safe) > len(moves):
        return None
    risky = (move for move in moves if move not in safe)
    lost = [move for move in risky if is_proved_lost(rules, rules.after(view, move), _SHORT_PROOF)]
    worth_a_look = rules.ranks == 13 and view.stock < 32 and generator.random() < _LOOKS
    if len(lost) == len(moves) or not (2 * len(lost) >= len(moves) or worth_a_look):
        return None
    advice = advise(Observation(rules, view.seen, line))
    costs = {move: advice.win_chance - advice.chances[move] for move in moves}
    answers = tuple(move for move in moves if costs[move] <= GOOD)
    unproved = [move for move in moves if move not in (*answers, *lost)]
    # A short game is so seldom in doubt that its chances are the least well measured. And a
    # chance next to nothing, with no proof, is a search that gave up.
    clear = all(rules.ranks > 7 and costs[m] >= BAD and advice.chances[m] > 1e-4 for m in unproved)
    # A waste card that may as well go first only puts the question off.
    one_question = len({TRANSFERS[move][0] == HAND for move in answers}) == 1
    if clear and one_question and advice.win_chance >= _WORTH_SAVING:
        return (answers, not unproved, advice) if 2 * len(answers) <= len(moves) else None
    return None


def _own_moves(rules: Calculation, view: CalculationView, jobs: Jobs) -> set[str]:
    """The places for the card in hand that make no loop with these jobs."""
    table = Table.of(rules, view, jobs)
    return (
        {option.move for option in table.options(view.hand.rank)} if table and view.hand else set()
    )


def _tasks(seed: int, length: float) -> Iterator[tuple[Calculation, str]]:
    for (preset, ranks, piles), games in GAMES.items():
        rules = Calculation(preset=preset, ranks=ranks, piles=piles)
        for number in range(round(games * length)):
            yield rules, f"puzzles/{preset}/{ranks}/{piles}/{seed}/{number}"


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    rows = [
        (
            *(each.rules.preset, each.rules.ranks, each.rules.piles, int(str(each.deal))),
            *(str(each.hand), " ".join(each.moves), " ".join(each.answers)),
            *(each.proved, each.theme, each.rating),
        )
        for each in sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.id))
    ]
    path.write_bytes(gzip.compress(json.dumps(rows).encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles.mine", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--length", type=float, default=1.0, help="the share of the games to play")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--out", type=Path, default=PUZZLES)
    options = parser.parse_args()
    use_one_blas_thread()
    tasks = list(_tasks(options.seed, options.length))
    puzzles: list[Puzzle] = []
    with (
        progress_bar("Mining", len(tasks)) as advance,
        closing(map_unordered(mine, iter(tasks), options.jobs)) as results,
    ):
        for found in results:
            puzzles += found
            advance(1)
    write_puzzles(options.out, puzzles)
    print(f"{len(puzzles)} puzzles, {sum(puzzle.proved for puzzle in puzzles)} proved")
    print(dict(Counter(puzzle.theme.value for puzzle in puzzles)))


if __name__ == "__main__":
    main()

"""The point of a good answer to a puzzle, worked out from the cards so that its words are true."""

from dataclasses import dataclass, replace

from game.core.cards import Card
from game.solitaires.calculation.engine.method import EMPTY, Jobs, Table
from game.solitaires.calculation.engine.plans import LANE
from game.solitaires.calculation.engine.puzzles import Puzzle, Theme
from game.solitaires.calculation.engine.taught import table_for
from game.solitaires.calculation.rules import DRAW, HAND, TRANSFERS


@dataclass(frozen=True, slots=True)
class Point:
    theme: Theme
    move: str
    card: Card | None  # The one that moves. A draw has none.
    ladder: int  # Its job or, with `Theme.HOLD_BACK`, the ladder that it fits.
    other: Card | None  # The card that it covers, that alone changes job, or that waits in hand.
    pile: int  # That of the other card, or else the one that the card is laid on.
    jobs: Jobs  # After the move. They make no loop.


def point_of(puzzle: Puzzle, move: str) -> Point:
    """`move` is one of the puzzle's answers. The first idea that is true of it is its point."""
    rules, view = puzzle.rules, puzzle.view
    before = table_for(rules, view, {})
    read = before.jobs(view) if before else {}
    if move == DRAW:
        return Point(Theme.ROOM, move, None, 0, None, 0, read)
    (source, target), after = TRANSFERS[move], rules.after(view, move)
    card, under = view.top(source), view.top(target)
    assert card
    run = _run(before, card, target.number) if source == HAND and target.kind == "w" else {}
    table = table_for(rules, after, read | run)
    jobs = table.jobs(after) if table else {}
    ladder = target.number if target.kind == "f" else jobs.get(card, 0)
    changed = [other for other in jobs if read.get(other, jobs[other]) != jobs[other]]
    fits = [place.number for place in view.accepting(card)]

    def point(theme: Theme, other: Card | None = under, about: int = ladder) -> Point:
        piles = (number for number, pile in enumerate(view.wastes) if other in pile)
        return Point(theme, move, card, about, other, next(piles, target.number), jobs)

    if source != HAND and view.hand:
        return point(Theme.UNCOVER, view.hand)
    if target.kind == "f":
        return point(Theme.PLAY, None)
    if fits and not any("-f" in answer for answer in puzzle.answers):
        return point(Theme.HOLD_BACK, None, fits[0])
    if changed:
        return point(Theme.NEW_JOB, None if changed[1:] else changed[0])
    if not under or any(not view.top(TRANSFERS[it][1]) for it in _wrong_holds(puzzle)):
        return point(Theme.EMPTY_PILE)
    return point(Theme.RUN if run else Theme.LOOP if puzzle.proved else Theme.ROOM)


def _run(table: Table | None, card: Card, pile: int) -> dict[Card, int]:
    """The job, if there is one, that comes just before that of a pile's top card."""
    top = table.tops[pile] if table else EMPTY
    if table and top - 1 in table.free_jobs(card.rank) and not table.loops(top - 1, top):
        return {card: top // LANE}
    return {}


def _wrong_holds(puzzle: Puzzle) -> list[str]:
    moves = puzzle.rules.legal_moves(puzzle.view)
    return [move for move in moves if move.startswith("d-w") and move not in puzzle.answers]


def main_point(puzzle: Puzzle) -> Point:
    """Of all the answers, the one whose idea is the most particular. It gives the theme."""
    order = list(Theme)
    return min(
        (point_of(puzzle, it) for it in puzzle.answers), key=lambda it: order.index(it.theme)
    )


def themed(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, theme=main_point(puzzle).theme)

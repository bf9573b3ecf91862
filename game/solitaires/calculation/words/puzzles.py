"""A puzzle in words: its question, its theme, and the point of an answer."""

from game.core.cards import rank_name
from game.core.text import number, phrase, tr
from game.solitaires.calculation.engine.points import Point
from game.solitaires.calculation.engine.puzzles import Puzzle, Theme
from game.solitaires.calculation.rules import HAND, foundation_name

THEMES = {
    Theme.UNCOVER: phrase("Play before you cover"),
    Theme.HOLD_BACK: phrase("It fits, but wait"),
    Theme.NEW_JOB: phrase("Change a job"),
    Theme.PLAY: phrase("Play what fits"),
    Theme.EMPTY_PILE: phrase("The empty pile"),
    Theme.RUN: phrase("Build backwards"),
    Theme.LOOP: phrase("Avoid the loop"),
    Theme.ROOM: phrase("Leave room"),
}

_POINTS = {
    Theme.UNCOVER: phrase("Playing the {card} on {ladder} first makes room for the {other}."),
    Theme.HOLD_BACK: phrase("The {card} fits {ladder}, but must wait on pile {pile}."),
    Theme.NEW_JOB: phrase("The {card} is safe on pile {pile} with the jobs shown."),
    Theme.PLAY: phrase("The {card} fits {ladder}, so play it."),
    Theme.EMPTY_PILE: phrase("On the {other}, the {card} saves the empty pile for a later card."),
    Theme.RUN: phrase("On {ladder} the {other} follows the {card}, so they come off in order."),
    Theme.LOOP: phrase("Kept for {ladder}, the {card} can leave before the {other} under it."),
    Theme.ROOM: phrase("On the {other}, the {card} leaves room for the cards to come."),
}


def question(puzzle: Puzzle) -> str:
    """It names every kind of move that is open, and so hints at none."""
    view = puzzle.view
    if not view.hand:
        asked = tr("Play a waste card, or draw?") if view.stock else tr("Which card goes where?")
    elif any(source != HAND for source, _ in view.plays()):
        asked = tr("Place the {card}, or play a waste card first?", card=rank_name(view.hand.rank))
    elif view.accepting(view.hand):
        asked = tr("Play the {card}, or hold it on which pile?", card=rank_name(view.hand.rank))
    else:
        asked = tr("Which pile should hold the {card}?", card=rank_name(view.hand.rank))
    stake = tr("A wrong move loses.") if puzzle.proved else tr("A wrong move is costly.")
    return f"{asked} {stake}"


def point_words(point: Point) -> str:
    card, other = point.card, point.other
    if card is None:
        return tr("No waste card has to go yet, so draw.")
    if point.theme is Theme.EMPTY_PILE and other is None:
        return tr("On an empty pile, the {card} buries nothing.", card=rank_name(card.rank))
    if point.theme is Theme.NEW_JOB and other:
        return tr(
            "The {card} is safe there if the {other} on pile {pile} is kept for {ladder}.",
            card=rank_name(card.rank),
            other=rank_name(other.rank),
            pile=number(point.pile + 1),
            ladder=foundation_name(point.jobs[other]),
        )
    return tr(
        _POINTS[point.theme],
        card=rank_name(card.rank),
        other=rank_name(other.rank) if other else "",
        ladder=foundation_name(point.ladder),
        pile=number(point.pile + 1),
    )

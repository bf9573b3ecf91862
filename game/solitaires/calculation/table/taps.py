"""What a tap on the Calculation table means."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.cards import a_rank, rank_name
from game.core.text import tr
from game.solitaires.calculation.engine.loops import Job
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import (
    DRAW,
    HAND,
    WASTES,
    CalculationView,
    Place,
    foundation_name,
    transfer,
)
from game.solitaires.calculation.words.loops import job_name

STOCK, LADDERS = Place("s"), Place("l")


class Play(NamedTuple):
    move: str


class Selection(NamedTuple):
    """Places that light up, each with the move that a tap on it makes."""

    origin: Place
    moves: Mapping[Place, str]
    prompt: str
    against_tag: bool = False  # The lit foundations are not the one that the card is kept for.


class Refusal(NamedTuple):
    reason: str


def tap(
    books: Books, choice: Selection | None, place: Place, deliberate: bool = False
) -> Play | Selection | Refusal | None:
    """None means that the tap only puts the lights out, or came after the game was won."""
    if choice and place in choice.moves:
        return Play(choice.moves[place])
    if (choice and place == choice.origin) or not books.view.left:
        return None
    if place == STOCK:
        return Play(DRAW)
    if place == HAND:
        return _tap_hand(books.view, deliberate)
    return _tap_foundation(books, place) if place.kind == "f" else _tap_waste(books, place)


def _plays_from(view: CalculationView, source: Place) -> dict[Place, str]:
    return {target: transfer(source, target) for target in view.accepting(view.top(source))}


def _one_or_choice(origin: Place, moves: dict[Place, str], prompt: str) -> Play | Selection:
    return Play(*moves.values()) if len(moves) == 1 else Selection(origin, moves, prompt)


def _tap_hand(view: CalculationView, deliberate: bool) -> Play | Selection | Refusal:
    if view.hand is None:
        return Refusal(
            tr("Tap the stock to draw a card.") if view.stock else tr("The stock is empty.")
        )
    moves = _plays_from(view, HAND)
    if deliberate or len(moves) != 1:
        moves |= {pile: transfer(HAND, pile) for pile in WASTES[: len(view.wastes)]}
    return _one_or_choice(HAND, moves, tr("Tap a lit place to put the card there."))


def _tap_foundation(books: Books, place: Place) -> Play | Selection | Refusal:
    view = books.view
    moves = {source: transfer(source, place) for source, target in view.plays() if target == place}
    owner = books.next_for(place.number)  # A card goes to its own job with no question.
    next_rung = Job(place.number, len(view.foundations[place.number]))
    if books.marks and list(books.holds) == [next_rung]:
        owner = view.hand
    moves = {source: move for source, move in moves.items() if view.top(source) == owner} or moves
    if moves:
        return _one_or_choice(place, moves, tr("Several cards fit. Tap the one to play."))
    name, wanted = foundation_name(place.number), view.wanted(place.number)
    if wanted is None:
        return Refusal(tr("{foundation} is complete.", foundation=name))
    return Refusal(
        tr("{foundation} wants {rank}, and none is free.", foundation=name, rank=a_rank(wanted))
    )


def _tap_waste(books: Books, place: Place) -> Play | Selection | Refusal:
    view = books.view
    moves, top = _plays_from(view, place), view.top(place)
    if top and books.is_due(top):
        moves = {to: move for to, move in moves.items() if to.number == books.ladders[top]}
    if view.hand and moves and top in books.own and not books.is_due(top):
        prompt = tr(
            "Tap again to cover the {card}. It fits now, but is kept for {job}.",
            card=rank_name(top.rank),
            job=job_name(books.jobs[top]),
        )
        return Selection(place, moves | {place: transfer(HAND, place)}, prompt, against_tag=True)
    if view.hand:
        prompt = tr("Tap the pile again to cover it, or a lit foundation to play its top card.")
        return _one_or_choice(place, moves | {place: transfer(HAND, place)}, prompt)
    if top is None:
        return Refusal(
            tr("Draw a card first, then hold it here.") if view.stock else tr("Nothing is here.")
        )
    if not moves:
        return Refusal(tr("No foundation wants {rank} yet.", rank=a_rank(top.rank)))
    return _one_or_choice(place, moves, tr("It fits more than one foundation. Tap your choice."))

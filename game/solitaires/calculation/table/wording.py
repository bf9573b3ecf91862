"""What the Calculation board says."""

from collections.abc import Mapping, Sequence

from game.core.cards import Card, a_rank, rank_name
from game.core.rules import Status
from game.core.text import listed, phrase, tr, trc, trn
from game.solitaires.calculation.engine.loops import Job
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import HAND, Place, foundation_name
from game.solitaires.calculation.table.taps import STOCK
from game.solitaires.calculation.words.loops import job_name
from game.ui.boards.card_names import card_name, spoken_rank

# By whether several waste cards fit, and whether there is a card to draw.
_WASTE_FITS = {
    (False, False): phrase("The {card} fits a foundation. Tap it to play it."),
    (False, True): phrase("The {card} fits a foundation. Tap it to play it, or draw."),
    (True, False): phrase("More than one waste card fits. Tap the one to play."),
    (True, True): phrase("More than one waste card fits. Tap one to play it, or draw."),
}


def prompt(books: Books, controlled: bool, marking: bool) -> str:
    view = books.view
    if view.status is not Status.PLAYING:
        return tr("Every card is home!") if view.status is Status.WON else tr("No card can move.")
    if not controlled:
        return trn(
            "{count} card to go, {stock} of them in the stock.",
            "{count} cards to go, {stock} of them in the stock.",
            view.left,
            stock=view.stock,
        )
    tops = [pile[-1] for pile in view.wastes if pile]
    if (books.own or books.planned) and (due := next(filter(books.is_due, tops), None)):
        return tr(
            "The {card} on pile {pile} is due on {ladder}.",
            card=rank_name(due.rank),
            pile=books.piles[due] + 1,
            ladder=foundation_name(books.ladders[due]),
        )
    if view.hand:
        return _hand_prompt(books, view.hand, marking)
    # A card is left where it is until its own job comes up, unless nothing else can be done.
    plays = books.ready or ([] if view.stock else view.plays())
    fitting = [card for card in tops if any(view.top(source) == card for source, _ in plays)]
    if not view.seen:
        return tr("Build every card onto the four foundations. Tap the stock to draw.")
    if not fitting and marking and (untagged := books.untagged):
        return tr(
            "The {card} on pile {pile} has no tag. To give it one, tap its rung in the grid.",
            card=rank_name(untagged[0].rank),
            pile=books.piles[untagged[0]] + 1,
        )
    if not fitting:
        return tr("Tap the stock to draw a card.")
    return tr(_WASTE_FITS[len(fitting) > 1, view.stock > 0], card=rank_name(fitting[0].rank))


def _hand_prompt(books: Books, hand: Card, marking: bool) -> str:
    fits = [place.number for place in books.view.accepting(hand)]
    if free := [foundation_name(ladder) for ladder in fits if not books.next_for(ladder)]:
        return tr(
            "It fits {foundations}. Play it, or hold it on a waste pile.", foundations=listed(free)
        )
    if fits and (owner := books.next_for(fits[0])):
        return tr(
            "It fits {foundation}, but that rung is promised to pile {pile}.",
            foundation=foundation_name(fits[0]),
            pile=books.piles[owner] + 1,
        )
    if marking and books.marks and not any(books.holds.values()):
        return tr("Every choice makes a loop. To change a card's job, drag its tag.")
    if marking and books.marks and len(books.holds) > 1:
        return tr("Tap a pile for the job that it shows, or tap another job first.")
    if marking and len(books.holds) > 1 and not any(books.view.wastes):
        return tr("Hold it on a waste pile. To tag your cards, tap a job first.")
    return tr("No foundation wants {rank} yet. Hold it on a waste pile.", rank=a_rank(hand.rank))


def chosen_prompt(card: Card, job: Job) -> str:
    return tr(
        "Tap a pile to keep the {card} for {job}.", card=rank_name(card.rank), job=job_name(job)
    )


def picked_prompt(card: Card, roams: bool) -> str:
    name = rank_name(card.rank)
    if roams:
        return tr("Tap a job for the {card}, or another waste card.", card=name)
    return tr("Tap a job for the {card}.", card=name)


def no_rung(card: Card, foundation: Place) -> str:
    name = foundation_name(foundation.number)
    return tr("{foundation} already has {rank}.", foundation=name, rank=a_rank(card.rank))


def place_name(place: Place) -> str:
    if place == STOCK:
        return tr("Draw from the stock")
    if place == HAND:
        return tr("Drawn card")
    if place.kind == "w":
        return tr("Waste pile {pile}", pile=place.number + 1)
    return foundation_name(place.number)


def jobs(books: Books) -> str:
    return listed(
        tr("{card} for {ladder}", card=card_name(card), ladder=job_name(job))
        for card, job in books.jobs.items()
    )


def pile(cards: Sequence[Card], jobs: Mapping[Card, Job]) -> str:
    """From the top down, and by rank alone, since suits never matter."""

    def named(card: Card) -> str:
        if card not in jobs:
            return spoken_rank(card.rank)
        return tr("{card} for {ladder}", card=spoken_rank(card.rank), ladder=job_name(jobs[card]))

    if not cards:
        return tr("Empty")
    top, *under = map(named, reversed(cards))
    return tr("{top}, on {under}", top=top, under=listed(under)) if under else top


def contents(books: Books, place: Place) -> str:
    """All that a sighted player can read of a place, its ladder included."""
    rules, view = books.rules, books.view
    if place == STOCK:
        return trn("{count} card", "{count} cards", view.stock)
    if place == HAND:
        return card_name(view.hand) if view.hand else tr("Empty")
    if place.kind == "w":
        return pile(view.wastes[place.number], books.jobs)
    wanted = rules.sequences[place.number][len(view.foundations[place.number]) :]
    if not wanted:
        return trc("a complete foundation", "Done")
    if later := listed(map(spoken_rank, wanted[1:])):
        return tr("Wants {rank}, then {later}", rank=a_rank(wanted[0]), later=later)
    return tr("Wants {rank} to finish", rank=a_rank(wanted[0]))

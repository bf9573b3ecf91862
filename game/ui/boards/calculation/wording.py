"""What the Calculation board says."""

from game.core.cards import a_rank
from game.core.rules import Status
from game.core.text import phrase, tr, trn
from game.rules.calculation import HAND, Calculation, CalculationView, Place, foundation_name
from game.ui.boards.calculation.taps import STOCK
from game.ui.boards.card_names import card_name, rank_name

# By how many foundations want the card. The fields are their steps.
_FITS = (
    phrase("It fits By {a}s. Play it, or hold it on a waste pile."),
    phrase("It fits By {a}s and {b}s. Play it, or hold it on a waste pile."),
    phrase("It fits By {a}s and {b}s and {c}s. Play it, or hold it on a waste pile."),
    phrase("It fits By {a}s and {b}s and {c}s and {d}s. Play it, or hold it on a waste pile."),
)


def prompt(view: CalculationView, controlled: bool) -> str:
    if view.status is not Status.PLAYING:
        return tr("Every card is home!") if view.status is Status.WON else tr("No card can move.")
    if not controlled:
        return trn(
            "{count} card to go, {stock} of them in the stock.",
            "{count} cards to go, {stock} of them in the stock.",
            view.left,
            stock=view.stock,
        )
    if view.hand and (fits := view.accepting(view.hand)):
        steps = {field: place.number + 1 for field, place in zip("abcd", fits, strict=False)}
        return tr(_FITS[len(steps) - 1], **steps)
    if view.hand:
        rank = a_rank(view.hand.rank)
        return tr("No foundation wants {rank} yet. Hold it on a waste pile.", rank=rank)
    if not any(view.plays()):
        return tr("Tap the stock to draw a card.")
    if view.stock:
        return tr("A waste card fits. Tap it to play it, or draw.")
    return tr("A waste card fits. Tap it to play it.")


def place_name(place: Place) -> str:
    if place == STOCK:
        return tr("Stock")
    if place == HAND:
        return tr("Drawn card")
    if place.kind == "w":
        return tr("Waste pile {pile}", pile=place.number + 1)
    return tr("Foundation {name}", name=foundation_name(place.number))


def contents(rules: Calculation, view: CalculationView, place: Place) -> str:
    """All that a sighted player can read of a place, its ladder included."""
    if place == STOCK:
        return trn("{count} card", "{count} cards", view.stock)
    if place == HAND:
        return card_name(view.hand) if view.hand else tr("Empty")
    if place.kind == "w":
        cards = ", ".join(map(card_name, reversed(view.wastes[place.number])))
        return tr("From the top: {cards}", cards=cards) if cards else tr("Empty")
    wanted = rules.sequences[place.number][len(view.foundations[place.number]) :]
    if not wanted:
        return tr("Done")
    if later := ", ".join(map(rank_name, wanted[1:])):
        return tr("Wants {rank}, then {later}", rank=a_rank(wanted[0]), later=later)
    return tr("Wants {rank} to finish", rank=a_rank(wanted[0]))

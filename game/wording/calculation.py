"""Calculation's hints in words."""

from game.core.cards import Card
from game.core.text import phrase, tr, trn
from game.engine.calculation import reasons
from game.rules.calculation import DRAW, TRANSFERS, foundation_name
from game.wording.base import say

# Each rank has its own messages, article included, since gender and case vary with the noun.
_RANKS = (
    (phrase("The ace"), phrase("the ace")),
    (phrase("The 2"), phrase("the 2")),
    (phrase("The 3"), phrase("the 3")),
    (phrase("The 4"), phrase("the 4")),
    (phrase("The 5"), phrase("the 5")),
    (phrase("The 6"), phrase("the 6")),
    (phrase("The 7"), phrase("the 7")),
    (phrase("The 8"), phrase("the 8")),
    (phrase("The 9"), phrase("the 9")),
    (phrase("The 10"), phrase("the 10")),
    (phrase("The jack"), phrase("the jack")),
    (phrase("The queen"), phrase("the queen")),
    (phrase("The king"), phrase("the king")),
)


def _subject(card: Card) -> str:
    return tr(_RANKS[card.rank - 1][0])


def _object(card: Card) -> str:
    return tr(_RANKS[card.rank - 1][1])


@say.register
def _nothing_fits(reason: reasons.NothingFits) -> str:
    if reason.wastes_empty:
        return tr("Draw a card.")
    return tr("No waste card fits a foundation, so draw.")


@say.register
def _draw_instead(reason: reasons.DrawInstead) -> str:
    return tr(
        "Draw. {The_card} fits {foundation} now, but the plan keeps it for {other}.",
        The_card=_subject(reason.card),
        foundation=foundation_name(reason.fits),
        other=foundation_name(reason.kept_for),
    )


@say.register
def _wanted(reason: reasons.Wanted) -> str:
    name = foundation_name(reason.foundation)
    if reason.fits_others:
        return tr(
            "{The_card} fits more than one foundation. {foundation} needs it most.",
            The_card=_subject(reason.card),
            foundation=name,
        )
    return tr("{foundation} wants {the_card} now.", foundation=name, the_card=_object(reason.card))


@say.register
def _can_follow(reason: reasons.CanFollow) -> str:
    return tr("{The_card} can follow it.", The_card=_subject(reason.card))


@say.register
def _play_first(reason: reasons.PlayFirst) -> str:
    return tr("Play it before you place {the_card}.", the_card=_object(reason.hand))


@say.register
def _uncovers(reason: reasons.Uncovers) -> str:
    if reason.card is None:
        return tr("That empties a pile.")
    return tr("That uncovers {the_card}.", the_card=_object(reason.card))


@say.register
def _hold_instead(reason: reasons.HoldInstead) -> str:
    return tr(
        "{The_card} fits {foundation} now, but keep it for {other}.",
        The_card=_subject(reason.card),
        foundation=foundation_name(reason.fits),
        other=foundation_name(reason.kept_for),
    )


@say.register
def _waits(reason: reasons.Waits) -> str:
    return trn(
        "Keep {the_card} for {foundation}, which needs one other card first.",
        "Keep {the_card} for {foundation}, which needs {count} other cards first.",
        reason.cards_first,
        the_card=_object(reason.card),
        foundation=foundation_name(reason.kept_for),
    )


@say.register
def _covers_nothing(reason: reasons.CoversNothing) -> str:
    return tr("On an empty pile it buries nothing.")


@say.register
def _covers_other(reason: reasons.CoversOther) -> str:
    return tr(
        "{The_card} under it goes to {foundation} later.",
        The_card=_subject(reason.card),
        foundation=foundation_name(reason.kept_for),
    )


@say.register
def _covers_successor(reason: reasons.CoversSuccessor) -> str:
    card = _subject(reason.card)
    if reason.is_next:
        return tr("{The_card} under it goes there straight after it.", The_card=card)
    return tr("{The_card} under it goes there later.", The_card=card)


@say.register
def _no_plan(reason: reasons.NoPlan) -> str:
    if not reason.proved_lost:
        return tr("No way to win has been found.")
    if reason.stock:
        return tr("No order of the stock can win now.")
    return tr("The waste piles can no longer be cleared.")


@say.register
def _play_on(reason: reasons.PlayOn) -> str:
    if reason.move == DRAW:
        return tr("Draw, and play what you can.")
    if TRANSFERS[reason.move][1].kind == "f":
        return tr("This card still fits, and scores.")
    return tr("Hold this card, and play what you can.")

"""Calculation's method in words: its rules, its reasons for a move, and the slips from it."""

from game.core.cards import Card, rank_name
from game.core.text import number, phrase, tr
from game.solitaires.calculation.engine.loops import Loop
from game.solitaires.calculation.engine.slips import Idea, Slip
from game.solitaires.calculation.engine.taught import Taught, Why
from game.solitaires.calculation.rules import DRAW, TRANSFERS, foundation_name
from game.solitaires.calculation.words.loops import loop_sentence, rung_number
from game.solitaires.calculation.words.rule_names import RULE_NAMES
from game.wording.moments import Note, note_on

_SLIPS = {
    Idea.PROMISED: phrase("That rung of {ladder} was the job of the {card} in the waste."),
    Idea.OTHER_JOB: phrase("The {card} fitted there, but its job was on {ladder}."),
    Idea.DUE: phrase("The {card} was due on {ladder}, and should have gone first."),
    Idea.FITS: phrase("The {card} could go straight onto {ladder}."),
    Idea.NEARER: phrase("The {card} had a nearer number to lie on."),
    Idea.LOOP: phrase("The {card} made a loop there, whatever jobs the cards are given."),
    Idea.LOOP_OF_JOBS: phrase("With the jobs given so far, the {card} made a loop there."),
    Idea.BEYOND: phrase("That left too little room for the cards to come."),
}

_WHYS = {
    Why.DRAW: phrase("Draw a card."),
    Why.WAIT: phrase("Draw. The {card} fits now, but its job is on {ladder}."),
    Why.DUE: phrase("The {card} is due on {ladder}, so play it."),
    Why.FITS: phrase("The {card} fits {ladder}, so play it."),
    Why.LOWER: phrase("The {card} fits twice. Play it on the lower number, {rung} on {ladder}."),
    Why.EMPTY: phrase("The {card} is {rung} on {ladder}. An empty pile counts as {near}."),
    Why.NEAREST: phrase("The {card} is {rung} on {ladder}, nearest to the {near} on pile {pile}."),
}


def keep_sentence(card: Card, pile: int, ladder: int) -> str:
    return tr(
        "Keep the {card} on pile {pile} for {ladder}.",
        card=rank_name(card.rank),
        pile=number(pile + 1),
        ladder=foundation_name(ladder),
    )


def change_sentence(taught: Taught) -> str:
    """Which held cards must first take other jobs, or nothing if none must."""
    if len(taught.changed) > 2:
        return tr("Several cards must change jobs.")
    return " ".join(keep_sentence(card, pile, taught.jobs[card]) for card, pile in taught.changed)


def taught_words(taught: Taught) -> str:
    why = tr(
        _WHYS[taught.why],
        card=rank_name(taught.card.rank) if taught.card else "",
        ladder=foundation_name(taught.ladder),
        rung=rung_number(taught.rung - 1),
        near=rung_number(taught.near - 1),
        pile=number(TRANSFERS[taught.move][1].number + 1) if taught.move != DRAW else "",
    )
    loops = tr("Anything nearer makes a loop.") if taught.nearer_loops else ""
    return " ".join(filter(None, (change_sentence(taught), why, loops)))


def slip_words(slip: Slip) -> str:
    fields = {"card": rank_name(slip.card.rank), "ladder": foundation_name(slip.ladder)}
    return tr(_SLIPS[slip.idea], **fields)


@note_on.register
def _note(slip: Slip) -> Note:
    loop, words = slip.loop, slip_words(slip)
    facts: dict[str, object] = {"reason": words, "rule": slip.rule, "idea": slip.idea}
    return Note(
        tr(RULE_NAMES[slip.rule]),
        f"{words} {loop_sentence(loop)}" if loop else words,
        taught_words(slip.taught) if slip.taught else "",
        facts | {"loop": _loop_facts(loop) if loop else None},
        seen_after=loop is not None,
    )


def _loop_facts(loop: Loop) -> dict[str, object]:
    cards = [
        {"card": str(m.card), "ladder": m.job.ladder + 1, "rung": m.job.rung + 1, "link": m.link}
        for m in loop.members
    ]
    return {"cards": cards, "reason": loop_sentence(loop)}

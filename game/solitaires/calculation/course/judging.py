"""How the tutor reads a move: whether it loses, and whether it is the method's."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.cards import Card, rank_name
from game.core.text import number, tr
from game.course.lessons import Answer, Position, Showing
from game.solitaires.calculation.engine.loops import Loop, can_be_won, explain_loss, marked_loop
from game.solitaires.calculation.engine.marks import Changes
from game.solitaires.calculation.engine.method import EMPTY, Jobs, Table, distance, height
from game.solitaires.calculation.engine.plans import LANE
from game.solitaires.calculation.engine.slips import Idea, jobs_after, slip
from game.solitaires.calculation.engine.taught import Taught, Why, table_for, taught_move
from game.solitaires.calculation.rules import (
    DRAW,
    HAND,
    TRANSFERS,
    Calculation,
    CalculationView,
    foundation_name,
)
from game.solitaires.calculation.words.loops import rung_number
from game.solitaires.calculation.words.method import change_sentence, slip_words, taught_words

Now = Position[CalculationView]


@dataclass(frozen=True, slots=True)
class Teaching:
    """What a lesson lays over Calculation's table."""

    loop: Loop | None = None
    job: tuple[Card, int] | None = None  # A card, and the ladder that is pointed out for it.
    on_mark: Callable[[Changes], object] | None = None
    tagged: bool = True  # Whether jobs are shown at all.
    hasty: bool = False  # As on a live table. Otherwise a tap on the drawn card only picks it up.


def rules_of(now: Now) -> Calculation:
    assert isinstance(now.rules, Calculation)
    return now.rules


def table_of(now: Now) -> Table | None:
    return table_for(rules_of(now), now.view, now.marks)


def jobs_of(now: Now) -> Jobs:
    """A job for every waste card, with no loop. They are the marks, as far as those work."""
    table = table_of(now)
    return table.jobs(now.view) if table else {}


def taught(now: Now) -> Taught | None:
    return taught_move(rules_of(now), now.view, now.marks)


def is_lost(now: Now) -> bool:
    return not taught(now) and can_be_won(rules_of(now), now.view) is False


def _loop_after(now: Now, move: str, card: Card | None) -> Teaching:
    """The loop that a losing move makes with the jobs in play, or else any through the card."""
    rules, after, marks = rules_of(now), now.after(move).view, now.marks
    jobs = {**jobs_after(rules, now.view, jobs_of(now), move), **marks}
    own = marked_loop(rules, after, jobs) if marks else None
    return Teaching(own or explain_loss(rules, after, jobs, card))


def how_it_loses(now: Now, move: str) -> list[Showing]:
    """The pages that show a move losing the game. There are none if it does not."""
    after = now.after(move)
    if not is_lost(after):
        return []
    if (hand := after.view.hand) and table_of(after):
        words = tr("Now there is no safe place for the {card}.", card=rank_name(hand.rank))
        return no_place(after, words)
    source, target = TRANSFERS[move]
    card, words = now.view.top(source), tr("Stuck!")
    assert card
    taken = (card.rank, target.number) if target.kind == "f" else None
    for pile, cards in enumerate(after.view.wastes, 1):
        for robbed in (other for other in cards if (other.rank, now.marks.get(other)) == taken):
            fields = {"card": rank_name(robbed.rank), "pile": number(pile)}
            card, words = robbed, tr("The {card} on pile {pile} needed that rung.", **fields)
    return [Showing(words, about=_loop_after(now, move, card))]


def no_place(now: Now, words: str, *moves: str) -> list[Showing]:
    """First the drawn card that has nowhere to go, and then what its nearest number leads to."""
    table, hand = table_of(now), now.view.hand
    assert table and hand
    move = table.options(hand.rank, loops_too=True)[0].move
    return [
        Showing(words, moves),
        Showing(tr("Here is one try."), [move], _loop_after(now, move, hand)),
    ]


def new_jobs(after: Now) -> str:
    """Words for any tags that the tutor must change to keep the position free of loops."""
    jobs = jobs_of(after)
    changed = [card for card in jobs if after.marks.get(card) not in (None, jobs[card])]
    if len(changed) > 1:
        return tr("That works, but only if some cards change jobs. See their new tags.")
    for card in changed:
        return tr(
            "That works, because the {card} can change its job to {ladder}.",
            card=rank_name(card.rank),
            ladder=foundation_name(jobs[card]),
        )
    return ""


def departure(now: Now, move: str) -> str:
    """How a move differs from the method's, or nothing if the method thinks it as good."""
    rules, best, table = rules_of(now), taught(now), table_of(now)
    if not (best and table) or best.changed or move == DRAW:
        return ""
    (source, target), hand = TRANSFERS[move], now.view.hand
    card = now.view.top(source)
    if move == best.move and target.kind == "f":
        return ""
    if card and source != HAND and best.jobs[card] == target.number:
        return ""  # Waste cards that are due may go in any order.
    apart = source == HAND and best.why is Why.DUE and target not in TRANSFERS[best.move]
    if apart and not departure(now.after(best.move), move):
        return ""  # The method makes the same move once the waste card has gone.
    if not (hand and target.kind == "w" and best.holds):
        found = slip(rules, now.view, table.jobs(now.view), move, best.move)
        if found.idea is Idea.FITS and target.kind == "f":
            return taught_words(best)  # It was played, but not on the lower number.
        return slip_words(found) if found.rule else ""
    chosen, top = now.marks.get(hand), table.tops[target.number]
    first, *_ = options = table.options(hand.rank)
    own = next((it for it in options if it.move == move and chosen in (None, it.ladder)), None)
    if own is None:
        return tr("With the jobs shown, that is a loop.")
    best_top = table.tops[first.pile]
    if distance(own.slot, top) > distance(first.slot, best_top):
        under = now.view.top(target)
        near = rules.sequences[top // LANE].index(under.rank) if under else rules.ranks - 1
        return tr(
            "{rung} on {near} can work, but there is a nearer number.",
            rung=rung_number(rules.sequences[own.ladder].index(hand.rank)),
            near=rung_number(near),
        )
    if (height(own.slot), height(top)) < (height(first.slot), height(best_top)):
        return tr("That is as near as any. But on a tie, take the higher number.")
    if top == EMPTY != best_top:
        return tr("That is as near as any. But on a tie, save the empty pile.")
    return ""


def pointed_out(now: Now) -> Answer:
    """The method's next step or, if it is stuck, a move that works once several jobs change."""
    if not (best := taught(now)):
        moves = (move for move in now.rules.legal_moves(now.view) if not is_lost(now.after(move)))
        return Answer(next(moves), tr("This is the way out. Several cards must change jobs."))
    for card, _ in best.changed:
        words = tr("To avoid a loop: {change}", change=change_sentence(best))
        return Answer(None, words, Teaching(job=(card, best.jobs[card])))
    return Answer(best.move, taught_words(best), Teaching(job=best.holds))

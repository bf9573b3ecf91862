"""Jobs and loops in words."""

from game.core.cards import rank_name
from game.core.text import phrase, tr, trn
from game.solitaires.calculation.engine.loops import Job, Loop
from game.solitaires.calculation.rules import foundation_name

_LOOPS = {
    2: phrase("On {ladder}, the {a} waits for the {b}, which lies under it."),
    # Translators: each letter is a card's rank.
    4: phrase(
        "The {a} waits for the {b}, which lies under the {c}, which waits for the {d}, "
        "which lies under the {a}."
    ),
    6: phrase(
        "The {a} waits for the {b}, which lies under the {c}, which waits for the {d}, "
        "which lies under the {e}, which waits for the {f}, which lies under the {a}."
    ),
}


def rung_number(rung: int) -> str:
    """A rung's place on its ladder, given from 0. The sign keeps it from reading as a rank."""
    # Translators: a rung's number. Keep a short sign before it, so that it cannot be a card's rank.
    return tr("#{number}", number=rung + 1)


def job_name(job: Job) -> str:
    # Translators: a job, such as "By 3s #9".
    return tr("{ladder} {rung}", ladder=foundation_name(job.ladder), rung=rung_number(job.rung))


def _member_name(loop: Loop, number: int) -> str:
    """Two cards of one rank are told apart by their foundations."""
    member = loop.members[number]
    name = rank_name(member.card.rank)
    if sum(other.card.rank == member.card.rank for other in loop.members) == 1:
        return name
    return f"{name} ({foundation_name(member.job.ladder)})"


def loop_sentence(loop: Loop) -> str:
    cards = [member.card for member in loop.members]
    if len(cards) not in _LOOPS:
        return trn(
            "The {card} waits for itself, round a loop of {count} card.",
            "The {card} waits for itself, round a loop of {count} cards.",
            len(cards),
            card=rank_name(cards[0].rank),
        )
    names = [_member_name(loop, number) for number in range(len(cards))]
    fields = dict(zip("abcdef", names, strict=False))
    ladder = foundation_name(loop.members[0].job.ladder)
    return tr(_LOOPS[len(cards)], ladder=ladder, **fields)

"""The books that the table keeps: all that follows from the marks with pencil and paper."""

from collections.abc import Callable, Mapping
from functools import cached_property

from game.core.cards import Card
from game.core.marks import Mark
from game.core.session import Step
from game.solitaires.calculation.engine.loops import (
    Job,
    Loop,
    jobs_left,
    loop_through,
    marked_loop,
    with_forced,
)
from game.solitaires.calculation.rules import (
    HAND,
    WASTES,
    Calculation,
    CalculationView,
    Place,
    transfer,
)

Changes = Mapping[Card, int | None]  # Each card's new ladder, or None to rub its mark out.


def marks_at(rules: Calculation, step: Step[CalculationView]) -> dict[Card, int]:
    return rules.standing_marks(step.view, step.noted())


def log_marks(log: Callable[[Mark], object], changes: Changes) -> None:
    for card, ladder in changes.items():
        log(Mark.of(card, ladder))


class Books:
    """One position with its jobs. Where the player's `marks` are silent, a `plan` fills in."""

    def __init__(
        self,
        rules: Calculation,
        view: CalculationView,
        marks: Mapping[Card, int],
        plan: Mapping[Card, int],
        tagged: bool = True,
    ) -> None:
        self.rules, self.view, self.marks = rules, view, marks
        self.own = rules.standing_marks(view, marks)
        self.planned = {card: ladder for card, ladder in plan.items() if card not in self.own}
        self.jobs = with_forced(rules, view, {**self.planned, **self.own}) if tagged else {}
        self.promised = {job: card for card, job in self.jobs.items()}
        self.piles = {card: number for number, pile in enumerate(view.wastes) for card in pile}

    @cached_property
    def ladders(self) -> dict[Card, int]:
        return {card: job.ladder for card, job in self.jobs.items()}

    @cached_property
    def loop(self) -> Loop | None:
        return marked_loop(self.rules, self.view, self.ladders)

    @property
    def untagged(self) -> list[Card]:
        """The waste cards that have no job, for a player who has begun to give them."""
        return [card for card in self.piles if card not in self.jobs] if self.marks else []

    def rungs(self, card: Card) -> list[Job]:
        return jobs_left(self.rules, self.view, card)

    def next_for(self, ladder: int) -> Card | None:
        """The waste card to which a foundation's next rung is promised."""
        return self.promised.get(Job(ladder, len(self.view.foundations[ladder])))

    def is_due(self, card: Card | None) -> bool:
        return card in self.jobs and self.next_for(self.jobs[card].ladder) == card

    @cached_property
    def ready(self) -> list[tuple[Place, Place]]:
        """The plays that keep to the jobs: the card has no other, and the rung no other card."""
        return [
            (source, target)
            for source, target in self.view.plays()
            if (card := self.view.top(source)) == self.next_for(target.number)
            or not (card in self.jobs or self.next_for(target.number))
        ]

    @cached_property
    def holds(self) -> dict[Job, frozenset[int]]:
        """Each free job of the card in hand, with the piles on which it would make no loop."""
        card = self.view.hand
        if card is None:
            return {}
        piles = WASTES[: len(self.view.wastes)]
        laid = [self.rules.after(self.view, transfer(HAND, pile)) for pile in piles]
        return {
            job: frozenset(
                n for n, view in enumerate(laid) if not self.loops({card: job.ladder}, view)
            )
            for job in self.rungs(card)
            if job not in self.promised
        }

    @cached_property
    def looping_plays(self) -> dict[Place, Card]:
        """By foundation, a card that would take a promised rung and leave its owner in a loop.

        Of several cards that fit, the one that counts is the owner, and then the card in hand.
        """
        view, sources = self.view, dict[Place, Place]()
        for source, target in view.plays():
            if target not in sources or view.top(source) == self.next_for(target.number):
                sources[target] = source
        return {
            target: card
            for target, source in sources.items()
            if (card := view.top(source))
            and self.loops({}, self.rules.after(view, transfer(source, target)))
        }

    def safe_jobs(self, pile: int) -> list[Job]:
        return [job for job, piles in self.holds.items() if pile in piles]

    def change(self, card: Card, job: Job) -> Changes:
        """Give a waste card a job. If another card had it, the two exchange.

        Given the job that it is marked for already, the card loses its mark.
        """
        other = self.promised.get(job)
        if other is None or other == card:
            return {card: None if self.own.get(card) == job.ladder else job.ladder}
        return {other: self.ladders.get(card), card: job.ladder}

    def loops(self, changes: Changes, view: CalculationView) -> bool:
        """Whether, with these changes and in this view, a card with a new job is in a loop."""
        ladders = {card: n for card, n in {**self.ladders, **changes}.items() if n is not None}
        jobs = with_forced(self.rules, view, ladders)
        new = (card for card, job in jobs.items() if self.jobs.get(card) != job)
        return any(loop_through(card, jobs, view) for card in new)

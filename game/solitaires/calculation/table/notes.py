"""What can be laid over the Calculation table, beyond what any board takes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.core.cards import Card
from game.solitaires.calculation.course.judging import Teaching
from game.solitaires.calculation.engine.explain import plan_of
from game.solitaires.calculation.engine.loops import Loop
from game.solitaires.calculation.engine.marks import Changes
from game.solitaires.calculation.engine.slips import Slip
from game.ui.boards.board import Annotations


@dataclass(frozen=True)
class JobNotes(Annotations):
    plan: Mapping[Card, int] = field(default_factory=dict)  # Jobs for the cards with no mark.
    marks: Mapping[Card, int] | None = None  # In place of those in the game's own log.
    on_mark: Callable[[Changes], object] | None = None  # With none, nobody can mark.
    job: tuple[Card, int] | None = None  # A card and the ladder that is pointed out for it.
    warns: bool = True  # Whether a place that would make a loop says so beforehand.
    tagged: bool = True  # Whether jobs are shown at all, even those that need no mark.
    hasty: bool = False  # Whether a tap that may mean "pick this up" makes its only move at once.
    loop: Loop | None = None  # It is drawn over the cards, with its sentence.

    @classmethod
    def of(cls, notes: Annotations) -> "JobNotes":
        """Any screen's annotations. Advice brings its plan, and a slip its jobs and its loop."""
        if isinstance(notes, cls):
            return notes
        if isinstance(about := notes.about, Slip):
            loop = None if notes.move else about.loop  # A better move is shown before the slip.
            return cls(**vars(notes), plan=about.jobs, marks={}, loop=loop)
        if isinstance(about, Teaching):
            return cls(
                **vars(notes),
                on_mark=about.on_mark,
                job=about.job,
                loop=about.loop,
                tagged=about.tagged,
                hasty=about.hasty,
            )
        if notes.cards_only:
            return cls(**vars(notes), marks={}, tagged=False)
        return cls(**vars(notes), plan=plan_of(about))

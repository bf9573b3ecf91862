"""Calculation's stages, in order."""

from typing import TYPE_CHECKING, Any

from game.core.text import phrase
from game.course.stage import Stage
from game.solitaires.calculation.course.path import CLASSIC, FULL, THREE_PILES, Goal
from game.solitaires.calculation.rules import Calculation

if TYPE_CHECKING:
    from game.course.tutor import Tutor

_SHORT = Calculation(preset="aces", ranks=7)


def _tutor() -> "type[Tutor[Any]]":
    from game.solitaires.calculation.course.tutor import CalculationTutor

    return CalculationTutor


def _stage(name: str, title: str, summary: str, icon: str, lessons: str) -> Stage:
    """A lesson written `new=old+older` takes over the stars of lessons that are gone."""
    parts = [lesson.partition("=") for lesson in lessons.split()]
    replaced = {new: old.split("+") for new, _, old in parts if old}
    ids = [new for new, _, _ in parts]
    return Stage(name, title, summary, _SHORT, ids, _tutor, icon=icon, replaced=replaced)


def _before(goal: Goal, summary: str, icon: str, lessons: str) -> Stage:
    """The stage that teaches the idea of one of the path's goals."""
    return _stage(goal.id, goal.name, summary, icon, lessons)._replace(
        rules=goal.rules, practise=True, later=goal is not FULL
    )


STAGES = (
    _stage(
        "Calculation",
        phrase("First win"),
        phrase("Learn Calculation, and win a short game"),
        "trophy",
        "first-win",
    )._replace(introduces=phrase("Calculation")),
    _stage(
        "ladders",
        phrase("Ladders"),
        phrase("Read what each foundation needs"),
        "ladder",
        "ladder-read ladder-ahead ladder-under",
    ),
    _stage(
        "jobs",
        phrase("Jobs"),
        phrase("Know what each card is for"),
        "flag",
        "job-own job-promised job-hold=job-give",
    ),
    _stage(
        "nearest",
        phrase("Nearest number"),
        phrase("The one rule for holding a card"),
        "import",
        "near-one=back-before+back-close near-across=back-level near-empty=pile-last+pile-keep "
        "near-pick=pile-choose near-tie=back-run near-game=pile-game",
    ),
    _stage(
        "loops",
        phrase("Loops"),
        phrase("See the one way to lose"),
        "restart",
        "loop-deep loop-across loop-warned=loop-trace",
    ),
    _stage(
        "changes",
        phrase("New jobs"),
        phrase("Change a job to get unstuck"),
        "swap",
        "change-tag change-swap=change-see+change-play",
    ),
    _before(
        FULL,
        phrase("One game with a guide, and one on your own"),
        "cards",
        "longer-game=longer-courts full-alone=full-spare+full-tags",
    )._replace(title=phrase("Longer games")),
    _before(CLASSIC, phrase("For later: keep a pile for kings"), "crown", "classic-kings"),
    _before(THREE_PILES, phrase("For later: change jobs early"), "flame", "three-last three-early"),
)
COURSE = tuple(stage for stage in STAGES if not stage.later)

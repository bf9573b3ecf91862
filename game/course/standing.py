"""How far a player has got, worked out from the stars that are stored."""

from collections.abc import Mapping, Sequence

from game.course.stage import Stage

Stars = Mapping[str, int]  # The best of each lesson that has been finished.


def lesson_stars(stage: Stage, stars: Stars) -> list[int]:
    """For each of its lessons, the best that it or one that it replaced has earned, or else 0."""
    return [
        max(stars.get(each, 0) for each in (lesson, *stage.replaced.get(lesson, ())))
        for lesson in stage.lesson_ids
    ]


def lessons_done(stage: Stage, stars: Stars) -> int:
    return sum(map(bool, lesson_stars(stage, stars)))


def stage_stars(stage: Stage, stars: Stars) -> int:
    """Zero until it is finished, and then its lessons' mean, rounded down."""
    earned = lesson_stars(stage, stars)
    return sum(earned) // len(earned) if all(earned) else 0


def first_lesson(stage: Stage, stars: Stars) -> int:
    """Where to take a stage up: at its first unfinished lesson, or else from the start."""
    return next((n for n, earned in enumerate(lesson_stars(stage, stars)) if not earned), 0)


def next_stage(stages: Sequence[Stage], stars: Stars) -> Stage | None:
    return next((stage for stage in stages if not (stage.later or stage_stars(stage, stars))), None)

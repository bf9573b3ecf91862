"""How far a player has got, worked out from the stars and the games that are stored."""

from collections.abc import Mapping, Sequence

from game.course.stage import Stage
from game.engine.calculation.steps import STEPS, Step
from game.rules.calculation import Calculation
from game.storage.store import Store

Stars = Mapping[str, int]  # The best of each lesson that has been finished.


def lessons_done(stage: Stage, stars: Stars) -> int:
    return sum(lesson in stars for lesson in stage.lesson_ids)


def stage_stars(stage: Stage, stars: Stars) -> int:
    """Zero until it is finished, and then its lessons' mean, rounded down."""
    if lessons_done(stage, stars) < len(stage.lesson_ids):
        return 0
    return sum(stars[lesson] for lesson in stage.lesson_ids) // len(stage.lesson_ids)


def first_lesson(stage: Stage, stars: Stars) -> int:
    """Where to take a stage up: at its first unfinished lesson, or else from the start."""
    return next((n for n, lesson in enumerate(stage.lesson_ids) if lesson not in stars), 0)


def next_stage(stages: Sequence[Stage], stars: Stars) -> Stage | None:
    return next((stage for stage in stages if not stage_stars(stage, stars)), None)


def step_wins(store: Store) -> dict[str, int]:
    """Clean wins at each step of Calculation's ladder, under either preset."""
    wins = dict.fromkeys((step.id for step in STEPS), 0)
    for rules, figures in store.statistics.by_rules(Calculation.game):
        for step in STEPS:
            if rules.options == step.rules.options:
                wins[step.id] += figures.won
    return wins


def next_step(wins: Mapping[str, int]) -> Step:
    """The one above the highest that has been won, or the top."""
    highest = max((n for n, step in enumerate(STEPS) if wins[step.id]), default=-1)
    return STEPS[min(highest + 1, len(STEPS) - 1)]

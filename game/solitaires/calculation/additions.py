"""Calculation's place in the menu: its puzzles, and the next thing to learn."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.core.text import number, tr
from game.course.standing import Stars, next_stage, stage_stars
from game.solitaires.calculation.course.outline import COURSE
from game.solitaires.calculation.course.path import Goal, Standing, coming, standings
from game.solitaires.calculation.routes import DailyPuzzle, OwnPuzzles, Puzzles, RatedPuzzles, Rush
from game.solitaires.calculation.rules import Calculation
from game.storage.library import Filter
from game.ui import routes
from game.ui.kit.input.targets import Action
from game.ui.scenes.additions import Additions, MenuEntry, Spot
from game.ui.scenes.scene import Context, Scene

if TYPE_CHECKING:
    from game.ui.kit.layout import Part


def _open_puzzles(app: Context, route: routes.Route) -> None:
    from game.solitaires.calculation.puzzles.opening import open_puzzles

    open_puzzles(app, route)


def _set_up(app: Context, route: routes.SetUp) -> Scene:
    from game.solitaires.calculation.table.set_up import Steps

    return Steps.opening(app, route)


def _menu(app: Context) -> Iterator[MenuEntry]:
    yield MenuEntry(Spot.FRONT, "puzzles", tr("Puzzles"), "spark", app.link(Puzzles()))
    if not app.venue.offers(routes.Course):
        return
    stars, path = app.store.lessons.stars(), standings(app.store)
    won = any(figures.won for _, figures in app.store.statistics.by_rules(Calculation.game))
    title, words, action = _next_thing(app, stars, path, won)
    yield MenuEntry(Spot.GOLD, "next thing", title, "forward", action, words)
    if won or stage_stars(COURSE[0], stars):
        for each in path:
            goal = each.goal
            yield MenuEntry(Spot.TILE, goal.id, tr(goal.name), "", None, each.news, each.share)


def _next_thing(
    app: Context, stars: Stars, path: list[Standing], won: bool
) -> tuple[str, str, Action | None]:
    # A player who wins with no help is not sent back to the rules, nor an expert to the course.
    known = len(COURSE) if any(True in each.recent for each in path) else int(won)
    if stage := next_stage(COURSE[known:], stars):
        place = {"number": number(COURSE.index(stage) + 1), "stage": tr(stage.title)}
        new = stage is COURSE[0] and not app.store.library.count(Filter(imported=False))
        title = tr("Start here") if new else tr("Stage {number}: {stage}", **place)
        return title, tr(stage.summary), app.link(routes.Lesson(stage))
    now = coming(path)
    title = tr("Next step: {step}", step=tr(now.goal.name))
    words = now.news if now.recent else now.words
    return title, words, partial(_play, app, now.goal)


def _play(app: Context, goal: Goal) -> None:
    from game.solitaires.calculation.progress import play

    play(app, goal)


def _progress(app: Context) -> "Part":
    from game.solitaires.calculation.progress import progress

    return progress(app)


ADDITIONS = Additions(
    menu=_menu,
    openers=dict.fromkeys((Puzzles, RatedPuzzles, OwnPuzzles, DailyPuzzle, Rush), _open_puzzles),
    set_up=_set_up,
    progress=_progress,
)

"""The one thing that the menu suggests doing next."""

from typing import NamedTuple

from game.core.text import number, tr, trn
from game.course.standing import next_stage, next_step, step_wins
from game.engine.calculation.steps import STEPS
from game.match.puzzle_record import standing
from game.rules.calculation import Calculation
from game.storage.library import Filter
from game.storage.store import Summary
from game.ui.boards.games import guide_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action, Role, Target
from game.ui.kit.theme import GOLD, INK, WHITE, faded, mix
from game.ui.kit.widgets.buttons import draw_cap
from game.ui.scenes import routes
from game.ui.scenes.scene import Context


class NextThing(NamedTuple):
    id: str
    title: str
    words: str
    action: Action | None

    def draw(self, frame: Frame, box: Box) -> None:
        target = Target(
            self.id, Role.BUTTON, self.title, box, self.action, value=self.words, clicks=True
        )
        frame.add(target)
        frame.default = self.id
        colour = mix(GOLD, WHITE, 0.14) if self.id == frame.attention.hovered else GOLD
        frame.glow(box, faded(GOLD, 0.35), 14, 12)
        pressed = self.id == frame.attention.pressed
        face = draw_cap(frame, box, colour, pressed=pressed, radius=14, lip=5).inset(14, 5)
        frame.icon("forward", face.cut_right(22)[0], INK)
        title, words = face.inset(24, 0).rows((0.56, 0.44))
        frame.title(self.title, title, 23, INK)
        frame.text(self.words, words, 18, INK)


def how_far(game: Summary) -> str:
    name = tr("Daily deal") if game.daily else game.rules.caption
    return trn("{name} · {count} move in", "{name} · {count} moves in", game.moves, name=name)


def next_thing(app: Context, waiting: Summary | None) -> NextThing | None:
    if waiting:
        title = tr("Continue {game}", game=tr(waiting.rules.title))
        resume = app.link(routes.Resume(waiting.id))
        return NextThing(f"continue {waiting.rules.game}", title, how_far(waiting), resume)
    if not app.venue.offers(routes.Course):
        return None
    stars, wins = app.store.lessons.stars(), step_wins(app.store)
    step, stages = next_step(wins), guide_for(Calculation.game).stages
    # A player who wins with no help is not sent back to the rules, nor an expert to the course.
    known = len(stages) if step is STEPS[-1] else int(any(wins.values()))
    if stage := next_stage(stages[known:], stars):
        place = {"number": number(stages.index(stage) + 1), "stage": tr(stage.title)}
        new = stage is stages[0] and not app.store.library.count(Filter(imported=False))
        title = tr("Start here") if new else tr("Stage {number}: {stage}", **place)
        return NextThing("next thing", title, tr(stage.summary), app.link(routes.Lesson(stage)))
    if standing(app.store).daily is None:
        words = tr("One position, one good move")
        return NextThing("next thing", tr("Today's puzzle"), words, app.link(routes.DailyPuzzle()))

    def climb() -> None:
        app.remember_rules(step.rules)
        app.open(routes.NewGame(step.rules))

    title = tr("Next step: {step}", step=tr(step.name))
    return NextThing("next thing", title, step.rules.caption, climb)

"""Back at a moment that mattered: what went wrong, another try, and the way on from there."""

from dataclasses import replace
from enum import Enum, auto

from game.core.observation import Observation
from game.core.rules import Status
from game.core.text import number, tr
from game.engine import jobs
from game.engine.engines import require_engine
from game.engine.moments import Moment, Retrial
from game.engine.worker import Job
from game.ui import routes
from game.ui.boards.board import Annotations
from game.ui.kit.theme import CORAL, GOLD, GREEN
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common.question import Heading, Question, Quiz
from game.ui.scenes.scene import Context
from game.ui.scenes.theatre.reviewed import Reviewed
from game.wording.moments import note_on


class _Stage(Enum):
    AS_PLAYED = auto()
    ASKING = auto()
    POINTING = auto()  # Asking, with the better move shown.
    JUDGING = auto()


class SecondTry(Quiz):
    def __init__(self, app: Context, game: Reviewed, place: int) -> None:
        self.app, self._game, self._place = app, game, place
        self.moment = game.review.moments[place]
        self._stage = _Stage.AS_PLAYED
        self._job: Job[Retrial] | None = None
        self._heard = False

    def begin(self) -> None:
        self.table.pose(self._game.before(self.moment))
        self.table.show_move(self.moment.move)

    @property
    def verdict(self) -> Retrial | None:
        """Not until the move has been acted out."""
        return self._job.value if self._job and not self.table.board.in_suspense else None

    def _ask(self, stage: _Stage) -> None:
        self._stage, self._job = stage, None
        self.table.take_back()
        self.app.sound("hint" if stage is _Stage.POINTING else "undo")

    def answered(self, move: str) -> None:
        before = Observation.of(self.table.session, self.moment.position)
        engine = require_engine(self.table.session.rules)
        self._job = self.table.jobs.submit(jobs.retry, engine, before, self.moment, move)
        self._stage, self._heard = _Stage.JUDGING, False

    def update(self) -> None:
        if (verdict := self.verdict) and not self._heard:
            self._heard = True
            self.app.sound("complete" if verdict.good else "refuse")
            self.app.screen.redraw()

    def heading(self) -> Heading:
        game, moment, verdict = self._game, self.moment, self.verdict
        fields = {
            "move": number(moment.position + 1),
            "played": game.name(moment.position, moment.move),
        }
        played = tr("Your move {move}: {played}", **fields)
        if self._stage is _Stage.AS_PLAYED:
            return Heading(game.title(moment), played, CORAL if moment.fatal else GOLD)
        if verdict is None:
            return Heading(tr("Find a better move"), played)
        now = tr("This time: {move}", move=game.name(moment.position, verdict.outcome.move))
        if verdict.good:
            return Heading(tr("Good move"), now, GREEN, "check")
        return Heading(
            tr("That loses") if verdict.outcome.fatal else tr("Still costly"), now, CORAL, "close"
        )

    def annotations(self) -> Annotations:
        game, verdict = self._game, self.verdict
        if self._stage is _Stage.AS_PLAYED:
            return game.what_went_wrong(self.moment)
        if self._stage is _Stage.POINTING:
            return game.better_move(self.moment)
        if self._stage is _Stage.ASKING:
            return Annotations()
        if verdict is None:
            return Annotations((self._job.error if self._job else None) or tr("Thinking…"))
        if verdict.good:
            return Annotations(self._praise(verdict.outcome), GREEN)
        wrong = game.what_went_wrong(verdict.outcome)
        if note_on(verdict.outcome.reason).seen_after:
            return wrong
        return replace(wrong, message=game.cost(verdict.outcome))

    def _praise(self, outcome: Moment) -> str:
        chance = self._game.chance
        fields = {"now": chance(outcome.chance), "then": chance(self.moment.chance)}
        if self._game.review.critique.by_method:
            return tr(
                "By the method, this wins {now} of the time, and your old move {then}.", **fields
            )
        return tr("This move had a win chance of {now}, and your old one {then}.", **fields)

    def _next(self) -> None:
        self.app.stack.replace(Question(self.app, SecondTry(self.app, self._game, self._place + 1)))

    def buttons(self) -> list[Button]:
        again = Button(
            "try again", tr("Try again"), lambda: self._ask(_Stage.ASKING), "undo", keys="t"
        )
        point = None if self._stage is _Stage.POINTING else lambda: self._ask(_Stage.POINTING)
        better = Button("better move", tr("Show me"), point, "hint", keys=("h", "pad y"))
        onward = Button("next", tr("Next"), self._next, "forward", keys=("n", "pad start"))
        if last := self._place + 1 == len(self._game.review.moments):
            onward = onward._replace(label=tr("Done"), action=self.leave, icon="check")
        if self.table.asking:
            return [onward._replace(label=tr("Skip"), icon="forward"), better]
        if not (self.verdict and self.verdict.good):
            return [onward, better, again._replace(colour=GOLD)]
        if self.table.session.view.status is not Status.PLAYING:
            return [again, onward._replace(colour=GOLD)]
        play = self.app.link(routes.PlayFrom(self.table.session.branch(self.table.session.step)))
        play_on = Button("play on", tr("Play on"), play, "cards", keys="p")
        other, main = (onward, play_on) if last else (play_on, onward)
        return [again, other, main._replace(colour=GOLD)]

"""The computer at the table: the engine, which sees what a player sees, and the solver."""

from game.core.observation import Observation
from game.core.record import Aid, Record
from game.core.text import tr
from game.engine import jobs
from game.engine.advice import Advice
from game.engine.engines import require_engine
from game.engine.worker import Job
from game.ui.boards.board import NO_ANNOTATIONS, Annotations
from game.ui.kit.theme import GOLD, PINK
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.scene import Context
from game.ui.scenes.theatre.programme import Programme, Readout

_LETTERS_A_SECOND = 45


class EngineGame(Programme):
    """The engine plays on while its earlier moves are shown. The story comes once it has done."""

    has_asides = False

    def __init__(self, app: Context, record: Record) -> None:
        super().__init__(app, self.stage(app, record.afresh(Aid.ENGINE)))
        self.show.whole, self.show.opening = False, None
        self._advice: list[Advice] = []  # For each position.
        self._job: Job[Advice] | None = self._ask()
        self.playback.linger = self._time_to_read

    def _ask(self) -> Job[Advice]:
        observation = Observation.of(self.playback.session)
        return self.jobs.submit(jobs.advise, require_engine(observation.rules), observation)

    def update(self) -> None:
        if self._job and self._job.error:
            self.app.stack.replace(Dialog(self.app, tr("The engine has stopped"), self._job.error))
        elif self._job and (advice := self._job.value):
            self._advice.append(advice)
            if advice.move:
                self.playback.session.play(advice.move)
                self._job = self._ask()
            else:
                self._job, self.show.whole = None, True
                self.ask_for_story()
        super().update()

    def _decision(self, cursor: int) -> Advice | None:
        """The advice at a position, if there was a choice to make there."""
        view = self.playback.steps[cursor].view
        chose = len(self.playback.session.rules.legal_moves(view)) > 1
        return self._advice[cursor] if chose and cursor < len(self._advice) else None

    def _time_to_read(self, cursor: int) -> float:
        advice = self._decision(cursor)
        reason = len(str(advice.reason)) / _LETTERS_A_SECOND if advice else 0.0
        return reason or self.show.time_to_read(cursor)

    def readout(self) -> Readout:
        thinking = self.playback.cursor >= len(self._advice)
        return Readout(tr("Thinking…") if thinking else tr("The engine sees no hidden card"))

    def annotations(self) -> Annotations:
        cursor = self.playback.cursor
        known = self._advice[cursor] if cursor < len(self._advice) else None
        advice, (words, tone, *_) = self._decision(cursor), self.show.caption
        if advice is None or self.playback.board.busy:
            return Annotations(words if tone else "", tone, about=known)
        return Annotations(str(advice.reason), GOLD, advice.move, about=known)

    def actions(self) -> list[Button]:
        return [each._replace(action=None) if self._job else each for each in super().actions()]


class Solution(Programme):
    """A win that follows the player's own game for its first `start` moves. It has no odds."""

    has_asides = False

    def __init__(self, app: Context, record: Record, start: int) -> None:
        super().__init__(app, self.stage(app, record))
        self._start, self.show.opening = start, None
        self.show.tell(self.show.teller.story())
        self.playback.seek(start)
        self.playback.linger = lambda cursor: 4.0 * (cursor == start)

    def readout(self) -> Readout:
        if self.playback.cursor < self._start:
            return Readout(tr("Your own moves"))
        return Readout(tr("The solver sees the hidden cards"), PINK)

    def annotations(self) -> Annotations:
        playback = self.playback
        coming = None if playback.at_end else playback.entry(playback.cursor + 1)
        if playback.cursor != self._start or coming is None:
            return NO_ANNOTATIONS
        words = tr("With every card known, this game can be won from the deal. Here is how.")
        if self._start:
            words = tr(
                "With every card known, this game can be won after your move {move}. Here is how.",
                move=self._start,
            )
        return Annotations(words, GOLD, coming.move)

    def actions(self) -> list[Button]:
        return [self.play_button(tr("Play from here"))]

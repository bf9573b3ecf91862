"""Calculation's side of a live table: marks, the coach, and the account of a loss."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from game.core.observation import Observation
from game.core.session import Session, Step
from game.core.text import tr
from game.engine.worker import Job
from game.solitaires.calculation.course.mistakes import note_mistake
from game.solitaires.calculation.course.path import PATH, standing_at
from game.solitaires.calculation.engine.explain import plan_of
from game.solitaires.calculation.engine.fatal import Fatal, fatal_move
from game.solitaires.calculation.engine.marks import log_marks
from game.solitaires.calculation.routes import Puzzles
from game.solitaires.calculation.rules import Calculation, CalculationView
from game.solitaires.calculation.table import loss
from game.solitaires.calculation.table.coach import Coach
from game.solitaires.calculation.table.notes import JobNotes
from game.ui import routes
from game.ui.kit.theme import CORAL
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.table.companion import Companion, Lead


class CalculationCompanion(Companion[CalculationView]):
    _inquest: Job[Fatal | None] | None = None
    _lost_at: Step[CalculationView] | None = None  # The position that the inquest is about.
    _noted: Fatal | None = None  # The last that was kept as a puzzle.

    @property
    def _session(self) -> Session[CalculationView]:
        return self.match.session

    @cached_property
    def _coach(self) -> Coach:
        assert isinstance(self._session.rules, Calculation)
        return Coach(self._session.rules, self._session)

    def update(self) -> None:
        self._inquire()
        if (fatal := self.fatal) and fatal is not self._noted:
            self._noted = fatal
            if fatal.puzzle and self.app.venue.offers(Puzzles):
                note_mistake(self.app.store, fatal.puzzle)
        if self.match.coached and self._coach.follow():
            self.app.screen.redraw()

    def _inquire(self) -> None:
        """Ask for the fatal move. An answer that has its loop serves the rest of the line."""
        session, fatal = self._session, self.fatal
        outdated = session.step is not self._lost_at and not (fatal and fatal.loop)
        if not self._is_lost_line() or (outdated and not self.jobs.busy):
            self.jobs.cancel()
            self._inquest = None
        if self.match.known_lost and self.match.engine and not self._inquest:
            self._lost_at = session.step
            question = Observation.of(session), session.step.noted()
            self._inquest = self.jobs.submit(fatal_move, *question)

    def _is_lost_line(self) -> bool:
        return self._lost_at in self._session.line

    @property
    def fatal(self) -> Fatal | None:
        return self._inquest.value if self._inquest and self._is_lost_line() else None

    @property
    def tells_of_loss(self) -> bool:
        return super().tells_of_loss or bool(self.fatal and not self.match.over)

    def go_back(self, undo: Callable[[int], object]) -> None:
        if fatal := self.fatal:
            undo(fatal.position)
        else:
            super().go_back(undo)

    @cached_property
    def _path_news(self) -> str:
        goals = (goal for goal in PATH if goal.rules == self._session.rules)
        goal = next(goals, None) if self.app.venue.offers(routes.Progress) else None
        return standing_at(goal, self.app.store).news if goal else ""

    def lead(self) -> Lead:
        session, fatal = self._session, self.fatal
        if fatal is None:
            return Lead(self._path_news if self.match.won and not session.assisted else "")
        before = routes.PlayFrom(session.branch(session.line[fatal.position]))
        again = self.app.link(before) if self.match.mode.ranked else None
        button = Button("try again", tr("Try again"), again, "undo", keys="t")
        return Lead(
            loss.account(session, fatal), loss.picture(session, fatal), button if again else None
        )

    def annotate(self, refusal: str) -> JobNotes:
        match, hand = self.match, self._session.view.hand
        said = super().annotate(refusal)
        # A stranger's first game has no marks, so that a stray tap cannot begin one.
        marking = match.mode.ranked and not match.over
        notes = replace(
            JobNotes.of(said),
            hasty=True,
            plan=self._coach.jobs if match.coached else {},
            on_mark=partial(log_marks, match.log_mark) if marking else None,
        )
        if match.hinting:  # Its words rest on the engine's own plan.
            plan = plan_of(said.about)
            held = hand if hand in plan and (said.move or "").startswith("d-w") else None
            return replace(notes, plan=plan, job=(held, plan[held]) if held else None)
        if self.shown and (fatal := self.fatal):
            words = refusal or loss.account(self._session, fatal)
            return replace(notes, message=words, tone=CORAL, loop=None if refusal else fatal.loop)
        if self.shown and match.coached and not notes.message:
            return self._coach.point(notes, match.analysis.advice)
        return notes

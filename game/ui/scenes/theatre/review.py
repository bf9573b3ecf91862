"""A replay with the engine's grade for each decision, and the win chance along its timeline."""

from functools import partial

from game.core.percent import percent
from game.core.record import Record
from game.core.text import tr
from game.engine.review import Grade, Judgement, Review, review
from game.ui.boards.board import NO_ANNOTATIONS, Annotations
from game.ui.boards.games import require_engine
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CYAN, GOLD, GREEN, chance_colour
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import meter
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.scene import Context
from game.ui.scenes.theatre import timeline
from game.ui.scenes.theatre.moments import describe
from game.ui.scenes.theatre.player import Player, Readout
from game.ui.scenes.theatre.report import BADGES, Report, fault_marks
from game.wording import say

_TIME_TO_READ = 3.0


class Reviewer(Player):
    """A position shows the grade of the move about to be made in it."""

    timeline_height = 58.0
    offers_everything = False

    def __init__(self, app: Context, record: Record) -> None:
        super().__init__(app, record)
        self.transport.seek(self.playback.length)
        self.marks = []
        self.review: Review | None = None
        final_line = self.playback.session.branch(self.playback.step)
        self._job = app.worker.submit(review, require_engine(record.rules), final_line)

    def closed(self) -> None:
        self._job.cancel()

    def update(self) -> None:
        super().update()
        if self._job.error:
            self.app.replace(Dialog(self.app, tr("Cannot review it"), self._job.error))
        elif self.review is None and isinstance(review := self._job.value, Review):
            self.review, self.marks = review, fault_marks(review)
            faults = {mark.cursor for mark in self.marks}
            self.playback.linger = lambda cursor: _TIME_TO_READ * (cursor in faults)
            self._report(review)

    def _name(self, position: int, move: str) -> str:
        session = self.playback.session
        events = session.rules.decide(session.line[position].state, move)
        return describe(session.rules, events, move)

    def _report(self, review: Review) -> None:
        buttons = [Button("from the deal", tr("From the deal"), self._play_through, "play")]
        words = tr("No decision cost much of the win chance.")
        if (position := review.turning_point) is not None:
            made = review.decisions[position]
            words = tr(
                "The turning point was move {move}: “{played}” left {chance}, "
                "where “{best}” kept {best_chance}.",
                move=position + 1,
                played=self._name(position, made.move),
                chance=percent(made.chance),
                best=self._name(position, made.best_move),
                best_chance=percent(made.best_chance),
            )
            buttons += [
                Button(
                    "retry from there",
                    tr("Retry from there"),
                    partial(self.play_from, position),
                    "restart",
                    GREEN,
                ),
                Button(
                    "turning point",
                    tr("Turning point"),
                    partial(self.transport.seek, position),
                    "flag",
                    GOLD,
                ),
            ]
        self.app.push(Report(self.app, review, words, buttons))

    def _play_through(self) -> None:
        self.playback.seek(0)
        self.playback.playing = True

    def _next_slip(self) -> None:
        later = (mark for mark in self.marks if mark.cursor > self.playback.cursor)
        self.transport.seek(next(later, self.marks[0]).cursor)

    @property
    def _judgement(self) -> Judgement | None:
        return self.review.decisions.get(self.playback.cursor) if self.review else None

    def readout(self) -> Readout:
        cursor, plain = self.playback.cursor, super().readout()
        if self.review is None:
            return Readout(tr("Reviewing…"), tr("Using only the cards in view"))
        if made := self._judgement:
            chances = percent(made.chance)
            if made.is_fault:
                chances = tr(
                    "{before} falls to {after}", before=percent(made.best_chance), after=chances
                )
            words = f"{self._name(cursor, made.move)} · {chances}"
            badge = BADGES[made.grade]
            return Readout(tr(badge.numbered, move=cursor + 1), words, badge.colour)
        chance = self.review.chances[cursor]
        return Readout(
            plain.title, tr("Win chance {chance}", chance=percent(chance)), chance_colour(chance)
        )

    def annotations(self) -> Annotations:
        made = self._judgement
        if made is None or self.playback.board.busy:
            return NO_ANNOTATIONS
        if made.move == made.best_move:
            return Annotations(say(made.reason), GREEN, made.move)
        if made.grade is Grade.BEST:
            return Annotations(tr("As good as any other move."), GREEN, made.move)
        return Annotations(tr("Better: {reason}", reason=say(made.reason)), GOLD, made.best_move)

    def draw_timeline(self, frame: Frame, track: Box) -> None:
        if self.review:
            box, cursor = track.inset(0, 9), self.playback.cursor
            timeline.draw_graph(frame, box, self.review.chances, self.marks, cursor)
        else:
            done = self._job.value
            meter(frame, track.at_most(track.w, 12), done if isinstance(done, float) else 0, CYAN)

    def actions(self) -> list[Button]:
        report = partial(self._report, self.review) if self.review else None
        return [
            Button("report", tr("Report"), report, "chart", keys="v"),
            Button(
                "next slip",
                tr("Next slip"),
                self._next_slip if self.marks else None,
                "flag",
                keys="n",
            ),
            self.play_button(tr("Retry here")),
        ]

    def extras(self) -> list[Button]:
        return [*super().extras(), *self.share_button()]

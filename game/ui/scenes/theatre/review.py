"""A replay with the engine's grade for each decision, and the win chance along its timeline."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.percent import percent
from game.core.text import tr
from game.engine.review import Grade, Judgement
from game.story.story import Story
from game.ui.boards.board import NO_ANNOTATIONS, Annotations
from game.ui.broadcast.chances import Mark
from game.ui.kit.theme import GOLD, GREEN
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.scene import Context
from game.ui.scenes.theatre.grades import BADGES, fault_marks
from game.ui.scenes.theatre.programme import Programme, Readout
from game.ui.scenes.theatre.reviewed import Reviewed
from game.ui.scenes.theatre.transport import seek

_TIME_TO_READ = 3.0


class EveryMove(Programme):
    """A position shows the grade of the move about to be made in it."""

    has_asides = False

    def __init__(self, app: Context, game: Reviewed, story: Story) -> None:
        super().__init__(app, self.stage(app, game.session))
        self._game, self.review = game, game.review
        self._loose = self.review.critique.costs
        self._marks = {at: Mark(at, GOLD, "down") for at in self._loose}
        self._marks |= {mark.position: mark for mark in fault_marks(self.review)}
        self.show.tell(story, beats=())
        self.show.opening, self.show.known = None, True
        self.playback.linger = lambda cursor: _TIME_TO_READ * (cursor in self._marks)

    def marks(self) -> Sequence[Mark]:
        return [*self._marks.values()]

    def _next_slip(self) -> None:
        later = (at for at in self._marks if at > self.playback.cursor)
        seek(self.playback, min(later, default=min(self._marks)))

    @property
    def _judgement(self) -> Judgement | None:
        return self.review.decisions.get(self.playback.cursor)

    @property
    def _only_loose(self) -> bool:
        """Whether the move hurt a method player, though best play could make up for it."""
        made = self._judgement
        return self.playback.cursor in self._loose and not (made and made.is_fault)

    def readout(self) -> Readout:
        cursor, made = self.playback.cursor, self._judgement
        if self._only_loose:
            # Translators: a move that is untidy by the method, but not a mistake.
            grade = tr("{move}: loose", move=cursor + 1)
            return Readout(f"{grade} · {self._game.name(cursor, self.review.moves[cursor])}", GOLD)
        if made is None:
            return Readout()
        words, badge = self._game.name(cursor, made.move), BADGES[made.grade]
        if made.is_fault:
            words = tr(
                "{move} · best play: {before} falls to {after}",
                move=words,
                before=percent(made.best_chance),
                after=percent(made.chance),
            )
        return Readout(tr(badge.numbered, move=cursor + 1) + f" · {words}", badge.colour)

    def annotations(self) -> Annotations:
        made, cursor = self._judgement, self.playback.cursor
        if self.playback.board.busy:
            return NO_ANNOTATIONS
        for moment in self.review.moments:
            if moment.position == cursor:
                return replace(self._game.better_move(moment), about=None)
        if self._only_loose:
            return Annotations(tr("That move makes the game harder to win by the method."), GOLD)
        if made is None:
            return NO_ANNOTATIONS
        if made.move == made.best_move:
            return Annotations(str(made.reason), GREEN, made.move)
        if made.grade is Grade.BEST:
            return Annotations(tr("With best play, as good as any other move."), GREEN, made.move)
        return Annotations(tr("Better: {reason}", reason=str(made.reason)), GOLD, made.best_move)

    def actions(self) -> list[Button]:
        next_slip = self._next_slip if self._marks else None
        return [
            Button("next slip", tr("Next slip"), next_slip, "flag", keys="n"),
            self.play_button(tr("Retry here")),
        ]

"""A recorded game acted out on its board. It needs no scene, so exports and kiosks use it too."""

from collections.abc import Callable, Mapping, Sequence

from game.core.record import HINT, UNDO, Entry, Record
from game.core.rules import View
from game.core.session import Session, Step
from game.ui.boards.board import NO_ANNOTATIONS, Annotations
from game.ui.boards.screens import board_for
from game.ui.boards.sprites import Sprites
from game.ui.film_order import Pace
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
LONGEST_WAIT = 2.5  # Seconds. Under real timing, a longer think is cut to this.
_OPENING = 1.0
_AUTOMATIC_BEAT = 0.1  # The rest before a move that the table made by itself.
_LOUDEST_SPEED = 4.0  # Any faster, and the sounds would be only noise.


class Playback:
    """Call `update` every step, then `draw` and `draw_over`. It starts at the deal, playing."""

    def __init__(
        self,
        game: Record | Session[View],
        clock: Callable[[], float],
        sound: Callable[[str], object] = lambda name: None,
    ) -> None:
        self.session = game if isinstance(game, Session) else Session[View](game)
        self.cursor = 0  # How many moves have been shown.
        self.playing = True
        self.speed = 1.0
        self.real_timing = False
        self.everything = False  # Undos and hints too, or only the final line of play.
        self.linger: Callable[[int], float] = lambda cursor: 0.0  # Extra seconds at a position.
        self.routine = 1.0  # The share of the board's own rest that each position gets.
        self.cuts: Mapping[int, int] = {}  # Positions from which play leaps to another.
        self.clock, self._sound = clock, sound
        self._rate, self._read_at, self._time = 1.0, clock(), 0.0
        self._moved_at = self._rested_at = 0.0
        self.board = board_for(game.rules, self.step, self._now, self._make_sound)
        self.board.deal()

    @property
    def steps(self) -> Sequence[Step[View]]:
        return self.session.history if self.everything else self.session.line

    @property
    def length(self) -> int:
        return len(self.steps) - 1

    @property
    def step(self) -> Step[View]:
        return self.steps[self.cursor]

    @property
    def at_end(self) -> bool:
        return self.cursor == self.length

    @property
    def shown(self) -> int:
        """The latest position whose outcome the board has given away."""
        return self.cursor - self.board.in_suspense

    @property
    def seconds_still(self) -> float:
        """For how long this position has lain still, in the replay's own time."""
        return 0.0 if self.board.busy else self._now() - self._rested_at

    @property
    def seconds_at_end(self) -> float:
        return self.seconds_still if self.at_end else 0.0

    @property
    def pace(self) -> Pace:
        return Pace(self.speed, self.real_timing, self.everything)

    def entry(self, cursor: int) -> Entry | None:
        """What led to a position. Nothing led to the deal."""
        if self.everything and cursor:
            return self.session.actions[cursor - 1]
        return self.steps[cursor].entry

    def show_everything(self, everything: bool) -> None:
        """Change what is shown, and keep to the position or the last one before it that stays."""
        step: Step[View] | None = self.step
        self.everything = everything
        kept = set(self.steps)
        while step and step not in kept:
            step = step.parent
        self.seek(self.steps.index(step))

    def seek(self, cursor: int) -> None:
        before, self.cursor = self.cursor, max(0, min(cursor, self.length))
        if abs(self.cursor - before) > 1:
            self.board.sprites = Sprites()  # After a leap the cards are simply there.
        self.board.jump(self.step)
        self._moved_at = self._rested_at = self._now()

    def forward(self) -> None:
        """Act out the next move now."""
        if self.at_end:
            return
        self.cursor += 1
        self.board.hurry()
        self.board.show(self.step)
        self._moved_at = self._rested_at = self._now()
        if (entry := self.entry(self.cursor)) and entry.move in (UNDO, HINT):
            self._make_sound(entry.move)

    def update(self) -> bool:
        """Says whether the board needs drawing again."""
        self._time, self._read_at = self._now(), self.clock()
        self._rate = self.speed if self.playing and not self.at_end else 1.0
        changed = self.board.update()
        if self.board.busy:
            self._rested_at = self._time
        if self.playing and not self.at_end and self._time >= self._due():
            if self.cursor in self.cuts:
                self.seek(self.cuts[self.cursor])
            else:
                self.forward()
            return True
        return changed

    def _due(self) -> float:
        last, coming = self.entry(self.cursor), self.entry(self.cursor + 1)
        linger = self.linger(self.cursor)
        if last is None or coming is None:
            return self._moved_at + _OPENING + linger
        if coming.auto:
            return self._rested_at + _AUTOMATIC_BEAT * self.routine + linger
        if self.real_timing and last.ms is not None and coming.ms is not None:
            return self._moved_at + min((coming.ms - last.ms) / 1000, LONGEST_WAIT) + linger
        return self._rested_at + self.board.rest * self.routine + linger

    def _now(self) -> float:
        return self._time + (self.clock() - self._read_at) * self._rate

    def _make_sound(self, name: str) -> None:
        if self._rate <= _LOUDEST_SPEED:
            self._sound(name)

    def draw(self, frame: Frame, area: Box, notes: Annotations = NO_ANNOTATIONS) -> None:
        """Draw the background over the whole frame, and the table within `area`."""
        self.board.draw(frame, area, None, notes)

    def draw_over(self, frame: Frame) -> None:
        """Draw the cards in flight and the sparks. Call this last."""
        self.board.draw_over(frame)

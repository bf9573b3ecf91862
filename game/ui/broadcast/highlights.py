"""A game cut down to the moments that decided it, between a title card and the result."""

from collections.abc import Callable
from itertools import pairwise

from game.core.record import Record
from game.core.rules import View
from game.core.session import Session
from game.story.story import Beat, Story
from game.ui.boards.playback import Playback
from game.ui.broadcast.show import Show

SHORTEST = 15.5  # Seconds, with both cards.
_MOST_PLAY, _LEAST_PLAY = 23.0, 9.0  # Seconds between the cards.
_STEP = 0.05


class Highlights(Show):
    """It is always from 15 to 45 seconds long. Call `update` every step, until it is `over`."""

    has_heading = False  # Its two cards say as much, and the table needs the room.

    def __init__(
        self,
        game: Record | Session[View],
        story: Story,
        clock: Callable[[], float],
        sound: Callable[[str], object] = lambda name: None,
        by: str = "",
    ) -> None:
        super().__init__(Playback(game, clock, sound), story, by)
        playback, self._began = self.playback, clock()
        beats = self._choose(story)
        self.tell(story, beats)
        stretches = [*((beat.start, beat.end) for beat in beats), (playback.length,) * 2]
        playback.cuts = {end: start for (_, end), (start, _) in pairwise(stretches) if start > end}
        self.opening = beats[0].start
        playback.seek(self.opening)

    @property
    def over(self) -> bool:
        return super().over and self.playback.clock() >= self._began + SHORTEST

    def _choose(self, story: Story) -> list[Beat]:
        """The last beat, then the moments that there is time for, and lesser beats to fill."""
        chosen, seconds = [story.beats[-1]], self._seconds(story.beats[-1])
        for beat in sorted(
            story.beats[:-1], key=lambda beat: (beat.weight, beat.end), reverse=True
        ):
            if beat not in story.moments and seconds >= _LEAST_PLAY:
                break
            if seconds + (more := self._seconds(beat)) <= _MOST_PLAY or len(chosen) == 1:
                chosen.append(beat)
                seconds += more
        return sorted(chosen, key=lambda beat: beat.start)

    def _seconds(self, beat: Beat) -> float:
        """Only the board knows how long its moves take, so the beat is rehearsed unseen."""
        now = 0.0
        rehearsal = Playback(self.playback.session, lambda: now)
        rehearsal.linger, rehearsal.routine = self.time_to_read, self.playback.routine
        rehearsal.seek(beat.start)
        while rehearsal.cursor < beat.end or rehearsal.board.busy:
            now += _STEP
            rehearsal.playing = rehearsal.cursor < beat.end
            rehearsal.update()
        return now + self.time_to_read(beat.end)

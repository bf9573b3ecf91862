"""A playback with its story: what is said at each position, and how long is spent there."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Card
from game.core.record import Aid
from game.core.rules import Status
from game.core.text import language, tr
from game.storage.initials import UNSIGNED
from game.story.story import Beat, Story
from game.story.tellers import teller_of
from game.ui.boards.playback import Playback
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import CORAL, CREAM, GOLD, GREEN, Colour

# These are all in seconds.
TITLE_CARD, CLOSING_CARD = 2.6, 5.0
_BUILD_UP, _LONGEST_REMARK, _GLANCE, _LAST_LOOK = 2.0, 2.8, 0.8, 0.6
_SPOTLIGHT, _CLOSE_UP = 0.1, 1.5  # Each comes up this long after the cards have landed.
_A_LINK, _LONGEST_CHAIN = 0.8, 4.2

_NOTICEABLE = 0.03  # A smaller change in the chance is neither good news nor bad.
_TELLING_SWING = 0.1  # A smaller change in the chance is not pinned on a card.
_LETTERS_A_SECOND = 24
_ROUTINE = 0.3  # The share of a board's usual rest that is left when nothing is happening.


class Caption(NamedTuple):
    words: str = ""
    tone: Colour | None = None  # Only a beat has one.
    cards: Sequence[Card] = ()  # They are picked out on the table.
    links: Sequence[str] = ()  # If the cards make a ring, what leads from each to the next.
    swing: tuple[float, ...] = ()  # The chance before and after, if those cards moved it far.


class Swing(NamedTuple):
    """The chance bar's latest movement."""

    before: float
    after: float
    since: float


class Show:
    """Nothing that it gives out depends on a move still to be shown, until the end is `known`."""

    has_heading = True

    def __init__(self, playback: Playback, story: Story | None = None, by: str = "") -> None:
        self.playback, self.by = playback, by
        self.teller = teller_of(playback.session)
        self.known = False
        self.full_length = self.teller.full_length()  # Or 0, if there is no end to hide.
        self.whole = True  # Not while the computer is still adding moves to the game.
        self.caption = Caption()
        self.spotlight = False  # Whether all but the caption's cards are dimmed.
        self.close_up = False  # Whether the ring of the caption's cards is shown large.
        self.swing: Swing | None = None
        self.opening: int | None = 0  # The position that the title card covers, while it is up.
        self.closing: float | None = None  # When the closing card came up.
        self.cut = LONG_AGO  # When the title card went, or play last leapt ahead.
        self._story: Story | None = None
        self.beats: Sequence[Beat] = ()  # Those that are spoken of.
        self._captioned: object = None
        self._by_computer = any(entry.move is Aid.ENGINE for entry in playback.session.log)
        playback.linger = self._linger
        if story:
            self.tell(story)

    @property
    def story(self) -> Story | None:
        """A story follows the final line of play, so there is none while undos are shown."""
        return None if self.playback.everything else self._story

    @property
    def chances(self) -> tuple[float, ...]:
        return self.story.chances if self.story else ()

    @property
    def span(self) -> int:
        """How many moves a timeline has room for."""
        playback = self.playback
        return max(1, playback.length, 0 if playback.everything else self.full_length)

    @property
    def told(self) -> int:
        """The position whose chance is shown. In play, the bar waits for the remark on it."""
        playback = self.playback
        beat = self._under_way(playback.shown) if playback.playing else None
        return beat.start if beat and not beat.build_up else playback.shown

    def _under_way(self, position: int) -> Beat | None:
        return next((it for it in self.beats if it.start <= position < it.end), None)

    @property
    def has_card(self) -> bool:
        """Whether the title card or the closing card is up."""
        return self.opening is not None or self.closing is not None

    @property
    def credit(self) -> str:
        if self._by_computer:
            return tr("Played by the computer")
        return tr("Played by {name}", name=self.by) if self.by not in ("", UNSIGNED) else ""

    @property
    def ending(self) -> Story:
        """The story for the closing card, which makes do with the bare result if it must."""
        return self._story or self.teller.story()

    @property
    def over(self) -> bool:
        return self.closing is not None and self.playback.clock() > self.closing + CLOSING_CARD

    def tell(self, story: Story, beats: Sequence[Beat] | None = None) -> None:
        """Take the story, and speak only of some of its `beats` if those are given."""
        self._story, self._captioned = story, None
        self.beats = story.beats if beats is None else beats
        if story.chances and self.beats:
            self.playback.routine = _ROUTINE
        else:
            self.full_length = 0

    def update(self) -> bool:
        """Call this every step. It says whether the picture has changed."""
        playback, before, cursor = self.playback, self._overlays, self.playback.cursor
        changed, opening = playback.update(), self.opening
        held = playback.playing and playback.cursor == self.opening
        if not held:
            self.opening = None
        elif playback.seconds_still > TITLE_CARD:
            self.opening = None
            playback.seek(playback.cursor)  # The position's own rest begins only now.
        if opening != self.opening or playback.cursor > cursor + 1:
            self.cut = playback.clock()
        self.known |= self.whole and playback.shown == playback.length
        if not (self.whole and playback.playing and playback.at_end):
            self.closing = None
        elif self.opening is None and playback.seconds_at_end > self._last_look:
            self.closing = playback.clock() if self.closing is None else self.closing
        if (now := (playback.shown, self.told, playback.everything, language())) != self._captioned:
            self._captioned, self.caption, changed = now, self._caption(playback.shown), True
            self._move_bar()
        still = playback.seconds_still if playback.playing and not self.has_card else 0
        self.spotlight = still > _SPOTLIGHT and bool(self.caption.swing)
        self.close_up = still > _CLOSE_UP and bool(self.caption.links)
        return changed or before != self._overlays

    @property
    def _overlays(self) -> object:
        return self.opening, self.closing, self.spotlight, self.close_up

    @property
    def _last_look(self) -> float:
        return max(_GLANCE, self.time_to_read(self.playback.length)) + _LAST_LOOK

    def _move_bar(self) -> None:
        if not self.chances:
            self.swing = None
            return
        chance = self.chances[self.told]
        if self.swing is None:
            self.swing = Swing(chance, chance, LONG_AGO)
        elif chance != self.swing.after:
            self.swing = Swing(self.swing.after, chance, self.playback.clock())

    def _caption(self, position: int) -> Caption:
        if not self.chances:
            return Caption()
        beat = self._under_way(position)
        cards = beat.cards[position - beat.start :] if beat else ()
        if ended := next((it for it in self.beats if it.end == position), None):
            cards, links = ended.culprits or cards[:1], [*map(str, ended.links)]
            swing = self.chances[ended.start], self.chances[ended.end]
            pinned = ended.culprits and (links or abs(swing[1] - swing[0]) >= _TELLING_SWING)
            tone = self.tone_of(ended)
            return Caption(str(ended.remark), tone, cards, links, swing if pinned else ())
        if beat and beat.build_up:
            return Caption(str(beat.build_up), GOLD, cards)
        if beat and beat.end > beat.start + 1:
            return Caption()  # An aside would point away from the card that is about to matter.
        if not self.chances[position] and self.teller.steps[position].view.status is Status.PLAYING:
            return Caption(tr("This game can no longer be won."))
        return Caption(str(self.teller.aside(position) or ""), cards=cards)

    def tone_of(self, beat: Beat) -> Colour:
        chances = self.ending.chances or (0.0,) * (beat.end + 1)
        before, after = chances[beat.start], chances[beat.end]
        if after < before - _NOTICEABLE or not after:
            return CORAL
        return GREEN if after > min(before + _NOTICEABLE, 0.999) else CREAM

    def time_to_read(self, position: int) -> float:
        seconds = 0.0
        for beat in self.beats if self.chances else ():
            if position == beat.end and beat.end - beat.start == 1 and beat.build_up:
                seconds += _GLANCE  # The board has already lingered on the outcome.
            elif position == beat.end:
                seconds += min(_LONGEST_REMARK, _GLANCE + len(str(beat.remark)) / _LETTERS_A_SECOND)
                seconds += min(_LONGEST_CHAIN, _A_LINK * len(beat.links))
            elif position == beat.start:
                seconds += _BUILD_UP if beat.build_up else _GLANCE
            elif beat.start < position < beat.end and not beat.build_up:
                seconds += _GLANCE
        return seconds

    def _linger(self, cursor: int) -> float:
        if cursor == self.opening:
            return math.inf
        return 0.0 if self.playback.real_timing else self.time_to_read(cursor)

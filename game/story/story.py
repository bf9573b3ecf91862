"""One game's story. Position n is the one after n moves of the final line of play."""

from contextlib import suppress
from typing import Any, NamedTuple

from game import __version__
from game.core.cards import Card
from game.core.remarks import Remark

MOST_MOMENTS = 4
_TELLING = 0.1  # The least weight of a moment, unless the game has nothing better.


class Beat(NamedTuple):
    """A stretch of play that is worth a word."""

    start: int
    end: int
    weight: float  # About how much of the game's chance hung on it.
    build_up: Remark | None  # It is said before the outcome is shown, and tells nothing of that.
    remark: Remark
    cards: tuple[Card, ...] = ()  # Those to watch until the end. Each move takes the first away.
    culprits: tuple[Card, ...] = ()  # Those that the remark speaks of.
    links: tuple[Remark, ...] = ()  # If the culprits make a ring, what leads from each to the next.


class Story(NamedTuple):
    title: Remark
    beats: tuple[Beat, ...]  # In order of play, and none overlaps another.
    chances: tuple[float, ...] = ()  # At each position. There are none if they must stay secret.
    rough: bool = False  # The chances are good to the nearest five points at best.
    interest: float = 0.0  # From 0 to 1, for putting the best stories first.

    @property
    def moments(self) -> tuple[Beat, ...]:
        """The few beats that decided the game, the weightiest first."""
        ranked = sorted(self.beats, key=lambda beat: (beat.weight, beat.end), reverse=True)
        return (*ranked[:1], *(beat for beat in ranked[1:MOST_MOMENTS] if beat.weight >= _TELLING))

    def as_data(self) -> list[object]:
        """A JSON value for `kept_story`."""
        return [__version__, *self]


def kept_story(data: Any) -> Story | None:
    """None if it was kept by another release, whose words and chances may differ."""
    with suppress(TypeError, ValueError):
        version, *story = data
        if version == __version__:
            return story_from(story)
    return None


def story_from(data: Any) -> Story:
    title, beats, chances, rough, interest = data
    return Story(Remark(*title), tuple(map(_beat, beats)), tuple(chances), rough, interest)


def _beat(data: Any) -> Beat:
    start, end, weight, build_up, said, *groups, links = data
    cards, culprits = (tuple(Card(*card) for card in group) for group in groups)
    words = build_up and Remark(*build_up), Remark(*said)
    return Beat(start, end, weight, *words, cards, culprits, tuple(Remark(*it) for it in links))

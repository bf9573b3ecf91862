"""What a solitaire tells the rest of the screens about itself. Fixed text is a `phrase`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from game import __version__
from game.core.rules import AnyRules, Event, V
from game.core.text import number, phrase, tr
from game.course.stage import Stage
from game.ui.boards.in_brief import Illustration
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Colour


@dataclass(frozen=True)
class Topic:
    heading: str
    words: str
    figures: Mapping[str, int] = field(default_factory=dict)  # For the fields in the words.
    draw_picture: Callable[[Frame, Box], None] | None = None
    more: str = ""  # Further sentences.

    def shown(self, **fields: str) -> tuple[str, str]:
        """The heading and the words, in the player's language."""
        fields |= {name: number(value) for name, value in self.figures.items()}
        sentences = (tr(each, **fields) for each in (self.words, self.more) if each)
        return tr(self.heading, version=__version__, **fields), " ".join(sentences)


class Page(NamedTuple):
    id: str
    title: str
    topics: Sequence[Topic]


def help_pages(
    rules: Sequence[Topic],
    controls: Sequence[Topic],
    tips: Sequence[Topic],
    questions: Sequence[Topic],
    after_tips: Sequence[Page] = (),
) -> Sequence[Page]:
    return (
        Page("rules", phrase("Rules"), rules),
        Page("controls", phrase("Controls"), controls),
        Page("tips", phrase("Tips"), tips),
        *after_tips,
        Page("questions", phrase("Questions"), questions),
    )


class WarmUp(NamedTuple):
    """A stranger's first game. Its board must have `next_tap`."""

    goal: str
    rules: Callable[[AnyRules], AnyRules]  # From those that the player would otherwise get.


@dataclass(frozen=True)
class Guide(Generic[V]):
    tagline: str
    colour: Colour
    draw_tile: Callable[[Frame, Box], None]  # The moving picture on the menu.
    pictures: Sequence[Illustration]
    pages: Sequence[Page]
    stages: Sequence[Stage]  # Its part of the course. A new player starts on the first one's rules.
    ending: Callable[[V], str]  # A line about the last view of a game.
    difficulty_note: str
    warm_up: WarmUp | None = None
    # For the help: fields for its words.
    help_fields: Callable[[AnyRules], Mapping[str, str]] = field(default=lambda rules: {})
    any_difficulty: str = phrase("Any difficulty")
    wins_by_difficulty: str = phrase("Wins by difficulty")
    # For a review: the name of the move that caused an event. It gives away no card that it turns.
    name_move: Callable[[Event], str | None] = field(default=lambda event: None)
    # A worker job: the win rate at each difficulty.
    difficulty_odds: Callable[[AnyRules], Iterator[dict[int, float | None]]] | None = None

    def introduction_to(self, rules: AnyRules) -> Stage | None:
        """The stage that teaches these rules, or the nearest to them, from nothing."""
        stages = [stage for stage in self.stages if stage.introduces]
        return min(stages, key=lambda stage: stage.rules.preset != rules.preset, default=None)

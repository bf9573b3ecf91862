"""What a solitaire tells the rest of the screens about itself, and how they find it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.cards import parse_cards
from game.core.record import Record
from game.core.rules import AnyRules
from game.core.session import Step
from game.ui.boards.in_brief import Illustration
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Colour

if TYPE_CHECKING:
    from game.ui.boards.board import Board

Topic = tuple[str, str]  # A heading, and the words under it.


class Lesson(NamedTuple):
    words: str
    move: str | None = None  # With none, the lesson is only read.


@dataclass(frozen=True)
class Tutorial:
    title: str
    rules: AnyRules
    first_cards: str
    lessons: Sequence[Lesson]

    @property
    def record(self) -> Record:
        return Record(self.rules, self.rules.deck_starting(parse_cards(self.first_cards)))


@dataclass(frozen=True)
class Guide:
    tagline: str
    colour: Colour
    draw_tile: Callable[[Frame, Box], None]  # The moving picture on the menu.
    pictures: Sequence[Illustration]
    pages: Mapping[str, Sequence[Topic]]
    tutorials: Sequence[Tutorial]
    ending: Callable[[Any], str]  # A line about the last view of a game.
    difficulty_note: str
    # A worker job: the win rate at each difficulty.
    difficulty_odds: Callable[[AnyRules], Iterator[dict[int, float | None]]] | None = None
    # Whether a proved loss is worth a notice in a view, or is about to show itself anyway.
    tells_of_loss: Callable[[Any], bool] = field(default=lambda view: True)

    def tutorial_for(self, rules: AnyRules) -> Tutorial:
        return next(
            (t for t in self.tutorials if t.rules.preset == rules.preset), self.tutorials[0]
        )


def guide_for(game: str) -> Guide:
    guide: Guide = import_module(f"game.ui.boards.{game}.guide").GUIDE
    return guide


def board_for(
    rules: AnyRules,
    step: Step[Any],
    clock: Callable[[], float],
    sound: Callable[[str], object] = lambda name: None,
) -> "Board[Any]":
    kind: type[Board[Any]] = import_module(f"game.ui.boards.{rules.game}.board").BOARD
    return kind(rules, step, clock, sound)

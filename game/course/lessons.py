"""What a course is made of. A lesson's words are phrases, and a verdict's are translated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import reduce
from typing import Generic, NamedTuple

from game.core.cards import Card, parse_cards
from game.core.record import Aid, Entry, Record
from game.core.rules import AnyRules, Rules, State, V

MOST_STARS = 3


@dataclass(frozen=True)
class Position(Generic[V]):
    rules: Rules[V]
    state: State[V]
    marks: Mapping[Card, int]

    @property
    def view(self) -> V:
        return self.state.view

    def after(self, *moves: str) -> "Position[V]":
        return Position(self.rules, reduce(self.rules.state_after, moves, self.state), self.marks)


class Showing(NamedTuple):
    """One page of a failure: its moves are played, and then its words are shown."""

    words: str
    moves: Sequence[str] = ()
    about: object = None  # For the board to draw.


class Verdict(NamedTuple):
    failure: Sequence[Showing] = ()  # After the last of these pages, the move is taken back.
    remark: str = ""
    doubtful: bool = False  # The move can work, so it is only queried, and costs no star.


class Answer(NamedTuple):
    move: str | None
    words: str = ""
    about: object = None


@dataclass(frozen=True)
class Task(Generic[V]):
    """Something to do, said in a line or two. This plain one takes any move that matches."""

    words: str
    moves: Sequence[str] = ("*",)  # The moves that it takes, with * and ? as wildcards.

    read = False  # It is only read, and Next goes on.
    pointed = False  # The answer is pointed out unasked.
    doomed = False  # The move is meant to fail, and the lesson goes on once it is taken back.
    free = False  # It takes many moves, at the player's own pace, so Undo is offered.

    def allowed(self, now: Position[V]) -> list[str]:
        legal = now.rules.legal_moves(now.view)
        return [move for move in legal if any(fnmatchcase(move, each) for each in self.moves)]

    def judge(self, now: Position[V], move: str) -> Verdict:
        return Verdict()

    def is_done(self, now: Position[V]) -> bool:
        """Whether the task is finished, after a move that was not taken back."""
        return True

    def answer(self, now: Position[V]) -> Answer:
        good = (move for move in self.allowed(now) if not self.judge(now, move).failure)
        return Answer(next(good, None))


@dataclass(frozen=True)
class Say(Task[V]):
    moves: Sequence[str] = ()
    read = True


@dataclass(frozen=True)
class Do(Task[V]):
    pointed = True


def dealt(rules: AnyRules, first_cards: str, *moves: str) -> Record:
    """A game whose deck begins with these cards, after these moves."""
    deck = rules.deck_starting(parse_cards(first_cards))
    return Record(rules, deck, tuple(map(Entry, moves))).with_aid(Aid.BRANCH)


@dataclass(frozen=True)
class Lesson(Generic[V]):
    id: str  # Stored with its stars, so it never changes.
    record: Record  # The lesson begins where this ends.
    tasks: Sequence[Task[V]]
    moral: str  # It is said at the end.
    leeway: int = field(default=1, kw_only=True)  # How many slips and hints cost one star.

    @property
    def is_game(self) -> bool:
        """Whether it is a whole game from the deal, and so is worth continuing."""
        return self.tasks[-1].free and not any(entry.is_action for entry in self.record.log)

    def stars(self, slips: int) -> int:
        return max(1, MOST_STARS - slips // self.leeway)

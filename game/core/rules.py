"""What every solitaire provides: `decide` checks a move, `evolve` applies its events."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import reduce
from typing import Any, ClassVar, Generic, Self, TypeVar

from game.core.cards import DECK, Card, first_few
from game.core.deals import Deal
from game.core.errors import DeckError, IllegalMoveError, RulesError, unknown
from game.core.options import Option, OptionValue
from game.core.shuffle import shuffled
from game.core.text import phrase, tr


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A view holds all that a player can know. Each game adds the fields of its table."""

    seen: tuple[Card, ...] = ()  # The cards turned so far are always the start of the deck.
    status: Status = Status.PLAYING
    score: int = 0

    def cards(self) -> tuple[Card, ...]:
        """Return every face-up card, wherever it lies."""
        raise NotImplementedError

    def shown(self) -> Self:
        """The view without any card that is dealt, but that the table has yet to turn.

        Whatever a player sees or is told must come from this.
        """
        return self


V = TypeVar("V", bound=View)


@dataclass(frozen=True, slots=True)
class State(Generic[V]):
    deck: tuple[Card, ...]
    view: V

    @property
    def unseen(self) -> tuple[Card, ...]:
        return self.deck[len(self.view.seen) :]


@dataclass(frozen=True, slots=True)
class Event:
    """An event is a fact that a move brought about."""


@dataclass(frozen=True, slots=True)
class Scored(Event):
    points: int


def points_of(events: Iterable[Event]) -> int:
    return sum(event.points for event in events if isinstance(event, Scored))


@dataclass(frozen=True, slots=True)
class Ended(Event):
    status: Status


@dataclass(frozen=True, slots=True)
class Preset:
    """A preset's words are English, like a game's title and labels, so show them through `tr`."""

    title: str
    summary: str
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    offered: bool = True  # Whether set-up lists it. A command or a file can always name it.


@dataclass(frozen=True, kw_only=True)
class Rules(ABC, Generic[V]):
    """An instance is one game with every option settled. Each option is a field of the subclass."""

    game: ClassVar[str]
    title: ClassVar[str]
    presets: ClassVar[Mapping[str, Preset]]  # The first is the default.
    option_kinds: ClassVar[tuple[Option, ...]]
    difficulty: ClassVar[str]  # The player chooses this option, whichever the preset.
    sizes: ClassVar[tuple[str, ...]] = ()  # These are chosen too, and do not make house rules.

    preset: str
    house_name: str = field(default="", compare=False)

    @classmethod
    def build(cls, preset: str | None = None, options: Mapping[str, object] | None = None) -> Self:
        """Check a preset's name and the options that override it."""
        name = next(iter(cls.presets)) if preset is None else preset.strip().lower()
        if name not in cls.presets:
            raise unknown_preset(cls.title, preset, cls.presets)
        return cls(preset=name, **cls._read({**cls.presets[name].options, **(options or {})}))

    @classmethod
    def _read(cls, options: Mapping[str, object]) -> dict[str, Any]:
        kinds = {kind.name: kind for kind in cls.option_kinds}
        values = {}
        for name, value in options.items():
            kind = kinds.get(name.strip().lower())
            if kind is None:
                complaint = phrase("unknown {game} option {name}")
                raise RulesError(unknown(complaint, name, kinds, game=tr(cls.title)))
            values[kind.name] = kind.read(value)
        return values

    def changed(self, **options: object) -> Self:
        return replace(self, **self._read(options))

    @property
    def options(self) -> dict[str, OptionValue]:
        return {kind.name: getattr(self, kind.name) for kind in self.option_kinds}

    @property
    def is_house(self) -> bool:
        """House rules differ from their preset in more than the difficulty and the sizes."""
        chosen = {name: self.options[name] for name in (self.difficulty, *self.sizes)}
        return self.options != self.build(self.preset).options | chosen

    @property
    def name(self) -> str:
        """This is translated, like `caption` and `difficulty_label`, so never store it."""
        return self.house_name or (
            tr("House rules") if self.is_house else tr(self.presets[self.preset].title)
        )

    @property
    def caption(self) -> str:
        return tr("{rules} · {difficulty}", rules=self.name, difficulty=self.difficulty_label)

    @property
    @abstractmethod
    def difficulty_label(self) -> str: ...

    def deck(self, deal: Deal) -> tuple[Card, ...]:
        if deal.pysol:
            raise RulesError("pysol:N deals are for Calculation with the classic rules only")
        return self.deck_from(shuffled(deal.number))

    def deck_from(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """Turn all 52 cards, in some order, into this game's deck."""
        return tuple(cards)

    def deck_starting(self, seen: Sequence[Card]) -> tuple[Card, ...]:
        """Make a stand-in deck, for code that may know only its first cards."""
        rest = [card for card in DECK if card not in seen]
        return (*seen, *(card for card in self.deck_from([*rest, *seen]) if card not in seen))

    def start(self, deck: Sequence[Card]) -> State[V]:
        counts = Counter(deck)
        missing = tuple(card for card in DECK if card not in counts)
        if doubled := [card for card, count in counts.items() if count > 1]:
            raise DeckError(f"the deck has {doubled[0]} more than once")
        return State(tuple(deck), self._lay_out(tuple(deck), missing))

    def decide(self, state: State[V], move: str) -> tuple[Event, ...]:
        """Return the events of a move in canonical notation, or raise the reason to refuse it."""
        if state.view.status is not Status.PLAYING:
            raise IllegalMoveError(tr("The game is over."))
        return self._decide(state, move)

    def evolve(self, state: State[V], event: Event) -> State[V]:
        match event:
            case Scored(points):
                view = replace(state.view, score=state.view.score + points)
            case Ended(status):
                view = replace(state.view, status=status)
            case _:
                view = self._apply(state.view, event)
        return State(state.deck, view)

    def state_after(self, state: State[V], move: str) -> State[V]:
        return reduce(self.evolve, self.decide(state, move), state)

    def follow_up(self, view: V, auto_draw: bool, auto_finish: bool) -> tuple[str, ...]:
        """Return the moves that the table makes for the player here, under these two settings."""
        return ()

    @abstractmethod
    def read_move(self, text: str) -> str:
        """Turn a move as typed into canonical notation."""

    @abstractmethod
    def legal_moves(self, view: V) -> list[str]: ...

    @abstractmethod
    def report(self, view: V) -> dict[str, object]:
        """Return the facts of a position that `verify` prints beside its status and score."""

    @abstractmethod
    def _lay_out(self, deck: tuple[Card, ...], missing: tuple[Card, ...]) -> V: ...

    @abstractmethod
    def _decide(self, state: State[V], move: str) -> tuple[Event, ...]: ...

    @abstractmethod
    def _apply(self, view: V, event: Event) -> V: ...


def unknown_preset(title: str, preset: str | None, known: Iterable[str]) -> RulesError:
    complaint = phrase("unknown {game} preset {name}")
    return RulesError(unknown(complaint, preset, known, game=tr(title)))


def require_whole_deck(missing: Sequence[Card]) -> None:
    if missing:
        raise DeckError(f"the deck must have all 52 cards, but it lacks {first_few(missing)}")


AnyRules = Rules[Any]

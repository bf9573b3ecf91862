"""The kinds of record that a campaign is made of. The records themselves are in `content`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Flag, IntEnum, StrEnum, auto
from typing import NamedTuple

from game.core.cards import Card


class Region(StrEnum):
    VALE = "vale"
    MARSH = "marsh"
    PEAKS = "peaks"


class Sign(StrEnum):
    PLUS = "+"
    MINUS = "−"  # Never below nothing.
    TIMES = "×"
    DIVIDE = "÷"  # Rounded down.
    PERCENT = "%"  # Adds so many hundredths, rounded down.


class Stage(IntEnum):
    """The order in which effects act. Within a stage, banners act in the order raised."""

    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    TOP_UP = auto()  # What is added to a card and never multiplied.
    SINGLE_OUT = auto()  # What picks a card by its value, such as the strongest.
    BONUS = auto()
    TOTAL = auto()


class Who(Flag):
    PARTY = auto()
    FACE_UP = auto()
    FACE_DOWN = auto()
    ENEMIES = FACE_UP | FACE_DOWN
    EVERYONE = PARTY | ENEMIES


class Fought(NamedTuple):
    """A fight that is over. Of the `of` cards that could have been face down, `wins` won it."""

    ours: int
    theirs: int
    wins: int
    of: int
    boss: bool
    tactics: int

    @property
    def won(self) -> bool:
        return self.ours > self.theirs

    @property
    def chance(self) -> float:
        return self.wins / self.of


class Ranks(NamedTuple):
    """One side's cards, and what each is worth so far. A commander, leader or boss is first."""

    cards: tuple[Card, ...]
    values: list[int]


class Fight(NamedTuple):
    """All that an effect may look at. One on the face-down enemy may use only `double_suit`."""

    double_suit: str
    ours: Ranks = Ranks((), [])
    theirs: Ranks = Ranks((), [])
    boss: bool = False
    held: int = 0
    played: int = 0
    hearts_lost: int = 0
    training: int = 0


Pick = Callable[[Fight, Ranks], Iterable[int]]


class Effect(NamedTuple):
    stage: Stage
    who: Who
    sign: Sign
    pick: Pick | None = None  # The places of the cards that it changes. None for the side's total.
    times: Callable[[Fight], int] | None = None  # Multiplies the amount. At 0, nothing happens.
    amount: int | None = None  # In place of the trait's own.


@dataclass(frozen=True, eq=False, repr=False)
class Trait:
    """Anything with a name and a rule. Both are English: show them by `words.names`."""

    id: str
    name: str
    rule: str
    amount: int = 0  # The number in its rule and its effects.
    effects: tuple[Effect, ...] = ()
    picture: str = ""  # A file in assets/campaign, if that is not named by the id.
    # What it gives for as long as it is held.
    hearts: int = 0
    hand: int = 0
    keeps_allies: bool = False  # Those swapped out become tactics.
    # What it gives after a win.
    heals: Callable[[Fought], bool] | None = None
    prizes: int = 0  # Beyond the usual one.
    trains: bool = False  # The commander gains the amount for good.

    def __post_init__(self) -> None:
        object.__setattr__(self, "picture", self.picture or self.id)

    def __repr__(self) -> str:
        return self.id

    @property
    def figures(self) -> dict[str, int]:
        """For the fields in its rule."""
        return {"amount": self.amount}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Banner(Trait):
    cloth: str  # Its colour.
    grows: Callable[[Fought], int] | None = None  # Its amount counts once for each time so far.
    repeats: Callable[[Trait], bool] | None = None  # The others that act `amount` times.
    copies: bool = False  # It acts as the newest of the others.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Place(Trait):
    gives_banner: bool = False  # In place of a prize.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Tactic(Trait):
    mends: bool = False


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Twist(Trait):
    one_tactic: bool = False


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Terrain(Trait):
    """A region's numbers."""

    region: Region
    leader: int  # What a group's leader gets.
    followers: int = 0  # One or two, turned face up when a road is taken.
    last_stand: Trait | None = None  # What its boss gets if the run ends here.

    @property
    def figures(self) -> dict[str, int]:
        return {"amount": self.amount, "leader": self.leader}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Hero(Trait):
    """A commander that the player chooses."""

    first_banners: int = 1
    rests: bool = False  # A heart comes back before each boss's first fight.


class Level(NamedTuple):
    rule: str  # What it adds to the level below.
    amount: int
    traits: tuple[Trait, ...] = ()
    hearts: int = 3
    offered: int = 3  # Banners to choose from.


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Edition:
    """A preset's content. Maps and offers are drawn from these lists, so none may ever change."""

    preset: str
    forks: int  # In each region, before its boss.
    wagers: bool  # Whether one enemy of every fight is face down.
    trades: bool  # Whether a full hand can drop a tactic for another.
    best_march: bool = False  # Whether the highest of the first cards are the party.
    basics: tuple[Trait, ...]
    terrains: tuple[Terrain, ...]
    places: tuple[Place, ...]
    shrine: Place | None = None
    tactics: Mapping[str, Tactic]  # By suit.
    banners: tuple[Banner, ...]
    twists: tuple[Twist, ...]
    levels: tuple[Level, ...]
    fame: int = 0  # After the first region, enemies count once for so much of the party's count.
    margin_points: int  # For each point of a winning margin.
    daring_points: int = 0  # For each point of the odds against a fight that is won.

    def __repr__(self) -> str:
        return self.preset

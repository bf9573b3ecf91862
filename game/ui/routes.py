"""Where a scene can ask to go. Routes are values, so no family of scenes imports another."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.deals import Deal
from game.core.record import Record
from game.core.rules import AnyRules
from game.course.stage import Stage
from game.ui.film_order import Order, Pace

if TYPE_CHECKING:
    from game.match.ghost import Ghost
    from game.story.story import Story


@dataclass(frozen=True)
class Route:
    """A solitaire may have routes of its own, which its `Additions` follow."""


# The menu's pages


@dataclass(frozen=True)
class SetUp(Route):
    game: str
    rules: AnyRules | None = None  # To look at these, and leave the usual rules as they are.


@dataclass(frozen=True)
class Help(Route):
    rules: AnyRules | None = None


class Settings(Route):
    pass


class Languages(Route):
    pass


class Backups(Route):
    pass


# A table


@dataclass(frozen=True)
class NewGame(Route):
    rules: AnyRules
    offer_lesson: bool = True  # To a player who has not yet been offered it.


@dataclass(frozen=True)
class WarmUp(Route):
    """A short, easy game with a pointing hand, for a stranger to these rules."""

    rules: AnyRules
    deal: Deal | None = None  # To try again.


@dataclass(frozen=True)
class ChosenDeal(Route):
    rules: AnyRules
    deal: Deal


@dataclass(frozen=True)
class DailyDeal(Route):
    rules: AnyRules
    day: datetime.date


@dataclass(frozen=True)
class Retry(Route):
    record: Record
    day: datetime.date | None = None


@dataclass(frozen=True)
class Race(Route):
    """Play the cards of another game, with its player beside you."""

    ghost: "Ghost"


@dataclass(frozen=True)
class PlayFrom(Route):
    record: Record


@dataclass(frozen=True)
class Resume(Route):
    game_id: int


@dataclass(frozen=True)
class Introduced(Route):
    """A table that may be a player's first under these rules, so their lesson is offered."""

    rules: AnyRules
    table: DailyDeal | Race


# Learning


class Course(Route):
    pass


class Progress(Route):
    pass


@dataclass(frozen=True)
class Lesson(Route):
    stage: Stage
    then: "ToTable | None" = None  # The game that the player was on the way to.


# Records


class Daily(Route):
    pass


@dataclass(frozen=True)
class Scores(Route):
    """Open at one table and with one game picked out, if those are given."""

    rules: AnyRules | None = None
    assisted: bool = False
    game_id: int | None = None


@dataclass(frozen=True)
class Statistics(Route):
    game: str
    assisted: bool = False


# The theatre


class Library(Route):
    pass


@dataclass(frozen=True)
class Watch(Route):
    records: Sequence[Record]
    loop: bool = False
    by: str = ""  # The player's initials, if they are known.
    story: "Story | None" = None  # Of the first record, if it is already known.
    highlights: bool = False  # Of the first record, in place of all of them whole.
    filmed: bool = False  # The highlights are saved as a film while they play.
    clean: bool = False  # With no controls until there is input.


@dataclass(frozen=True)
class Review(Route):
    record: Record


@dataclass(frozen=True)
class WatchEngine(Route):
    """The engine plays the record's deal from the start."""

    record: Record


@dataclass(frozen=True)
class WatchNewDeal(Route):
    rules: AnyRules


@dataclass(frozen=True)
class ShowSolution(Route):
    """The solver shows how a lost game could have been won."""

    record: Record


@dataclass(frozen=True)
class Share(Route):
    record: Record
    pace: Pace | None = None  # Of the replay being watched, for its films.
    day: datetime.date | None = None  # If it is the player's own try at that day's deal.
    by: str = ""
    story: "Story | None" = None


@dataclass(frozen=True)
class Film(Route):
    order: Order


# Outside the game


@dataclass(frozen=True)
class OpenFile(Route):
    path: Path


@dataclass(frozen=True)
class OpenText(Route):
    """A code, a link, a replay or house rules, alone or within a message."""

    text: str


@dataclass(frozen=True)
class HouseRules(Route):
    """Rules in a file or in text. A venue that offers this lets players bring their own."""

    source: Path | str


@dataclass(frozen=True)
class OpenLink(Route):
    """What followed `#` in a link that the player has followed."""

    code: str


class Paste(Route):
    pass


class FullScreen(Route):
    """Enter it, or leave it."""


class Quit(Route):
    pass


ToTable = NewGame | WarmUp | ChosenDeal | DailyDeal | Retry | Race | PlayFrom | Resume | Introduced
ToPlayer = Watch | Review | WatchEngine | WatchNewDeal | ShowSolution

"""Where a scene can ask to go. Routes are values, so no family of scenes imports another.

Tell them apart by type, never by `==` or truth: as tuples, `Lab()` equals `Quit()` and is false.
"""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.deals import Deal
from game.core.record import Record
from game.core.rules import AnyRules
from game.course.stage import Stage
from game.ui.film_order import Order, Pace

if TYPE_CHECKING:
    from game.match.ghost import Ghost

# The menu's pages


class SetUp(NamedTuple):
    game: str


class Campaign(NamedTuple):
    """The run that is waiting, or else the choice of a level."""


class Help(NamedTuple):
    rules: AnyRules | None = None


class Settings(NamedTuple):
    pass


class Languages(NamedTuple):
    pass


class Backups(NamedTuple):
    pass


class Lab(NamedTuple):
    pass


# A table


class NewGame(NamedTuple):
    rules: AnyRules
    offer_lesson: bool = True  # To a player who has not yet been offered it.


class WarmUp(NamedTuple):
    """A short, easy game with a pointing hand, for a stranger to these rules."""

    rules: AnyRules
    deal: Deal | None = None  # To try again.


class ChosenDeal(NamedTuple):
    rules: AnyRules
    deal: Deal


class DailyDeal(NamedTuple):
    rules: AnyRules
    day: datetime.date


class Retry(NamedTuple):
    record: Record
    day: datetime.date | None = None


class Race(NamedTuple):
    """Play the cards of another game, with its player beside you."""

    ghost: "Ghost"


class PlayFrom(NamedTuple):
    record: Record


class Resume(NamedTuple):
    game_id: int


class Introduced(NamedTuple):
    """A table that may be a player's first under these rules, so their lesson is offered."""

    rules: AnyRules
    table: DailyDeal | Race


# Learning


class Course(NamedTuple):
    pass


class Progress(NamedTuple):
    pass


class Lesson(NamedTuple):
    stage: Stage
    then: "ToTable | None" = None  # The game that the player was on the way to.


# Puzzles


class Puzzles(NamedTuple):
    """Those near the player's rating."""


class DailyPuzzle(NamedTuple):
    pass


class Rush(NamedTuple):
    pass


# Records


class Daily(NamedTuple):
    pass


class Scores(NamedTuple):
    """Open at one table and with one game picked out, if those are given."""

    rules: AnyRules | None = None
    assisted: bool = False
    game_id: int | None = None


class Statistics(NamedTuple):
    game: str
    assisted: bool = False


# The theatre


class Library(NamedTuple):
    pass


class Watch(NamedTuple):
    records: Sequence[Record]
    loop: bool = False
    by: str = ""  # The player's initials, if they are known.


class Review(NamedTuple):
    record: Record


class WatchEngine(NamedTuple):
    """The engine plays the record's deal from the start."""

    record: Record


class WatchNewDeal(NamedTuple):
    rules: AnyRules


class ShowSolution(NamedTuple):
    """The solver shows how a lost game could have been won."""

    record: Record


class Share(NamedTuple):
    record: Record
    pace: Pace | None = None  # Of the replay being watched, for its films.
    day: datetime.date | None = None  # If it is the player's own try at that day's deal.
    by: str = ""


class Film(NamedTuple):
    order: Order


# Outside the game


class OpenFile(NamedTuple):
    path: Path


class OpenText(NamedTuple):
    """A code, a link, a replay or house rules, alone or within a message."""

    text: str


class OpenLink(NamedTuple):
    """What followed `#` in a link that the player has followed."""

    code: str


class Paste(NamedTuple):
    pass


class FullScreen(NamedTuple):
    """Enter it, or leave it."""


class Quit(NamedTuple):
    pass


ToTable = NewGame | WarmUp | ChosenDeal | DailyDeal | Retry | Race | PlayFrom | Resume | Introduced
ToPuzzles = Puzzles | DailyPuzzle | Rush
ToPlayer = Watch | Review | WatchEngine | WatchNewDeal | ShowSolution
Route = (
    (SetUp | Campaign | Help | Settings | Languages | Backups | Lab | Daily | Scores | Statistics)
    | (Course | Progress | Lesson)
    | ToTable
    | ToPuzzles
    | (Library | ToPlayer | Share | Film)
    | (OpenFile | OpenText | OpenLink | Paste | FullScreen | Quit)
)

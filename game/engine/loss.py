"""A proved loss, as the loops of cards that wait for one another."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.core.cards import Card


class Link(StrEnum):
    WAITS_FOR = "waits for"
    LIES_UNDER = "lies under"


class Job(NamedTuple):
    ladder: int  # From 0, for By 1s.
    rung: int  # From 0, for the starter.


@dataclass(frozen=True, slots=True)
class Member:
    card: Card
    job: Job
    link: Link  # To the next member, or from the last to the first.


@dataclass(frozen=True, slots=True)
class Loop:
    """The links alternate, and the first is WAITS_FOR."""

    members: tuple[Member, ...]
    move: str | None = None  # Where the card in hand is supposed to go, if it has nowhere safe.

    @property
    def jobs(self) -> dict[Card, int]:
        return {member.card: member.job.ladder for member in self.members}


@dataclass(frozen=True, slots=True)
class Loss:
    loops: tuple[Loop, ...]  # Never empty. Nearest to the player's marks first, then shortest.
    complete: bool  # Every choice of jobs has one of these loops. False if there were too many.

"""A fight in a story's words. Standard, Siege and the campaign tell their fights alike."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.remarks import Remark, remark, remark_n
from game.core.rules import Status
from game.story.story import Beat
from game.story.teller import odds_beaten

NARROW = 3  # A margin that is worth a title.
_COMEBACK, _UPHILL, _THROWN_AWAY = 0.12, 0.25, 0.75


class Bout(NamedTuple):
    start: int  # The position before the enemies were met.
    end: int
    number: int  # Bosses are counted apart from other fights, and the last boss has no number.
    boss: bool
    wins: int  # Of the cards that could have been face down, those that would win.
    of: int
    margin: int
    won: bool

    @property
    def chance(self) -> float:
        return self.wins / self.of

    def beat(self, chances: Sequence[float], last: bool) -> Beat | None:
        """None for a fight that was safe, unless it was the `last`."""
        if self.chance == 1 and not last:
            return None
        run = chances[self.start : self.end + 1]
        surprise = 1 - self.chance if self.won else self.chance
        weight = (max(run) - min(run) + surprise) / 2 + 0.2 * (abs(self.margin) <= NARROW) + last
        return Beat(self.end - 1, self.end, weight, self._outs(), self._result())

    def _outs(self) -> Remark:
        """What is said while the last card is still face down."""
        if self.wins in (0, self.of):
            return (
                remark("No card can beat the party.")
                if self.wins
                else remark("No card can save the party.")
            )
        if self.chance <= 0.5:
            return remark_n(
                "Only {count} card in {of} can save the party.",
                "Only {count} cards in {of} can save the party.",
                self.wins,
                of=self.of,
            )
        return remark_n(
            "{count} card in {of} would beat the party.",
            "{count} cards in {of} would beat the party.",
            self.of - self.wins,
            of=self.of,
        )

    def _result(self) -> Remark:
        gap = abs(self.margin)
        figures = {"margin": gap, "number": self.number}
        if not gap:
            return remark("A tie, and ties win!") if self.won else remark("A tie, and a tie loses.")
        if self.boss and self.number:
            fell = remark("Boss {number} falls by {margin}!", **figures)
            return fell if self.won else remark("Boss {number} wins by {margin}.", **figures)
        if self.boss:
            if not self.won:
                return remark("The boss wins by {margin}.", margin=gap)
            if self.chance < 1:
                return remark(
                    "The boss falls by {margin}, on a chance of {chance}!",
                    margin=gap,
                    chance=self.chance,
                )
            return remark("The boss falls by {margin}!", margin=gap)
        if not self.won:
            return remark("Fight {number} is lost by {margin}.", **figures)
        if self.chance < 1:
            return remark(
                "Fight {number} is won by {margin}, on a chance of {chance}.",
                chance=self.chance,
                **figures,
            )
        return remark("Fight {number} is won by {margin}.", **figures)


def title_of(status: Status, bouts: Sequence[Bout], chances: Sequence[float]) -> Remark:
    if status is Status.PLAYING or not bouts:
        return odds_beaten(status, chances)
    last = bouts[-1]
    gap = abs(last.margin)
    if status is Status.WON:
        if gap and min(chances) > (_COMEBACK if gap <= NARROW else _UPHILL):
            return remark_n(
                "Beat the boss by {count} point", "Beat the boss by {count} points", gap
            )
        return odds_beaten(status, chances)
    if gap > NARROW and max(chances) >= _THROWN_AWAY:
        return odds_beaten(status, chances)
    if not gap:
        return remark("Lost on a tie")
    if last.boss:
        return remark_n(
            "Lost to the boss by {count} point", "Lost to the boss by {count} points", gap
        )
    return remark_n(
        "Lost fight {number} by {count} point",
        "Lost fight {number} by {count} points",
        gap,
        number=last.number,
    )

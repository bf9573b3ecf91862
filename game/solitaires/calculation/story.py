"""A game of Calculation as a story: runs that are released, cards that hurt, and the loop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from game.core.cards import Card
from game.core.remarks import Remark, remark, remark_n
from game.core.rules import Status
from game.solitaires.calculation.engine.loops import PATIENT, Link, explain_loss, is_proved_lost
from game.solitaires.calculation.rules import (
    DRAW,
    FOUNDATIONS,
    HAND,
    TARGETS,
    Calculation,
    CalculationView,
    Moved,
    Place,
    transfer,
)
from game.story.story import Beat, Story
from game.story.teller import Teller

LONG_RUN = 4
SWING = 0.15  # A smaller change in the method's chance may be an accident of its sample.
_COMEBACK = 0.5
_LINKS = {
    # Translators: on an arrow from one card to another, which must go home first.
    Link.WAITS_FOR: remark("waits for"),
    # Translators: on an arrow from one card to another, which covers it in a pile.
    Link.LIES_UNDER: remark("lies under"),
}


class CalculationTeller(Teller[CalculationView]):
    rough = True

    @property
    def _rules(self) -> Calculation:
        assert isinstance(self.session.rules, Calculation)
        return self.session.rules

    def teaser(self) -> Remark:
        return remark_n(
            "Can all {count} card get home to the four foundations?",
            "Can all {count} cards get home to the four foundations?",
            FOUNDATIONS * self._rules.ranks,
        )

    def full_length(self) -> int:
        return 3 * self._rules.stock_size  # Each card is drawn, held and played.

    def aside(self, position: int) -> Remark | None:
        """Name the rank that would release the longest run, as a poker broadcast names the outs."""
        view = self.steps[position].view
        if view.status is Status.LOST:
            return remark("No card can move.")
        hand = [view.hand] if view.hand else []
        placed = Counter(card.rank for card in view.cards() if card not in hand)
        runs = {
            rank: self._released(view, Card(rank, "S"), place)
            for place in TARGETS
            if (rank := view.wanted(place.number)) and placed[rank] < FOUNDATIONS
        }
        rank = max(runs, key=runs.__getitem__, default=0)
        if not rank or runs[rank] < LONG_RUN - 1 or any(at != HAND for at, _ in view.plays()):
            return None
        return remark_n(
            "{count} card is waiting for {a_card}.",
            "{count} cards are waiting for {a_card}.",
            runs[rank],
            a_card=rank,
        )

    def _released(self, view: CalculationView, card: Card, place: Place) -> int:
        """How many waste cards could follow a card home, each to the first place that takes it."""
        view, count = replace(view, hand=card), -1
        play: tuple[Place, Place] | None = HAND, place
        while play:
            view, count = self._rules.after(view, transfer(*play)), count + 1
            play = next(view.plays(), None)
        return count

    def story(self, chances: Sequence[float] = ()) -> Story:
        """The chances rest on a quick proof of loss, and a patient one may find it sooner."""
        dead = chances.index(0) if 0 in chances else len(chances)
        while 1 < dead < len(chances) and self._is_lost(dead - 1):
            dead -= 1
        return super().story([*chances[:dead], *[0.0] * (len(chances) - dead)])

    def _is_lost(self, position: int) -> bool:
        return is_proved_lost(self._rules, self.steps[position].view, PATIENT)

    def _moved(self, position: int) -> Moved | None:
        """The move that led to a position, unless it was a draw."""
        return next((e for e in self.steps[position].events if isinstance(e, Moved)), None)

    def beats(self, chances: Sequence[float]) -> Iterator[Beat]:
        dead = chances.index(0) if 0 in chances else len(chances)
        found = [*self._runs(chances[:dead]), *self._swings(chances[:dead])]
        if 0 < dead < len(chances):
            found.append(self._loop(dead, chances[dead - 1]))
        kept: list[Beat] = []
        for beat in sorted(found, key=lambda beat: (beat.end < dead, -beat.weight)):
            if all(beat.end <= other.start or other.end <= beat.start for other in kept):
                kept.append(beat)
        return iter(sorted(kept, key=lambda beat: beat.start))

    def _runs(self, chances: Sequence[float]) -> Iterator[Beat]:
        """A run is the cards that go home one after another, with no draw between them."""

        def goes_home(position: int) -> bool:
            moved = self._moved(position)
            return moved is not None and moved.target.kind == "f"

        for home, group in groupby(range(1, len(chances)), goes_home):
            run = list(group)
            if not home or len(run) < LONG_RUN:
                continue
            key, *freed = (moved.card for moved in map(self._moved, run) if moved)
            build_up = remark_n(
                "This {card} starts a run of {count} card.",
                "This {card} starts a run of {count} cards.",
                len(run),
                card=key.rank,
            )
            start, end = run[0] - 1, run[-1]
            gain = chances[end] - chances[max(0, start - 1)]
            weight = max(0, gain) + len(run) / self._rules.stock_size
            yield Beat(start, end, weight, build_up, self._landing(end, len(run)), (key, *freed))

    def _landing(self, end: int, count: int) -> Remark:
        if self.steps[end].view.status is Status.WON:
            return remark_n(
                "A run of {count} card wins the game!",
                "A run of {count} cards wins the game!",
                count,
            )
        return remark_n("{count} card home in one run!", "{count} cards home in one run!", count)

    def _swings(self, chances: Sequence[float]) -> Iterator[Beat]:
        """Each is one card, from before its draw until it is put down or made to wait."""
        for start, move in enumerate(self.session.moves[: len(chances) - 1]):
            if move != DRAW:
                continue
            moved = self._moved(start + 2) if start + 2 < len(chances) else None
            placed = moved if moved and moved.source == HAND else None
            end, card = start + 1 + bool(placed), self.steps[start + 1].view.seen[-1]
            swing = chances[end] - chances[start]
            # A comeback needs its lowest point, however gently that was reached.
            lowest = self.status is Status.WON and chances[end] == min(chances) < _COMEBACK
            if abs(swing) < SWING and not (lowest and swing < 0):
                continue
            said, culprits = self._fate(card, end, swing > 0)
            yield Beat(start, end, abs(swing) + lowest / 2, None, said, (), culprits)

    def _fate(self, card: Card, end: int, lucky: bool) -> tuple[Remark, tuple[Card, ...]]:
        """Why a drawn card helped or hurt, and the cards that show it."""
        view = self.steps[end].view
        pile = next((pile for pile in view.wastes if card in pile), ())
        if lucky and not pile and not view.hand:
            said = remark("Just the card: the {card} goes straight home.", card=card.rank)
        elif lucky:
            said = remark(
                "Relief: the {card} comes while there is still a safe place for it.", card=card.rank
            )
        elif pile[1:] and card.rank not in map(view.wanted, range(FOUNDATIONS)):
            return remark_n(
                "Trouble: the {card} cannot go home yet, and buries {count} card.",
                "Trouble: the {card} cannot go home yet, and buries {count} cards.",
                len(pile) - 1,
                card=card.rank,
            ), pile
        else:
            said = remark("The {card} comes at a bad time.", card=card.rank)
        return said, (card,)

    def _loop(self, dead: int, before: float) -> Beat:
        """A card with no safe place is followed to its pile, where its loop can be shown."""
        moved, end = self._moved(dead), dead
        card = moved.card if moved else self.steps[dead].view.seen[-1]
        if not moved and dead + 1 < len(self.steps) and not self.steps[dead + 1].view.hand:
            end += 1
        view = self.steps[end].view
        loop = explain_loss(self._rules, view, {}, card) if moved or not view.hand else None
        members = loop.members if loop else ()
        culprits = tuple(member.card for member in members) or (card,)
        if not moved:
            said = remark(
                "The {card} has no safe place: anywhere it goes, cards block one another.",
                card=card.rank,
            )
        elif len(culprits) == 2 and culprits[0] == card and culprits[1].rank != card.rank:
            said = remark(
                "A loop! The {card} needs the {other} to go first, but lies on top of it.",
                card=card.rank,
                other=culprits[1].rank,
            )
        else:
            said = remark(
                "The {card} closes a loop: these cards block one another.", card=card.rank
            )
        start = dead - 1 - (dead > 1 and self.session.moves[dead - 2] == DRAW and bool(moved))
        links = tuple(_LINKS[member.link] for member in members)
        return Beat(start, end, 1 + before, None, said, (), culprits, links)

    def title(self, chances: Sequence[float], beats: Sequence[Beat]) -> Remark:
        if 0 in chances[1:]:
            return self._cause(chances.index(0))
        longest = max((len(beat.cards) for beat in beats), default=0)
        if self.status is Status.WON and longest and min(chances) > _COMEBACK:
            return remark_n(
                "Won with a run of {count} card", "Won with a run of {count} cards", longest
            )
        return super().title(chances, beats)

    def _cause(self, dead: int) -> Remark:
        moved = self._moved(dead)
        if moved is None:
            return remark("The {card} had no safe place", card=self.steps[dead].view.seen[-1].rank)
        if moved.target.kind == "f":
            return remark("Playing the {card} closed the loop", card=moved.card.rank)
        pile = moved.target.number + 1
        return remark("The {card} on pile {pile} closed the loop", card=moved.card.rank, pile=pile)

"""Calculation: four foundations climb by 1, 2, 3 and 4."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, NamedTuple

from game.core.cards import Card, a_rank, first_few, rank_label, squeeze
from game.core.deals import Deal
from game.core.errors import DeckError, IllegalMoveError, NotationError, RulesError, quoted
from game.core.options import Number, NumberChoice
from game.core.rules import Ended, Event, Preset, Rules, Scored, State, Status, View
from game.core.text import phrase, tr, trn
from game.solitaires.calculation.pysol import pysol_shuffled

FOUNDATIONS = 4
FOUNDATION_SIZE = 13  # This and the stock's size are those of the full deck.
STOCK_SIZE = 48
DECK_SIZES = (5, 7, 11, 13)  # In ranks. Each is prime, so every step visits every rank.
PILE_COUNTS = (3, 4, 5, 6)
DRAW = "draw"

CARD_POINTS = 50
LONGEST_COMBO = 5
# The next two are for the full deck, and shrink with the stock.
FOUNDATION_POINTS = 500
WIN_POINTS = {3: 5000, 4: 2000, 5: 1000, 6: 500}

# This keeps `certain_finish` inside a frame. A search that runs out is tried after the next move.
_FINISH_BUDGET = 1000


class Place(NamedTuple):
    """The hand (`d`), a waste pile (`w`) or a foundation (`f`), numbered from 0."""

    kind: str
    number: int = 0

    def __str__(self) -> str:
        return "d" if self.kind == "d" else f"{self.kind}{self.number + 1}"


HAND = Place("d")
WASTES = tuple(Place("w", number) for number in range(max(PILE_COUNTS)))
TARGETS = tuple(Place("f", number) for number in range(FOUNDATIONS))


def foundation_name(foundation: int) -> str:
    # Translators: the one name of the foundation that climbs by this step. Keep it very short.
    return tr("By {step}s", step=foundation + 1)


def transfer(source: Place, target: Place) -> str:
    return f"{source}-{target}"


# Every move that can be written, legal or not, with where its card starts and ends.
TRANSFERS = {
    transfer(source, target): (source, target)
    for source in (HAND, *WASTES, *TARGETS)
    for target in (*WASTES, *TARGETS)
}


@dataclass(frozen=True, slots=True)
class Drawn(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class Moved(Event):
    card: Card
    source: Place
    target: Place


@dataclass(frozen=True, slots=True)
class Completed(Event):
    foundation: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CalculationView(View):
    foundations: tuple[tuple[Card, ...], ...]
    wastes: tuple[tuple[Card, ...], ...]
    ranks: int = FOUNDATION_SIZE
    hand: Card | None = None
    combo: int = 0  # Foundation plays since a card was last held.

    @property
    def stock(self) -> int:
        return FOUNDATIONS * (self.ranks - 1) - len(self.seen)

    @property
    def left(self) -> int:
        return sum(self.ranks - len(pile) for pile in self.foundations)

    def top(self, place: Place) -> Card | None:
        if place == HAND:
            return self.hand
        pile = (self.wastes if place.kind == "w" else self.foundations)[place.number]
        return pile[-1] if pile else None

    def wanted(self, foundation: int) -> int | None:
        """The rank that a foundation takes next, or None once it is complete."""
        pile = self.foundations[foundation]
        return None if len(pile) == self.ranks else (pile[-1].rank + foundation) % self.ranks + 1

    def accepting(self, card: Card | None) -> list[Place]:
        return [place for place in TARGETS if card and card.rank == self.wanted(place.number)]

    def plays(self) -> Iterator[tuple[Place, Place]]:
        """Every card that fits a foundation now, as (source, foundation)."""
        for source in (HAND, *WASTES[: len(self.wastes)]):
            for target in self.accepting(self.top(source)):
                yield source, target

    def cards(self) -> tuple[Card, ...]:
        piles = (*self.foundations, *self.wastes, (self.hand,) if self.hand else ())
        return tuple(card for pile in piles for card in pile)


@dataclass(frozen=True, kw_only=True)
class Calculation(Rules[CalculationView]):
    game = "calculation"
    title = phrase("Calculation")
    presets: ClassVar[Mapping[str, Preset]] = {
        "aces": Preset(phrase("Four aces"), phrase("Every foundation starts on an ace.")),
        "classic": Preset(
            phrase("Classic"),
            phrase("They start on A, 2, 3 and 4, and all end on the highest rank."),
        ),
    }
    option_kinds = (
        Number("piles", phrase("Waste piles"), min(PILE_COUNTS), max(PILE_COUNTS)),
        NumberChoice("ranks", phrase("Ranks in the deck"), DECK_SIZES),
    )
    difficulty = "piles"
    sizes = ("ranks",)

    piles: int = 4
    ranks: int = FOUNDATION_SIZE

    @property
    def stock_size(self) -> int:
        return FOUNDATIONS * (self.ranks - 1)

    @property
    def foundation_points(self) -> int:
        return self._scaled(FOUNDATION_POINTS)

    @property
    def win_points(self) -> int:
        return self._scaled(WIN_POINTS[self.piles])

    def _scaled(self, points: int) -> int:
        return points * self.stock_size // STOCK_SIZE // CARD_POINTS * CARD_POINTS

    @property
    def name(self) -> str:
        if self.house_name or self.ranks == FOUNDATION_SIZE:
            return super().name
        return trn(
            "{rules}, {count} rank", "{rules}, {count} ranks", self.ranks, rules=super().name
        )

    @property
    def difficulty_label(self) -> str:
        return trn("{count} pile", "{count} piles", self.piles)

    @cached_property
    def sequences(self) -> tuple[tuple[int, ...], ...]:
        """The ranks of each foundation, in order."""
        starts = (1, 2, 3, 4) if self.preset == "classic" else (1, 1, 1, 1)
        return tuple(
            tuple((start - 1 + step * place) % self.ranks + 1 for place in range(self.ranks))
            for step, start in enumerate(starts, 1)
        )

    def deck(self, deal: Deal) -> tuple[Card, ...]:
        if deal.pysol and self.ranks < FOUNDATION_SIZE:
            raise RulesError("pysol:N deals need the full deck of 13 ranks")
        if deal.pysol and self.preset == "classic":
            return self.deck_from(pysol_shuffled(deal.number))[::-1]
        return super().deck(deal)

    def deck_from(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        stock = [card for card in cards if card.rank <= self.ranks]
        for sequence in self.sequences:
            stock.remove(next(card for card in stock if card.rank == sequence[0]))
        return tuple(stock)

    def read_move(self, text: str) -> str:
        move = squeeze(text).lower().replace("–", "-")
        if move != DRAW and move not in TRANSFERS:
            raise NotationError(
                f"{quoted(text)} is not a Calculation move: write draw, d-f2, d-w3 or w1-f4"
            )
        return move

    def legal_moves(self, view: CalculationView) -> list[str]:
        moves = [transfer(*play) for play in view.plays()]
        if view.hand:
            moves += [transfer(HAND, pile) for pile in WASTES[: self.piles]]
        elif view.stock:
            moves.append(DRAW)
        return moves

    def after(self, view: CalculationView, move: str) -> CalculationView:
        """The cards as they lie after any move but a draw. Score and status are left alone."""
        return self._apply(view, self._moved(view, *TRANSFERS[move]))

    def standing_marks(self, view: CalculationView, marks: Mapping[Card, int]) -> dict[Card, int]:
        """Of marks given oldest first, keep those that still promise a waste card an open rung.

        If two cards were marked for one rung, the later has it.
        """
        promised = {
            (ladder, card.rank): card
            for card, ladder in marks.items()
            if ladder < FOUNDATIONS and any(card in pile for pile in view.wastes)
            if card.rank in self.sequences[ladder][len(view.foundations[ladder]) :]
        }
        return {card: ladder for (ladder, _), card in promised.items()}

    def report(self, view: CalculationView) -> dict[str, object]:
        return {"left": view.left}

    def follow_up(
        self, view: CalculationView, auto_draw: bool, auto_finish: bool
    ) -> tuple[str, ...]:
        if view.stock:
            return (DRAW,) if auto_draw and not view.hand else ()
        return self.certain_finish(view) if auto_finish else ()

    def certain_finish(self, view: CalculationView) -> tuple[str, ...]:
        """Return moves that win from here, if the stock is empty and a short search finds some."""
        tried: set[tuple[int, ...]] = set()

        def search(now: CalculationView) -> tuple[str, ...] | None:
            if not now.left:
                return ()
            heights = tuple(len(pile) for pile in (*now.foundations, *now.wastes))
            if heights in tried or len(tried) >= _FINISH_BUDGET:
                return None
            tried.add(heights)
            for source, target in now.plays():
                rest = search(self._apply(now, self._moved(now, source, target)))
                if rest is not None:
                    return (transfer(source, target), *rest)
            return None

        return () if view.stock else search(view) or ()

    def _lay_out(self, deck: tuple[Card, ...], missing: tuple[Card, ...]) -> CalculationView:
        starts = [sequence[0] for sequence in self.sequences]
        if (highest := max(deck, default=None)) and highest.rank > self.ranks:
            raise DeckError(f"a deck of {self.ranks} ranks has no {highest}")
        starters = sorted(card for card in missing if card.rank <= self.ranks)
        if [card.rank for card in starters] != starts:
            raise DeckError(
                f"the deck must be the {self.stock_size} cards left when "
                f"{' '.join(map(rank_label, starts))} start the foundations, "
                f"but it has {len(deck)} and lacks {first_few(starters) or 'none'}"
            )
        return CalculationView(
            foundations=tuple((card,) for card in starters),
            wastes=((),) * self.piles,
            ranks=self.ranks,
        )

    def _decide(self, state: State[CalculationView], move: str) -> tuple[Event, ...]:
        view = state.view
        if move == DRAW:
            if view.hand:
                raise IllegalMoveError(tr("Place the drawn card before you draw again."))
            if not view.stock:
                raise IllegalMoveError(tr("The stock is empty, and there is no redeal."))
            return (Drawn(state.unseen[0]),)
        moved = self._moved(view, *TRANSFERS[move])
        after = self._apply(view, moved)
        events: list[Event] = [moved]
        if moved.target.kind == "f":
            events.append(Scored(CARD_POINTS * min(after.combo, LONGEST_COMBO)))
            if after.wanted(moved.target.number) is None:
                events += [Completed(moved.target.number), Scored(self.foundation_points)]
        if not after.left:
            events += [Scored(self.win_points), Ended(Status.WON)]
        elif not after.stock and not self.legal_moves(after):
            events.append(Ended(Status.LOST))
        return tuple(events)

    def _moved(self, view: CalculationView, source: Place, target: Place) -> Moved:
        if source.kind == "f":
            raise IllegalMoveError(tr("Nothing leaves a foundation."))
        if any(place.kind == "w" and place.number >= self.piles for place in (source, target)):
            raise IllegalMoveError(
                trn(
                    "This game has only {count} waste pile.",
                    "This game has only {count} waste piles.",
                    self.piles,
                )
            )
        card = view.top(source)
        if card is None:
            raise IllegalMoveError(
                tr("Draw a card first.") if source == HAND else tr("That pile is empty.")
            )
        if target.kind == "w" and source != HAND:
            raise IllegalMoveError(tr("A waste card can only move to a foundation."))
        if target.kind == "f" and target not in view.accepting(card):
            wanted, name = view.wanted(target.number), foundation_name(target.number)
            raise IllegalMoveError(
                tr(
                    "{foundation} wants {a_card}, not {another}.",
                    foundation=name,
                    a_card=a_rank(wanted),
                    another=a_rank(card.rank),
                )
                if wanted
                else tr("{foundation} is complete.", foundation=name)
            )
        return Moved(card, source, target)

    def _apply(self, view: CalculationView, event: Event) -> CalculationView:
        match event:
            case Drawn(card):
                return replace(view, hand=card, seen=(*view.seen, card))
            case Moved(card, source, target):
                piles = {"w": list(view.wastes), "f": list(view.foundations)}
                if source != HAND:
                    piles["w"][source.number] = piles["w"][source.number][:-1]
                piles[target.kind][target.number] += (card,)
                return replace(
                    view,
                    hand=None if source == HAND else view.hand,
                    wastes=tuple(piles["w"]),
                    foundations=tuple(piles["f"]),
                    combo=view.combo + 1 if target.kind == "f" else 0,
                )
        return view


EVERY_SIZE = tuple(
    Calculation(preset=preset, ranks=ranks, piles=piles)
    for preset in Calculation.presets
    for ranks in DECK_SIZES
    for piles in PILE_COUNTS
)

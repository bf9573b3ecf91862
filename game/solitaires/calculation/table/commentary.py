"""The Calculation table, for those who hear it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.core.cards import RANKS, SUITS, Card, a_rank, rank_name
from game.core.rules import Event
from game.core.session import Step
from game.core.text import listed, tr, trn
from game.solitaires.calculation.engine.loops import Job, Loop
from game.solitaires.calculation.rules import (
    HAND,
    TARGETS,
    TRANSFERS,
    WASTES,
    CalculationView,
    Drawn,
    Moved,
    Place,
    foundation_name,
)
from game.solitaires.calculation.table import wording
from game.solitaires.calculation.table.gestures import Gestures, Offer
from game.solitaires.calculation.words.loops import job_name
from game.ui.boards.card_names import card_name, spoken_rank
from game.ui.boards.commentary import BoardCommentary
from game.ui.kit.speech import Manner, Readings


def _name(place: Place) -> str:
    if place.kind == "f":
        return foundation_name(place.number)
    return tr("the drawn card") if place == HAND else tr("pile {pile}", pile=place.number + 1)


def _by_itself(step: Step[CalculationView] | None) -> bool:
    automatic = step and step.entry and step.entry.auto
    return bool(step and automatic and any(isinstance(event, Moved) for event in step.events))


def _wants(view: CalculationView, foundation: Place) -> str:
    name, rank = _name(foundation), view.wanted(foundation.number)
    if rank is None:
        return tr("{foundation} is complete.", foundation=name)
    return tr("{foundation} wants {rank}.", foundation=name, rank=a_rank(rank))


def _promised(job: Job, pile: int) -> str:
    return tr("{job} is promised to pile {pile}.", job=job_name(job), pile=pile + 1)


def _loops_on(piles: list[int]) -> str:
    return (
        tr("Piles where it makes a loop: {piles}.", piles=listed(map(str, piles))) if piles else ""
    )


def _loops(gestures: Gestures) -> Iterator[str]:
    piles = [
        pile.number + 1 for pile in WASTES[: len(gestures.view.wastes)] if gestures.loops_on(pile)
    ]
    return filter(None, [_loops_on(piles)])


def foretold(gestures: Gestures, place: Place, offer: Offer | None) -> str:
    """What the table shows beforehand about a tap on a place: the job, and any loop."""
    books = gestures.books
    if offer is None and gestures.loops_on(place):
        return tr("That makes a loop.")
    if place.kind == "w" and (job := gestures.job_on(place.number)):
        return tr("Keep it for {job}.", job=job_name(job))
    if place.kind != "f":
        return ""
    if offer is None:
        card = books.next_for(place.number)
        return _promised(books.jobs[card], books.piles[card]) if card else ""
    if offer.chosen:
        unmark = tr("Untag")
        return f"{unmark}: {job_name(offer.job)}."
    said = [tr("Keep it for {job}.", job=job_name(offer.job))]
    if offer.exchanges:
        said.append(_promised(offer.job, books.piles[books.promised[offer.job]]))
    return " ".join(said + [tr("That makes a loop.")] * offer.loops)


@dataclass
class CalculationCommentary(BoardCommentary[CalculationView]):
    gestures: Gestures
    loop: Loop | None  # The one that is drawn.

    def keys(self) -> str:
        return tr(
            "Space draws, 1 to {piles} tap the piles, and Q, W, E and R the foundations. "
            "A foundation and then a pile holds a card with a job, and J changes one.",
            piles=len(self.view.wastes),
        )

    def readings(self) -> Readings:
        view = self.view
        piles = (
            tr(
                "Pile {pile}: {cards}.",
                pile=number,
                cards=wording.pile(cards, self.gestures.books.jobs),
            )
            for number, cards in enumerate(view.wastes, 1)
        )
        wanted = (*map(self._next_rung, TARGETS), *self._waste_plays())
        return Readings(" ".join(self._hand()), " ".join(piles), " ".join(wanted))

    def _hand(self) -> Iterator[str]:
        """With every rung that the card could take, as the ladders frame them."""
        view, card = self.view, self.view.hand
        if card is None:
            yield tr("No card is drawn.")
        else:
            yield tr("You hold the {card}.", card=card_name(card))
            yield from (self._rung(job) for job in self.gestures.books.rungs(card))
        yield trn("{count} card is in the stock.", "{count} cards are in the stock.", view.stock)

    def _rung(self, job: Job) -> str:
        books = self.gestures.books
        if card := books.promised.get(job):
            return _promised(job, books.piles[card])
        piles = [n + 1 for n in range(len(self.view.wastes)) if n not in books.holds[job]]
        free = tr("{job} is free.", job=job_name(job))
        return f"{free} {_loops_on(piles)}".strip()

    def _next_rung(self, foundation: Place) -> str:
        books, wants = self.gestures.books, _wants(self.view, foundation)
        card = books.next_for(foundation.number)
        return f"{wants} {_promised(books.jobs[card], books.piles[card])}" if card else wants

    def _tell(self, event: Event, step: Step[CalculationView]) -> str:
        match event:
            case Drawn(card):
                return tr("Drew the {card}.", card=rank_name(card.rank))
            case Moved() if _by_itself(step):
                return "" if _by_itself(step.parent) else tr("The rest go home by themselves.")
            case Moved(card, source, target):
                wants = _wants(step.view, target) if target.kind == "f" else ""
                said = _carried(card, source, target), wants, _uncovered(step.view, source)
                return " ".join(filter(None, said))
        return ""

    def _after_undo(self) -> str:
        card = self.view.hand
        return tr("You hold the {card}.", card=card_name(card)) if card else tr("No card is drawn.")

    def _situation(self) -> Iterator[str]:
        if card := self.view.hand:
            fits = listed(map(_name, self.view.accepting(card)))
            # Translators: "It" is the card that has just been drawn.
            yield tr("It fits {foundations}.", foundations=fits) if fits else tr("It fits nowhere.")
            books = self.gestures.books
            promised = (
                place for place in self.view.accepting(card) if books.next_for(place.number)
            )
            yield from map(self._next_rung, promised)
            if self.gestures.keeps_marks:
                yield tr("Its jobs: {jobs}.", jobs=listed(map(job_name, books.holds)))
                yield from _loops(self.gestures)
        yield from self._waste_plays()
        if not (card or self.view.stock):
            yield tr("The stock is empty.")

    def _waste_plays(self) -> Iterator[str]:
        """A card with a job is named only when that job comes up."""
        for pile in WASTES[: len(self.view.wastes)]:
            fits = [target for source, target in self.gestures.books.ready if source == pile]
            if fits and (card := self.view.top(pile)):
                yield tr(
                    "The {card} on pile {pile} fits {foundations}.",
                    card=rank_name(card.rank),
                    pile=pile.number + 1,
                    foundations=listed(map(_name, fits)),
                )

    def _remarks(self) -> Iterator[tuple[str, Manner]]:
        view, gestures = self.view, self.gestures
        books, choice = gestures.books, gestures.choice
        for pile, cards in enumerate(view.wastes, 1):
            for card in filter(books.jobs.__contains__, cards):
                words = tr(
                    "The {card} on pile {pile} is kept for {foundation}.",
                    card=rank_name(card.rank),
                    pile=pile,
                    foundation=job_name(books.jobs[card]),
                )
                yield words, Manner.CHANGE
        for place in TARGETS:
            ladder = wording.contents(books, place)
            yield f"{_name(place)}: {ladder}", Manner.ASIDE
        if self.loop:
            members = listed(self._whereabouts(member.card) for member in self.loop.members)
            yield tr("In the loop, in order: {cards}.", cards=members), Manner.LIVE
        shown = Counter(card.rank for card in view.cards())
        counts = (
            f"{left} × {spoken_rank(rank)}"
            for rank in RANKS[: view.ranks]
            if (left := len(SUITS) - shown[rank])
        )
        if view.stock:
            yield tr("Still in the stock: {counts}.", counts=listed(counts)), Manner.ASIDE
        if choice.selection:
            lights = tr("Lit: {places}.", places=listed(map(_name, choice.selection.moves)))
            yield f"{gestures.prompt} {lights}", Manner.LIVE
        elif choice.picked:
            where = tr("It is on pile {pile}.", pile=books.piles[choice.picked] + 1)
            offers = (foretold(gestures, *offered) for offered in gestures.offers().items())
            yield " ".join((gestures.prompt, where, *offers)), Manner.LIVE
        elif gestures.job:
            yield " ".join((gestures.prompt, *_loops(gestures))), Manner.LIVE

    def _whereabouts(self, card: Card) -> str:
        """A loop often has two cards of one rank, which its sentence does not tell apart."""
        for pile, cards in enumerate(self.view.wastes, 1):
            if card in cards:
                return tr("the {card} on pile {pile}", card=rank_name(card.rank), pile=pile)
        return card_name(card)

    def _name_move(self, move: str) -> str:
        if move not in TRANSFERS:
            return tr("Draw, with Space.")
        source, target = TRANSFERS[move]
        card = self.view.top(source)
        if card is None:
            return ""
        pointed, ladder = self.gestures.notes.job or (None, 0)
        if card == pointed and self.gestures.must_choose(ladder, move):
            job = self.gestures.offers()[TARGETS[ladder]].job
            keep = tr("Keep it for {job}.", job=job_name(job))
            return f"{_carried(card, source, target)} {keep}"
        return _carried(card, source, target)


def _carried(card: Card, source: Place, target: Place) -> str:
    fields = {"card": rank_name(card.rank), "place": _name(target)}
    if source == HAND:
        # Translators: A move, either made or suggested. {place} is "By 2s" or "pile 3".
        return tr("The {card} to {place}.", **fields)
    return tr("The {card} from pile {pile} to {place}.", pile=source.number + 1, **fields)


def _uncovered(view: CalculationView, source: Place) -> str:
    if source == HAND:
        return ""
    if card := view.top(source):
        return tr("That uncovers the {card}.", card=rank_name(card.rank))
    return tr("Pile {pile} is now empty.", pile=source.number + 1)

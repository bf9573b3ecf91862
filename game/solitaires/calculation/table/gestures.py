"""The choice that a player is part-way through, and what the next tap or drop makes of it."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.cards import Card
from game.core.text import tr
from game.solitaires.calculation.engine.loops import Job
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import HAND, TARGETS, TRANSFERS, WASTES, Place, transfer
from game.solitaires.calculation.table import taps, wording
from game.solitaires.calculation.table.notes import JobNotes
from game.solitaires.calculation.table.taps import STOCK, Play, Refusal, Selection
from game.ui.boards.board import Controller
from game.ui.kit.geometry import Point


class Offer(NamedTuple):
    """The job that a tap on a foundation gives."""

    job: Job
    chosen: bool  # The card has it already, and the tap takes it away.
    loops: bool
    exchanges: bool = False


class Choice:
    """What the player has begun. It is forgotten when the position changes."""

    def __init__(self) -> None:
        self.selection: Selection | None = None
        self.picked: Card | None = None  # The waste card that is being given a job.
        self.roams = False  # Whether a tap on another pile picks its card, and so holds nothing.
        self.drawn: dict[Card, int | None] = {}  # The ladder chosen for the card in hand.
        self.carried: Point | None = None  # Where the picked card's tag has been dragged to.
        self.spread: Place | None = None

    @property
    def begun(self) -> bool:
        chosen = any(ladder is not None for ladder in self.drawn.values())
        return bool(self.selection or self.picked or self.spread or chosen)


class Gestures:
    """A choice, together with the position and the annotations that give it its meaning."""

    def __init__(
        self, choice: Choice, books: Books, notes: JobNotes, cue: Callable[[str], object]
    ) -> None:
        self.choice, self.books, self.notes, self._cue = choice, books, notes, cue
        self.view = books.view

    # What is on offer

    @property
    def keeps_marks(self) -> bool:
        return bool(self.notes.on_mark and self.books.marks)

    @property
    def job(self) -> Job | None:
        """The job chosen for the card in hand. One that Undo has brought back still has its own."""
        hand = self.view.hand
        ladder = self.choice.drawn.get(hand, self.books.marks.get(hand)) if hand else None
        return next((job for job in self.books.holds if job.ladder == ladder), None)

    @property
    def sure_job(self) -> Job | None:
        """The job that the card in hand will have on any pile. It shows once marks are in use."""
        only = self.keeps_marks and len(self.books.holds) == 1
        return next(iter(self.books.holds)) if only else self.job

    def job_on(self, pile: int) -> Job | None:
        """The job that a tap on a pile would give the card in hand.

        A player who keeps marks and has chosen none gets the highest that makes no loop there.
        The pile's own number plays no part, since only the coach may point out the nearest.
        """
        safe = self.books.safe_jobs(pile) if self.keeps_marks else []
        return self.job or max(safe, key=lambda job: job.rung, default=None)

    def shown_jobs(self) -> dict[Place, Job]:
        """The jobs that the piles show, while the drawn card has several and no free rung fits."""
        if self.sure_job or self.choice.begun or any(it == HAND for it, _ in self.books.ready):
            return {}
        piles = WASTES[: len(self.view.wastes)]
        return {pile: job for pile in piles if (job := self.job_on(pile.number))}

    def loops_on(self, place: Place) -> bool:
        """Whether to warn that a card which is put on a pile or a foundation makes a loop."""
        if not (self.notes.on_mark and self.notes.warns) or self.choice.picked:
            return False
        if place.kind != "w":
            return place in self.books.looping_plays
        safe = self.books.safe_jobs(place.number)
        return bool(self.view.hand) and (self.job not in safe if self.job else not safe)

    def offers(self) -> dict[Place, Offer]:
        books, card = self.books, self.choice.picked
        if not self.notes.on_mark:
            return {}
        if card:
            return {TARGETS[job.ladder]: self._change_to(card, job) for job in books.rungs(card)}
        # A foundation offers no job while a card is ready to be played on it.
        playing = {target for _, target in books.ready}
        playing.update(self.choice.selection.moves if self.choice.selection else ())
        return {
            TARGETS[job.ladder]: Offer(job, job == self.job, self.notes.warns and not piles)
            for job, piles in books.holds.items()
            if TARGETS[job.ladder] not in playing and (books.marks or len(books.holds) > 1)
        }

    @property
    def prompt(self) -> str:
        """What to do next in a choice that has been begun."""
        choice = self.choice
        if choice.selection:
            return choice.selection.prompt
        if choice.picked:
            return wording.picked_prompt(choice.picked, choice.roams)
        return (
            wording.chosen_prompt(self.view.hand, self.job) if self.view.hand and self.job else ""
        )

    def _change_to(self, card: Card, job: Job) -> Offer:
        books = self.books
        loops = books.loops(books.change(card, job), self.view)
        exchanges = books.promised.get(job, card) != card
        return Offer(job, books.own.get(card) == job.ladder, loops, exchanges)

    # Moves

    def shares(self, foundation: Place) -> bool:
        """Whether a foundation offers a job while a waste card, kept for another, also fits it."""
        if foundation.kind != "f" or self.choice.picked:
            return False
        fitted = any(target == foundation for _, target in self.view.plays())
        return fitted and foundation in self.offers()

    def tap(self, controller: Controller, place: Place) -> None:
        choice = self.choice
        if choice.picked and self._tap_while_picked(controller, choice.picked, place):
            return
        if offer := self.offers().get(place):
            self.choose(None if offer.chosen else offer.job)
        else:
            self.tap_to_play(controller, place)

    def tap_to_play(self, controller: Controller, place: Place) -> None:
        choice, result = self.choice, self.result_of(place)
        choice.selection = None
        match result:
            case Play(move):
                self.play(controller, move)
            case Refusal() if place.kind == "w" and self.notes.on_mark and self.view.top(place):
                self.pick(self.view.top(place), roams=False)
            case Refusal(reason):
                controller.refuse(reason)
            case Selection():
                choice.selection = result
                self._cue("tap")

    def result_of(self, place: Place) -> Play | Selection | Refusal | None:
        """Once a job is chosen, a tap on a pile holds at once, unless its top card is due."""
        selection, top = self.choice.selection, place.kind == "w" and self.view.top(place)
        if top and self.job and not (selection or self.books.is_due(top)):
            return Play(transfer(HAND, place))
        return taps.tap(self.books, selection, place, not self.notes.hasty)

    def play(self, controller: Controller, move: str) -> None:
        """A held card is marked before it moves, so that one Undo takes back the whole gesture."""
        source, target = TRANSFERS.get(move, (STOCK, STOCK))
        hand, on_mark = self.view.hand, self.notes.on_mark
        if hand and on_mark and source == HAND and target.kind == "w":
            job = self.job_on(target.number)
            if (ladder := job.ladder if job else None) != self.books.marks.get(hand):
                on_mark({hand: ladder})
        controller.play(move)

    # Jobs

    def choose(self, job: Job | None) -> None:
        """Choose a job for the card in hand, or none."""
        if hand := self.view.hand:
            self.choice.selection = None
            self.choice.drawn = {hand: job.ladder if job else None}
            self._cue("tap")

    def choose_next(self) -> None:
        """Step through the jobs of the card in hand, and then to none."""
        jobs = [*self.books.holds, None]
        self.choose(jobs[(jobs.index(self.job) + 1) % len(jobs)])

    def pick(self, card: Card | None, roams: bool) -> None:
        if card != self.choice.picked:
            self._cue("tap")
        self.choice.selection, self.choice.picked, self.choice.roams = None, card, roams

    @property
    def pointed_card(self) -> Card | None:
        """The waste card whose job is pointed out as one to change."""
        card = self.notes.job[0] if self.notes.job else None
        return card if card in self.books.piles else None

    def toggle_picking(self, controller: Controller) -> None:
        """Begin with the card that is pointed out, or else the last held that has no job."""
        books = self.books
        newest = [card for card in reversed(self.view.seen) if card in books.piles]
        if self.choice.picked:
            self.pick(None, roams=False)
        elif newest:
            self.pick(self.pointed_card or min(newest, key=books.jobs.__contains__), roams=True)
        else:
            controller.refuse(tr("Hold a card on a pile first. Then tag it here."))

    def can_pick_from(self, pile: Place) -> bool:
        card = self.choice.picked
        return bool(card and (self.choice.roams or self.books.piles[card] == pile.number))

    def change(self, card: Card, job: Job) -> None:
        if self.notes.on_mark:
            self.notes.on_mark(self.books.change(card, job))
            self._cue("place")

    def _tap_while_picked(self, controller: Controller, card: Card, place: Place) -> bool:
        """Says whether the tap was about the picked card. Any other lets that card go."""
        if place.kind == "w" and self.can_pick_from(place):
            if cards := self.view.wastes[place.number]:  # To its top card, and then on down.
                self.pick(cards[cards.index(card) - 1 if card in cards else -1], self.choice.roams)
            return True
        if place.kind == "f" and place not in self.offers():
            controller.refuse(wording.no_rung(card, place))
            return True
        offer, self.choice.picked = self.offers().get(place), None
        if offer:
            self.change(card, offer.job)
        return bool(offer) or (place == HAND)

    def next_tap(self, move: str | None) -> Place | None:
        """Where to tap next, on the way to the job that is pointed out and then to a move."""
        card, ladder = self.notes.job or (None, 0)
        if card and (place := self._next_tap_for(card, ladder, move)):
            return place
        if selection := self.choice.selection:
            return next(
                (p for p, made in selection.moves.items() if made == move), selection.origin
            )
        if move not in TRANSFERS:
            return STOCK if move else None
        source, target = TRANSFERS[move]
        if target in self.offers():  # Begin at the card, since a tap there may choose a job.
            return TARGETS[self.job.ladder] if self.job else source
        return source if taps.tap(self.books, None, source) == Play(move) else target

    def must_choose(self, ladder: int, move: str) -> bool:
        """Whether a hold would give the drawn card any job but the one that is on offer there."""
        given = self.sure_job or self.job_on(TRANSFERS[move][1].number)
        return TARGETS[ladder] in self.offers() and not (given and given.ladder == ladder)

    def _next_tap_for(self, card: Card, ladder: int, move: str | None) -> Place | None:
        foundation = TARGETS[ladder]
        if card == self.view.hand and move in TRANSFERS:
            return foundation if self.must_choose(ladder, move) else None
        if card not in self.books.piles or self.books.ladders.get(card) == ladder:
            return None
        if card == self.choice.picked:
            return foundation
        pile = Place("w", self.books.piles[card])
        return pile if self.can_pick_from(pile) else taps.LADDERS

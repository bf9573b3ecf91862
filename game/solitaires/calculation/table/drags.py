"""What a drag on the Calculation table carries, and what its drop does."""

import math
from dataclasses import dataclass

from game.core.cards import Card
from game.core.text import tr
from game.solitaires.calculation.rules import HAND, TARGETS, WASTES, Place, transfer
from game.solitaires.calculation.table.gestures import Gestures
from game.solitaires.calculation.table.layout import Layout
from game.solitaires.calculation.table.tags import tag_boxes
from game.ui.boards.board import SLIP, Controller
from game.ui.kit.geometry import Box, Point

_LENIENCE = 14.0  # A drop may miss a place by this much.


def drop_card(
    gestures: Gestures, controller: Controller, layout: Layout, source: Place, card: Box
) -> None:
    """The card goes to the place that it overlaps most."""
    near = {place: box.inset(-_LENIENCE).clip(card).area for place, box in layout.places.items()}
    target = max(near, key=near.__getitem__)
    gestures.choice.selection = gestures.choice.picked = None
    if near[target] and target != source and target.kind in "wf":
        if not _keep_for(gestures, source, target):
            gestures.play(controller, transfer(source, target))
    elif target != source or not near[target]:
        controller.refuse(
            tr("Drop the card on a foundation or a waste pile.")
            if source == HAND
            else tr("Drop the card on a foundation.")
        )


def _keep_for(gestures: Gestures, source: Place, target: Place) -> bool:
    """A player who keeps marks may drop a card on a foundation that does not want it yet.

    The card then takes its job there. Says whether it did.
    """
    books, card = gestures.books, gestures.view.top(source)
    if not (card and gestures.keeps_marks) or target in books.view.accepting(card):
        return False
    jobs = books.holds if source == HAND else set(books.rungs(card)) - {books.jobs.get(card)}
    job = next((job for job in jobs if TARGETS[job.ladder] == target), None)
    if job and source == HAND:
        gestures.choose(job)
    elif job:
        gestures.change(card, job)
    return job is not None


@dataclass
class TagDrag:
    """A tag on its way to another foundation, or to the card that it is to exchange with."""

    gestures: Gestures
    controller: Controller
    layout: Layout
    card: Card
    start: Point

    @classmethod
    def begin(
        cls, gestures: Gestures, controller: Controller, layout: Layout, point: Point
    ) -> "TagDrag | None":
        """A player who keeps no marks always drags the card itself."""
        books = gestures.books
        if gestures.notes.on_mark and (books.marks or books.planned):
            for card, tag in tag_boxes(layout, books).items():
                if tag.inset(-2).contains(point) and len(books.rungs(card)) > 1:
                    gestures.pick(card, roams=False)
                    return cls(gestures, controller, layout, card, point)
        return None

    def move(self, point: Point) -> None:
        self.gestures.choice.carried = point

    def cancel(self) -> None:
        self.gestures.choice.carried = self.gestures.choice.picked = None

    def drop(self, point: Point) -> None:
        self.cancel()
        gestures, books = self.gestures, self.gestures.books
        pile = WASTES[books.piles[self.card]]
        aims = {job: self.layout.places[TARGETS[job.ladder]] for job in books.rungs(self.card)}
        tags = tag_boxes(self.layout, books).items()
        twins = [(books.jobs.get(c), box) for c, box in tags if c.rank == self.card.rank]
        near = (job for job, box in (*aims.items(), *twins) if box.inset(-8).contains(point))
        job = next(near, None)
        if job and job != books.jobs.get(self.card):
            gestures.change(self.card, job)
        elif math.dist(point, self.start) < SLIP:
            gestures.tap(self.controller, pile)
        elif job and books.is_due(self.card) and books.view.top(pile) == self.card:
            gestures.play(self.controller, transfer(pile, TARGETS[job.ladder]))

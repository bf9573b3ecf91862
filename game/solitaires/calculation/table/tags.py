"""Jobs as they are drawn: tags on the cards, offers on the foundations and warnings on the piles.

A rung's number always has its sign and the narrow face, and a rank has neither.
"""

from enum import Enum, auto

from game.core.cards import Card
from game.core.text import tr, trc
from game.solitaires.calculation.engine.loops import Job
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import FOUNDATIONS, WASTES, Place, foundation_name
from game.solitaires.calculation.table.gestures import Gestures, Offer
from game.solitaires.calculation.table.layout import Layout
from game.solitaires.calculation.words.loops import rung_number
from game.ui.boards.sprites import Sprites
from game.ui.kit.art.cards import below_rank
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.layout import Row
from game.ui.kit.theme import (
    CLEAR,
    CORAL,
    FOUNDATION_COLOURS,
    HEADING,
    INK,
    LARGE,
    NORMAL,
    RED,
    WHITE,
    Colour,
)
from game.ui.kit.widgets.text import Icon, Text


class Look(Enum):
    OWN = auto()
    PLANNED = auto()  # The coach's or the engine's, and so dark.
    LOOPED = auto()


def look_of(books: Books, card: Card) -> Look:
    if books.loop and card in books.loop.jobs:
        return Look.LOOPED
    return Look.PLANNED if card in books.planned else Look.OWN


def draw_tag(frame: Frame, tag: Box, job: Job, look: Look = Look.OWN) -> None:
    """Where the foundation's name does not fit, there are as many dots as its step."""
    colour = FOUNDATION_COLOURS[job.ladder]
    fill, ink = (INK, colour) if look is Look.PLANNED else (colour, INK)
    radius = min(6, tag.h / 3)
    if look is Look.LOOPED:
        frame.panel(tag.inset(-2), RED, radius=radius + 2)
    frame.panel(tag, fill, WHITE if look is Look.LOOPED else INK, radius, 1)
    name, number = foundation_name(job.ladder), rung_number(job.rung)
    size, room = clamp(tag.h * 0.95, NORMAL, HEADING), tag.inset(min(3, tag.w * 0.05), 0)
    width = min(frame.text_width(rung_number(12), size), room.w * 0.76)
    digits, rest = room.cut_right(max(width, frame.least_width(number) + 0.5), tag.w * 0.03)
    widest = frame.least_width(foundation_name(FOUNDATIONS - 1))  # So that all tags are alike.
    if size >= LARGE and widest * 1.15 <= rest.w:
        frame.text(name, rest, size * 0.75, ink, align="left")
    else:
        draw_dots(frame, rest, job.ladder + 1, ink)
    frame.text(number, digits, size, ink, align="right")


def draw_dots(frame: Frame, box: Box, count: int, ink: Colour) -> None:
    """A foundation's step, as on a die, for a place that is too small for its name."""
    across = 2 if box.w >= 7 and count > 1 else 1
    rows = -(-count // across)
    pitch = clamp(min(box.w / across, (box.h - 2) / rows), 1.5, 7)
    for cell in box.centred(pitch * across, pitch * rows).tiles(count, across):
        frame.panel(cell.centred(pitch * 0.72, pitch * 0.72), ink, radius=pitch)


def tag_boxes(layout: Layout, books: Books) -> dict[Card, Box]:
    """A tag lies over its card's suit, which never matters. A buried card has room for one."""
    boxes, untagged = {}, books.untagged
    for place, pile in zip(WASTES, books.view.wastes, strict=False):
        fan = layout.fan(place, len(pile))
        for height, card in list(enumerate(pile))[fan.tucked :]:
            if card in books.jobs or (card in untagged and card != pile[-1]):
                band, wide = fan.band(height), card.rank == 10
                share = (0.5 if wide else 0.6) - 0.08 * layout.large_print
                boxes[card] = band.cut_right(band.w * share)[0].inset(
                    1.5, max(0, band.h - 18) * 0.2
                )
    return boxes


def draw_tags(frame: Frame, layout: Layout, books: Books, sprites: Sprites) -> None:
    """A tag moves with its card as a pile closes up, and waits for one that is still in flight."""
    poses = {pose.card: pose for pose in sprites.poses}
    for card, box in tag_boxes(layout, books).items():
        end, now = poses[card].box, sprites.where(frame, poses[card].key)
        if card in books.jobs and abs(now.x - end.x) < 1:
            tag = box.moved(0, now.y - end.y)
            frame.still(draw_tag, tag, books.jobs[card], look_of(books, card))


def draw_carried(frame: Frame, gestures: Gestures, sprites: Sprites) -> None:
    """The tag that is being dragged, or the one that the card in hand has been given."""
    choice, hand = gestures.choice, gestures.view.hand
    if choice.carried and choice.picked in gestures.books.jobs:
        box = Box.around(choice.carried, 76, 30).moved(0, -20)  # Clear of the finger.
        draw_tag(frame, box, gestures.books.jobs[choice.picked])
    elif (job := gestures.sure_job) and (
        pose := next((p for p in sprites.poses if p.card == hand), None)
    ):
        card = pose.box
        draw_tag(frame, card.inset(card.w * 0.07).cut_bottom(card.w * 0.36)[0], job)


def offer_box(frame: Frame, layout: Layout, foundation: Place) -> Box:
    card = layout.places[foundation]
    return below_rank(card, frame.deck).at_most(card.w - 6, clamp(card.w * 0.4, 28, 44))


def draw_offer(frame: Frame, box: Box, offer: Offer, unmarks: bool) -> None:
    """It is dark until it is chosen, so that a player who ignores jobs can look past it.

    With `unmarks`, the job that the card already has says that a tap takes it away.
    """
    colour = FOUNDATION_COLOURS[offer.job.ladder]
    fill, ink = (colour, INK) if offer.chosen else (INK, colour)
    frame.panel(box, fill, INK if offer.chosen else colour, 8, 1.6)
    size = box.h * 0.72
    if offer.chosen and unmarks:
        frame.text(tr("Untag"), box.inset(4, 0), size, ink)
        return
    if offer.loops:
        label = Text(tr("Loop"), size * 0.72, INK if offer.chosen else CORAL)
    else:
        # Translators: one short word before a rung's number.
        label = Text(tr("Job"), size * 0.72, ink)
    icon = "check" if offer.chosen else "swap" if offer.exchanges else None
    parts = (
        Icon(icon, ink, size * 0.7) if icon else None,
        label if offer.loops or not icon else None,
        Text(rung_number(offer.job.rung), size, ink),
    )
    Row(*parts, gap=3, place="middle").draw(frame, box.inset(3, 0))


def draw_landing(frame: Frame, box: Box, job: Job, at_once: bool) -> None:
    """The rung that a tap here gives the drawn card, either at once or as its job."""
    size, colour = min(box.h * 0.85, HEADING), FOUNDATION_COLOURS[job.ladder]
    fill, ink = (colour, INK) if at_once else (INK, colour)
    frame.panel(box, fill, ink, 8, 1.6)
    # Translators: one short word before a rung's number.
    words = trc("a card onto a foundation", "Play")
    lead = Text(words, size * 0.62, ink) if at_once else Icon("down", ink, size * 0.6)
    number = Text(rung_number(job.rung), size, ink)
    Row(lead, number, gap=2, place="middle").draw(frame, box.inset(2, 0))


def draw_ring(frame: Frame, layout: Layout, books: Books, card: Card, colour: Colour) -> None:
    """Pick out one waste card, or the badge that it is tucked behind."""
    pile = WASTES[books.piles[card]]
    cards = books.view.wastes[pile.number]
    fan, height = layout.fan(pile, len(cards)), cards.index(card)
    ring = fan.cards[height] if height == len(cards) - 1 else fan.band(height)
    ring = fan.badge if fan.badge and height < fan.tucked else ring.inset(-4, -2)
    frame.panel(ring.inset(-1), CLEAR, INK, 8, 4.5)
    frame.panel(ring, CLEAR, colour, 7, 2.5)

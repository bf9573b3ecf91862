"""How the library shows one game."""

from typing import NamedTuple

from game.core.record import Record
from game.core.rules import Status
from game.core.text import phrase, tr, trn
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.boards.board import NO_ANNOTATIONS, Annotations
from game.ui.boards.screens import guide_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Block, Column, Need, Part
from game.ui.kit.theme import CORAL, CYAN, FINE, GREEN, LARGE, Colour
from game.ui.kit.widgets.text import Paragraph, Text
from game.ui.scenes.theatre.listings import Key, Listing, record_of
from game.ui.scenes.theatre.thumbnails import draw_thumbnail

_ASPECT = 5 / 3


class Outcome(NamedTuple):
    name: str
    colour: Colour


OUTCOMES = {
    Status.WON: Outcome(phrase("Won"), GREEN),
    Status.LOST: Outcome(phrase("Lost"), CORAL),
    Status.PLAYING: Outcome(phrase("Unfinished"), CYAN),
}


def listing_name(listing: Listing) -> str:
    game, rules = tr(listing.rules.title), listing.rules.caption
    if listing.deal:
        return tr("{game}, {rules}, deal {deal}", game=game, rules=rules, deal=listing.deal)
    return tr("{game}, {rules}", game=game, rules=rules)


def listing_facts(listing: Listing, settings: Settings) -> str:
    """What the tile says beside the name, for one who cannot see it."""
    title = str(listing.story.title) if listing.story else ""
    return " · ".join(filter(None, (title, _result(listing, settings), listing.origin)))


def _result(listing: Listing, settings: Settings) -> str:
    figure = trn("{count} point", "{count} points", listing.score)
    if settings.hide_score or listing.status is Status.PLAYING:
        figure = trn("{count} move", "{count} moves", listing.moves)
    return f"{tr(OUTCOMES[listing.status].name)} · {figure}"


class Ending(Block):
    """A picture of a game's last position. With no listing, it only takes the room of one."""

    def __init__(self, store: Store, listing: Listing | None) -> None:
        self._store, self._listing = store, listing

    def down(self, frame: Frame, width: float) -> Need:
        return Need(width / _ASPECT, width / _ASPECT)

    def draw(self, frame: Frame, box: Box) -> None:
        if it := self._listing:
            window = box.at_most(box.h * _ASPECT, box.w / _ASPECT)
            draw_thumbnail(
                frame, window, _load, self._store, it.key, (it.deal, it.moves, it.elapsed_ms)
            )


def _load(store: Store, key: Key, progress: object) -> tuple[Record, Annotations]:
    """The game's `progress` is given only so that a game that has moved on gets a new picture."""
    return record_of(store, key), NO_ANNOTATIONS


def tile_words(frame: Frame, listing: Listing) -> Part:
    """The story's title leads, once there is one."""
    rules, outcome = listing.rules, OUTCOMES[listing.status]
    title = str(listing.story.title) if listing.story else tr(outcome.name)
    return Column(
        Paragraph(title, LARGE, align="left"),
        Text(f"{tr(rules.title)} · {rules.caption}", FINE, guide_for(rules.game).colour, "left"),
        Text(_result(listing, frame.settings), FINE, outcome.colour, "left"),
        Text(listing.origin, FINE, frame.theme.muted, "left"),
        gap=0,
        place="middle",
    )

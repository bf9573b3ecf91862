"""Small pictures of last positions, drawn by the real boards."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import replace

from game.core.errors import LongOddsError
from game.core.record import HINT, REDO, UNDO, Entry, Record
from game.core.rules import View
from game.core.session import Session
from game.ui.boards.board import NO_ANNOTATIONS, Annotations
from game.ui.boards.screens import board_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Size
from game.ui.kit.pictures import Picture, Rounded, Scaled, at, stack, unhurried_drawing
from game.ui.kit.theme import WHITE
from game.ui.scenes.theatre.listings import Listing

_KEPT = 48
_LEAST_WIDTH = 400  # Pixels. A board drawn smaller loses its lettering, so it is shrunk instead.


def _final_line(record: Record) -> Record:
    """Cancelling the undos first is far quicker than playing through them."""
    line: list[Entry] = []
    undone: list[Entry] = []
    for entry in record.actions:
        if entry.move == UNDO and line:
            undone.append(line.pop())
        elif entry.move == REDO and undone:
            line.append(undone.pop())
        elif entry.move != HINT:
            line.append(entry)
    return replace(record, log=tuple(line))


def thumbnail(
    record: Record, size: Size, beside: Frame, notes: Annotations = NO_ANNOTATIONS
) -> Picture:
    scale = max(1.0, _LEAST_WIDTH / size[0])
    settings = replace(beside.settings, reduced_motion=True, large_print=False)
    table = beside.aside((round(size[0] * scale), round(size[1] * scale)), settings, "large")
    board = board_for(record.rules, Session[View](_final_line(record)).step, lambda: 0)
    board.draw(table, table.box, None, replace(notes, cards_only=True))
    board.draw_over(table)
    return _shrunk(size, table.flattened())


@unhurried_drawing
def _shrunk(size: Size, table: Picture) -> Picture:
    return stack(Rounded(size, size[1] // 12, WHITE), at(Scaled(size, table, None), multiply=True))


class Thumbnails:
    """Draws at most one picture between frames, so that scrolling never waits for a screenful."""

    def __init__(self, load: Callable[[Listing], Record]) -> None:
        self._load = load
        self._kept: OrderedDict[Hashable, Picture | None] = OrderedDict()
        self._wanted: tuple[Hashable, Listing, Size] | None = None

    def get(self, listing: Listing, size: Size) -> Picture | None:
        key = (listing.key, listing.moves, listing.status), size
        if key not in self._kept:
            self._wanted = self._wanted or (key, listing, size)
            return None
        self._kept.move_to_end(key)
        return self._kept[key]

    def draw_one(self, frame: Frame) -> bool:
        if self._wanted is None:
            return False
        (key, listing, size), self._wanted = self._wanted, None
        try:
            self._kept[key] = thumbnail(self._load(listing), size, frame)
        except LongOddsError:
            self._kept[key] = None  # Opening the game will say what is wrong with it.
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return True

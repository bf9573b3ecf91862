"""Small pictures of last positions, drawn by the real boards."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any

import pygame
from pygame import Surface

from game.core.errors import LongOddsError
from game.core.record import HINT, REDO, UNDO, Entry, Record
from game.core.session import Session
from game.hosts.desktop.painting.compositor import Compositor
from game.storage.settings import Settings
from game.ui.boards.guide import board_for
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Size
from game.ui.kit.theme import WHITE
from game.ui.scenes.theatre.shelf import Listing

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


def thumbnail(record: Record, size: Size, settings: Settings) -> Surface:
    scale = max(1.0, _LEAST_WIDTH / size[0])
    canvas = shapes.opaque((round(size[0] * scale), round(size[1] * scale)))
    frame = Frame(canvas.get_rect(), 0, replace(settings, reduced_motion=True, large_print=False))
    board = board_for(record.rules, Session[Any](_final_line(record)).step, lambda: 0)
    board.draw(frame, frame.box)
    Compositor().paint(canvas, frame.items)
    picture = shapes.rounded(size, size[1] // 12, WHITE).copy()
    small = pygame.transform.smoothscale(canvas, size)
    picture.blit(small, special_flags=pygame.BLEND_RGB_MULT)
    return picture


class Thumbnails:
    """Draws at most one picture between frames, so that scrolling never waits for a screenful."""

    def __init__(self, load: Callable[[Listing], Record]) -> None:
        self._load = load
        self._kept: OrderedDict[Hashable, Surface | None] = OrderedDict()
        self._wanted: tuple[Hashable, Listing, Size] | None = None

    def get(self, listing: Listing, size: Size) -> Surface | None:
        key = listing._replace(favourite=False), size
        if key not in self._kept:
            self._wanted = self._wanted or (key, listing, size)
            return None
        self._kept.move_to_end(key)
        return self._kept[key]

    def draw_one(self, settings: Settings) -> bool:
        if self._wanted is None:
            return False
        (key, listing, size), self._wanted = self._wanted, None
        try:
            self._kept[key] = thumbnail(self._load(listing), size, settings)
        except LongOddsError:
            self._kept[key] = None  # Opening the game will say what is wrong with it.
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return True

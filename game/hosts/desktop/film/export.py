"""Plays a replay on a clock of its own, and hands each frame to an encoder."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace

from pygame import Surface

from game.core.text import tr
from game.hosts.desktop.film.animation import Gif, WebP
from game.hosts.desktop.film.encoder import Encoder, Png
from game.hosts.desktop.film.soundtrack import Soundtrack
from game.hosts.desktop.film.video import Mp4
from game.hosts.desktop.painting.fonts import measure
from game.hosts.desktop.painting.painter import Painter
from game.hosts.desktop.painting.shapes import opaque
from game.storage.text import cannot_write, printable
from game.ui.boards.closing_card import draw_closing_card
from game.ui.boards.heading import caption, draw_heading
from game.ui.boards.playback import Playback
from game.ui.film_order import ExportError, Order
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.page import BAR, MARGIN

ENCODERS: dict[str, type[Encoder]] = {".mp4": Mp4, ".gif": Gif, ".webp": WebP, ".png": Png}
_FINAL_REST, _CLOSING_CARD = 2.0, 3.5  # Seconds.
_STEPS_A_FRAME = 4  # At the highest speeds, several moves fall within one frame.


class Film:
    def __init__(self, order: Order) -> None:
        self._order, self._seconds = order, 0.0
        self.soundtrack = Soundtrack()
        self._closing: float | None = None  # When the closing card came up.
        self.playback = playback = Playback(order.record, lambda: self._seconds, self._hear)
        playback.speed, playback.real_timing, playback.everything = order.pace
        self.last = playback.length if order.last is None else min(order.last, playback.length)
        if order.first > self.last:
            raise ExportError(
                tr(
                    "cannot start after move {first}: it ends at move {last}",
                    first=order.first,
                    last=self.last,
                )
            )
        self.canvas, self._painter = opaque(order.size), Painter()

    def _hear(self, sound: str) -> None:
        self.soundtrack.play(self._seconds, sound)

    def still(self) -> Surface:
        self.playback.seek(self.last)
        self._paint()
        return self.canvas

    def frames(self, rate: int) -> Iterator[bool]:
        """Paint each frame on the canvas, and yield whether it differs from the one before."""
        playback, stale = self.playback, True
        card = _CLOSING_CARD if self.last == playback.length else 0  # A clip has no result.
        rest = _FINAL_REST + card
        playback.seek(self._order.first)
        while rest > 0:
            changed, stale = self._paint() if stale else (False, False)
            yield changed
            for _ in range(_STEPS_A_FRAME):
                self._seconds += 1 / rate / _STEPS_A_FRAME
                playback.playing = playback.cursor < self.last
                stale |= playback.update()
            if not (playback.playing or playback.board.busy):
                rest -= 1 / rate
            if rest < card and self._closing is None:
                self._closing, stale = self._seconds, True

    @property
    def progress(self) -> float:
        return (self.playback.cursor - self._order.first) / (self.last - self._order.first + 1)

    def _paint(self) -> tuple[bool, bool]:
        """Says whether the picture changed, and whether it is still moving."""
        playback = self.playback
        frame = Frame(Box(0, 0, *self.canvas.size), self._seconds, self._order.settings, measure)
        bar, stage = frame.box.cut_top(BAR)
        playback.draw(frame, stage)
        frame.shade(bar, 0.45)
        edge = bar.cut_bottom(2)[0]
        frame.panel(edge, frame.theme.line, radius=0)
        with frame.clipped(edge.cut_left(edge.w * playback.cursor / max(1, playback.length))[0]):
            frame.panel(edge, GOLD, radius=0)
        words = caption(playback.session)
        draw_heading(frame, bar.inset(MARGIN + 4, 4), playback.board, words, playback.elapsed_ms)
        playback.draw_over(frame)
        if self._closing is not None:
            draw_closing_card(frame, playback, self._closing)
        self.soundtrack.loop(self._seconds, frame.music)
        return bool(self._painter.paint(self.canvas, frame)), frame.moving


def export(order: Order) -> Generator[float, None, None]:
    """Yield the share done after each frame. Closing the generator early leaves no file."""
    kind = ENCODERS[order.path.suffix.lower()]
    film = Film(replace(order, size=kind.fit(order.size)))
    try:
        if order.path.is_dir():
            raise ExportError(tr("cannot write {file}: it is a folder", file=printable(order.path)))
        order.draft.parent.mkdir(parents=True, exist_ok=True)
        order.draft.touch(exist_ok=False)
        with closing(kind(order.draft, film.canvas.size)) as encoder:
            if kind.rate:
                for changed in film.frames(kind.rate):
                    encoder.add(film.canvas, changed)
                    yield film.progress
            else:
                encoder.add(film.still(), True)
            encoder.finish(film.soundtrack)
        with order.draft.open("r+b") as file:
            os.fsync(file.fileno())
        order.draft.replace(order.path)
    except (OSError, ValueError) as error:
        raise ExportError(cannot_write(order.path, error)) from None
    finally:
        order.discard_draft()

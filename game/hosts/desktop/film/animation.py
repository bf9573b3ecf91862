"""GIF and WebP, written a frame at a time.

Pillow's own animation writers keep every frame until the end. So it encodes only the part of each
frame that has changed, and the few bytes that make those parts an animation are written here.
"""

import io
import struct
from abc import abstractmethod
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

from game.core.text import tr
from game.hosts.desktop.film.encoder import Encoder, as_image
from game.hosts.desktop.film.soundtrack import Soundtrack
from game.ui.film_order import ExportError
from game.ui.kit.geometry import Size

Corner = tuple[int, int]
_UNCHANGED = 255  # The palette index that lets the frame before show through.
_ANY = [0] + [255] * 255
_LARGEST_WEBP = 2**32 - 2
_WEBP_BLOCK = 16


class Animation(Encoder):
    rate = 25  # A GIF counts hundredths of a second, so the rate must divide 100.

    def __init__(self, path: Path, size: Size) -> None:
        super().__init__(path, size)
        self.file = path.open("wb")
        self._shown: Image.Image | None = None
        self._pending: tuple[Image.Image, Corner] | None = None
        self._ms = 0  # How long the pending patch has been on show.

    def add(self, canvas: Surface, changed: bool) -> None:
        if changed:
            picture = as_image(canvas)
            change = self._shown and ImageChops.difference(picture, self._shown)
            if box := change.getbbox() if change else (0, 0, *self.size):
                self._flush()
                self._pending, self._shown = self._patch(picture, box, change), picture
        self._ms += 1000 // self.rate

    def _flush(self) -> None:
        if self._pending:
            self._write(*self._pending, self._ms)
        self._ms = 0

    def finish(self, soundtrack: Soundtrack) -> None:
        self._flush()
        self._end()

    def close(self) -> None:
        self.file.close()

    @abstractmethod
    def _patch(
        self, picture: Image.Image, box: tuple[int, int, int, int], change: Image.Image | None
    ) -> tuple[Image.Image, Corner]:
        """What to lay over the last frame, and where, given the box that holds every change."""

    @abstractmethod
    def _write(self, patch: Image.Image, corner: Corner, ms: int) -> None: ...

    @abstractmethod
    def _end(self) -> None: ...


def _changed(change: Image.Image) -> Image.Image:
    """A mask of the pixels that differ at all."""
    return change.point(_ANY * 3).convert("L").point(_ANY)


class Gif(Animation):
    def _patch(
        self, picture: Image.Image, box: tuple[int, int, int, int], change: Image.Image | None
    ) -> tuple[Image.Image, Corner]:
        patch = picture.crop(box).quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
        if change:
            patch.paste(_UNCHANGED, mask=ImageChops.invert(_changed(change.crop(box))))
        return patch, box[:2]

    def _write(self, patch: Image.Image, corner: Corner, ms: int) -> None:
        if not self.file.tell():
            self.file.writelines(GifImagePlugin.getheader(patch.copy(), info={"loop": 0})[0])
        options = {"duration": ms, "disposal": 1, "transparency": _UNCHANGED}
        parts = GifImagePlugin.getdata(patch, corner, include_color_table=True, **options)
        self.file.writelines(parts)
        parts.clear()  # Pillow holds the list in a cycle, and garbage is seldom collected.

    def _end(self) -> None:
        self.file.write(b";")


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + struct.pack("<I", len(data)) + data + b"\0" * (len(data) % 2)


def _triples(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


class WebP(Animation):
    """The container is described at developers.google.com/speed/webp/docs/riff_container."""

    def _patch(
        self, picture: Image.Image, box: tuple[int, int, int, int], change: Image.Image | None
    ) -> tuple[Image.Image, Corner]:
        # Keeping to the codec's grid of blocks hides the seams between patches.
        left, top = (edge - edge % _WEBP_BLOCK for edge in box[:2])
        right, bottom = (
            min(side, edge + -edge % _WEBP_BLOCK)
            for edge, side in zip(box[2:], self.size, strict=True)
        )
        patch = picture.crop(box := (left, top, right, bottom))
        if change:
            # Clear blocks cost next to nothing, and let the frame before show through.
            blocks = _changed(change.crop(box)).reduce(_WEBP_BLOCK).point(_ANY)
            whole = blocks.width * _WEBP_BLOCK, blocks.height * _WEBP_BLOCK
            patch.putalpha(blocks.resize(whole, Image.Resampling.NEAREST).crop((0, 0, *patch.size)))
        return patch, (left, top)

    def _write(self, patch: Image.Image, corner: Corner, ms: int) -> None:
        if not self.file.tell():
            animated_with_alpha, endless = b"\x12\0\0\0", bytes(6)
            canvas = _chunk(
                b"VP8X", animated_with_alpha + _triples(self.size[0] - 1, self.size[1] - 1)
            )
            self.file.write(b"RIFF\0\0\0\0WEBP" + canvas + _chunk(b"ANIM", endless))
        still = io.BytesIO()
        patch.save(still, "WEBP", quality=85, method=0)
        place = _triples(corner[0] // 2, corner[1] // 2, patch.width - 1, patch.height - 1, ms)
        blended, chunks = b"\0", still.getvalue()[12:]
        if chunks.startswith(b"VP8X"):  # The animation has its own.
            chunks = chunks[18:]
        self.file.write(_chunk(b"ANMF", place + blended + chunks))
        if self.file.tell() > _LARGEST_WEBP:
            raise ExportError(
                tr("this replay is too long for a WebP file: raise the speed, or use MP4")
            )

    def _end(self) -> None:
        length = self.file.tell() - 8
        self.file.seek(4)
        self.file.write(struct.pack("<I", length))

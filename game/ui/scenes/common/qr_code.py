"""A link for a phone's camera."""

from functools import lru_cache

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.pictures import Picture, Rounded, at, drawing, stack
from game.ui.kit.theme import BLACK, WHITE

_QUIET = 4  # Modules of white around the code, as its standard asks.


@lru_cache(maxsize=2)
def _modules(text: str) -> list[bytearray]:
    import segno

    return list(segno.make_qr(text, encoding="utf-8").matrix)


def draw_qr_code(frame: Frame, box: Box, text: str) -> None:
    frame.image(_picture(text, min(frame.size(box))), box.centre)


@drawing
def _picture(text: str, side: int) -> Picture:
    """Each module is a whole number of pixels, since a blurred edge is harder to read."""
    rows = _modules(text)
    pitch = max(1, side // (len(rows) + 2 * _QUIET))
    margin, dot = (side - pitch * len(rows)) // 2, Rounded((pitch, pitch), 0, BLACK)
    dots = (
        at(dot, margin + x * pitch, margin + y * pitch)
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark
    )
    return stack(Rounded((side, side), 2 * pitch, WHITE), *dots)

"""Lays screenshots out side by side, so that a whole tour can be judged at a glance."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

_SHEET = 2000, 1250
_CELL_AREA = 480 * 270
_GAP, _CAPTION = 10, 20


def contact_sheets(pictures: Sequence[Path], stem: Path) -> list[Path]:
    """The pictures are all of one size. The sheets are named `stem-1.png` and so on."""
    with Image.open(pictures[0]) as first:
        scale = min(1, (_CELL_AREA / (first.width * first.height)) ** 0.5)
        size = round(first.width * scale), round(first.height * scale)
    pitch = size[0] + _GAP, size[1] + _GAP + _CAPTION
    columns, rows = (max(1, side // step) for side, step in zip(_SHEET, pitch, strict=True))
    sheets = []
    for start in range(0, len(pictures), columns * rows):
        batch = pictures[start : start + columns * rows]
        height = -(-len(batch) // columns) * pitch[1]
        sheet = Image.new("RGB", (columns * pitch[0] + _GAP, height + _GAP), "#555555")
        for number, path in enumerate(batch):
            row, column = divmod(number, columns)
            x, y = _GAP + column * pitch[0], _GAP + row * pitch[1]
            with Image.open(path) as picture:
                sheet.paste(picture.resize(size, Image.Resampling.LANCZOS, reducing_gap=2), (x, y))
            ImageDraw.Draw(sheet).text((x, y + size[1] + 2), path.stem, font_size=15)
        sheets.append(stem.with_name(f"{stem.name}-{len(sheets) + 1}.png"))
        sheet.save(sheets[-1], compress_level=1)
    return sheets

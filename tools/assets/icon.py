"""Draws the app's icon, in the formats of Linux, Windows and macOS."""

from pathlib import Path

import pygame
from PIL import Image

from game.core.cards import parse_cards
from game.core.languages import ENGLISH
from game.hosts.desktop.painting.fonts import measure
from game.hosts.desktop.painting.surfaces import surface_of
from game.resources import ASSETS
from game.ui.kit.art.cards import DeckStyle, card_face, rays
from game.ui.kit.art.runs import Typesetter
from game.ui.kit.art.typefaces import spare_font
from game.ui.kit.pictures import Picture, Placed, Rounded, Svg, at, stack
from game.ui.kit.theme import CLEAR, GOLD, THEMES, WHITE, hex_code

SIDE = 1024


def draw() -> Picture:
    size, back = (SIDE, SIDE), THEMES["night"].card_back
    burst = f'<circle r="99" fill="{hex_code(back)}"/><path d="{rays(12, 99)}" opacity="0.3"/>'
    style, setter = DeckStyle(back, large_print=True), Typesetter(measure, ENGLISH, spare_font())
    cards = (
        Placed(
            card_face((460, 644), card, style, setter, 1, None),
            (SIDE * x, SIDE * 0.51),
            angle=angle,
        )
        for card, angle, x in zip(parse_cards("AS 7H"), (14, -10), (0.38, 0.6), strict=True)
    )
    rim, mask = Rounded(size, 220, CLEAR, GOLD, 30), Rounded(size, 220, WHITE)
    return stack(Svg(size, burst, (-50, -50, 100, 100)), *cards, at(rim), at(mask, multiply=True))


def write_icons(folder: Path) -> None:
    icon = Image.frombytes("RGBA", (SIDE, SIDE), pygame.image.tobytes(surface_of(draw()), "RGBA"))
    icon.resize((256, 256), Image.Resampling.LANCZOS).save(folder / "longodds.png", optimize=True)
    icon.save(folder / "longodds.ico")
    icon.save(folder / "longodds.icns")


if __name__ == "__main__":
    write_icons(ASSETS / "icon")

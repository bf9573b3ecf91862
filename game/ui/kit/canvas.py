"""The pictures of a frame: where each is placed, and the time and direction that they go by."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from game.core.cards import Card
from game.core.text import language
from game.storage.settings import Settings
from game.ui.kit.art import shapes
from game.ui.kit.art.backdrop import backdrop
from game.ui.kit.art.cards import DeckStyle, Portrait, card_back, card_face
from game.ui.kit.art.icons import icon
from game.ui.kit.art.runs import Measure, Typesetter
from game.ui.kit.art.typefaces import spare_font
from game.ui.kit.geometry import ROOMY, Box, Point, Size, clamp, is_portrait, pixels_per_unit
from game.ui.kit.pictures import Layers, Picture, Placed, Rounded, Shade
from game.ui.kit.theme import THEMES, Colour, Theme, faded

_OPPOSITES = {"back": "forward", "forward": "back"}
_BAND = 200  # Pixels.


def _in_bands(panel: Rounded, placed: Placed, clip: Box) -> Iterator[Placed]:
    """Show a tall panel as parts of one short one. At 4K, making it whole takes over a frame."""
    (width, height), (across, down) = panel.size, placed.centre
    edge = max(panel.radius, panel.line) + 2
    tall, top = min(height, _BAND + 2 * edge), math.floor(down - height / 2 + 0.501)
    short = panel._replace(size=(width, tall))
    for y in range(0, height, _BAND):
        if (band := clip.clip(Box(clip.x, top + y, clip.w, _BAND))).h:
            centre = across, top + clamp(y - edge, 0, height - tall) + tall / 2
            yield placed._replace(picture=short, centre=centre, clip=band)


class Canvas:
    """Boxes and sizes are in layout units. `now` is in seconds, scaled by animation speed."""

    def __init__(
        self,
        pixels: Box,
        now: float,
        settings: Settings,
        measure: Measure,
        density: float,
        interface: str,
    ) -> None:
        self.pixels, self.now, self.settings, self.measure = pixels, now, settings, measure
        self.density, self.interface = density, interface
        self.setter = Typesetter(measure, language(), spare_font())
        self.mirrored = False  # If so, what is laid out from the left is seen from the right.
        self.unit = pixels_per_unit(pixels.w, pixels.h, density, interface)
        self.box = Box(0, 0, pixels.w / self.unit, pixels.h / self.unit)
        self.portrait = is_portrait(pixels.w, pixels.h)
        self.roomy = min(self.box.w, self.box.h) >= ROOMY
        self.use_theme(THEMES.get(settings.theme, THEMES["night"]))
        self.items: list[Placed] = []
        self.upcoming: list[Picture] = []  # The host paints these ahead when it has time to spare.
        self.moving = False  # If so, the next frame will differ even with no input.
        self._clip = pixels
        self._opacity = 1.0

    def use_theme(self, theme: Theme) -> None:
        """Take these colours, before anything is drawn."""
        self.theme, settings = theme, self.settings
        self.deck = DeckStyle(
            theme.card_back,
            settings.four_colour,
            settings.large_print,
            theme.stark,
            theme.card_picture,
        )

    @property
    def layout(self) -> Hashable:
        """Two frames with the same `layout` and settings put the same things in the same places."""
        return self.pixels, self.unit, self.setter

    # Time

    def progress(self, start: float, seconds: float) -> float:
        """Run from 0 to 1 over an animation, and keep frames coming until it ends."""
        if self.settings.reduced_motion or self.now >= start + seconds:
            return 1.0
        self.moving = True
        return max(0.0, (self.now - start) / seconds)

    def sway(self, period: float, phase: float = 0) -> float:
        """Swing between −1 and 1 for ever."""
        if self.settings.reduced_motion:
            return 0.0
        self.moving = True
        return math.sin((self.now / period + phase) * math.tau)

    @contextmanager
    def at(self, now: float) -> Iterator[None]:
        """Set `now` for a drawing that keeps its own time, as a board does."""
        outer, self.now = self.now, now
        yield
        self.now = outer

    # Direction

    def seen(self, box: Box) -> Box:
        """Find where a box of the layout is on the screen. Targets and labels keep such boxes."""
        return box.mirrored(self.box) if self.mirrored else box

    @contextmanager
    def left_to_right(self, box: Box) -> Iterator[Box]:
        """Suspend mirroring for cards, sums and graphs, and yield the box to draw in."""
        outer, seen, self.mirrored = self.mirrored, self.seen(box), False
        yield seen
        self.mirrored = outer

    # Pictures

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(self.rect(box))
        yield
        self._clip = outer

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        """Make everything that is drawn within translucent."""
        outer, self._opacity = self._opacity, self._opacity * opacity
        yield
        self._opacity = outer

    def flattened(self) -> Layers:
        return Layers(self.size(self.box), self.items, opaque=True)

    def px(self, length: float) -> int:
        pixels = round(length * self.unit)
        return pixels if pixels > 0 else 1

    def size(self, box: Box) -> Size:
        return self.px(box.w), self.px(box.h)

    def rect(self, box: Box) -> Box:
        """Find where a box is on the screen, in whole pixels."""
        box = self.seen(box)
        x, y = round(box.x * self.unit), round(box.y * self.unit)
        return Box(self.pixels.x + x, self.pixels.y + y, *self.size(box))

    def image(
        self,
        picture: Picture,
        centre: Point,
        opacity: float = 1.0,
        angle: float = 0,
        scale: Point | None = None,
    ) -> Placed | None:
        opacity *= self._opacity
        if opacity <= 0 or not (self._clip.w and self._clip.h):
            return None
        if self.mirrored:
            centre, angle = (self.box.w - centre[0], centre[1]), -angle
        where = self.pixels.x + centre[0] * self.unit, self.pixels.y + centre[1] * self.unit
        self.items.append(Placed(picture, where, self._clip, opacity, round(angle), scale))
        return self.items[-1]

    def paint(
        self, box: Box, picture: Callable[..., Picture], *args: Hashable, opacity: float = 1.0
    ) -> None:
        """Fill a box with `picture(size in pixels, *args)`."""
        self.image(picture(self.size(box), *args), box.centre, opacity)

    def backdrop(self) -> None:
        self.paint(self.box, backdrop, self.theme)

    def shade(self, box: Box, darkness: float) -> None:
        self.items.append(
            Placed(Shade(self.size(box), darkness), self.rect(box).centre, self._clip)
        )

    def panel(
        self,
        box: Box,
        fill: Colour | None = None,
        border: Colour | None = None,
        radius: float = 12,
        line: float = 1.2,
        opacity: float = 1.0,
    ) -> None:
        """With no fill given, the panel has the theme's colours."""
        if fill is None:
            fill, border = faded(self.theme.panel, 0.86), border or self.theme.line
        style = (self.px(radius) if radius else 0, fill, border, self.px(line))
        shape = Rounded(self.size(box), *style)
        if (placed := self.image(shape, box.centre, opacity)) and shape.size[1] > 3 * _BAND:
            self.items[-1:] = _in_bands(shape, placed, self._clip)

    def glow(
        self, box: Box, colour: Colour, radius: float = 12, spread: float = 12, opacity: float = 1.0
    ) -> None:
        self.paint(box, shapes.halo, self.px(radius), self.px(spread), colour, opacity=opacity)

    def icon(self, name: str, box: Box, colour: Colour | None = None, opacity: float = 1.0) -> None:
        name = _OPPOSITES.get(name, name) if self.mirrored else name
        square = box.centred(*(min(box.w, box.h),) * 2)
        self.paint(square, icon, name, colour or self.theme.text, opacity=opacity)

    def card_picture(
        self, card: Card | None, box: Box, index: float = 1.0, face: Portrait | None = None
    ) -> Picture:
        """A card of None shows its back."""
        size = self.size(box)
        return (
            card_face(size, card, self.deck, self.setter, index, face)
            if card
            else card_back(size, self.deck, self.setter)
        )

    def card(self, card: Card | None, box: Box, angle: float = 0, opacity: float = 1.0) -> None:
        self.image(self.card_picture(card, box), box.centre, opacity, angle)

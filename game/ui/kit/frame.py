"""One frame as a scene describes it, all data: pictures to paint, and targets that take input."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from game.core.cards import Card
from game.core.text import language
from game.storage.settings import Settings
from game.ui.kit.art import lettering, shapes
from game.ui.kit.art.backdrop import backdrop
from game.ui.kit.art.cards import DeckStyle, Portrait, card_back, card_face
from game.ui.kit.art.direction import has_right_to_left
from game.ui.kit.art.icons import icon
from game.ui.kit.art.runs import Measure, Typesetter
from game.ui.kit.art.typefaces import spare_font
from game.ui.kit.geometry import ROOMY, Box, Point, Size, clamp, is_portrait, pixels_per_unit
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.input.targets import Action, Attention, Target
from game.ui.kit.pictures import Face, Layers, Picture, Placed, Rounded, Shade
from game.ui.kit.speech import Commentary, Manner, Spoken
from game.ui.kit.theme import GOLD, THEMES, Colour, Theme, faded, rgb

Align = Literal["left", "centre", "right"]
SMALLEST_TEXT = 10.0
_LARGE_PRINT = 1.2
_MOST_STILLS = 3000
_NOBODY = Attention()
_ARABIC_HEADLINE = 0.78  # Its letters reach below the line, as capitals do not.
_OPPOSITES = {"back": "forward", "forward": "back"}
_HEADLINE_SIDE = rgb("#b0306a")


class Label(NamedTuple):
    """Text as it was drawn, so that tests can read the screen."""

    text: str
    box: Box
    clipped: bool
    scroll: Scroll | None
    item: Placed | None  # What paints it, unless it is out of sight.


Entry = Label | Spoken | Target


class Fade(NamedTuple):
    """The screen before the last change of scene, melting away."""

    began: float
    share: float


class Frame:
    """Boxes and sizes are in layout units. `now` is in seconds, scaled by animation speed."""

    def __init__(
        self,
        pixels: Box,
        now: float,
        settings: Settings,
        measure: Measure,
        attention: Attention = _NOBODY,
        density: float = 1.0,
        interface: str = "large",
    ) -> None:
        self.density, self.interface = density, interface
        self.measure = measure
        self.pixels = pixels
        self.now = now
        self.settings = settings
        self.setter = Typesetter(measure, language(), spare_font())
        self.mirrored = False  # Whether what is laid out from the left is seen from the right.
        self.attention = attention
        self.unit = pixels_per_unit(pixels.w, pixels.h, density, interface)
        self.box = Box(0, 0, pixels.w / self.unit, pixels.h / self.unit)
        self.portrait = is_portrait(pixels.w, pixels.h)
        self.roomy = min(self.box.w, self.box.h) >= ROOMY
        self.wear(THEMES.get(settings.theme, THEMES["night"]))
        self.items: list[Placed] = []
        self.labels: list[Label] = []
        self.targets: list[Target] = []
        self.script: list[Entry] = []  # For screen readers, in the order of drawing.
        self.commentary: Commentary | None = None
        self.scrolls: list[Scroll] = []
        self.shortcuts: dict[str, Action] = {}
        self.default: str | None = None  # The target that the focus starts on.
        self.entry: Box | None = None  # The pixels of a field that takes text in any script.
        self.upcoming: list[Picture] = []  # Worth painting ahead, when there is time to spare.
        self.notice_from: int | None = None  # Where, among the items, a passing notice begins.
        self.fade: Fade | None = None
        self.music: str | None = None
        self.moving = False  # Whether the next frame will differ, even with no input.
        self.parts: dict[Hashable, object] = {}  # What `steady` may repeat.
        self.repeats = False  # Whether it has.
        self._stills: dict[Hashable, tuple[list[Placed], list[Label], list[Entry]]] = {}
        self._clip = pixels
        self._scroll: Scroll | None = None

    def wear(self, theme: Theme) -> None:
        """Take these colours, before anything is drawn."""
        self.theme, settings = theme, self.settings
        self.deck = DeckStyle(
            theme.card_back,
            settings.four_colour,
            settings.large_print,
            theme.stark,
            theme.card_picture,
        )

    # Time

    def progress(self, start: float, seconds: float) -> float:
        """From 0 to 1 over an animation, which keeps frames coming until it ends."""
        if self.settings.reduced_motion or self.now >= start + seconds:
            return 1.0
        self.moving = True
        return max(0.0, (self.now - start) / seconds)

    def sway(self, period: float, phase: float = 0) -> float:
        """An endless swing between −1 and 1."""
        if self.settings.reduced_motion:
            return 0.0
        self.moving = True
        return math.sin((self.now / period + phase) * math.tau)

    @contextmanager
    def at(self, now: float) -> Iterator[None]:
        """Draw something that keeps its own time."""
        outer, self.now = self.now, now
        yield
        self.now = outer

    # Direction

    def seen(self, box: Box) -> Box:
        """Where a box of the layout is on the screen. Targets and labels keep such boxes."""
        return box.mirrored(self.box) if self.mirrored else box

    @contextmanager
    def left_to_right(self, box: Box) -> Iterator[Box]:
        """For cards, sums and graphs, which no language mirrors. Yields the box to draw in."""
        outer, seen, self.mirrored = self.mirrored, self.seen(box), False
        yield seen
        self.mirrored = outer

    # Input

    def add(self, target: Target, keys: Iterable[str] = ()) -> None:
        target.scroll = self._scroll
        if self.mirrored:
            target.mirror(self.box)
        self.targets.append(target)
        self.script.append(target)
        if target.tap:
            self.bind(keys, target.tap)

    def bind(self, keys: Iterable[str], action: Action) -> None:
        self.shortcuts.update(dict.fromkeys(keys, action))

    def cover(self, darkness: float) -> None:
        """Dim all that has been drawn, and put it out of reach."""
        self.shade(self.box, darkness)
        self.targets, self.scrolls, self.labels, self.shortcuts = [], [], [], {}
        self.default, self.script, self.commentary = None, [], None

    def target_at(self, point: Point) -> Target | None:
        return next((t for t in reversed(self.targets) if t.visible.contains(point)), None)

    def scroll_at(self, point: Point) -> Scroll | None:
        return next((s for s in self.scrolls if s.window.contains(point)), None)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(self.rect(box))
        yield
        self._clip = outer

    @contextmanager
    def scrolling(self, scroll: Scroll, window: Box, length: float) -> Iterator[Box]:
        """Draw content of some length inside a window. Yields the box of the whole content."""
        content = self.seen(scroll.fit(self.seen(window), length, self.now))
        if not scroll.limit:
            yield content
            return
        self.moving |= scroll.moving
        self.scrolls.append(scroll)
        self._scroll = scroll
        with self.clipped(window):
            yield content
        self._scroll = None
        thumb = max(24.0, scroll.span**2 / length)
        start = (scroll.span - thumb) * scroll.offset / scroll.limit
        if scroll.axis:
            self.panel(Box(window.right + 2, window.y + start, 3, thumb), self.theme.muted)
        else:
            self.panel(Box(window.x + start, window.bottom + 2, thumb, 3), self.theme.muted)

    # Screen readers

    def say(self, words: str, box: Box, manner: Manner = Manner.PLAIN, since: int = -1) -> None:
        """Words that are not drawn. They replace the text drawn `since` a length of the script."""
        replaces = len(self.script) - since if since >= 0 else 0
        self.script.append(Spoken(words, self.seen(box), manner, self._scroll, replaces))

    # Pictures

    def still(self, draw: Callable[..., object], *args: Hashable) -> None:
        """Call `draw(frame, *args)`, or reuse what it drew in an earlier frame.

        For drawing that follows from its arguments alone, with no motion and no targets.
        Calls may be nested, so that a small change redraws a small part.
        """
        key = draw, args, self._scroll, self._clip, self.mirrored
        drawn = self._stills.get(key)
        if drawn is None:
            items, labels, script = len(self.items), len(self.labels), len(self.script)
            draw(self, *args)
            self._stills[key] = self.items[items:], self.labels[labels:], self.script[script:]
        else:
            self.items += drawn[0]
            self.labels += drawn[1]
            self.script += drawn[2]

    def follow(self, earlier: "Frame") -> None:
        """Make the still drawing of an earlier frame available to this one."""
        alike = earlier.pixels == self.pixels and earlier.settings is self.settings
        if alike and earlier.setter == self.setter and len(earlier._stills) < _MOST_STILLS:
            self._stills = earlier._stills

    def aside(self, size: Size, settings: Settings | None = None, interface: str = "") -> "Frame":
        """An empty frame for a picture within this one."""
        settings, scale = settings or self.settings, (self.density, interface or self.interface)
        frame = Frame(Box(0, 0, *size), self.now, settings, self.measure, _NOBODY, *scale)
        frame.wear(self.theme)
        return frame

    def flattened(self) -> Layers:
        return Layers(self.size(self.box), self.items, opaque=True)

    def px(self, length: float) -> int:
        pixels = round(length * self.unit)
        return pixels if pixels > 0 else 1

    def size(self, box: Box) -> Size:
        return self.px(box.w), self.px(box.h)

    def rect(self, box: Box) -> Box:
        """Where a box is on the screen, in whole pixels."""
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
        """A rounded rectangle. With no fill given, it is the theme's own panel."""
        if fill is None:
            fill, border = faded(self.theme.panel, 0.86), border or self.theme.line
        style = (self.px(radius) if radius else 0, fill, border, self.px(line))
        self.paint(box, Rounded, *style, opacity=opacity)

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
        """A face, or with no card the back."""
        size = self.size(box)
        return (
            card_face(size, card, self.deck, self.setter, index, face)
            if card
            else card_back(size, self.deck, self.setter)
        )

    def card(self, card: Card | None, box: Box, angle: float = 0, opacity: float = 1.0) -> None:
        self.image(self.card_picture(card, box), box.centre, opacity, angle)

    # Text

    def _type_size(self, size: float) -> float:
        return size * _LARGE_PRINT if self.settings.large_print else size

    def text_width(self, words: str, size: float, face: Face = Face.BODY) -> float:
        return lettering.width(self.setter, words, face, self.px(self._type_size(size))) / self.unit

    def least_width(self, words: str, face: Face = Face.BODY) -> float:
        """How narrow a line can be made before it is cut short, large print or not."""
        return lettering.width(self.setter, words, face, self.px(SMALLEST_TEXT)) / self.unit

    def text(
        self,
        words: str,
        box: Box,
        size: float = 17,
        colour: Colour | None = None,
        face: Face = Face.BODY,
        align: Align = "centre",
        opacity: float = 1.0,
    ) -> Box:
        """One line, made smaller if it must be. Returns the room it took."""
        px = self.px(min(self._type_size(size), box.h * 1.15))
        return self._line(words, box, px, colour, face, align, opacity)

    def title(
        self,
        words: str,
        box: Box,
        size: float = 18,
        colour: Colour | None = None,
        align: Align = "centre",
        opacity: float = 1.0,
    ) -> Box:
        return self.text(words, box, size, colour, Face.TITLE, align, opacity)

    def headline(
        self, words: str, box: Box, colour: Colour = GOLD, scale: float = 1.0, angle: float = 0
    ) -> None:
        """Block lettering as large as the box allows."""
        height = box.h * (_ARABIC_HEADLINE if has_right_to_left(words) else 1)
        _, px = lettering.fit(
            self.setter, words, Face.TITLE, self.px(height), 1, self.px(box.w * 0.96)
        )
        picture = lettering.headline(self.setter, words, px, colour, _HEADLINE_SIDE)
        item = self.image(picture, box.centre, 1, angle, None if scale == 1 else (scale, scale))
        self.labels.append(
            Label(words, self.seen(box.at_most(box.w, px / self.unit * 0.7)), False, None, item)
        )
        self.say(words, box, Manner.HEADING)

    def paragraph_height(self, words: str, width: float, size: float = 17) -> float:
        px = self.px(self._type_size(size))
        lines = lettering.wrap(self.setter, words, Face.BODY, px, self.px(width))
        return len(lines) * px * lettering.LINE_HEIGHT / self.unit

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = 17,
        colour: Colour | None = None,
        align: Align = "left",
        top: bool = False,
    ) -> None:
        """Wrapped text, made smaller if it must be, and centred vertically unless `top`."""
        px, least = self.px(self._type_size(size)), self.px(min(size, SMALLEST_TEXT + 1))
        while True:
            lines = lettering.wrap(self.setter, words, Face.BODY, px, self.px(box.w))
            pitch = px * lettering.LINE_HEIGHT / self.unit
            room = max(1, int(box.h / pitch + 0.15))
            if len(lines) <= room or px <= least:
                break
            px = max(least, px - self.px(1))
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        if align == "left" and self.setter.language.right_to_left and not self.mirrored:
            align = "right"  # Even on a table, prose begins at the reader's side.
        y = box.y if top else box.cy - len(lines) * pitch / 2
        since = len(self.script)
        for number, line in enumerate(lines):
            row = Box(box.x, y + number * pitch, box.w, pitch)
            if self._clip.clip(self.rect(row)).area:
                self._line(line, row, px, colour, Face.BODY, align, 1.0)
        self.say(words, Box(box.x, y, box.w, len(lines) * pitch), since=since)

    def _line(
        self,
        words: str,
        box: Box,
        px: int,
        colour: Colour | None,
        face: Face,
        align: Align,
        opacity: float,
    ) -> Box:
        shown, px = lettering.fit(
            self.setter, words, face, px, min(px, self.px(SMALLEST_TEXT)), self.px(box.w)
        )
        picture = lettering.line(self.setter, shown, face, px, colour or self.theme.text)
        width = lettering.width(self.setter, shown, face, px) / self.unit
        slack = clamp(box.w - width, 0, box.w)
        x = box.x + {"left": 0, "centre": slack / 2, "right": slack}[align]
        taken = Box(x, box.y, width, box.h).centred(width, px / self.unit * 0.72)
        item = self.image(picture, taken.centre, opacity)
        self.labels.append(Label(words, self.seen(taken), shown != words, self._scroll, item))
        self.script.append(self.labels[-1])
        return taken

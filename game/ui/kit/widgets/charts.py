"""Bar charts and line charts, with the panel and the key that go round them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from game.core.text import listed, number, percentage
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import GAP, Box, Point, Size, clamp, lerp
from game.ui.kit.layout import SPACE, Block, Column, Drawn, Fill, Need, Panel, Part, Row, Sized
from game.ui.kit.mirroring import left_to_right
from game.ui.kit.pictures import (
    Face,
    Layers,
    Picture,
    Rounded,
    Svg,
    at,
    drawing,
    unhurried_drawing,
)
from game.ui.kit.speech import Manner
from game.ui.kit.theme import (
    BLACK,
    CYAN,
    FINE,
    GREEN,
    INK,
    SMALL,
    WHITE,
    Colour,
    faded,
    hex_code,
    mix,
)
from game.ui.kit.widgets.text import Text, Title

Span = tuple[float, float]
Format = Callable[[float], str]
Swatch = Literal["band", "mark", "interval", "line", "dashes", "dots"]

_CAPTION = 18.0
_WIDEST_BAR = 54.0


class Bar(NamedTuple):
    label: str  # Where labels are crowded, only some are shown.
    value: float
    caption: str = ""  # It goes over the bar, if there is room.
    colour: Colour | None = None
    interval: Span | None = None
    mark: float | None = None  # This is another value to compare the bar with.


def whole(value: float) -> str:
    return number(round(value))


def share(value: float) -> str:
    return percentage(value)


class Axis(NamedTuple):
    top: float | None = None  # By default it is a round number that holds the values.
    scale: Format | None = whole  # It writes the numbers up the side. With None there are none.
    bands: Sequence[Span] = ()  # These are shaded behind the bars.


_FITTED = Axis()


def round_top(highest: float) -> float:
    """Find the least round number that holds `highest` and whose half is round too."""
    step = 10.0 ** math.floor(math.log10(highest))
    return next(step * n for n in (1, 2, 4, 6, 8, 10) if step * n >= highest - 1e-9)


def chart_panel(
    title: str, colour: Colour, chart: Part, key: Part | None = None, note: str = ""
) -> Part:
    """Put a chart on a panel, under a heading that has a note if there is room for one."""
    return Panel(Column(_Heading(title, colour, note), chart, key, gap=2), (10, 6))


@dataclass
class _Heading(Block):
    title: str
    colour: Colour
    note: str

    def down(self, frame: Frame, width: float) -> Need:
        return Title(self.title, SMALL).down(frame, width)

    def draw(self, frame: Frame, box: Box) -> None:
        note = Text(self.note, FINE, frame.theme.muted, "right")
        width = min(note.across(frame).size, box.w * 0.56)
        fits = self.note and frame.least_width(self.title, Face.TITLE) + width + GAP <= box.w
        title = Title(self.title, SMALL, self.colour, "left")
        Row(Fill(title), Sized(note, w=width) if fits else None).draw(frame, box)


def _plot_and_labels(frame: Frame, box: Box, above: float) -> list[Box]:
    """The plot has some room `above` it, and a line for labels below."""
    _, plot, labels = Column(Sized(SPACE, h=above), SPACE, Text("", FINE), gap=2).boxes(frame, box)
    return [plot, labels]


@left_to_right
def bar_chart(
    frame: Frame, box: Box, bars: Sequence[Bar], colour: Colour = CYAN, axis: Axis = _FITTED
) -> list[Box]:
    """Draw bars from zero to the top of the axis, and return the column of each."""
    top, scale, bands = axis
    top = top or round_top(max([2.0, *(bar.value for bar in bars)]))
    since = len(frame.script)
    plot, labels = _plot_and_labels(frame, box, _CAPTION)
    plot = draw_scale(frame, plot, top, scale)
    for band in bands:
        _draw_band(frame, _between(plot, band, top))
    columns = plot.columns(len(bars)) if bars else []
    widest = max((frame.text_width(bar.label, FINE) for bar in bars), default=0)
    every = max(1, math.ceil((widest * 0.8 + 6) * len(bars) / plot.w))
    for place, (bar, column) in enumerate(zip(bars, columns, strict=True)):
        _draw_bar(frame, column, bar, bar.colour or colour, top)
        if place % every == 0:
            under = Box.around((column.cx, labels.cy), column.w * every - 6, labels.h).clip(box)
            frame.text(bar.label, under, FINE, frame.theme.muted)
    figures = (f"{bar.label}: {bar.caption or (scale or share)(bar.value)}" for bar in bars)
    frame.say(listed(figures), box, Manner.ASIDE, since)
    return [Box(column.x, box.y, column.w, box.h) for column in columns]


@left_to_right
def line_chart(
    frame: Frame,
    box: Box,
    points: Sequence[tuple[float, float]],
    colour: Colour,
    ends: tuple[str, str],
) -> None:
    """Each point is a share on the trend and a reading near it. `ends` label the first and last."""
    line, dots = zip(*points, strict=True)
    since = len(frame.script)
    plot, labels = _plot_and_labels(frame, box, 6)
    plot = draw_scale(frame, plot, 1, share)
    frame.paint(plot.inset(0, -5), _trend, line, dots, frame.px(5), colour)
    first, last = Box(plot.x, labels.y, plot.w, labels.h).columns(2)
    frame.text(ends[0], first, FINE, frame.theme.muted, align="left")
    frame.text(ends[1], last, FINE, frame.theme.muted, align="right")
    figures = (
        f"{end}: {share(at)}" for end, at in zip(ends, [*line[:1], *line[-1:]], strict=False)
    )
    frame.say(listed(figures), box, Manner.ASIDE, since)


def chance_curve(frame: Frame, box: Box, chances: tuple[float, ...]) -> None:
    """The line runs from edge to edge, with certainty at the top and a faint rule at evens."""
    frame.paint(box, _curve, chances, frame.px(2), frame.theme.muted)


def dashed_curve(frame: Frame, box: Box, chances: tuple[float, ...]) -> None:
    """Draw a second line on the scale of `chance_curve`, to compare it with."""
    frame.paint(box, _dashes, chances, frame.px(2), WHITE)


def legend(frame: Frame, entries: Sequence[tuple[Swatch, str]], colour: Colour) -> Part:
    """Make a row that says what each kind of mark means."""
    pairs = (
        Row(
            Sized(Drawn(_draw_swatch, kind, colour), 16, 12),
            Text(words, FINE, frame.theme.muted),
            gap=5,
        )
        for kind, words in entries
    )
    return Row(*pairs, gap=12, place="middle")


def _draw_swatch(frame: Frame, box: Box, kind: Swatch, colour: Colour) -> None:
    match kind:
        case "line":
            frame.panel(box.centred(14, 3), colour, radius=3)
        case "dashes":
            frame.paint(box.centred(16, 8), _dashes, (0.5, 0.5), frame.px(2), WHITE)
        case "dots":
            frame.panel(box.centred(6, 6), WHITE, radius=3)
        case "band":
            _draw_band(frame, box)
        case "mark":
            frame.paint(box.centred(13, 13), _diamond)
        case "interval":
            _draw_interval(frame, box.centred(10, 12))


def _height(plot: Box, value: float, top: float) -> float:
    return plot.bottom - plot.h * clamp(value / top, 0, 1)


def _between(plot: Box, span: Span, top: float) -> Box:
    low, high = (_height(plot, value, top) for value in span)
    return Box(plot.x, high, plot.w, low - high)


def _rule(frame: Frame, box: Box, y: float, colour: Colour, thickness: float = 1) -> None:
    frame.panel(Box.around((box.cx, y), box.w, thickness), colour, radius=0)


def draw_scale(frame: Frame, box: Box, top: float, scale: Format | None) -> Box:
    theme = frame.theme
    width = frame.text_width(scale(top), FINE) + 5 if scale else 0
    (margin, plot), since = box.cut_left(width), len(frame.script)
    for part in (0, 0.5, 1) if scale else (0,):
        y = _height(plot, part, 1)
        _rule(frame, plot, y, faded(theme.line, 0.6) if part else theme.muted)
        if scale and (plot.h > 40 or part != 0.5):
            label = Box(margin.x, y - 8, margin.w - 4, 16)
            frame.text(scale(top * part), label, FINE, theme.muted, align="right")
    frame.say("", margin, since=since)
    return plot


def _draw_band(frame: Frame, box: Box) -> None:
    frame.panel(box, faded(GREEN, 0.2 if frame.theme.stark else 0.11), radius=0)
    for y in (box.y, box.bottom):
        _rule(frame, box, y, faded(GREEN, 0.45))


def _draw_interval(frame: Frame, box: Box) -> None:
    frame.panel(box.centred(2, box.h), WHITE, radius=0)
    for y in (box.y, box.bottom):
        _rule(frame, box, y, WHITE, 1.6)


def _draw_bar(frame: Frame, column: Box, bar: Bar, colour: Colour, top: float) -> None:
    body = column.centred(min(column.w * 0.66, _WIDEST_BAR), column.h)
    peak = _height(column, bar.value, top)
    if bar.value > 0:
        # One full-height picture slides up behind the axis, so a moving bar paints nothing new.
        rise = min(peak, column.bottom - 2) - column.y
        with frame.clipped(column):
            frame.paint(body.moved(0, rise), _column, frame.px(min(6, body.w / 3)), colour)
    if bar.interval:
        whiskers = _between(body.at_most(12), bar.interval, top)
        _draw_interval(frame, whiskers)
        peak = min(peak, whiskers.y)
    if bar.mark is not None:
        mark = Box.around((body.right, _height(column, bar.mark, top)), 13, 13)
        frame.paint(mark, _diamond)
        if peak - _CAPTION < mark.bottom and mark.y < peak:
            peak = max(mark.y + 3, column.y)
    if bar.caption and frame.least_width(bar.caption, Face.BODY) + 6 <= column.w:
        over = Box(column.x, peak - _CAPTION - 1, column.w, _CAPTION)
        frame.text(bar.caption, over.inset(3, 0), SMALL)


@drawing
def _column(size: Size, radius: int, colour: Colour) -> Picture:
    shape = Layers(size, (at(Rounded((size[0], size[1] + radius), radius, WHITE)),))
    return shapes.tint(shape, (mix(colour, WHITE, 0.2), colour, mix(colour, BLACK, 0.35)))


@drawing
def _diamond(size: Size) -> Picture:
    style = f'fill="{hex_code(WHITE)}" stroke="{hex_code(INK)}" stroke-width="12"'
    return Svg(size, f'<path d="M50 7L93 50L50 93L7 50Z" {style}/>', (0, 0, 100, 100))


def _placed(area: Box, shares: Sequence[float]) -> list[Point]:
    last = len(shares) - 1
    across = (area.x + area.w * (n / last if last else 1) for n in range(last + 1))
    return [(x, _height(area, value, 1)) for x, value in zip(across, shares, strict=True)]


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _stroke(points: Sequence[Point], colour: Colour, width: float) -> str:
    return (
        f'<path d="{_path(points)}" fill="none" stroke="{hex_code(colour)}" '
        f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"/>'
    )


def _fill(points: Sequence[Point], floor: float, colour: Colour, opacity: float = 1) -> str:
    outline = f"{_path(points)}V{floor}H{points[0][0]}Z"
    return f'<path d="{outline}" fill="{hex_code(colour)}" opacity="{opacity}"/>'


def _dot(point: Point, radius: float, colour: Colour, opacity: float = 1) -> str:
    style = f'fill="{hex_code(colour)}" opacity="{opacity}"'
    return f'<circle cx="{point[0]}" cy="{point[1]}" r="{radius}" {style}/>'


@drawing
def _trend(
    size: Size, line: tuple[float, ...], dots: tuple[float, ...], margin: int, colour: Colour
) -> Picture:
    area = Box(0, 0, *size).inset(margin)
    points = _placed(area, line)
    parts = [
        _fill(points, area.bottom, colour, 0.2),
        _stroke(points, colour, margin * 0.6),
        _dot(points[-1], margin * 0.95, colour),
        *(_dot(point, margin * 0.45, WHITE, 0.85) for point in _placed(area, dots)),
    ]
    return Svg(size, "".join(parts))


@unhurried_drawing
def _curve(size: Size, chances: tuple[float, ...], line: int, rule: Colour) -> Picture:
    width, height = size
    points = _placed(Box(0, line, width, height - 2 * line), chances)
    evens = (
        f'<path d="M0 {height / 2}H{width}" stroke="{hex_code(rule)}" opacity="0.3" '
        f'stroke-width="{line / 2}"/>'
    )
    return Svg(size, _fill(points, height, CYAN, 0.28) + evens + _stroke(points, CYAN, line))


@unhurried_drawing
def _dashes(size: Size, chances: tuple[float, ...], line: int, colour: Colour) -> Picture:
    """Each dash is a path of its own, since SDL's dashed strokes leave stray lines."""
    points = _placed(Box(0, line, size[0], size[1] - 2 * line), chances)
    along = [
        (lerp(x0, x1, part / parts), lerp(y0, y1, part / parts))
        for (x0, y0), (x1, y1) in pairwise(points)
        for parts in [max(1, round(math.hypot(x1 - x0, y1 - y0) / line))]
        for part in range(parts)
    ]
    dashes = (along[start : start + 3] for start in range(0, len(along), 5))
    return Svg(size, "".join(_stroke(dash, colour, line * 0.75) for dash in dashes))

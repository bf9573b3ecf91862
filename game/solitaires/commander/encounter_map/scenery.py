"""Each region's painted country, behind the map and behind a fight. It is 100 units tall."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.solitaires.commander.encounter_map.art import placed
from game.ui.kit.art.shapes import gradient
from game.ui.kit.geometry import Size
from game.ui.kit.pictures import Layers, Picture, Svg, at, drawing, stack, unhurried_drawing
from game.ui.kit.theme import WHITE, Colour, faded, rgb

_BLEND = 0.3  # The share of a region's width over which it melts into the one before.


class _Canvas(NamedTuple):
    width: float
    horizon: float
    roll: random.Random

    def spread(self, gap: float) -> Iterator[float]:
        """Places across the width, about `gap` apart."""
        count = max(1, round(self.width / gap))
        return ((n + self.roll.uniform(0.15, 0.85)) * self.width / count for n in range(count))

    def hills(self, rise: float, height: float, gap: float, colour: str) -> str:
        y, path = self.horizon - rise, ""
        for number, x in enumerate((*self.spread(gap), self.width + gap)):
            crest = y - height * self.roll.uniform(0.5, 1) * (-0.2, 1)[number % 2]
            path += f"S{x - gap / 2:.1f} {crest:.1f} {x:.1f} {crest:.1f}"
        return f'<path d="M{-gap} 101V{y:.1f}{path}V101Z" fill="{colour}"/>'

    def row(self, name: str, gap: float, side: float, rise: float = 0) -> str:
        sizes = ((x, side * self.roll.uniform(0.7, 1.15)) for x in self.spread(gap))
        return "".join(placed(name, x, self.horizon - rise, size) for x, size in sizes)

    def patches(self, gap: float, reach: float, colour: str) -> str:
        shapes = ""
        for x in self.spread(gap):
            y, wide = self.roll.uniform(self.horizon + 6, 92), reach * self.roll.uniform(0.5, 1)
            shapes += f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{wide:.1f}" ry="{wide / 7:.1f}"/>'
        return f'<g fill="{colour}">{shapes}</g>'

    def specks(self, gap: float, top: float, bottom: float, colour: str) -> str:
        roll = self.roll.uniform
        dots = (
            f'<circle cx="{x:.1f}" cy="{roll(top, bottom):.1f}" r="{roll(0.2, 0.55):.2f}"/>'
            for x in self.spread(gap)
        )
        return f'<g fill="{colour}">{"".join(dots)}</g>'


def _vale(land: _Canvas) -> str:
    return (
        land.row("cloud", 70, 24, 14)
        + land.row("snowy-peak", 42, 27, 1)
        + land.hills(3, 9, 34, "#7cc47e")
        + land.row("tree", 11, 7, 1)
        + land.hills(-1, 4, 48, "#8fd45e")
        + land.hills(-15, 6, 60, "#72c24e")
        + land.hills(-30, 6, 70, "#55aa46")
        + land.patches(26, 13, "#a4e06c")
        + land.specks(4, land.horizon + 4, 95, "#fff6c8")
    )


def _marsh(land: _Canvas) -> str:
    mist = f'<g opacity=".16">{land.hills(2, 6, 26, "#d8fff4")}</g>'
    return (
        land.specks(6, 0, land.horizon - 12, "#e6f0ff")
        + placed("moon", land.width * 0.62, land.horizon - 1, 27)
        + land.hills(5, 8, 30, "#38598c")
        + land.row("dead-tree", 24, 22, -1)
        + mist
        + land.hills(-1, 2, 40, "#2a7478")
        + land.hills(-18, 5, 60, "#21646c")
        + land.patches(20, 20, "#3fa8ac")
        + land.patches(22, 8, "#8fe6d8")
        + land.specks(7, land.horizon - 10, 90, "#eaff8a")
    )


def _peaks(land: _Canvas) -> str:
    return (
        land.row("smoke", 60, 30, 14)
        + land.row("far-peak", 22, 21, -2)
        + placed("volcano", land.width * 0.62, land.horizon + 2, 29)
        + land.row("crag", 21, 13, -2)
        + land.hills(-1, 2, 18, "#5a2c4c")
        + land.hills(-17, 5, 30, "#48243f")
        + land.patches(34, 17, "#e8482c")
        + land.patches(26, 6, "#ff9a3c")
        + land.specks(5, 5, 90, "#ffc060")
    )


class _Look(NamedTuple):
    paint: Callable[[_Canvas], str]
    sky: str  # From the zenith to the horizon.
    road: str
    verge: str
    props: tuple[str, ...]


LOOKS = {
    "vale": _Look(
        _vale,
        "#1f5fd0 #3f97f0 #8fd4ff #fff0c8",
        "#f7e3ae",
        "#a88848",
        ("tree", "haystack", "tree", "sheep"),
    ),
    "marsh": _Look(
        _marsh,
        "#0c0c34 #232068 #4a4a9c #6fb8b8",
        "#c4a878",
        "#3a3040",
        ("reeds", "toadstool", "reeds", "lily"),
    ),
    "peaks": _Look(
        _peaks,
        "#1c0824 #5a1240 #c8303c #ffa04c",
        "#b898a8",
        "#24102c",
        ("crag", "crystal", "bones"),
    ),
}


def _painted(size: Size, region: str, horizon: float) -> Picture:
    look, width = LOOKS[region], 100 * size[0] / size[1]
    colours = [rgb(code) for code in look.sky.split()]
    sky = gradient((size[0], round(size[1] * horizon) + 1), colours)
    shapes = look.paint(_Canvas(width, 100 * horizon, random.Random(region)))
    return stack(
        gradient(size, colours[-1:] * 2), at(sky), at(Svg(size, shapes, (0, 0, width, 100)))
    )


@drawing
def floor(size: Size, colour: Colour) -> Picture:
    return Layers(size, [at(gradient(size, [colour] * 2))], opaque=True)


def country(size: Size, regions: tuple[str, ...], horizon: float, floor: Colour) -> Picture:
    """The regions side by side. `horizon` is a share of the height."""
    width, parts = size[0] / len(regions), []
    for number, region in enumerate(regions):
        blend = round(width * _BLEND) if number else 0
        left = round(number * width) - blend // 2
        right = min(size[0], round((number + 1 + _BLEND) * width))
        land = _painted((right - left, size[1]), region, horizon)
        if blend:
            edge = gradient((blend, size[1]), (faded(WHITE, 0), WHITE), across=True)
            land = stack(land, at(edge, multiply=True))
        parts.append(at(land, left))
    foot = size[1] // 6
    fade = gradient((size[0], foot), (faded(floor, 0), floor))
    return Layers(size, [*parts, at(fade, 0, size[1] - foot)], opaque=True)


@unhurried_drawing
def battlefield(size: Size, region: str, floor: Colour) -> Picture:
    """A region at nightfall, dark enough for figures to be read against it."""
    dusk = gradient(size, [faded(floor, share) for share in (0.86, 0.8, 0.68, 0.56, 0.74, 0.8, 1)])
    return Layers(size, [at(_painted(size, region, 0.48)), at(dusk)], opaque=True)

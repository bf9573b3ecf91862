"""The road that a party travels: its shape, its landmarks, and the marker on it."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from game.solitaires.commander.encounter_map.art import draw_emblem, placed, shapes_of
from game.solitaires.commander.encounter_map.scenery import LOOKS, country, floor
from game.ui.kit.art.shapes import spot
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point, Size, lerp
from game.ui.kit.pictures import Layers, Picture, Svg, at, slow_drawing, unhurried_drawing
from game.ui.kit.theme import CYAN, GOLD, INK, WHITE, Theme

START = -0.3  # Stop n lies between the distances n and n + 1, where its ways part and meet.
_BEYOND = 0.3  # How far the road runs on after its last stop.
_SUNK = 0.14  # The share of a landmark that lies below the middle of the road.
_STRIDE = 0.1  # Between the party's footprints.


class Route(NamedTuple):
    regions: tuple[str, ...]  # From left to right.
    stops: tuple[tuple[str, ...], ...]  # The picture of each landmark. A fork has two.
    goal: str

    def distance_of(self, stop: int, way: int) -> float:
        """The two landmarks of a fork are staggered, so that one does not stand on the other."""
        return stop + (0.5 if len(self.stops[stop]) == 1 else (0.34, 0.66)[way])

    def halt(self, stop: int, way: int = 0) -> float:
        """Where the party stops, short of a landmark or the goal so as not to hide it."""
        if stop == len(self.stops):
            return stop + 0.02
        return self.distance_of(stop, way) - 0.07 * len(self.stops)

    def region_at(self, across: float) -> str:
        return self.regions[min(int(across * len(self.regions)), len(self.regions) - 1)]


class Journey(NamedTuple):
    route: Route
    ways: tuple[int, ...] = ()  # The way taken at each stop that has been reached.
    distance: float = START
    won: tuple[bool, ...] = ()  # At each stop that is done with.
    looks_ahead: bool = False  # Whether the last of the ways is only chosen, and not yet taken.
    marker: str = "knight"


@lru_cache(maxsize=4)
def _bends(route: Route) -> tuple[list[float], list[list[float]]]:
    """How far down the lane the road lies at each joint, and at each landmark."""
    roll = random.Random(repr(route.stops)).uniform
    joints = [roll(0.42, 0.62) for _ in range(len(route.stops) + 1)]
    places = [
        [roll(0, 0.1), roll(0.9, 1)] if len(stop) > 1 else [roll(0, 0.12) + 0.88 * (number % 2)]
        for number, stop in enumerate(route.stops)
    ]
    return joints, places


def _point(route: Route, lane: Box, distance: float, ways: Sequence[int]) -> Point:
    (joints, places), stop, count = _bends(route), math.floor(distance), len(route.stops)
    if 0 <= stop < count:
        along = distance - stop
        place = places[stop][ways[stop] if stop < len(ways) else 0]
        down = lerp(joints[stop + (along > 0.5)], place, math.sin(along * math.pi))
    else:
        down = joints[0] if stop < 0 else lerp(joints[-1], 0.9, (distance - count) / _BEYOND)
    across = (distance - START) / (count + _BEYOND - START)
    return lane.x + across * lane.w, lane.y + down * lane.h


def _line(route: Route, lane: Box, ways: Sequence[int]) -> list[Point]:
    end, steps = len(route.stops) + _BEYOND, 20 * len(route.stops)
    return [_point(route, lane, lerp(START, end, n / steps), ways) for n in range(steps + 1)]


def _stroke(lines: Sequence[Sequence[Point]], colour: str, width: float) -> str:
    path = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in line) for line in lines)
    style = f'stroke="{colour}" stroke-width="{width:.1f}"'
    return f'<path d="{path}" fill="none" {style} stroke-linecap="round" stroke-linejoin="round"/>'


def _props(route: Route, lane: Box, stop: float, taken: list[Point]) -> list[tuple[float, str]]:
    """What grows beside the road in each region, clear of the points that are `taken`."""
    roll, props = random.Random(repr(route.stops)), []
    for _ in range(70):
        across = roll.random()
        x, y = lane.x + across * lane.w, roll.uniform(lane.y, lane.bottom + stop * 0.3)
        if all(math.dist((x, y - stop * 0.16), point) > stop * 0.42 for point in taken):
            taken.append((x, y - stop * 0.16))
            name = roll.choice(LOOKS[route.region_at(across * 0.8)].props)
            props.append((y, placed(name, x, y, stop * roll.uniform(0.3, 0.46))))
    return props[:18]


@unhurried_drawing
def _map(size: Size, route: Route, lane: Box, stop: int, theme: Theme) -> Picture:
    """All that never changes, as one picture. `lane` and `stop` are in pixels."""
    look, count = LOOKS[route.regions[0]], len(route.stops)
    lines = [_line(route, lane, [way] * count) for way in range(len(route.stops[0]))]
    things, taken = [], [point for line in lines for point in line[::3]]
    for number, names in enumerate(route.stops):
        for way, name in enumerate(names):
            x, y = _point(route, lane, route.distance_of(number, way), [way] * count)
            things.append((y, placed(name, x, y + stop * _SUNK, stop)))
            taken.append((x, y - stop * 0.5))
    ground, surface = floor(size, theme.edge), "#808080"
    if not theme.stark:
        ground = country(size, route.regions, (lane.y - stop * 0.3) / size[1], theme.edge)
        things, surface = things + _props(route, lane, stop, taken), look.road
    road = _stroke(lines, look.verge, stop * 0.24) + _stroke(lines, surface, stop * 0.17)
    standing = "".join(shapes for _, shapes in sorted(things))
    return Layers(size, [at(ground), at(Svg(size, road + standing))], opaque=True)


class Map:
    """A route laid out in a box, with its goal at the right."""

    def __init__(self, route: Route, box: Box) -> None:
        self.route = route
        side = min(box.h, box.w * 0.25)
        self.goal = Box(box.right - side, box.bottom - side, side, side)
        self.ground = ground = box.cut_right(side * 0.86)[1]
        self.stop = min(ground.h * 0.5, ground.w / (len(route.stops) * 0.72 + 1.2))
        lane = ground.cut_top(self.stop * 0.86)[1].cut_bottom(self.stop * 0.2)[1]
        self.lane = lane.cut_bottom(min(lane.h, self.stop * 2.2))[0].cut_left(self.stop * 0.2)[1]

    def picture(self, frame: Frame, sky: Box) -> Picture:
        """`sky` is all that it is to fill, from the top left corner of the screen."""
        lane = Box(*(round(length * frame.unit) for length in self.lane))
        return _map(
            frame.size(sky), self.route._replace(goal=""), lane, frame.px(self.stop), frame.theme
        )

    def landmark(self, stop: int, way: int = 0) -> Box:
        x, y = _point(self.route, self.lane, self.route.distance_of(stop, way), [way] * (stop + 1))
        return Box.around((x, y - self.stop * (0.5 - _SUNK)), self.stop, self.stop)

    def source(self, journey: Journey) -> Box:
        """The landmark that the party is at, from which its enemies come."""
        stop = max(0, int(journey.distance))
        if stop >= len(self.route.stops):
            return self.goal
        return self.landmark(stop, journey.ways[stop] if stop < len(journey.ways) else 0)

    def column(self, stop: int) -> Box:
        """All of the ground that belongs to one stop."""
        left, right = (_point(self.route, self.lane, at, ())[0] for at in (stop, stop + 1))
        return self.ground._replace(x=left, w=right - left)

    def draw(self, frame: Frame, journey: Journey, suit: str) -> None:
        """Draw what moves or changes over the picture."""
        distance = journey.distance
        reach = len(journey.ways) - 0.5 if journey.looks_ahead else distance
        frame.still(self._draw_trail, journey.ways, int((reach - START) / _STRIDE), journey.won)
        frame.image(_goal((frame.px(self.goal.w),) * 2, self.route.goal), self.goal.centre)
        x, y = _point(self.route, self.lane, distance, journey.ways)
        hop, side = (
            abs(math.sin(journey.distance * math.tau * 2)) * self.stop * 0.1,
            self.stop * 0.8,
        )
        _draw_marker(
            frame, Box(x - side / 2, y - side * 0.86 - hop, side, side), journey.marker, suit
        )

    def _draw_trail(
        self, frame: Frame, ways: tuple[int, ...], strides: int, won: tuple[bool, ...]
    ) -> None:
        side = self.stop * 0.12
        for distance in (START + stride * _STRIDE for stride in range(strides + 1)):
            point, near = _point(self.route, self.lane, distance, ways), int(max(0, distance))
            hidden = near < len(ways) and self.landmark(near, ways[near]).inset(side).contains(
                point
            )
            if not hidden:
                frame.panel(Box.around(point, side, side), CYAN, INK, side / 2)
        for stop, way in compress(enumerate(ways), won):
            box = self.landmark(stop, way)
            draw_emblem(frame, "pennant", box.inset(box.w * 0.25).moved(box.w * 0.36, 0))


@slow_drawing
def _goal(size: Size, name: str) -> Picture:
    return Svg(size, shapes_of(name), (0, 0, 100, 100))


map_of = lru_cache(maxsize=8)(Map)


def _draw_marker(frame: Frame, box: Box, picture: str, suit: str) -> None:
    """The commander, whose shield bears the double suit."""
    draw_emblem(frame, picture, box)
    shield = Box.around((box.x + box.w * 0.3, box.y + box.h * 0.7), box.w * 0.48, box.w * 0.48)
    frame.icon("shield", shield, WHITE)
    frame.icon("shield", shield.inset(shield.w * 0.09), CYAN)
    frame.icon(suit, shield.inset(shield.w * 0.29), INK)


def draw_strip(frame: Frame, box: Box, journey: Journey) -> None:
    """The road in little, for when a fight has the screen."""
    names = [stop[way] for stop, way in zip(journey.route.stops, journey.ways, strict=False)]
    names += [stop[0] if len(stop) == 1 else "" for stop in journey.route.stops[len(names) :]]
    names.append(journey.route.goal)
    cells = box.at_most(box.h * 2 * len(names)).columns(len(names))
    here = cells[min(int(journey.distance), len(names) - 1)]
    rail = Box(cells[0].cx, box.cy + box.h * 0.2, cells[-1].cx - cells[0].cx, 3)
    frame.panel(rail, frame.theme.line, radius=0)
    frame.panel(rail._replace(w=here.cx - rail.x), GOLD, radius=0)
    frame.paint(here.centred(box.h * 1.7, box.h * 1.7), spot, GOLD)
    for name, cell in zip(names, cells, strict=True):
        draw_emblem(frame, name or "signpost", cell if cell is here else cell.inset(box.h * 0.14))

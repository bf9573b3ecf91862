"""The strip that shows where a replay stands, and is scrubbed to move it."""

from collections.abc import Callable, Sequence

from game.core.text import number, tr
from game.ui.boards.playback import Playback
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point, clamp
from game.ui.kit.input.targets import Action, Role, Target
from game.ui.kit.theme import CYAN, INK, WHITE
from game.ui.kit.widgets.charts import chance_curve
from game.ui.kit.widgets.controls import meter
from game.ui.scenes.theatre.moments import TimelineMark

_MARK = 15.0
_SNAP = 5.0  # A touch this near to a mark means the mark.
_MOST_NUDGES = 200  # From one end to the other, however long the replay.


def _x(track: Box, cursor: int, length: int) -> float:
    return track.x + track.w * cursor / max(1, length)


def position(playback: Playback) -> str:
    return tr("Move {move} of {count}", move=number(playback.cursor), count=number(playback.length))


def offer_timeline(
    frame: Frame,
    box: Box,
    playback: Playback,
    marks: Sequence[TimelineMark],
    seek: Callable[[int], object],
    tap: Action,
) -> Box:
    """Take input over a box. Returns the part of it that the moves are spread across."""
    track, length = box.inset(14, 0), playback.length

    def scrub(point: Point) -> None:
        near = [m.cursor for m in marks if abs(_x(track, m.cursor, length) - point[0]) < _SNAP]
        cursor = round(clamp((point[0] - track.x) / track.w, 0, 1) * length)
        if near and point[1] < box.cy and 0 < cursor < length:
            cursor = min(near, key=lambda marked: abs(marked - cursor))
        seek(cursor)

    def nudge(way: int) -> None:
        seek(playback.cursor + way * max(1, length // _MOST_NUDGES))

    frame.panel(box)
    frame.add(
        Target(
            "timeline",
            Role.SLIDER,
            tr("Timeline"),
            box,
            tap,
            scrub=scrub,
            nudge=nudge,
            share=playback.cursor / max(1, length),
            value=position(playback),
        )
    )
    return track


def draw_track(frame: Frame, track: Box, playback: Playback, marks: Sequence[TimelineMark]) -> None:
    rail = Box(track.x, track.cy + 6, track.w, 8)
    meter(frame, rail, playback.cursor / max(1, playback.length), CYAN)
    free = track.right + _MARK
    for mark in reversed(marks):
        x = _x(track, mark.cursor, playback.length)
        frame.panel(Box(x - 1, rail.y - 3, 2, rail.h + 3), mark.colour, radius=0)
        if x <= free:
            frame.icon(mark.icon, Box.around((x, track.cy - 9), _MARK, _MARK), mark.colour)
            free = x - _MARK - 1
    knob = Box.around((_x(track, playback.cursor, playback.length), rail.cy), 20, 20)
    frame.panel(knob, WHITE, INK, 10, 2)


def draw_graph(
    frame: Frame,
    box: Box,
    chances: tuple[float, ...],
    marks: Sequence[TimelineMark] = (),
    cursor: int | None = None,
    secret_future: bool = False,
) -> None:
    """The win chance at each position, from nothing at the bottom to certainty at the top."""

    def point(place: int) -> Point:
        return _x(box, place, len(chances) - 1), box.bottom - 2 - (box.h - 4) * chances[place]

    seen = box.cut_left(point(cursor or 0)[0] - box.x)[0] if secret_future else box
    with frame.clipped(seen):
        chance_curve(frame, box, chances)
    if cursor is not None:
        frame.panel(Box(point(cursor)[0] - 1, box.y - 3, 2, box.h + 6), WHITE, radius=0)
        frame.panel(Box.around(point(cursor), 9, 9), WHITE, radius=5)
    for mark in marks:
        badge = Box.around(point(mark.cursor), _MARK, _MARK).inset(-2 if mark.label else 0)
        frame.panel(badge, mark.colour, INK, badge.h / 2)
        if mark.label:
            frame.title(mark.label, badge.inset(2), 12, INK)
        else:
            frame.icon(mark.icon, badge.inset(3), INK)

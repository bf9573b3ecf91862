"""The chance of winning as a bar, a figure and a graph."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.percent import percent
from game.core.text import percentage, tr
from game.ui.broadcast.show import Show, Swing
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point, lerp
from game.ui.kit.mirroring import left_to_right
from game.ui.kit.motion import ease_out
from game.ui.kit.speech import Manner
from game.ui.kit.theme import CORAL, FINE, INK, WHITE, Colour, chance_colour, faded, mix
from game.ui.kit.widgets.charts import chance_curve
from game.ui.kit.widgets.controls import figure

_SLIDE = 0.5  # Seconds that the bar takes to move.
_MARKED = 0.1  # The least weight of a beat that gets a mark.


class Mark(NamedTuple):
    position: int
    colour: Colour
    icon: str = ""
    label: str = ""


class Cursor(NamedTuple):
    position: int
    ends_line: bool  # What lies beyond it is still a secret.


def marks_of(show: Show) -> list[Mark]:
    """Those of the beats that the viewer has seen."""
    beats = show.story.beats if show.story else ()
    seen = (beat for beat in beats if show.known or beat.end <= show.playback.shown)
    return [Mark(beat.end, show.tone_of(beat)) for beat in seen if beat.weight >= _MARKED]


@left_to_right
def draw_bar(frame: Frame, box: Box, swing: Swing | None) -> None:
    """The ground that has just been won or lost shows white until the bar has crossed it."""
    if swing is None:
        frame.panel(box, frame.theme.raised, radius=0)
        return
    now = lerp(swing.before, swing.after, ease_out(frame.progress(swing.since, _SLIDE)))
    frame.panel(box, mix(INK, CORAL, 0.22), radius=0)
    shares = (max(now, swing.after), WHITE), (min(now, swing.after), chance_colour(swing.after))
    for share, colour in shares:
        with frame.clipped(box.cut_left(box.w * share)[0]):
            frame.panel(box, colour, radius=0)
    frame.panel(box.centred(2, box.h), faded(INK, 0.7), radius=0)


def chance_words(chance: float, rough: bool) -> str:
    """A `rough` chance is given to the nearest five points."""
    fives = round(chance * 20)
    if chance in (0, 1) or not rough:
        return percent(chance)
    return {0: "<" + percentage(0.05), 20: ">" + percentage(0.95)}.get(fives, percent(fives / 20))


def draw_figure(frame: Frame, box: Box, swing: Swing | None, rough: bool) -> None:
    if swing:
        # Translators: above a percentage, which must not be taken for the chance of one fight.
        label = tr("To win the game")
        value = chance_words(swing.after, rough)
        with frame.spoken_as(f"{label}: {value}", box, Manner.ASIDE):
            frame.still(figure, box, label, value, chance_colour(swing.after))


@left_to_right
def draw_graph(
    frame: Frame,
    box: Box,
    chances: Sequence[float],
    span: int,
    marks: Iterable[Mark] = (),
    cursor: Cursor | None = None,
) -> None:
    """The box is `span` moves wide."""

    def point(position: int) -> Point:
        return box.x + box.w * position / span, box.bottom - 2 - (box.h - 4) * chances[position]

    last = len(chances) - 1
    frame.panel(box.centred(box.w, 1), frame.theme.line, radius=0)
    if last:
        known = cursor.position if cursor and cursor.ends_line else last
        with frame.clipped(box.cut_left(box.w * known / span)[0]):
            chance_curve(frame, box.cut_left(box.w * last / span)[0], tuple(chances))
    for mark in marks:
        side = 22 if mark.label else 15 if mark.icon else 10
        badge = Box.around(point(mark.position), side, side)
        frame.panel(badge, mark.colour, INK, side / 2)
        if mark.label:
            frame.title(mark.label, badge.inset(3), FINE, INK)
        elif mark.icon:
            frame.icon(mark.icon, badge.inset(3), INK)
    if cursor:
        here = point(cursor.position)
        frame.panel(Box(here[0] - 1, box.y - 3, 2, box.h + 6), WHITE, radius=0)
        frame.panel(Box.around(here, 9, 9), WHITE, radius=5)

"""Controls that show a value and change it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.core.text import percentage, tr
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box, Point, clamp
from game.ui.kit.input.targets import Action, Role, Target
from game.ui.kit.pictures import Face
from game.ui.kit.theme import CYAN, GREEN, INK, WHITE, Colour, chance_colour, mix
from game.ui.kit.widgets.buttons import Button

T = TypeVar("T")


def pill(
    frame: Frame, box: Box, words: str, colour: Colour, filled: bool = True, size: float = 13
) -> None:
    fill = colour if filled else frame.theme.panel
    frame.panel(box, fill, colour, box.h / 2, 1.6)
    room = box.inset(box.h / 4, 1)
    least = min(frame.least_width(words, Face.TITLE), frame.text_width(words, size, Face.TITLE))
    face = Face.TITLE if least <= room.w else Face.BODY  # The narrow face, for a long word.
    frame.text(words, room, size, INK if filled else colour, face)


def meter(frame: Frame, box: Box, share: float, colour: Colour | None = None) -> None:
    """A bar that is `share` full. With no colour given, it takes that of a win chance."""
    colour = colour or chance_colour(share)
    frame.panel(box, frame.theme.raised, radius=box.h / 2)
    with frame.clipped(box.cut_left(box.w * share)[0]):
        if share > 0:
            frame.paint(box, shapes.bar, (mix(colour, CYAN, 0.6), colour))


def figure(frame: Frame, box: Box, label: str, value: str, colour: Colour | None = None) -> None:
    """A number under a small heading."""
    top, bottom = box.rows((0.4, 0.6))
    with frame.spoken_as(f"{label}: {value}", box):
        frame.text(label.upper(), top.inset(-2, 0), box.h * 0.31, frame.theme.muted)
        frame.title(value, bottom, box.h * 0.54, colour)


def segmented(
    frame: Frame,
    box: Box,
    name: str,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    colour: Colour = CYAN,
    framed: bool = True,
    title: str = "",
) -> None:
    """A row of choices, of which one is lit. Also serves as tabs."""
    if framed:
        frame.panel(box)
    needs = [max(TOUCH + 4, frame.text_width(label, 18) + 10) for label in labels.values()]
    cells, spare = box.columns(len(labels)), box.w - TOUCH * len(labels)
    if max(needs) * len(needs) > box.w and spare > 0:
        # Each can still be tapped, and what is left goes to the longer words.
        share = spare / sum(need - TOUCH for need in needs)
        cells = box.columns([TOUCH + (need - TOUCH) * share for need in needs])
    for (value, label), cell in zip(labels.items(), cells, strict=True):
        target = choice_target(name, value, label, cell, chosen, choose)
        if target.on or target.id in frame.attention:
            frame.panel(cell.inset(3), colour if target.on else frame.theme.raised, radius=9)
        frame.text(label, cell.inset(5, 3), 18, INK if target.on else None)
        target.value = title
        frame.add(target)


def choice_target(
    name: str, value: T, label: str, box: Box, chosen: T, choose: Callable[[T], object]
) -> Target:
    """Its id comes from its value, so it is the same in every language."""
    id_, tap = f"{name} {'all' if value is None else value}".lower(), partial(choose, value)
    return Target(id_, Role.RADIO, label, box, tap, on=value == chosen, clicks=True)


def switch(
    frame: Frame, box: Box, name: str, label: str, on: bool, flip: Action, note: str = ""
) -> None:
    """A whole row that turns something on or off."""
    theme = frame.theme
    frame.panel(box, border=theme.muted if name in frame.attention else None)
    end, words = box.inset(12, 4).cut_right(50, 8)
    track = end.centred(50, 28)
    frame.panel(track, GREEN if on else theme.raised, None if on else theme.muted, 14)
    knob = (track.cut_right if on else track.cut_left)(28)[0].inset(4)
    frame.panel(knob, INK if on else theme.muted, radius=10)
    if on:
        frame.icon("check", knob.inset(4), GREEN)
    if frame.least_width(note) > words.w:
        under, words = words.at_most(words.w, 46).cut_bottom(26)
        frame.paragraph(note, under, 14, theme.muted)
    elif note:
        words, under = words.at_most(words.w, 40).rows((0.56, 0.44))
        frame.text(note, under, 14, theme.muted, align="left")
    frame.text(label, words, 18, align="left")
    frame.add(Target(name, Role.SWITCH, label, box, flip, on=on, clicks=True))


def slider(
    frame: Frame,
    box: Box,
    name: str,
    label: str,
    value: float,
    change: Callable[[float], object],
    steps: int = 10,
) -> None:
    """Sets a value from 0 to 1, in `steps` equal steps."""
    track = box.inset(14, 0).at_most(box.w, 10)

    def settle(wanted: float) -> None:
        if (snapped := round(clamp(wanted, 0, 1) * steps) / steps) != value:
            change(snapped)

    def scrub(point: Point) -> None:
        settle((point[0] - track.x) / track.w)

    meter(frame, track, value, CYAN)
    frame.panel(Box.around((track.x + track.w * value, track.cy), 24, 24), WHITE, INK, 12, 2)
    frame.add(
        Target(
            name,
            Role.SLIDER,
            label,
            box,
            value=percentage(value),
            share=value,
            scrub=scrub,
            nudge=lambda way: settle(value + way / steps),
        )
    )


def stepper(
    frame: Frame,
    box: Box,
    name: str,
    label: str,
    words: str,
    less: Action | None,
    more: Action | None,
) -> None:
    """A value between a minus and a plus."""
    left, rest = box.cut_left(TOUCH)
    right, middle = rest.cut_right(TOUCH)
    lower, higher = tr("{setting}: less", setting=label), tr("{setting}: more", setting=label)
    Button(f"{name} less", lower, less, "minus", bare=True, value=words).draw(frame, left)
    frame.title(words, middle.inset(3, 0), 20)
    Button(f"{name} more", higher, more, "plus", bare=True, value=words).draw(frame, right)

"""Controls that show a value and change it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from game.core.text import percentage, tr
from game.ui.kit.art import shapes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box, clamp
from game.ui.kit.input.targets import Action, Role, Target
from game.ui.kit.layout import SPACE, Block, Column, Fill, Need, Padded, Panel, Part, Row, Sized
from game.ui.kit.pictures import Face
from game.ui.kit.theme import (
    CYAN,
    FINE,
    GREEN,
    INK,
    LARGE,
    NORMAL,
    WHITE,
    Colour,
    chance_colour,
    mix,
)
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.text import Paragraph, Text, Title

T = TypeVar("T")
ROW_HEIGHT = 52.0


def pill(
    frame: Frame, box: Box, words: str, colour: Colour, filled: bool = True, size: float = FINE
) -> None:
    fill = colour if filled else frame.theme.panel
    frame.panel(box, fill, colour, box.h / 2, 1.6)
    room = box.inset(box.h / 4, 1)
    least = min(frame.least_width(words, Face.TITLE), frame.text_width(words, size, Face.TITLE))
    face = Face.TITLE if least <= room.w else Face.BODY  # A long word is narrower so.
    frame.text(words, room, size, INK if filled else colour, face)


def meter(frame: Frame, box: Box, share: float, colour: Colour | None = None) -> None:
    """With no colour given, the bar takes that of a win chance."""
    colour = colour or chance_colour(share)
    frame.panel(box, frame.theme.raised, radius=box.h / 2)
    with frame.clipped(box.cut_left(box.w * share)[0]):
        if share > 0:
            frame.paint(box, shapes.bar, (mix(colour, CYAN, 0.6), colour))


def figure(frame: Frame, box: Box, label: str, value: str, colour: Colour | None = None) -> None:
    """Draw a number under a small heading."""
    top, bottom = box.rows((0.4, 0.6))
    with frame.spoken_as(f"{label}: {value}", box):
        frame.text(label.upper(), top.inset(-2, 0), box.h * 0.31, frame.theme.muted)
        frame.title(value, bottom, box.h * 0.54, colour)


@dataclass
class Figures(Block):
    """Each is the label, value and colour of a `figure`, and they lie side by side."""

    figures: Sequence[tuple[str, str, Colour | None]]
    height: float = 48

    def draw(self, frame: Frame, box: Box) -> None:
        for each, cell in zip(self.figures, box.columns(len(self.figures), 6), strict=True):
            figure(frame, cell, *each)


@dataclass
class Segmented(Block, Generic[T]):
    """One of a row of choices is lit. With a `title`, the row lies on that title's panel."""

    name: str
    labels: Mapping[T, str]
    chosen: T
    choose: Callable[[T], object]
    colour: Colour = CYAN
    title: str = ""
    height = TOUCH

    def draw(self, frame: Frame, box: Box) -> None:
        if not self.title:
            frame.panel(box)
        for (value, label), cell in zip(self.labels.items(), self._cells(frame, box), strict=True):
            # The id comes from the value, so that it is the same in every language.
            name, on = (
                f"{self.name} {'all' if value is None else value}".lower(),
                value == self.chosen,
            )
            if on or name in frame.attention:
                frame.panel(cell.inset(3), self.colour if on else frame.theme.raised, radius=9)
            self._draw_label(frame, cell, label, INK if on else None)
            tap = partial(self.choose, value)
            frame.add(
                Target(name, Role.RADIO, label, cell, tap, value=self.title, on=on, clicks=True)
            )

    def _cells(self, frame: Frame, box: Box) -> list[Box]:
        """If equal cells would not fit, each can still be tapped, and long words get the rest."""
        needs = [
            max(4, frame.text_width(each, NORMAL) + 10 - TOUCH) for each in self.labels.values()
        ]
        spare = box.w - TOUCH * len(needs)
        if max(needs) * len(needs) > spare > 0:
            return box.columns([TOUCH + spare * need / sum(needs) for need in needs])
        return box.columns(len(needs))

    def _draw_label(self, frame: Frame, cell: Box, label: str, ink: Colour | None) -> None:
        frame.text(label, cell.inset(5, 3), NORMAL, ink)


class Choices(Segmented[T]):
    """These choices lie in a column, for the side of a roomy screen."""

    def down(self, frame: Frame, width: float) -> Need:
        return Need(len(self.labels) * TOUCH + 4)

    def _cells(self, frame: Frame, box: Box) -> list[Box]:
        return box.inset(2).rows(len(self.labels))

    def _draw_label(self, frame: Frame, cell: Box, label: str, ink: Colour | None) -> None:
        frame.text(label, cell.inset(14, 3), NORMAL, ink, align="left")


@dataclass
class Switch(Block):
    """The whole row can be tapped."""

    name: str
    label: str
    on: bool
    flip: Action
    note: str = ""
    height = ROW_HEIGHT

    def draw(self, frame: Frame, box: Box) -> None:
        theme, on = frame.theme, self.on
        frame.panel(box, border=theme.muted if self.name in frame.attention else None)
        words, end = Row(SPACE, Sized(SPACE, w=50)).boxes(frame, box.inset(12, 3))
        track = end.centred(50, 28)
        frame.panel(track, GREEN if on else theme.raised, None if on else theme.muted, 14)
        knob = (track.cut_right if on else track.cut_left)(28)[0].inset(4)
        frame.panel(knob, INK if on else theme.muted, radius=10)
        if on:
            frame.icon("check", knob.inset(4), GREEN)
        kind = Paragraph if frame.least_width(self.note) > words.w else Text
        note = kind(self.note, FINE, theme.muted, "left") if self.note else None
        Column(Text(self.label, align="left"), note, gap=0, place="middle").draw(frame, words)
        frame.add(Target(self.name, Role.SWITCH, self.label, box, self.flip, on=on, clicks=True))


@dataclass
class Slider(Block):
    """It sets a value from 0 to 1, in `steps` equal steps."""

    name: str
    label: str
    value: float
    change: Callable[[float], object]
    steps: int = 10
    height = TOUCH

    def _settle(self, wanted: float) -> None:
        if (snapped := round(clamp(wanted, 0, 1) * self.steps) / self.steps) != self.value:
            self.change(snapped)

    def draw(self, frame: Frame, box: Box) -> None:
        track, share = box.inset(14, 0).at_most(box.w, 10), self.value
        meter(frame, track, share, CYAN)
        frame.panel(Box.around((track.x + track.w * share, track.cy), 24, 24), WHITE, INK, 12, 2)
        target = Target(
            self.name, Role.SLIDER, self.label, box, value=percentage(share), share=share
        )
        target.scrub = lambda point: self._settle((point[0] - track.x) / track.w)
        target.nudge = lambda way: self._settle(share + way / self.steps)
        frame.add(target)


@dataclass
class Stepper(Block):
    name: str
    label: str
    words: str
    less: Action | None
    more: Action | None
    height = TOUCH

    def draw(self, frame: Frame, box: Box) -> None:
        step = partial(Button, bare=True, value=self.words, repeats=True)
        lower, higher = (
            tr("{setting}: less", setting=self.label),
            tr("{setting}: more", setting=self.label),
        )
        Row(
            Sized(step(f"{self.name} less", lower, self.less, "minus"), w=TOUCH),
            Fill(Title(self.words, LARGE)),
            Sized(step(f"{self.name} more", higher, self.more, "plus"), w=TOUCH),
            gap=3,
        ).draw(frame, box)


def labelled(label: str, *controls: Part) -> Part:
    """Make a row on a panel, with a label before its controls."""
    words = Sized(Padded(Text(label, align="left"), (10, 0)), w=104)
    return Sized(Panel(Row(words, *controls, gap=0), (0, 0)), h=ROW_HEIGHT)

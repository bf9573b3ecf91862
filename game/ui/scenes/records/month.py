"""A month of daily deals. Each day says how it went by its picture as well as its colour."""

import calendar
import datetime
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.core.dates import first_weekday, long_day, short_weekday
from game.core.text import phrase, tr
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import SPACE, Column, Drawn, Grid, Part, Row, Sized
from game.ui.kit.theme import (
    CLEAR,
    CORAL,
    CYAN,
    FINE,
    FIRE,
    GOLD,
    INK,
    SMALL,
    WHITE,
    Colour,
    faded,
    mix,
    rgb,
)
from game.ui.kit.widgets.text import Icon, Text, Title


class Outcome(NamedTuple):
    words: str
    icon: str
    colour: Colour
    finished: bool  # Whether the deal was played to its end.


WON = Outcome(phrase("Won"), "crown", GOLD, True)
PLAYED_OUT = Outcome(phrase("Played out"), "check", rgb("#a9b8ff"), True)
UNFINISHED = Outcome(phrase("Unfinished"), "pause", CYAN, False)
GIVEN_UP = Outcome(phrase("Given up"), "close", CORAL, False)


class Stamp(NamedTuple):
    outcome: Outcome
    assisted: bool

    def report(self, *facts: str) -> str:
        kind = tr("assisted") if self.assisted else tr("clean")
        return " · ".join([tr(self.outcome.words), *facts, kind])


def draw_month(
    frame: Frame,
    box: Box,
    stamps: Mapping[datetime.date, Stamp],
    chosen: datetime.date,
    today: datetime.date,
    choose: Callable[[datetime.date], object],
) -> None:
    """The month of the chosen day."""
    weeks = calendar.Calendar(first_weekday()).monthdatescalendar(chosen.year, chosen.month)
    names = Grid([Text(short_weekday(day), FINE, frame.theme.muted) for day in weeks[0]], 7, 0)
    heading, grid = Column(names, SPACE, gap=1).boxes(frame, box)
    names.draw(frame, heading)
    days = (day for week in weeks for day in week)
    cells = {
        day: cell
        for day, cell in zip(days, grid.grid(7, len(weeks)), strict=True)
        if day.month == chosen.month
    }
    finished = {day for day in cells if day in stamps and stamps[day].outcome.finished}
    for day, cell in cells.items():
        if (
            day in finished
            and day + datetime.timedelta(1) in finished
            and day.weekday() != weeks[0][-1].weekday()
        ):
            frame.panel(Box.around((cell.right, cell.cy), 8, cell.h * 0.3), FIRE, radius=0)
    for day, cell in cells.items():
        if day > today:
            frame.text(str(day.day), cell, SMALL, mix(frame.theme.muted, frame.theme.panel, 0.25))
            continue
        name, face = f"day {day.day}", cell.inset(5 if day == chosen else 3)
        _draw_day(frame, face, day, stamps.get(day), day == today, name in frame.attention)
        if day == chosen:
            frame.panel(cell, CLEAR, WHITE, 12, 2.2)
        label, report = long_day(day), stamps[day].report() if day in stamps else ""
        tap = partial(choose, day)
        frame.add(Target(name, Role.RADIO, label, cell, tap, value=report, on=day == chosen))


def _draw_day(
    frame: Frame, box: Box, day: datetime.date, stamp: Stamp | None, today: bool, pointed: bool
) -> None:
    theme = frame.theme
    fill, border, ink = theme.button if today else theme.raised, None, theme.text
    if stamp and stamp.outcome.finished and not stamp.assisted:
        fill, ink = stamp.outcome.colour, INK
    elif stamp and stamp.outcome.finished:
        fill, border = mix(theme.panel, stamp.outcome.colour, 0.14), stamp.outcome.colour
    if today:
        frame.glow(box, faded(WHITE, 0.35), 9, 7)
    frame.panel(box, mix(fill, WHITE, 0.15 * pointed), border, 9, 1.6)
    under: Part | None = None
    if stamp:
        under = Icon(stamp.outcome.icon, INK if ink == INK else stamp.outcome.colour)
    elif today and frame.least_width(tr("Today")) <= box.w - 4:
        under = Text(tr("Today"), FINE, ink)
    Column(Title(str(day.day), SMALL, ink), under, gap=0, place="middle").draw(
        frame, box.inset(2, 3)
    )


def key(frame: Frame) -> Part:
    """What each mark on the calendar means."""
    outcomes = WON, PLAYED_OUT, UNFINISHED, GIVEN_UP
    marks: dict[str, Part] = {tr(each.words): Icon(each.icon, each.colour, 14) for each in outcomes}
    marks[tr("Assisted")] = Sized(Drawn(Frame.panel, CLEAR, GOLD, 4, 1.6), 14, 14)
    entries = (
        Row(mark, Text(words, FINE, frame.theme.muted), gap=5) for words, mark in marks.items()
    )
    return Row(*entries, gap=14, place="middle")

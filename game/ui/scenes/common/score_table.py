"""One high-score table. It needs no scene, so the kiosk's attract loop can show it too."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.core.dates import short_date
from game.core.text import number, tr, trn
from game.storage.scores import TABLE_SIZE, Score
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box, Size
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import Block, Column, Drawn, Fill, Part, Row, Sized
from game.ui.kit.motion import LONG_AGO, ease_out
from game.ui.kit.pictures import Picture, Svg, drawing
from game.ui.kit.theme import (
    BLACK,
    CLEAR,
    GOLD,
    HEADING,
    INK,
    LARGE,
    NORMAL,
    SMALL,
    WHITE,
    Colour,
    faded,
    hex_code,
    mix,
    rgb,
)
from game.ui.kit.widgets.text import Icon, Text, Title
from game.ui.kit.words import signature

_METALS = {1: GOLD, 2: rgb("#d5dcf0"), 3: rgb("#f0a066")}
_GAP = 6.0
_STAGGER = 0.04


@dataclass
class ScoreTable(Block):
    """All ten places, in one column or two. Give it at least 320×250 units."""

    scores: Sequence[Score]
    colour: Colour
    choose: Callable[[Score], object] | None = None  # With none, the rows take no taps.
    picked: int | None = None  # The id of the game to light.
    since: float = LONG_AGO  # When the rows began to slide in.

    def draw(self, frame: Frame, box: Box) -> None:
        single = box.h >= TABLE_SIZE * (TOUCH + _GAP) and box.h > box.w * 0.9
        places = [Drawn(self._draw_place, rank) for rank in range(1, TABLE_SIZE + 1)]
        halves = [places] if single else [places[: TABLE_SIZE // 2], places[TABLE_SIZE // 2 :]]
        Row(*(Column(*half, gap=_GAP) for half in halves), gap=_GAP).draw(frame, box)

    def _draw_place(self, frame: Frame, cell: Box, rank: int) -> None:
        if rank <= len(self.scores):
            self._draw_row(frame, cell, rank)
        else:
            with frame.spoken_as("", cell):
                _draw_vacancy(frame, cell, rank)

    def _draw_row(self, frame: Frame, cell: Box, rank: int) -> None:
        score, name = self.scores[rank - 1], f"score {rank}"
        arrived = ease_out(frame.progress(self.since + rank * _STAGGER, 0.25))
        row, lit = cell.moved(18 * (1 - arrived), 0), score.game_id == self.picked
        with frame.fading(arrived):
            _draw_plate(frame, row, _METALS.get(rank), lit, name in frame.attention)
            words = Drawn(_draw_score, score, self.colour, lit, self.choose is not None)
            _draw_ranked(frame, row, Drawn(_draw_rank, score.rank), words)
        if self.choose:
            label = tr("No. {rank}: {initials}", rank=rank, initials=signature(score.initials))
            points, tap = (
                trn("{count} point", "{count} points", score.score),
                partial(self.choose, score),
            )
            frame.add(Target(name, Role.BUTTON, label, cell, tap, value=points))
            if lit:
                frame.default = name


def _draw_ranked(frame: Frame, row: Box, badge: Part, rest: Part) -> None:
    inside = row.inset(8, 4).at_most(row.w, 62)
    side = min(inside.h - 4, row.w * 0.19)
    Row(Sized(badge, side, side), Fill(rest), gap=7).draw(frame, inside)


def _draw_vacancy(frame: Frame, row: Box, rank: int) -> None:
    theme = frame.theme
    frame.panel(row, faded(theme.panel, 0.45), faded(theme.line, 0.6))
    dashes = Title("– – –", SMALL, mix(theme.muted, theme.panel, 0.3), "left")
    _draw_ranked(frame, row, Title(str(rank), NORMAL, theme.muted), dashes)


def _draw_plate(frame: Frame, row: Box, metal: Colour | None, lit: bool, pointed: bool) -> None:
    theme = frame.theme
    if lit:
        frame.glow(row, faded(GOLD, 0.8), 12, 10)
        frame.panel(row, GOLD, WHITE, line=2)
        return
    fill = mix(theme.panel, metal, 0.15) if metal else mix(theme.panel, theme.raised, 0.7)
    frame.panel(row, fill, metal or theme.line, line=1.6 if metal else 1.2)
    if pointed:
        frame.panel(row, CLEAR, WHITE, line=2)


def _draw_rank(frame: Frame, box: Box, rank: int) -> None:
    metal = _METALS.get(rank)
    frame.paint(box, _medal, metal or frame.theme.button)
    frame.title(str(rank), box.inset(box.w * 0.16), box.h * 0.5, INK if metal else WHITE)


def _draw_score(
    frame: Frame, box: Box, score: Score, colour: Colour, lit: bool, tappable: bool
) -> None:
    theme, size = frame.theme, HEADING if box.h > 52 else LARGE
    bright = _METALS.get(score.rank, colour)
    ink, muted, bright = (INK,) * 3 if lit else (theme.text, theme.muted, bright)
    initials = Title(signature(score.initials), size, ink, "left")
    points = Title(number(score.score), size, bright, "right" if box.w >= 150 else "left")
    date = Text(tr("Just signed") if lit else short_date(score.day), SMALL, muted, "left")
    crown = Icon("crown" if score.won else None, INK if lit else GOLD, 18)
    icons = Row(crown, Icon("play" if tappable else None, muted, 15), gap=4)
    if box.w >= 330:
        Row(Fill(initials, 24), Fill(date, 30), Fill(points, 31), icons).draw(frame, box)
        return
    if box.w >= 150:
        lines = Row(Fill(initials, 42), Fill(points, 58), gap=4), Row(Fill(date), icons, gap=2)
    else:
        lines = Row(Fill(initials), icons, gap=2), Row(Fill(points))
    Column(*lines, gap=0, place="middle").draw(frame, box)


@drawing
def _medal(size: Size, metal: Colour) -> Picture:
    rim, face, shine = mix(metal, BLACK, 0.4), metal, mix(metal, WHITE, 0.4)
    body = (
        f'<circle cx="50" cy="50" r="49" fill="{hex_code(rim)}"/>'
        f'<circle cx="50" cy="47" r="45" fill="{hex_code(shine)}"/>'
        f'<circle cx="50" cy="49" r="39" fill="{hex_code(face)}"/>'
    )
    return Svg(size, body, (0, 0, 100, 100))

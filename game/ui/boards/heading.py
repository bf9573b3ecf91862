"""The title bar of a table."""

from typing import NamedTuple

from game.core.record import Record
from game.core.rules import V
from game.core.session import Session
from game.core.text import number, tr
from game.ui.boards.board import Board, Stat
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Column, Drawn, Row, Sized
from game.ui.kit.speech import Manner
from game.ui.kit.theme import FINE, GOLD, SMALL, Colour
from game.ui.kit.widgets.controls import figure
from game.ui.kit.widgets.text import Text, Title

_STAT_WIDTH = 86.0
_LEAST_SHARE = 40.0  # A label wider than this takes room from its neighbours.


class Rival(NamedTuple):
    """A line on how a race stands."""

    words: str
    colour: Colour


def caption(game: Record | Session[V]) -> str:
    deal = tr("deal {deal}", deal=game.deal) if game.deal else ""
    return " · ".join(
        filter(None, (game.rules.caption, deal, tr("assisted") if game.assisted else ""))
    )


def draw_heading(
    frame: Frame, box: Box, board: Board[V], words: str, rival: Rival | None = None
) -> None:
    """The game's name over `words`, then its figures. A tall screen has room only for those.

    There is no clock, since time earns no points and a still table should draw nothing.
    """
    stats, ink = list(board.stats()), frame.theme.muted
    if rival:
        words, ink = rival.words, rival.colour
    if not frame.settings.hide_score:
        stats.append(Stat(tr("Score"), number(board.view.score), GOLD))
    figures = Drawn(_draw_figures, stats)
    if frame.portrait:
        Column(figures, Text(words, FINE, ink), gap=0).draw(frame, box.inset(0, -1))
    else:
        title = Title(tr(board.rules.title), align="left")
        names = Column(title, Text(words, SMALL, ink, "left"), gap=0)
        Row(names, Sized(figures, w=_STAT_WIDTH * len(stats))).draw(frame, box.inset(0, 1))


def _draw_figures(frame: Frame, box: Box, stats: list[Stat]) -> None:
    shares = [max(frame.least_width(stat.label.upper()), _LEAST_SHARE) for stat in stats]
    for stat, cell in zip(stats, box.columns(shares, 6), strict=True):
        with frame.spoken_as(f"{stat.label}: {stat.value}", cell, Manner.ASIDE):
            frame.still(figure, cell, *stat)

"""A show on screen with no controls, in type that reads from across a room."""

from game.ui.boards.board import Annotations
from game.ui.boards.heading import caption, draw_heading
from game.ui.broadcast.cards import draw_closing_card, draw_title_card, zoom_for
from game.ui.broadcast.chances import Cursor, draw_bar, draw_figure, draw_graph, marks_of
from game.ui.broadcast.culprits import draw_culprits
from game.ui.broadcast.show import Show
from game.ui.kit.frame import Fade, Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import SPACE, Column, Drawn, Padded, Part, Row, Sized
from game.ui.kit.speech import Manner
from game.ui.kit.theme import HUGE
from game.ui.kit.widgets.page import BAR
from game.ui.kit.widgets.text import Paragraph, Said

_BAR, _FIGURE, _CAPTION = 14.0, 66.0, 78.0  # Heights.
_CUT = 0.3  # Seconds.
_CARDS_ONLY = Annotations(cards_only=True)


def draw_show(frame: Frame, room: Box, show: Show) -> None:
    """The background fills the frame, and the rest keeps to the room. Call this last."""
    if show.opening is not None:
        draw_title_card(frame, room, show)
        return
    ticker = _ticker(frame, show) if show.chances else None
    title = Sized(Drawn(_draw_heading, show), h=BAR) if show.has_heading else None
    # Video apps cover the foot of a tall picture, so there the ticker goes above the table.
    column = Column(title, *((ticker, SPACE) if frame.portrait else (SPACE, ticker)), gap=0)
    placed = list(zip(column.parts, column.boxes(frame, room), strict=True))
    draw_table(frame, next(box for part, box in placed if part is SPACE), show, _CARDS_ONLY)
    for part, box in placed:
        if part is not SPACE:
            frame.shade(box, 0.62)
            part.draw(frame, box)
    show.playback.draw_over(frame)
    if show.closing is not None:
        draw_closing_card(frame, room, show)


def _draw_heading(frame: Frame, box: Box, show: Show) -> None:
    playback = show.playback
    draw_heading(frame, box.inset(14, 4), playback.board, about(frame, show))


def about(frame: Frame, show: Show) -> str:
    """Who played, and under what rules. A tall screen has room for only one of those."""
    facts = [*filter(None, (show.credit, caption(show.playback.session)))]
    return facts[0] if frame.portrait else " · ".join(facts)


def _ticker(frame: Frame, show: Show) -> Part:
    words, tone = show.caption.words or str(show.teller.teaser()), show.caption.tone
    zoom, manner = zoom_for(frame), Manner.LIVE if tone else Manner.PLAIN
    said = Sized(Said(Paragraph(words, HUGE * zoom, tone), words, manner), h=_CAPTION * zoom)
    figure = Sized(Drawn(draw_figure, show.swing, show.teller.rough), 128 * zoom, _FIGURE * zoom)
    cursor = Cursor(show.told, ends_line=True)
    curve = Drawn(draw_graph, show.chances, show.span, marks_of(show), cursor)
    graph = Padded(curve, (6, 8))
    if frame.portrait:
        body: Part = Column(Row(figure, graph, gap=14), said, gap=0)
    else:
        body = Row(figure, said, Sized(graph, w=frame.box.w * 0.2), gap=14)
    bar = Sized(Drawn(draw_bar, show.swing), h=_BAR * zoom)
    return Column(bar, Padded(body, (12, 4)), gap=0)


def draw_table(frame: Frame, box: Box, show: Show, notes: Annotations) -> None:
    """The board, with the cards that the caption speaks of picked out."""
    show.playback.draw(frame, box, notes)
    if (share := frame.progress(show.cut, _CUT)) < 1:
        frame.fade = Fade(show.cut, share)
    draw_culprits(frame, box, show, may_dim=notes.cards_only)

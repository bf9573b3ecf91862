"""A show on screen with no controls, in type that reads from across a room."""

from game.ui.boards.board import Annotations
from game.ui.boards.heading import caption, draw_heading
from game.ui.broadcast.cards import draw_card, zoom_for
from game.ui.broadcast.chances import Cursor, draw_bar, draw_figure, draw_graph, marks_of
from game.ui.broadcast.close_up import draw_chain
from game.ui.broadcast.show import Show
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import SPACE, Column, Drawn, Padded, Part, Row, Sized
from game.ui.kit.speech import Manner
from game.ui.kit.theme import GOLD, HUGE, faded
from game.ui.kit.widgets.page import BAR
from game.ui.kit.widgets.text import Paragraph, Said

_BAR, _FIGURE, _CAPTION = 14.0, 66.0, 78.0  # Heights.
_CARDS_ONLY = Annotations(cards_only=True)


def draw_show(frame: Frame, room: Box, show: Show, heading: bool = True) -> None:
    """The background fills the frame, and the rest keeps to the room. Call this last."""
    playback, ticker = show.playback, _ticker(frame, show) if show.chances else None
    title = Sized(Drawn(_draw_heading, show), h=BAR) if heading else None
    # Video apps cover the foot of a tall picture, so there the ticker goes above the table.
    column = Column(title, *((ticker, SPACE) if frame.portrait else (SPACE, ticker)), gap=0)
    placed = list(zip(column.parts, column.boxes(frame, room), strict=True))
    draw_table(frame, next(box for part, box in placed if part is SPACE), show, _CARDS_ONLY)
    for part, box in placed:
        # Highlights begin late in the game, so their figures must not show round the title card.
        if part is not SPACE and show.opening is None:
            frame.shade(box, 0.62)
            part.draw(frame, box)
    playback.draw_over(frame)
    if show.has_card:
        draw_card(frame, room, show)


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
    cards, colour = show.caption.cards, show.caption.tone or GOLD
    poses = show.playback.board.sprites.poses if cards else []
    for place, pose in enumerate(poses):
        if pose.card in cards and not pose.buried:
            # In a pile, only the strip above the next card can be seen.
            over = (it.box for it in poses[place + 1 :] if it.box.clip(pose.box).w > pose.box.w / 2)
            seen = pose.box.cut_top(min([pose.box.h, *(it.y - pose.box.y for it in over)]))[0]
            if seen.h > 0:
                frame.panel(seen.inset(-2, 0), faded(colour, 0.3), colour, 6, 3)
    if show.close_up:
        frame.cover(0.6)
        with frame.spoken_as("", box):  # The caption has already said it.
            draw_chain(frame, box, cards, show.caption.links)

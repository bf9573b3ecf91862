"""The cards that open and close a show."""

from game.core.rules import Status
from game.core.text import number, tr
from game.story.story import Story
from game.ui.boards.heading import caption
from game.ui.boards.screens import guide_of
from game.ui.broadcast.chances import Mark, draw_graph
from game.ui.broadcast.show import Show
from game.ui.kit.effects import confetti
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Between, Column, Drawn, Fill, Padded, Panel, Part, Row, Sized
from game.ui.kit.theme import CORAL, CYAN, GOLD, HEADING, HUGE, LARGE, NORMAL, SMALL, Colour
from game.ui.kit.widgets.controls import pill
from game.ui.kit.widgets.text import Headline, Paragraph, Text, Title

_WIDEST = 860.0
_FILM = 1000, 560  # Units. A screen up to this size has the named sizes of text.
_RECAP = 3  # Moments.
_ROOM_TO_RECAP = 420.0  # A lower card has only the result and the title.


def zoom_for(frame: Frame) -> float:
    """A show is watched from afar, so its type keeps its share of the screen at any interface."""
    return max(1.0, min(max(frame.box[2:]) / _FILM[0], min(frame.box[2:]) / _FILM[1]))


def draw_title_card(frame: Frame, room: Box, show: Show) -> None:
    """No table lies under it, so a show opens at once and gives nothing away."""
    frame.backdrop()
    colour = guide_of(show.playback.session.rules).colour
    _draw_card(frame, room, _title(frame, show, colour), colour)


def draw_closing_card(frame: Frame, room: Box, show: Show) -> None:
    """It dims all that has been drawn."""
    frame.cover(0.72)
    status = show.teller.status
    colour = {Status.WON: GOLD, Status.LOST: CORAL, Status.PLAYING: CYAN}[status]
    if status is Status.WON:
        confetti(frame, show.closing or 0)
    _draw_card(frame, room, _result(frame, show, colour, room.h >= _ROOM_TO_RECAP), colour)


def _draw_card(frame: Frame, room: Box, content: Part, colour: Colour) -> None:
    room = room.inset(10).at_most(_WIDEST * zoom_for(frame))
    card = Panel(content, (20, 16), frame.theme.panel, colour)
    card.draw(frame, room.at_most(room.w, card.down(frame, room.w).size))


def _title(frame: Frame, show: Show, colour: Colour) -> Part:
    session, zoom = show.playback.session, zoom_for(frame)
    return Column(
        Title("Long Odds", NORMAL * zoom, frame.theme.muted),
        Headline(tr(session.rules.title), colour, height=84 * zoom),
        Padded(Paragraph(str(show.teller.teaser()), HUGE * zoom), (0, 8)),
        Text(show.credit, HEADING * zoom, GOLD) if show.credit else None,
        Text(session.rules.caption, LARGE * zoom, frame.theme.muted),
    )


def _result(frame: Frame, show: Show, colour: Colour, recap: bool) -> Part:
    session, story, since = show.playback.session, show.ending, show.closing or 0
    zoom = zoom_for(frame)
    verdicts = {Status.WON: tr("Won"), Status.LOST: tr("Lost"), Status.PLAYING: tr("Unfinished")}
    verdict, title = verdicts[session.view.status], str(story.title)
    score = "" if frame.settings.hide_score else tr("Score") + " " + number(session.view.score)
    facts = tr(session.rules.title), caption(session), score, show.credit
    return Column(
        Headline(verdict, colour, since, 72 * zoom),
        Paragraph(title, HUGE * zoom) if title != verdict else None,
        _recap(frame, show, story) if recap and story.chances else None,
        Paragraph(" · ".join(filter(None, facts)), NORMAL * zoom, frame.theme.muted),
        Title("Long Odds", SMALL * zoom, frame.theme.muted),
    )


def _recap(frame: Frame, show: Show, story: Story) -> Part:
    """The whole graph, with the moments numbered on it and told beside it."""
    zoom = zoom_for(frame)
    shown = [beat for beat in story.moments if beat in show.beats] or story.moments
    moments = sorted(shown[:_RECAP], key=lambda beat: beat.end)
    marks = [
        Mark(beat.end, show.tone_of(beat), label=number(place))
        for place, beat in enumerate(moments, 1)
    ]
    rows = (
        Row(
            Sized(Drawn(pill, mark.label, mark.colour, size=SMALL * zoom), 28 * zoom, 28 * zoom),
            Paragraph(str(beat.remark), HEADING * zoom, align="left"),
        )
        for beat, mark in zip(moments, marks, strict=True)
    )
    curve = Drawn(draw_graph, story.chances, max(1, len(story.chances) - 1), marks)
    label = Text(tr("Win chance"), SMALL * zoom, frame.theme.muted)
    graph = Panel(Column(label, Between(curve, 50, 110 * zoom)), (18, 12), frame.theme.raised)
    told = Column(*rows, place="middle")
    return Column(graph, told) if frame.portrait else Row(Fill(graph, 2), Fill(told, 3), gap=18)

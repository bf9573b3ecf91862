"""Each game's help, and the general pages."""

from collections.abc import Mapping

from game.core.percent import percent
from game.core.rules import AnyRules
from game.core.text import phrase, tr
from game.engine.worker import Job
from game.ui.boards.games import book_of, guide_of
from game.ui.boards.guide import Page, Topic
from game.ui.boards.in_brief import draw_pictures
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import GOLD, Colour, chance_colour
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_row
from game.ui.kit.widgets.controls import meter, segmented
from game.ui.kit.widgets.page import page
from game.ui.scenes import routes
from game.ui.scenes.menu.general_help import DESKTOP_ONLY, PAGES
from game.ui.scenes.scene import Context, Scene

_GENERAL = "general"
_IN_BRIEF = Page("in brief", phrase("In brief"), ())
_TEXT = 19.0
_PICTURE = 52.0
_RATE_HEIGHT = 26.0


class Help(Scene):
    def __init__(self, app: Context, rules: AnyRules | None = None) -> None:
        """The pages fit these rules or, for another game, those last played."""
        super().__init__(app)
        known = [*app.venue.offered, *map(app.usual_rules, app.venue.games), *filter(None, [rules])]
        self._books = {book_of(each): each for each in known}
        self._rates: Job[Mapping[str, float]] | None = None
        self._open(book_of(rules or known[0]))

    def closed(self) -> None:
        if self._rates:
            self._rates.cancel()

    def _open(self, book: str) -> None:
        self.closed()
        self._book, self._rates = book, None
        self._guide = None if book == _GENERAL else guide_of(self._books[book])
        self._fields = self._guide.help_fields(self._books[book]) if self._guide else {}
        pages = (_IN_BRIEF, *self._guide.pages) if self._guide else PAGES
        self._pages = {each.id: each for each in pages}
        self._turn_to(next(iter(self._pages)))

    def _turn_to(self, name: str) -> None:
        self._page, self._scroll = name, Scroll()
        job = self._guide.help_rates if self._guide else None
        if job and not self._rates and any(topic.rates for topic in self._pages[name].topics):
            self._rates = self.app.worker.submit(job, self._books[self._book])

    def draw(self, frame: Frame) -> None:
        room = page(frame, tr("Help"), self.back)
        books = {book: tr(r.title) if book == r.game else r.name for book, r in self._books.items()}
        books[_GENERAL] = tr("General")
        guide = self._guide
        colour = guide.colour if guide else GOLD
        if frame.portrait:
            tabs, rest = room.cut_top(2 * 44 + 6, GAP)
            first, second = tabs.rows(2, 6)
        else:
            tabs, rest = room.cut_top(44, GAP)
            first, second = tabs.columns((0.47, 0.53), 14)
        segmented(frame, first, "book", books, self._book, self._open, colour)
        titles = {name: tr(each.title) for name, each in self._pages.items()}
        segmented(frame, second, "page", titles, self._page, self._turn_to, colour)
        if guide and guide.stages:
            row, rest = rest.cut_bottom(HEIGHT, GAP)
            lessons = [
                Button(
                    f"learn {stage.id.lower()}",
                    tr("Learn {game}", game=tr(stage.introduces)),
                    self.app.link(routes.Lesson(stage)),
                    "play",
                    GOLD,
                )
                for stage in guide.stages
                if stage.introduces
            ]
            button_row(frame, row.at_most(300 * len(lessons)), lessons)
        if guide and self._page == _IN_BRIEF.id:
            draw_pictures(frame, rest, guide.pictures, colour, LONG_AGO)
        else:
            frame.panel(rest)
            self._draw_topics(frame, rest.inset(14, 8), colour)
        frame.default = f"page {self._page}"

    def _draw_topics(self, frame: Frame, window: Box, colour: Colour) -> None:
        columns, desktop = 1 if frame.portrait else 2, self.app.venue.offers(routes.Quit)
        topics = [t for t in self._pages[self._page].topics if desktop or t is not DESKTOP_ONLY]
        width = window.columns(columns, 28)[0].w
        rows = [topics[start : start + columns] for start in range(0, len(topics), columns)]
        heights = [
            38 + max(self._words_height(frame, t, width) + _RATE_HEIGHT * len(t.rates) for t in row)
            for row in rows
        ]
        with frame.scrolling(self._scroll, window, sum(heights)) as content:
            for row, band in zip(rows, content.rows(heights), strict=True):
                for topic, cell in zip(row, band.columns(columns, 28), strict=False):
                    self._draw_topic(frame, cell, topic, colour)

    def _words_height(self, frame: Frame, topic: Topic, width: float) -> float:
        return frame.paragraph_height(topic.shown(**self._fields)[1], width - _indent(topic), _TEXT)

    def _draw_topic(self, frame: Frame, box: Box, topic: Topic, colour: Colour) -> None:
        margin, text = box.cut_left(_indent(topic))
        if topic.draw_picture:
            topic.draw_picture(frame, Box(margin.x, margin.y + 2, _PICTURE, _PICTURE))
        (title, words), (heading, body) = topic.shown(**self._fields), text.cut_top(28)
        frame.text(title, heading, 22, colour, align="left")
        frame.paragraph(words, body, _TEXT, top=True)
        rest = body.cut_top(self._words_height(frame, topic, box.w))[1]
        for name, label in topic.rates.items():
            line, rest = rest.cut_top(_RATE_HEIGHT)
            self._draw_rate(frame, line, name, tr(label))

    def _draw_rate(self, frame: Frame, box: Box, name: str, label: str) -> None:
        rate = self._rates.value[name] if self._rates and self._rates.value else None
        words, rest = box.cut_left(70, 6)
        figure, bar = rest.cut_right(64, 8)
        frame.text(label, words, _TEXT, frame.theme.muted, align="left")
        meter(frame, bar.at_most(bar.w, 10), rate or 0)
        frame.title(percent(rate) if rate else "…", figure, 19, chance_colour(rate or 0), "right")


def _indent(topic: Topic) -> float:
    return _PICTURE + GAP if topic.draw_picture else 0

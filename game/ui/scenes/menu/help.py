"""Each game's help, and the general pages."""

from itertools import zip_longest

from game.core.rules import AnyRules
from game.core.text import phrase, tr
from game.ui import routes
from game.ui.boards.guide import Page, Topic
from game.ui.boards.in_brief import draw_pictures
from game.ui.boards.screens import book_of, guide_of
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.layout import SPACE, Column, Drawn, Fill, Panel, Part, Row, Scrolled, Sized, Square
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import GOLD, HEADING, LARGE, NORMAL, Colour
from game.ui.kit.widgets.buttons import Button, Buttons
from game.ui.kit.widgets.controls import Choices, Segmented
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Paragraph, Text
from game.ui.scenes.menu.general_help import DESKTOP_ONLY, PAGES
from game.ui.scenes.scene import Context, Scene

_GENERAL = "general"
_IN_BRIEF = Page("in brief", phrase("In brief"), ())
_SIDE = 220.0
_PICTURE = 52.0


class Help(Scene):
    def __init__(self, app: Context, rules: AnyRules | None = None) -> None:
        """The pages fit these rules or, for another game, those last played."""
        super().__init__(app)
        known = [
            *app.venue.offered,
            *map(app.preferences.usual_rules, app.venue.games),
            *filter(None, [rules]),
        ]
        self._books = {book_of(each): each for each in known}
        self._open(book_of(rules or known[0]))

    def _open(self, book: str) -> None:
        self._book = book
        self._guide = None if book == _GENERAL else guide_of(self._books[book])
        self._fields = self._guide.help_fields(self._books[book]) if self._guide else {}
        pages = (_IN_BRIEF, *self._guide.pages) if self._guide else PAGES
        self._pages = {each.id: each for each in pages}
        self._turn_to(next(iter(self._pages)))

    def _turn_to(self, name: str) -> None:
        self._page, self._scroll = name, Scroll()

    def _lessons(self) -> list[Button]:
        stages = [stage for stage in self._guide.stages if stage.introduces] if self._guide else []
        return [
            Button(
                f"learn {stage.id.lower()}",
                tr("Learn {game}", game=tr(stage.introduces)),
                self.app.link(routes.Lesson(stage)),
                "play",
                GOLD if stage is stages[0] else None,
            )
            for stage in stages
        ]

    def draw(self, frame: Frame) -> None:
        guide, room = self._guide, page(frame, tr("Help"), self.back, (), 1280, 660)
        colour = guide.colour if guide else GOLD
        books = {
            book: tr(r.title if book == r.game else r.presets[book].title)
            for book, r in self._books.items()
        }
        books[_GENERAL] = tr("General")
        titles = {name: tr(each.title) for name, each in self._pages.items()}
        lessons, aside = self._lessons(), frame.roomy and not frame.portrait
        control = Choices if aside else Segmented
        first = control("book", books, self._book, self._open, colour)
        second = control("page", titles, self._page, self._turn_to, colour)
        body = Drawn(self._draw_page, colour)
        if aside:
            side = Column(first, second, Buttons(lessons, 1) if lessons else None, gap=12)
            Row(Sized(side, w=_SIDE), body, gap=24).draw(frame, room)
        else:
            tabs = (
                Column(first, second, gap=6)
                if frame.portrait
                else Row(Fill(first, 47), Fill(second, 53), gap=14)
            )
            foot = Sized(Buttons(lessons), w=300 * len(lessons)) if lessons else None
            Column(tabs, body, foot).draw(frame, room)
        frame.default = f"page {self._page}"

    def _draw_page(self, frame: Frame, box: Box, colour: Colour) -> None:
        if self._guide and self._page == _IN_BRIEF.id:
            box = box._replace(h=min(box.h, 1000 if frame.portrait else 486))
            draw_pictures(frame, box, self._guide.pictures, colour, LONG_AGO)
            return
        desktop, gap = self.app.venue.offers(routes.Quit), 12 if frame.roomy else 6
        topics = [t for t in self._pages[self._page].topics if desktop or t is not DESKTOP_ONLY]
        cards = [self._card(frame, topic, colour) for topic in topics]
        if not frame.portrait:
            pairs = zip_longest(cards[::2], cards[1::2], fillvalue=SPACE)
            cards = [Row(Fill(left), Fill(right), gap=gap) for left, right in pairs]
        Scrolled(Column(*cards, gap=gap), self._scroll).draw(frame, box)

    def _card(self, frame: Frame, topic: Topic, colour: Colour) -> Part:
        title, words = topic.shown(**self._fields)
        larger, smaller = (HEADING, LARGE) if frame.roomy else (LARGE, NORMAL)
        text = Column(
            Text(title, larger, colour, "left"),
            Paragraph(words, smaller, align="left"),
            gap=4,
        )
        picture = topic.draw_picture and Column(Square(Drawn(topic.draw_picture)))
        return Panel(
            Row(picture and Sized(picture, w=_PICTURE), text), (20, 14) if frame.roomy else (12, 7)
        )

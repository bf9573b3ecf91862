"""Rules, controls, tips and questions for each game, with the shortcuts and the credits."""

from collections.abc import Mapping, Sequence

from game import __version__
from game.rules import GAMES
from game.ui.boards.games import guide_for
from game.ui.boards.in_brief import draw_pictures
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import GOLD, Colour
from game.ui.kit.widgets.buttons import GAP, HEIGHT, Button, button_row
from game.ui.kit.widgets.controls import segmented
from game.ui.kit.widgets.page import page
from game.ui.scenes import routes
from game.ui.scenes.scene import Context, Scene

_GENERAL, _IN_BRIEF = "general", "In brief"
_DESKTOP_ONLY = "On a desktop"
_TEXT = 19.0
_PAGES: Mapping[str, Sequence[tuple[str, str]]] = {
    "Keys": (
        ("Everywhere", "Arrows or Tab move the white frame, and Enter presses. Esc goes back."),
        (
            "At a table",
            "Z undoes and X redoes. H is a hint, O the odds, F1 help. P or Esc pauses; then "
            "Ctrl+R restarts and N deals again. Each game's own keys are under its Controls.",
        ),
        (
            "Watching a replay",
            "Space plays and pauses. The comma and full stop step back and on, minus and equals "
            "change the speed, and Home and End go to either end.",
        ),
        (_DESKTOP_ONLY, "F11 switches full screen. Ctrl+V opens a copied replay. Ctrl+Q quits."),
    ),
    "Game pad": (
        ("Everywhere", "The stick or the D-pad moves the white frame. A presses and B goes back."),
        (
            "At a table",
            "X draws, marches or fights. Y is a hint. LB undoes, RB redoes, Start pauses.",
        ),
    ),
    "Scores": (
        (
            "Clean and assisted",
            "A game is assisted for good once it has used undo, a hint, the coach or the odds, or "
            "if it is a retry, a chosen deal or a winnable-only deal. Assisted games have their "
            "own tables and statistics. Your first try at today's daily deal is clean.",
        ),
        (
            "Undo",
            "It takes the points back too, so no run of moves can earn the same points twice.",
        ),
    ),
    "Credits": (
        (
            "Commander",
            "Designed by Hunter Davis, in “Simulating Solitaire” (hunterdavis.com, 2020).",
        ),
        ("Calculation", "A traditional patience."),
        ("Court cards", "Drawn by Adrian Kennard, and given to the public domain (CC0)."),
        (
            "Type",
            "Bungee by David Jonathan Ross and Barlow Condensed by Jeremy Tribby, both under the "
            "SIL Open Font License.",
        ),
        (f"Long Odds {__version__}", "Free software under the MIT licence, made with pygame-ce."),
    ),
}


class Help(Scene):
    def __init__(self, app: Context, game: str | None = None) -> None:
        super().__init__(app)
        self._open(game or app.venue.games[0])

    def _open(self, book: str) -> None:
        self._book = book
        self._pages = _PAGES
        if book != _GENERAL:
            pages = {p.title: [t.shown() for t in p.topics] for p in guide_for(book).pages}
            self._pages = {_IN_BRIEF: (), **pages}
        self._turn_to(next(iter(self._pages)))

    def _turn_to(self, name: str) -> None:
        self._page, self._scroll = name, Scroll()

    def draw(self, frame: Frame) -> None:
        room = page(frame, "Help", self.back)
        books = {game: GAMES[game].title for game in self.app.venue.games} | {_GENERAL: "General"}
        guide = None if self._book == _GENERAL else guide_for(self._book)
        colour = guide.colour if guide else GOLD
        if frame.portrait:
            tabs, rest = room.cut_top(2 * 44 + 6, GAP)
            first, second = tabs.rows(2, 6)
        else:
            tabs, rest = room.cut_top(44, GAP)
            first, second = tabs.columns((0.42, 0.58), 14)
        segmented(frame, first, "book", books, self._book, self._open, colour)
        segmented(
            frame, second, "page", {n: n for n in self._pages}, self._page, self._turn_to, colour
        )
        if guide:
            row, rest = rest.cut_bottom(HEIGHT, GAP)
            lessons = [
                Button(
                    f"Learn {tutorial.title}".lower(),
                    f"Learn {tutorial.title}",
                    self.app.link(routes.Lesson(tutorial)),
                    "play",
                    GOLD,
                )
                for tutorial in guide.tutorials
            ]
            button_row(frame, row.at_most(300 * len(lessons)), lessons)
        if guide and self._page == _IN_BRIEF:
            draw_pictures(frame, rest, guide.pictures, colour, LONG_AGO)
        else:
            frame.panel(rest)
            self._draw_topics(frame, rest.inset(14, 8), colour)
        frame.default = f"page {self._page.lower()}"

    def _draw_topics(self, frame: Frame, window: Box, colour: Colour) -> None:
        columns, desktop = 1 if frame.portrait else 2, self.app.venue.offers(routes.Quit)
        topics = [t for t in self._pages[self._page] if desktop or t[0] != _DESKTOP_ONLY]
        width = window.columns(columns, 28)[0].w
        rows = [topics[start : start + columns] for start in range(0, len(topics), columns)]
        heights = [
            38 + max(frame.paragraph_height(words, width, _TEXT) for _, words in row)
            for row in rows
        ]
        with frame.scrolling(self._scroll, window, sum(heights)) as content:
            for row, band in zip(rows, content.rows(heights), strict=True):
                for (title, words), cell in zip(row, band.columns(columns, 28), strict=False):
                    heading, body = cell.cut_top(28)
                    frame.text(title, heading, 22, colour, align="left")
                    frame.paragraph(words, body, _TEXT, top=True)

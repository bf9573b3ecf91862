"""A review's figures, by best play: accuracy, the grades, and luck against choices."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from game.core.percent import percent
from game.core.text import percentage, phrase, tr
from game.engine.review import Grade, Review
from game.ui.kit.frame import SMALLEST_TEXT, Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CORAL, CYAN, GOLD, GREEN, INK, Colour, chance_colour, mix
from game.ui.kit.widgets.buttons import GAP
from game.ui.kit.widgets.controls import figure
from game.ui.scenes.common.button_sheet import titled_sheet
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.moments import TimelineMark
from game.ui.scenes.theatre.review_graph import draw_chart
from game.wording.review import breakdown, headline


class Badge(NamedTuple):
    """How a grade is shown."""

    icon: str
    colour: Colour
    name: str
    numbered: str  # Its name beside the number of the move.


BADGES = {
    # Translators: the grade of a move.
    Grade.BEST: Badge("star", GREEN, phrase("Best"), phrase("{move}: best")),
    Grade.GOOD: Badge("check", CYAN, phrase("Good"), phrase("{move}: good")),
    Grade.INACCURACY: Badge("help", GOLD, phrase("Inaccuracy"), phrase("{move}: inaccuracy")),
    Grade.MISTAKE: Badge(
        "down", mix(GOLD, CORAL, 0.55), phrase("Mistake"), phrase("{move}: mistake")
    ),
    Grade.BLUNDER: Badge("close", CORAL, phrase("Blunder"), phrase("{move}: blunder")),
}


def fault_marks(review: Review) -> list[TimelineMark]:
    faults = ((at, BADGES[made.grade]) for at, made in review.decisions.items() if made.is_fault)
    return [TimelineMark(position, badge.icon, badge.colour) for position, badge in faults]


class Report(Scene):
    overlay = True

    def __init__(self, app: Context, review: Review) -> None:
        super().__init__(app)
        self._summary = review.summary
        self._review, self._marks = review, fault_marks(review)
        self._grades = Counter(made.grade for made in review.decisions.values())

    def draw(self, frame: Frame) -> None:
        box = titled_sheet(
            frame, 720, 490 if frame.portrait else 380, headline(self._summary), self.back
        )
        words, rest = box.cut_bottom(70 if frame.portrait else 46, GAP)
        grades, rest = rest.cut_bottom(52, GAP)
        if frame.portrait:
            figures, graph = rest.cut_top(66, GAP)
        else:
            figures, graph = rest.cut_left(176, GAP)
        self._draw_figures(frame, figures)
        draw_chart(frame, graph, replace(self._review, method=None), self._marks)
        self._draw_grades(frame, grades)
        frame.paragraph(breakdown(self._summary), words, 18)

    def _draw_grades(self, frame: Frame, box: Box) -> None:
        """The cells are alike, unless a name needs a wider one."""
        needed = (frame.text_width(tr(badge.name), SMALLEST_TEXT) + 16 for badge in BADGES.values())
        cells = box.columns([max(width, box.w / len(BADGES)) for width in needed], 4)
        for (grade, badge), cell in zip(BADGES.items(), cells, strict=True):
            frame.panel(cell, frame.theme.raised)
            top, name = cell.inset(3, 5).rows((0.6, 0.4))
            disc, count = top.at_most(56).cut_left(20, 5)
            frame.panel(disc.centred(20, 20), badge.colour, radius=10)
            frame.icon(badge.icon, disc.centred(12, 12), INK)
            with frame.spoken_as(f"{tr(badge.name)}: {self._grades[grade]}", cell):
                frame.title(str(self._grades[grade]), count, 20, badge.colour)
                frame.text(tr(badge.name), name, 15)

    def _draw_figures(self, frame: Frame, box: Box) -> None:
        summary, accuracy = self._summary, self._review.accuracy
        frame.panel(box, frame.theme.raised)
        if frame.portrait:
            first, *others = box.inset(6, 7).columns(3, 4)
        else:
            first, under = box.inset(8, 12).rows((0.6, 0.4), 10)
            others = under.columns(2, 14)
        if accuracy is None:
            figure(frame, first, tr("Accuracy"), "–")
        else:
            figure(frame, first, tr("Accuracy"), percent(accuracy), chance_colour(accuracy))
        parts = {tr("Choices"): summary.choice_points, tr("Luck"): summary.luck_points}
        for (label, points), cell in zip(parts.items(), others, strict=True):
            figure(
                frame,
                cell,
                label,
                ("−" if points < 0 else "+" if points else "") + percentage(abs(points) / 100),
                CORAL if points < 0 else GREEN,
            )

"""Every stage of the course, with its stars. None is locked."""

from game.core.text import number, tr, trn
from game.course.stage import Stage
from game.course.standing import Stars, lessons_done, next_stage, stage_stars
from game.ui import routes
from game.ui.boards.screens import guide_for, stages_of
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import SPACE, Between, Column, Drawn, Fill, Grid, Part, Row, Scrolled, Sized
from game.ui.kit.pictures import Face
from game.ui.kit.theme import GOLD, INK, LARGE, NORMAL, SMALL, Colour, faded, mix
from game.ui.kit.widgets.buttons import Button, draw_cap
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Icon, Paragraph, Title
from game.ui.scenes.learn.stars import draw_stars
from game.ui.scenes.scene import Context, Scene

_LOWEST, _TALLEST = 84.0, 184.0


class Course(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._stages = stages_of(app.venue.games)
        self._stars: Stars = {}
        self._scroll = Scroll()

    def resumed(self) -> None:
        self._stars = self.app.store.lessons.stars()
        self.focus.id = None

    def draw(self, frame: Frame) -> None:
        progress = Button("progress", tr("Progress"), self.app.link(routes.Progress()), "chart")
        room = page(frame, tr("Learn"), self.back, [progress])
        columns = 2 if frame.portrait else 4
        coming = next_stage(self._stages, self._stars)
        cards = [Drawn(self._draw_stage, stage, stage is coming) for stage in self._stages]
        grid = Grid([Between(card, _LOWEST, _TALLEST) for card in cards], columns)
        Scrolled(Column(grid, place="middle"), self._scroll, squeeze=True).draw(frame, room)
        frame.default = _id(coming or self._stages[0])

    def _draw_title(self, frame: Frame, box: Box, title: str, ink: Colour) -> None:
        """If any title would be cut short, all of them use the narrow face."""
        widest = max(frame.least_width(tr(stage.title), Face.TITLE) for stage in self._stages)
        frame.text(title, box, NORMAL, ink, Face.TITLE if widest <= box.w else Face.BODY, "left")

    def _draw_stage(self, frame: Frame, box: Box, stage: Stage, coming: bool) -> None:
        theme, guide = frame.theme, guide_for(stage.rules.game)
        stars = stage_stars(stage, self._stars)
        value = trn("{count} star", "{count} stars", stars) if stars else tr(stage.summary)
        begin = self.app.link(routes.Lesson(stage))
        label = tr(stage.title)
        frame.add(Target(_id(stage), Role.BUTTON, label, box, begin, value=value, clicks=True))
        lit = 0.12 * (_id(stage) in frame.attention)
        if coming:
            frame.glow(box, faded(GOLD, 0.4 + 2 * lit), 14, 10)
            draw_cap(frame, box, GOLD, radius=14)
        else:
            fill = mix(theme.panel, guide.colour, lit + (0.16 if stars else 0.04))
            frame.panel(box, fill, guide.colour if stars else theme.line, 14, 1.6)
        ink = INK if coming else guide.colour
        side, place = clamp(box.h * 0.24, 22, 30), number(guide.stages.index(stage) + 1)
        badge = Sized(Drawn(_draw_badge, place, ink, GOLD if coming else INK), side, side)
        size, colour = LARGE if frame.roomy else SMALL, INK if coming else theme.text
        emblem = Icon(stage.icon, ink, clamp(box.h * 0.26 - 6, 16, 42))
        Column(
            Row(badge, Drawn(self._draw_title, label, ink), gap=6),
            Fill(Paragraph(tr(stage.summary), size, colour, "left")),
            Row(emblem, *_standing(stage, self._stars, coming, min(emblem.side, 26))),
            gap=1,
        ).draw(frame, box.inset(*(14, 12) if frame.roomy else (9, 7)))


def _draw_badge(frame: Frame, box: Box, words: str, colour: Colour, ink: Colour) -> None:
    frame.panel(box, colour, radius=box.h / 2)
    frame.title(words, box, box.h * 0.62, ink)


def _standing(stage: Stage, earned: Stars, coming: bool, height: float) -> list[Part]:
    stars, done = stage_stars(stage, earned), lessons_done(stage, earned)
    if coming:
        start = Title(tr("Continue") if done else tr("Start"), SMALL, INK, "right")
        return [Fill(start), Icon("play", INK, height - 4)]
    if done and not stars:
        return [Sized(Drawn(meter, done / len(stage.lesson_ids), GOLD), h=7)]
    return [SPACE, Sized(Drawn(draw_stars, stars), height * 3.3, height)]


def _id(stage: Stage) -> str:
    return f"stage {stage.id.lower()}"

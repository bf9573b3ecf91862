"""A review's first page: how the chances moved, and the moments that mattered."""

from collections.abc import Sequence
from functools import partial

from game.core.record import Record
from game.core.rules import View
from game.core.session import Session
from game.core.text import number, tr
from game.engine.engines import require_engine
from game.engine.jobs import review
from game.engine.review import Review, Reviewing
from game.engine.worker import Job
from game.story.story import Story
from game.story.tellers import story_with, teller_of
from game.ui.broadcast.chances import Mark, draw_graph
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import Column, Drawn, Fill, Padded, Panel, Part, Row, Sized
from game.ui.kit.theme import CYAN, GOLD, HEADING, LARGE
from game.ui.kit.widgets.buttons import Button, Buttons
from game.ui.kit.widgets.charts import Swatch, dashed_curve, draw_scale, legend, share
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Paragraph, Text, Title
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.question import Question
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.moment_card import colour_of, moment_words
from game.ui.scenes.theatre.player import Player
from game.ui.scenes.theatre.review import EveryMove
from game.ui.scenes.theatre.reviewed import Reviewed
from game.ui.scenes.theatre.second_try import SecondTry
from game.ui.scenes.theatre.thumbnails import draw_thumbnail
from game.wording.review import breakdown, headline


def _no_moments(review: Review) -> str:
    if not review.critique.by_method:
        return tr("No single move cost much. {breakdown}", breakdown=breakdown(review.summary))
    if review.turning_point is None:
        return tr("No single move cost much.")
    return tr("Best play would have done better, but in no way that the method can teach.")


class Overview(Scene):
    def __init__(self, app: Context, record: Record) -> None:
        super().__init__(app)
        self._session = session = Session[View](record)
        self._job = self.jobs.submit(
            review, require_engine(record.rules), session.branch(session.step)
        )
        self._teller = teller_of(session)
        self.game: Reviewed | None = None
        self._telling: Job[Story] | None = None

    @property
    def _chances(self) -> tuple[float, ...]:
        known = self._job.value
        return (
            known.critique.chances if isinstance(known, Review) else known.chances if known else ()
        )

    def update(self) -> None:
        if error := self._job.error or (self._telling and self._telling.error):
            self.app.stack.replace(Dialog(self.app, tr("Cannot review it"), error))
        elif self._telling is None and self._chances:
            self._telling = self.jobs.submit(story_with, self._session.record, self._chances)
        elif self.game is None and isinstance(self._job.value, Review):
            self.game = Reviewed(self._session, self._job.value)
            self.app.screen.redraw()

    def _open(self, game: Reviewed, place: int) -> None:
        self.app.stack.push(Question(self.app, SecondTry(self.app, game, place)))

    def _explain(self) -> None:
        words = tr(
            "The solid line is how often the method would win from each position. It is an "
            "estimate, good to about 9 points. The method is a way for people to play: keep each "
            "card for one ladder, never make a loop, and stack cards that will leave together. "
            "The dashed line is the engine, which can rescue games that no person could."
        )
        self.app.stack.push(Dialog(self.app, tr("The two lines"), words))

    def _buttons(self, game: Reviewed, story: Story) -> list[Button]:
        app = self.app
        replay = Button(
            "every move",
            tr("Every move"),
            lambda: app.stack.push(Player(app, EveryMove(app, game, story))),
            "film",
            keys="e",
        )
        if not (count := len(game.review.moments)):
            return [replay._replace(colour=GOLD)]
        label = tr("Go through them") if count > 1 else tr("Look closer")
        return [
            replay,
            Button("moments", label, partial(self._open, game, 0), "forward", GOLD, ("space",)),
        ]

    def draw(self, frame: Frame) -> None:
        game, story, keys = self.game, self._telling and self._telling.value, ("h", "f1")
        explain = Button("explain", tr("What the lines mean"), self._explain, "help", keys=keys)
        tools = [explain._replace(bare=True)] * self._teller.rough
        room = page(frame, tr("Review"), self.back, tools, 1320, 740)
        title = Text(str(story.title) if story else "", HEADING if frame.roomy else LARGE, GOLD)
        chart = Fill(Column(title, Drawn(self._draw_chart), gap=2))
        if not (game and story):
            done = self._job.value.share if isinstance(self._job.value, Reviewing) else 0
            wait = Column(
                Title(tr("Reviewing…"), colour=GOLD),
                Sized(Drawn(meter, done, CYAN), 360, 12),
                Text(tr("Using only the cards in view"), colour=frame.theme.muted),
                place="middle",
            )
            Column(chart, Fill(Panel(wait), 1)).draw(frame, room)
            return
        cards = [Drawn(self._draw_moment, game, n) for n in range(len(game.review.moments))]
        if not cards:
            verdict = Title(headline(game.review.summary), LARGE, GOLD)
            body: Part = Panel(Column(verdict, Paragraph(_no_moments(game.review), LARGE)))
        elif frame.portrait:
            body = Fill(Column(*cards), 1 + 0.9 * len(cards))
        else:
            body = Fill(Row(*cards), 2)
        Column(chart, body, Sized(Buttons(self._buttons(game, story)), w=660)).draw(frame, room)

    def _draw_chart(self, frame: Frame, box: Box) -> None:
        key: Sequence[tuple[Swatch, str]] = [("line", tr("Win chance with best play"))]
        if self._teller.rough:
            key = [("line", tr("The method's estimated chance")), ("dashes", tr("Best play"))]
        chart = Column(legend(frame, key, CYAN), Padded(Drawn(self._draw_lines), (0, 4)))
        with frame.left_to_right(box) as seen:
            Panel(chart, (14, 6)).draw(frame, seen)

    def _draw_lines(self, frame: Frame, box: Box) -> None:
        plot, game = draw_scale(frame, box, 1, share), self.game
        if game and game.review.critique.by_method:
            dashed_curve(frame, plot, game.review.chances)
        marks = [
            Mark(moment.position, colour_of(moment), label=number(place))
            for place, moment in enumerate(game.review.moments if game else (), 1)
        ]
        if self._chances:
            draw_graph(frame, plot, self._chances, max(1, len(self._session.line) - 1), marks)

    def _draw_moment(self, frame: Frame, box: Box, game: Reviewed, place: int) -> None:
        moment, name = game.review.moments[place], f"moment {place + 1}"
        picture, words = (
            Drawn(draw_thumbnail, Reviewed.picture, game, place),
            moment_words(frame, game, place),
        )
        card = Row(picture, words) if box.w > 1.9 * box.h else Column(picture, words, gap=4)
        border = colour_of(moment) if name in frame.attention else frame.theme.line
        Panel(card, (6, 6), frame.theme.panel, border).draw(frame, box)
        tap, title, cost = partial(self._open, game, place), game.title(moment), game.cost(moment)
        target = Target(name, Role.BUTTON, title, box, tap, value=cost, clicks=True)
        frame.add(target, [str(place + 1)])

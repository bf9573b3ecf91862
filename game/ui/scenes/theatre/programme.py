"""What the theatre's player shows, and what it says and offers beside it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.record import HINT, REDO, UNDO, Record
from game.core.rules import AnyRules, Status, View
from game.core.session import Session
from game.core.text import phrase, tr
from game.engine.engines import engine_of
from game.engine.worker import Jobs
from game.match.ghost import Ghost
from game.storage.house_rules import house_rules_text
from game.story.story import Story
from game.ui import routes
from game.ui.boards.board import Annotations
from game.ui.boards.playback import Playback
from game.ui.broadcast.chances import Mark, marks_of
from game.ui.broadcast.show import Show
from game.ui.kit.theme import Colour
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common.actions import help_button
from game.ui.scenes.common.telling import Telling
from game.ui.scenes.scene import Context

_ASIDES = {UNDO: phrase("Undo"), REDO: phrase("Redo"), HINT: phrase("Asks for a hint")}


class Readout(NamedTuple):
    """A line beside the controls."""

    words: str = ""
    colour: Colour | None = None


def house_rules_button(app: Context, rules: AnyRules) -> Button:
    """It opens rules that came with someone else's game, to be read and kept."""
    read = app.link(routes.HouseRules(house_rules_text(rules))) if rules.is_house else None
    return Button("house rules", tr("House rules"), read, "flask")


class Programme:
    """As it stands it is one game, told as a story."""

    has_asides = True  # Whether the game may have undos and hints to show.

    def __init__(self, app: Context, show: Show) -> None:
        self.app, self.show = app, show
        self.jobs = Jobs(app.worker)  # They end when the game leaves the stage.
        self._telling: Telling | None = None

    @staticmethod
    def stage(app: Context, game: Record | Session[View], by: str = "") -> Show:
        return Show(Playback(game, lambda: app.clock.now, app.sound), by=by)

    @property
    def playback(self) -> Playback:
        return self.show.playback

    @property
    def record(self) -> Record:
        return self.playback.session.record

    def ask_for_story(self, known: Story | None = None) -> None:
        self._telling = Telling(self.app, self.jobs, self.playback.session, known)
        self._take_story()

    def _take_story(self) -> None:
        if self._telling and (story := self._telling.story):
            self._telling = None
            self.show.tell(story)

    def change_to(self, record: Record, story: Story | None = None) -> None:
        """Another game takes the stage, at the same pace."""
        self.jobs.cancel()
        pace, self.show = self.playback.pace, self.stage(self.app, record)
        self.playback.speed, self.playback.real_timing, self.playback.everything = pace
        self.ask_for_story(story)

    def update(self) -> None:
        self._take_story()
        if self.show.update():
            self.app.screen.redraw()

    def close(self) -> None:
        self.jobs.cancel()

    def annotations(self) -> Annotations:
        return Annotations(self.show.caption.words, self.show.caption.tone)

    def readout(self) -> Readout | None:
        """With none, its line is given to the table."""
        playback = self.playback
        if not playback.everything:
            return None
        entry = playback.entry(playback.cursor)
        return Readout(tr(_ASIDES.get(entry.move, "")) if entry else "")

    def marks(self) -> Sequence[Mark]:
        return marks_of(self.show)

    def actions(self) -> list[Button]:
        """The two buttons beside the transport."""
        app, record, show = self.app, self.record, self.show
        reel = app.link(routes.Watch([record], by=show.by, story=show.story, highlights=True))
        race = app.link(routes.Introduced(record.rules, routes.Race(Ghost(record, show.by))))
        return [
            Button("highlights", tr("Highlights"), reel, "spark", keys="h"),
            Button("beat this", tr("Beat this"), race, "ghost", keys="g"),
        ]

    def extras(self) -> list[Button]:
        """The buttons that only the sheet of options has room for."""
        link, record = self.app.link, self.record
        review, engine = (
            link(route(record)) if engine_of(record.rules) else None
            for route in (routes.Review, routes.WatchEngine)
        )
        buttons = [
            Button("review", tr("Review"), review, "chart", keys="v"),
            self.play_button(tr("Play from here")),
            Button("engine plays it", tr("Engine plays it"), engine, "eye"),
            house_rules_button(self.app, record.rules),
            help_button(self.app, record.rules),
        ]
        return [button for button in buttons if button.action]

    def play_button(self, label: str) -> Button:
        def play(cursor: int) -> None:
            branch = self.playback.session.branch(self.playback.steps[cursor])
            self.app.open(routes.PlayFrom(branch))

        alive = self.playback.step.view.status is Status.PLAYING
        action = partial(play, self.playback.cursor) if alive else None
        return Button("play from here", label, action, "cards", keys="p")

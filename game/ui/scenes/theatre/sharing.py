"""Replays that go out: to the clipboard, to a file, or as a film."""

import datetime
from dataclasses import replace
from functools import partial

from game.core.errors import LongOddsError
from game.core.rules import View
from game.core.session import Session
from game.core.text import tr
from game.storage.codes.contents import Shared
from game.storage.codes.writing import write_link
from game.storage.data_folder import EXPORTS
from game.storage.replay_file import export_replay
from game.story.tellers import teller_of
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.input.targets import Action
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.page import show_sheet
from game.ui.kit.widgets.text import Paragraph
from game.ui.scenes.common import clipboard
from game.ui.scenes.common.actions import actions
from game.ui.scenes.common.button_sheet import sheet_title
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.saved_file import SavedFile
from game.ui.scenes.common.spoilers import show_decks
from game.ui.scenes.common.telling import Telling
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.filming import FilmSheet, file_stem
from game.ui.scenes.theatre.result_lines import result_lines


class Share(Scene):
    overlay = True

    def __init__(self, app: Context, route: routes.Share) -> None:
        super().__init__(app)
        self._route, self._record = route, route.record
        session = Session[View](route.record)
        self._telling = Telling(app, self.jobs, session, route.story)
        self._has_result = bool(route.day or teller_of(session).summary())
        self._result_wanted = False

    def _want_result(self) -> None:
        self._result_wanted = True
        self.update()

    def update(self) -> None:
        """A result that is asked for at once waits a moment for its story."""
        if self._result_wanted and self._telling.story:
            self._result_wanted = False
            self._give_out(partial(self._copy_result, self._route.day))()

    def _give_out(self, action: Action) -> Action:
        def close_and_act() -> None:
            self.app.stack.pop()
            show_decks(self.app, [self._record], action)

        return close_and_act

    def _link(self, challenge: bool) -> str:
        return write_link(Shared(self._record, challenge, self._route.by), self.app.venue.site)

    def _copy(self, challenge: bool) -> None:
        if challenge:
            words = tr("Copied. Whoever opens it plays these cards against this game.")
        elif self.app.venue.site:
            words = tr("Copied. The link opens this replay in a browser.")
        else:
            words = tr("Copied. A friend can paste it into Long Odds.")
        clipboard.copy(self.app, self._link(challenge), words)

    def _copy_result(self, day: datetime.date | None) -> None:
        store = self.app.store
        streak = store.statistics.streak().current if day == store.today() else 0
        story, link = self._telling.story, self._link(challenge=True)
        lines = result_lines(self._record, story, day, streak, link)
        clipboard.copy(self.app, lines, tr("Copied. It gives away no card."))

    def _save(self) -> None:
        folder = self.app.store.folder / EXPORTS
        try:
            path = export_replay(folder, file_stem(self._record), self._record)
        except LongOddsError as error:
            self.app.stack.push(Dialog(self.app, tr("Cannot save it"), str(error)))
        else:
            self.app.stack.push(SavedFile(self.app, tr("Saved"), path))

    def _film(self) -> None:
        self.app.stack.replace(FilmSheet(self.app, replace(self._route, story=self._telling.story)))

    def _buttons(self) -> list[Button]:
        out = self._give_out
        result = self._want_result if self._has_result else None
        copy = tr("Copy link") if self.app.venue.site else tr("Copy code")
        film = self._film if self.app.venue.offers(routes.Film) else None
        return [
            Button("copy result", tr("Copy result"), result, "calendar"),
            Button("copy", copy, out(partial(self._copy, False)), "cards", keys=("ctrl+c",)),
            Button("challenge", tr("Challenge"), out(partial(self._copy, True)), "ghost"),
            Button("film", tr("Save film"), film, "film"),
            Button("replay file", tr("Replay file"), out(self._save), "share"),
        ]

    def draw(self, frame: Frame) -> None:
        words = tr("Send a friend this game to watch, or challenge them to play the same cards.")
        if self._has_result:
            words = tr(
                "Your result is a few lines for a chat, with no card in them. "
                "They end with a challenge to play the same deal against you."
            )
        show_sheet(
            frame,
            sheet_title(tr("Share"), self.back),
            Paragraph(words, align="left"),
            actions(self.app, frame, self._buttons()),
            width=600,
        )

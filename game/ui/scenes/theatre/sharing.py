"""Replays that go out: to the clipboard, to a file, or as a film."""

from functools import partial
from typing import NamedTuple

from game.core.errors import LongOddsError
from game.core.text import phrase, tr
from game.engine.worker import Job
from game.storage.data_folder import EXPORTS
from game.storage.replay_file import export_replay, replay_text
from game.storage.text import safe_file_name, unused_path
from game.ui.film_order import Order, Pace
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes import routes
from game.ui.scenes.common import clipboard
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.saved_file import SavedFile
from game.ui.scenes.common.spoilers import show_decks
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.button_sheet import ButtonSheet
from game.ui.scenes.theatre.progress import draw_progress


class _Format(NamedTuple):
    name: str
    making: str


_FORMATS = {
    ".mp4": _Format(phrase("MP4 video"), phrase("Making the MP4 video")),
    ".gif": _Format(phrase("GIF"), phrase("Making the GIF")),
    ".webp": _Format(phrase("WebP"), phrase("Making the WebP")),
    ".png": _Format(phrase("PNG picture"), phrase("Making the PNG picture")),
}


class Share(ButtonSheet):
    def __init__(self, app: Context, route: routes.Share) -> None:
        record, pace = route.record, route.pace

        def give_out(action: Action, as_played: bool = False) -> Action:
            """A replay holds the whole deck, and a film only the cards that were turned."""
            return partial(show_decks, app, [record], action, as_played)

        films = (
            Button(
                suffix[1:],
                tr(kind.name),
                give_out(partial(self._film, suffix), as_played=True),
                "film",
            )
            for suffix, kind in _FORMATS.items()
            if app.venue.offers(routes.Film)
        )
        copy = Button("copy", tr("Copy"), give_out(self._copy), "cards", keys=("ctrl+c",))
        super().__init__(
            app,
            tr("Share"),
            [copy, Button("replay file", tr("Replay file"), give_out(self._save), "share"), *films],
        )
        self._record, self._pace, self._folder = record, pace, app.store.folder / EXPORTS
        self._stem = safe_file_name(f"{record.rules.game} {record.rules.name} {record.deal or ''}")

    def _copy(self) -> None:
        words = tr("The replay is on the clipboard. Ctrl+V opens it in any copy of Long Odds.")
        clipboard.copy(self.app, replay_text(self._record), words)

    def _save(self) -> None:
        try:
            path = export_replay(self._folder, self._stem, self._record)
        except LongOddsError as error:
            self.app.push(Dialog(self.app, tr("Cannot save it"), str(error)))
        else:
            self.app.push(SavedFile(self.app, tr("Saved"), path))

    def _film(self, suffix: str) -> None:
        path = unused_path(self._folder, self._stem, suffix)
        order = Order(self._record, path, pace=self._pace or Pace(), settings=self.app.settings)
        self.app.open(routes.Film(order))

    def body_height(self, frame: Frame) -> float:
        return 66 if frame.portrait else 44

    def draw_body(self, frame: Frame, box: Box) -> None:
        if not self.app.venue.offers(routes.Film):
            words = tr("A copy or a replay file opens in Long Odds.")
        elif self._pace:
            words = tr(
                "A copy or a replay file opens in Long Odds. The others play anywhere, "
                "at the {speed}× speed now chosen. A PNG shows the last position.",
                speed=f"{self._pace.speed:g}",
            )
        else:
            words = tr(
                "A copy or a replay file opens in Long Odds. The others play anywhere. "
                "A PNG shows the last position."
            )
        frame.paragraph(words, box, 18)


class Exporting(Scene):
    """The worker's process draws and encodes, so the screen is never held up."""

    overlay = True

    def __init__(self, app: Context, order: Order) -> None:
        super().__init__(app)
        self._order = order
        self._job: Job[float] = app.host.film(order)

    def update(self) -> None:
        if self._job.error:
            self.app.replace(Dialog(self.app, tr("Cannot export it"), self._job.error))
        elif self._job.done:
            self.app.replace(SavedFile(self.app, tr("Saved"), self._order.path))

    def closed(self) -> None:
        self._job.cancel()
        self._order.discard_draft()  # On quitting, the worker is given no time to tidy up.

    def draw(self, frame: Frame) -> None:
        title = tr(_FORMATS[self._order.path.suffix].making)
        draw_progress(frame, self, title, self._job.value or 0)

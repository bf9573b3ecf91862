"""Choosing a film, and waiting while it is made."""

from dataclasses import replace
from functools import partial

from game.core.record import Record
from game.core.text import phrase, tr
from game.engine.worker import Job
from game.storage.data_folder import EXPORTS
from game.storage.text import safe_file_name, unused_path
from game.ui import routes
from game.ui.film_order import USUAL_SIZE, Order, Pace
from game.ui.kit.frame import Frame
from game.ui.kit.layout import Column, Part
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import Segmented
from game.ui.scenes.common.button_sheet import ButtonSheet
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.progress import draw_progress
from game.ui.scenes.common.saved_file import SavedFile
from game.ui.scenes.common.spoilers import show_decks
from game.ui.scenes.scene import Context, Scene

_FORMATS = {
    ".mp4": phrase("MP4 video"),
    ".gif": phrase("GIF"),
    ".webp": phrase("WebP"),
    ".png": phrase("PNG picture"),
}


def file_stem(record: Record) -> str:
    return safe_file_name(f"{record.rules.game} {record.rules.name} {record.deal or ''}")


def film_order(
    app: Context, game: routes.Share, suffix: str, highlights: bool, tall: bool
) -> Order:
    stem = file_stem(game.record) + "-highlights" * highlights
    return Order(
        game.record,
        unused_path(app.store.folder / EXPORTS, stem, suffix),
        (USUAL_SIZE[1], USUAL_SIZE[0]) if tall else USUAL_SIZE,
        game.pace if game.pace and not highlights else Pace(),
        settings=app.settings,
        highlights=highlights,
        story=game.story,
        by=game.by,
    )


class FilmSheet(ButtonSheet):
    def __init__(self, app: Context, game: routes.Share) -> None:
        formats = [
            Button(suffix[1:], tr(name), partial(self._make, suffix), "film")
            for suffix, name in _FORMATS.items()
        ]
        super().__init__(app, tr("Save film"), formats)
        self._game, self._highlights, self._tall = game, True, app.screen.frame.portrait

    def _make(self, suffix: str) -> None:
        """A film holds only the cards that were turned, where a replay holds the whole deck."""
        app, game = self.app, self._game
        order = film_order(app, game, suffix, self._highlights, self._tall)
        show_decks(app, [game.record], lambda: app.open(routes.Film(order)), as_played=True)

    def body(self, frame: Frame) -> Part:
        cuts = {True: tr("Highlights"), False: tr("Whole game")}
        return Column(
            Segmented("highlights", cuts, self._highlights, partial(setattr, self, "_highlights")),
            Segmented(
                "tall", {False: "16:9", True: "9:16"}, self._tall, partial(setattr, self, "_tall")
            ),
        )


class Exporting(Scene):
    """The worker's process draws and encodes, so the screen is never held up."""

    overlay = True

    def __init__(self, app: Context, order: Order) -> None:
        super().__init__(app)
        self._order = order
        self.job: Job[float] = app.host.film(order)

    def update(self) -> None:
        app, path = self.app, self._order.path
        if self.job.error:
            gif = replace(self._order, path=unused_path(path.parent, path.stem, ".gif"))
            offer = [Button("gif", tr("GIF"), app.link(routes.Film(gif)), "film", GOLD)]
            instead = offer if path.suffix == ".mp4" else []  # It needs no ffmpeg.
            app.stack.replace(Dialog(app, tr("Cannot export it"), self.job.error, instead))
        elif self.job.done:
            app.stack.replace(SavedFile(app, tr("Saved"), path))

    def closed(self) -> None:
        self.job.cancel()
        self._order.discard_draft()  # On quitting, the worker is given no time to tidy up.

    def draw(self, frame: Frame) -> None:
        draw_progress(frame, self, tr("Making the film"), self.job.value or 0)

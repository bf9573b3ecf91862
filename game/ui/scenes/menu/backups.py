"""Saving everything to a file, and loading such a file."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from game.core.errors import LongOddsError
from game.core.slices import Sliced
from game.core.text import tr, trn
from game.storage.data_folder import BACKUP_SUFFIX, EXPORTS
from game.storage.journal.derive import Report
from game.storage.text import printable, unused_path
from game.ui.kit.frame import Frame
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.progress import draw_progress
from game.ui.scenes.common.saved_file import SavedFile
from game.ui.scenes.scene import Context, Scene

if TYPE_CHECKING:
    from game.storage.backup import Brought

T = TypeVar("T")

_WORKING_SECONDS, _FACTS_AT_A_TIME = 0.012, 300  # In each frame.


def offer_backups(app: Context, why: str = "") -> None:
    words = why or tr(
        "Keep your games, progress and settings safe in one file, or take them to another device. "
        "Loading a file adds to what is here, and removes nothing."
    )
    buttons = [
        Button("load backup", tr("Load a file"), partial(_choose, app)),
        Button("save backup", tr("Save everything"), partial(_save, app), colour=GOLD),
    ]
    app.stack.push(Dialog(app, tr("Backup"), words, buttons, tr("Close")))


def _save(app: Context) -> None:
    path = unused_path(app.store.folder / EXPORTS, f"long-odds-{app.store.today()}", BACKUP_SUFFIX)
    work = partial(app.store.saving_backup, path)

    def saved(lost: int) -> Scene:
        if lost:
            app.screen.notify(tr("Part of this backup is damaged, and was left out."))
        return SavedFile(app, tr("Saved") if lost else tr("Everything is saved"), path)

    app.stack.push(Copying(app, work, saved, tr("Cannot save it")))


def _choose(app: Context) -> None:
    if app.host.transfer:
        app.host.transfer.choose()
        return
    words, buttons = tr("Drop a backup on this window, or put it in your Downloads folder."), []
    if path := _newest(app.store.folder):
        words = tr(
            "The newest backup found is {file}\nTo load another, drop it on this window.",
            file=printable(path),
        )
        buttons = [Button("load", tr("Load it"), partial(load_backup, app, path), colour=GOLD)]
    app.stack.push(Dialog(app, tr("Load a file"), words, buttons, tr("Close")))


def _newest(data_folder: Path) -> Path | None:
    from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

    places = user_downloads_path(), user_desktop_path(), user_documents_path()
    folders = (*places, data_folder / EXPORTS)
    found = (path for folder in folders for path in folder.glob(f"*{BACKUP_SUFFIX}"))
    return max(filter(Path.is_file, found), key=lambda path: path.stat().st_mtime, default=None)


def load_backup(app: Context, path: Path) -> None:
    def loaded(brought: "Brought") -> Scene:
        return Dialog(app, tr("Loaded"), _in_words(brought))

    # Files that are dropped together arrive one by one, and each waits under the next.
    work = partial(app.store.loading_backup, path)
    app.stack.push(Copying(app, work, loaded, tr("Cannot load it")))


class Copying(Scene, Generic[T]):
    """Saves or loads a little in each frame. If a load is called off, the games so far stay."""

    overlay = True

    def __init__(
        self,
        app: Context,
        work: Callable[[int, Report], Sliced[T]],
        outcome: Callable[[T], Scene],
        failure: str,
    ) -> None:
        super().__init__(app)
        self._work, self._share = work(_FACTS_AT_A_TIME, self._advance), 0.0
        self._outcome, self._failure = outcome, failure

    def _advance(self, share: float) -> None:
        self._share = share

    def update(self) -> None:
        app, until = self.app, time.perf_counter() + _WORKING_SECONDS
        app.screen.redraw()
        try:
            while time.perf_counter() < until:
                next(self._work)
        except StopIteration as end:
            self.back()
            app.stack.push(self._outcome(end.value))
        except LongOddsError as error:
            self.back()
            app.stack.push(Dialog(app, self._failure, str(error)))

    def back(self) -> None:
        super().back()
        self.app.reread()

    def draw(self, frame: Frame) -> None:
        draw_progress(frame, self, tr("Backup"), self._share)


def _in_words(brought: "Brought") -> str:
    words = trn(
        "{count} game was added or brought up to date, along with your progress and settings.",
        "{count} games were added or brought up to date, along with your progress and settings.",
        brought.games,
    )
    words = words if brought.games else tr("All its games are here already.")
    if brought.unreadable:
        damage = tr("Part of this backup is damaged, and was left out.")
        return f"{words}\n{damage}" if brought.games else damage
    return words

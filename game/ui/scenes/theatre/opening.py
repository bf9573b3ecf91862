"""Replays that come from outside: dropped files and folders, and the clipboard."""

import sys
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.core.record import Record
from game.core.text import tr, trn
from game.match.spoilers import stakes
from game.storage.replay_file import ReplayError, parse_replay, read_replay, replay_paths
from game.storage.text import printable
from game.ui.kit.frame import Frame
from game.ui.scenes import routes
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.spoilers import show_decks
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.player import Playlist
from game.ui.scenes.theatre.progress import draw_progress

Source = Callable[[], Record]
_MOST_NAMED = 3
_TIME_TO_READ = 10.0


def open_file(app: Context, path: Path) -> None:
    _take(
        app,
        [partial(read_replay, file, app.notify) for file in replay_paths([path])]
        or [partial(_no_replays, path)],
    )


def open_pasted(app: Context, text: str) -> None:
    _take(app, [partial(_read_pasted, app, text)])


def _no_replays(folder: Path) -> Record:
    raise ReplayError(
        tr("{folder}: there are no replays in this folder", folder=printable(folder.name))
    )


def _read_pasted(app: Context, text: str) -> Record:
    if not text.strip():
        raise ReplayError(
            tr("The clipboard holds no text. Copy a replay or some house rules first.")
        )
    try:
        return parse_replay(text, app.notify)
    except ReplayError as error:
        raise ReplayError(tr("The clipboard: {error}", error=error)) from None


def _take(app: Context, sources: Sequence[Source]) -> None:
    # Files that are dropped together arrive one by one.
    opening = app.scene if isinstance(app.scene, Opening) else Opening(app)
    opening.waiting += sources
    if opening is not app.scene:
        app.push(opening)


def add_to_library(app: Context, record: Record) -> None:
    """Passes over a replay that would spoil something: `show_opened` asks about those."""
    if not stakes(app.store, [record]):
        app.store.add_replay(record)


def show_opened(
    app: Context, records: Sequence[Record], complaints: Sequence[str], loop: bool = False
) -> None:
    """Show what could be read, under a word about what could not."""
    held_back = [record for record in records if stakes(app.store, [record])]

    def show() -> None:
        for record in held_back:
            app.store.add_replay(record)
        while isinstance(app.scene, Playlist | Refusal):
            app.pop()
        app.push(Playlist(app, records, loop))

    if records:
        show_decks(app, records, show)
    if complaints:
        title = tr("Some did not open") if records else tr("Cannot open it")
        (app.replace if isinstance(app.scene, Refusal) else app.push)(
            Refusal(app, title, _listed(complaints))
        )


def _listed(complaints: Sequence[str]) -> str:
    lines = list(complaints[:_MOST_NAMED])
    if more := len(complaints) - len(lines):
        lines.append(trn("And {count} more.", "And {count} more.", more))
    return "\n".join(lines)


class Refusal(Dialog):
    """Gives way to the next file, so that failed tries do not pile up."""


class NothingToWatch(Refusal):
    """Says why there is nothing to watch. Left unanswered it quits, so that no script hangs."""

    def __init__(self, app: Context, complaints: Sequence[str]) -> None:
        super().__init__(app, tr("Cannot open it"), _listed(complaints))
        self._ends = app.seconds + _TIME_TO_READ

    def update(self) -> None:
        if self.app.seconds >= self._ends:
            self.app.open(routes.Quit())


class Opening(Scene):
    """Reads a file a frame, so that a large folder shows progress and can be called off."""

    overlay = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.waiting: deque[Source] = deque()
        self._records: list[Record] = []
        self._complaints: list[str] = []
        self._shown = False

    def update(self) -> None:
        if not self._shown:
            return
        self._shown = False
        self.app.redraw()
        try:
            self._records.append(self.waiting.popleft()())
            add_to_library(self.app, self._records[-1])
        except ReplayError as error:
            self._complaints.append(str(error))
            print(f"longodds: {error}", file=sys.stderr)
        if not self.waiting:
            self.app.pop()
            show_opened(self.app, self._records, self._complaints)

    def draw(self, frame: Frame) -> None:
        self._shown = True
        done = len(self._records) + len(self._complaints)
        draw_progress(frame, self, tr("Opening"), done / (done + len(self.waiting)))

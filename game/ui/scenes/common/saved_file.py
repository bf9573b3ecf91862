"""Tells the player where a file has been put. A browser downloads it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.core.text import tr
from game.storage.text import printable
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common import clipboard
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.scene import Context


class SavedFile(Dialog):
    def __init__(
        self, app: Context, title: str, path: Path, words: str = "", buttons: Sequence[Button] = ()
    ) -> None:
        if app.host.transfer:
            app.host.transfer.download(path)
            where, offered = tr("Look for {file} in your downloads.", file=path.name), [*buttons]
        else:
            copy = partial(clipboard.copy, app, str(path), tr("The path is on the clipboard."))
            where, offered = printable(path), [Button("copy path", tr("Copy path"), copy), *buttons]
        lines = filter(None, [words, where])
        super().__init__(
            app, title, "\n".join(lines), offered, tr("Close") if buttons else tr("OK")
        )

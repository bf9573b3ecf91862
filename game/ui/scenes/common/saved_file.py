"""Tells the player where a file has been put."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.core.text import tr
from game.storage.text import printable
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common import clipboard
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.scene import Context

_LINE = 34  # Letters that fit across the narrowest dialog.
# A path may have no spaces to wrap at, so it is broken after its separators where it can be.
_PATH_LINE = re.compile(rf".{{1,{_LINE}}}$|.{{1,{_LINE - 1}}}[/\\]|.{{{_LINE}}}")


class SavedFile(Dialog):
    def __init__(
        self, app: Context, title: str, path: Path, words: str = "", buttons: Sequence[Button] = ()
    ) -> None:
        lines = filter(None, [words, *_PATH_LINE.findall(printable(path))])
        copy = partial(clipboard.copy, app, str(path), "The path is on the clipboard.")
        offered = [Button("copy path", tr("Copy path"), copy), *buttons]
        super().__init__(app, title, "\n".join(lines), offered, "Close" if buttons else "OK")

"""Keeps a replay, or a second go at the same cards, from helping a clean game."""

from game.core.record import Record
from game.match.spoilers import reveal
from game.ui.scenes.scene import Context


def spoil(app: Context, record: Record, only_if_further: bool = False) -> None:
    if reveal(app.store, [record], only_if_further).games:
        app.notify("Your unfinished game of this deal now counts as assisted.")

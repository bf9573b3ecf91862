"""What it costs to be shown a deal's cards."""

from game.core.record import Record
from game.ui.scenes.scene import Context
from game.ui.scenes.table.spoilers import spoil


def reveal(app: Context, record: Record, only_if_further: bool = False) -> None:
    """Any later game of these cards is assisted, and so is one in progress: see `spoil`."""
    spoil(app, record, only_if_further)

"""The ways into the puzzles."""

from game.core.text import tr
from game.engine.calculation.puzzles import PuzzlesError, read_puzzles
from game.ui.scenes import routes
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.puzzles.rated import RatedPuzzles
from game.ui.scenes.puzzles.rush import offer_rush
from game.ui.scenes.scene import Context


def open_puzzles(app: Context, route: routes.ToPuzzles) -> None:
    try:
        puzzles = read_puzzles()
    except PuzzlesError:
        words = tr("Their file is missing or damaged. Install the game again to get it back.")
        app.push(Dialog(app, tr("No puzzles"), words))
        return
    if isinstance(route, routes.Rush):
        app.push(offer_rush(app, puzzles))
    else:
        app.push(RatedPuzzles(app, puzzles, daily=isinstance(route, routes.DailyPuzzle)))

"""Programs for developers. Run each as `python -m tools.FOLDER.NAME`."""

import game.ui.boards.games  # noqa: F401 (so that files can name their games)

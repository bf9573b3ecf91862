"""Each solitaire's table: the package `game.ui.tables.<game>`, with a board and a guide."""

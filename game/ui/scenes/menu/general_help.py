"""The pages of help that belong to no one game."""

from game.core.text import phrase
from game.ui.boards.guide import Page, Topic

DESKTOP_ONLY = Topic(
    phrase("On a desktop"),
    phrase("F11 switches full screen. Ctrl+V opens a copied replay. Ctrl+Q quits."),
)
PAGES = (
    Page(
        "keys",
        phrase("Controls"),
        (
            Topic(
                phrase("Everywhere"),
                phrase("Arrows or Tab move the white frame, and Enter presses. Esc goes back."),
            ),
            Topic(
                phrase("At a table"),
                phrase(
                    "Z undoes and X redoes. H is a hint, O the odds, F1 help. P or Esc pauses; "
                    "then Ctrl+R restarts and N deals again. Each game's own keys are under its "
                    "Controls."
                ),
            ),
            Topic(
                phrase("Watching a replay"),
                phrase(
                    "Space plays and pauses. The comma and full stop step back and on, minus and "
                    "equals change the speed, and Home and End go to either end."
                ),
            ),
            Topic(
                phrase("With a screen reader"),
                phrase(
                    "F2 reads your card or party, F3 the piles or enemies, and F4 what is wanted. "
                    "F8 repeats, and F9 reads the whole screen."
                ),
            ),
            Topic(
                phrase("Game pad"),
                phrase("The stick or the D-pad moves the white frame. A presses and B goes back."),
                more=phrase(
                    "X draws, marches or fights. Y is a hint. LB undoes, RB redoes, Start pauses."
                ),
            ),
            DESKTOP_ONLY,
        ),
    ),
    Page(
        "scores",
        phrase("Scores"),
        (
            Topic(
                phrase("Clean and assisted"),
                phrase(
                    "A game is assisted for good once it has used undo, a hint, the coach or the "
                    "odds, or if it is a retry, a chosen deal or a winnable-only deal. Assisted "
                    "games have their own tables and statistics. Your first try at today's daily "
                    "deal is clean, unless you have already been shown its cards."
                ),
            ),
            Topic(
                phrase("Undo"),
                phrase(
                    "It takes the points back too, so no run of moves can earn the same points "
                    "twice."
                ),
            ),
        ),
    ),
    Page(
        "credits",
        phrase("Credits"),
        (
            Topic(
                phrase("Commander"),
                phrase(
                    "Designed by Hunter Davis, in “Simulating Solitaire” (hunterdavis.com, 2020)."
                ),
            ),
            Topic(phrase("Calculation"), phrase("A traditional patience.")),
            Topic(
                phrase("Court cards"),
                phrase("Drawn by Adrian Kennard, and given to the public domain (CC0)."),
            ),
            Topic(
                # Translators: the typefaces.
                phrase("Type"),
                phrase(
                    "Bungee by David Jonathan Ross, Barlow Condensed by Jeremy Tribby, and Noto by "
                    "Google and Adobe, all under the SIL Open Font License."
                ),
            ),
            Topic(
                phrase("Long Odds {version}"),
                phrase("Free software under the MIT licence, made with pygame-ce."),
            ),
        ),
    ),
)

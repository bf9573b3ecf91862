from game.rules import GAMES
from game.ui.tables.guide import Guide, Lesson, Tutorial
from game.ui.theme import GREEN

GUIDE = Guide(
    tagline="Higher or lower?",
    colour=GREEN,
    draw_tile=lambda frame, box: frame.icon("help", box),
    pages={"Rules": [("The aim", "Say whether the next card is higher or lower.")]},
    tutorials=[
        Tutorial(
            "Guess", GAMES["guess"].build(), "2S 9H", [Lesson("Go up.", "higher"), Lesson("Yes.")]
        )
    ],
    epitaph=lambda view: f"You turned {len(view.seen)} cards.",
    difficulty_note="More turns are harder.",
)

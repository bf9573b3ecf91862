from game.ui.boards.guide import Guide, Lesson, Page, Topic, Tutorial
from game.ui.boards.in_brief import Illustration
from game.ui.kit.theme import GREEN
from tests.third_game.rules import Guess

GUIDE = Guide(
    tagline="Higher or lower?",
    colour=GREEN,
    draw_tile=lambda frame, box: frame.icon("help", box),
    pictures=[
        Illustration("Guess", "Which way will it go?", (("2S", "Now"), "forward", ("9H", "Up")))
    ],
    pages=[
        Page("rules", "Rules", [Topic("The aim", "Say whether the next card is higher or lower.")])
    ],
    tutorials=[
        Tutorial(
            "guess",
            "Guess",
            Guess.build(),
            "2S 9H",
            [Lesson("Go up.", "higher"), Lesson("Yes.")],
        )
    ],
    ending=lambda view: f"You turned {len(view.seen)} cards.",
    difficulty_note="More turns are harder.",
)

from game.course.lessons import Do, Lesson, dealt
from game.course.stage import Stage
from game.course.tutor import Tutor
from game.ui.boards.guide import Guide, Page, Topic
from game.ui.boards.in_brief import Illustration
from game.ui.kit.theme import GREEN
from tests.third_game.rules import Guess


class GuessTutor(Tutor):
    lessons = (Lesson("guess", dealt(Guess.build(), "2S 9H"), [Do("Go up.", ["higher"])], "Yes."),)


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
    stages=[
        Stage(
            "guess",
            "Guess",
            "Up or down",
            Guess.build(),
            ["guess"],
            lambda: GuessTutor,
            introduces="Guess",
        )
    ],
    ending=lambda view: f"You turned {len(view.seen)} cards.",
    difficulty_note="More turns are harder.",
)

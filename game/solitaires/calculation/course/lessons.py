"""Calculation's lessons. With seven ranks the ladders are:

       #1 #2 #3 #4 #5 #6 #7            #1 #2 #3 #4 #5 #6 #7
By 1s   A  2  3  4  5  6  7     By 3s   A  4  7  3  6  2  5
By 2s   A  3  5  7  2  4  6     By 4s   A  5  2  6  3  7  4
"""

from functools import partial

from game.core.text import phrase
from game.course.lessons import Lesson, Say
from game.solitaires.calculation.course.settings import laid_out, whole_game
from game.solitaires.calculation.course.tasks import (
    Blunder,
    ChangeJob,
    Clear,
    Follow,
    Guided,
    HoldWithJob,
    Nearest,
    Place,
    Play,
    Safely,
    SparePile,
    Tags,
    Tidy,
)
from game.solitaires.calculation.rules import DRAW, Calculation

_tap = partial(Guided, tags=Tags.NOBODY)
_clear = partial(Clear, tags=Tags.NOBODY)
# With no marking, the table does not foretell a loop, so the player has to find it.
_unwarned = partial(Place, tags=Tags.TUTOR)
_draw = partial(_tap, moves=[DRAW])
_METHOD = phrase("Play what fits, lay the rest on the nearest number, and never make a loop.")
_FULL_DECK = Calculation(preset="aces")

_FIRST_WIN = Lesson(
    "first-win",
    laid_out("A A A A", "///", "2 4 6 5 2 3 7 5 4 2 5 4 7 6 3 2 7 3 5 3 6 4 6 7", drawn=False),
    (
        _tap(
            phrase("The aces are your foundations. Build every card onto them to win. Tap Draw."),
            [DRAW],
        ),
        _tap(phrase("By 1s counts ace, 2, 3. Suits never matter. Tap the 2."), ["d-f1"]),
        _draw(phrase("This short deck stops at 7. Draw again.")),
        _tap(phrase("By 3s counts in threes. The ace is 1, so 4 is next. Tap it."), ["d-f3"]),
        _draw(phrase("The grid lists the cards that each foundation will want. Draw again.")),
        _tap(phrase("Nothing wants a 6 yet. Tap an empty waste pile to hold it."), ["d-w?"]),
        _draw(phrase("Draw again.")),
        _tap(phrase("Each foundation says what it wants next. By 4s wants this 5."), ["d-f4"]),
        _draw(phrase("You go through the stock only once. Draw again.")),
        _tap(
            phrase("After 7 the count goes round: four on from 5 is 6, 7, ace, 2. Play the 2."),
            ["d-f4"],
        ),
        _tap(
            phrase(
                "By 4s wants your 6. Only a pile's top card can move, and only to a foundation."
            ),
            ["w?-f4"],
        ),
        _draw(phrase("Draw again.")),
        Safely(
            phrase("This 3 fits three foundations. Tap the one you like."),
            ["d-f?"],
            tags=Tags.NOBODY,
        ),
        Play(
            phrase(
                "Now finish the game. You lose only if the stock runs out and no top card fits."
            ),
            tags=Tags.NOBODY,
        ),
    ),
    phrase("Those are all the rules. The longer games take a method as well."),
    leeway=2,
)

_LADDERS = (
    Lesson(
        "ladder-read",
        laid_out("7 6 A 4", "2 7 / 6 / 5 4 / 3"),
        (
            Say(phrase("The grid shows each foundation's cards in order, as a ladder of rungs.")),
            Say(phrase("Rungs are numbered from #1. On By 3s, the 4 is #2 and the 7 is #3.")),
            _clear(phrase("Only By 3s is left. Follow its ladder, from #2 to #7.")),
        ),
        phrase("A card's rank says where it fits. Its rung's number says when."),
    ),
    Lesson(
        "ladder-ahead",
        laid_out("7 4 5 2", "6 7 / 4 6 / 3 /"),
        (_clear(phrase("By 2s wants a 6 for its #7, and By 4s for its #4. Which comes first?")),),
        phrase("When a card fits twice, play it on the lower number. More is waiting for it."),
    ),
    Lesson(
        "ladder-under",
        laid_out("4 6 3 4", "5 / 7 2 / 6 6 5 /"),
        (_clear(phrase("By 1s wants a 5, and you have two. Which should go first?")),),
        phrase("Choose the card that uncovers what you need next."),
    ),
)

_JOBS = (
    Lesson(
        "job-own",
        laid_out("4 6 6 3", "2+3 5+1 7+4 / 7+1 / 4+4 6+1 / 5+3"),
        (
            Say(phrase("Each waste card will end on one rung of one ladder. That is its job.")),
            Say(
                phrase("In the grid, a white rung is taken. Its dark corner names the card's pile.")
            ),
            Say(phrase("A tag has its ladder's colour and dots: three dots for By 3s.")),
            Clear(
                phrase("A tag shows each card's job. Play a card only when its own job comes up."),
                tags=Tags.TUTOR,
            ),
        ),
        phrase("A card that fits is not always ready. Wait until its own job comes up."),
    ),
    Lesson(
        "job-promised",
        laid_out("7 6 6 A", "2+3 3+4 / 7+4 / 4+4 /", "2"),
        (
            _unwarned(
                phrase("This 2 fits By 3s, but a buried 2 has that job. Where should this one go?")
            ),
        ),
        phrase("It takes the other job, on By 4s. One rung, one card."),
    ),
    Lesson(
        "job-hold",
        laid_out("7 3 A 5", "7+2 / 6+2 / 7+4", "3"),
        (
            Say(phrase("This 3 could have either of two jobs: #4 on By 3s, or #5 on By 4s.")),
            HoldWithJob(
                phrase(
                    "A tap on a pile gives the job on its sign. "
                    "For the other, tap Job #4, then pile 1."
                )
            ),
        ),
        phrase("Tags are your own notes. To use them in a game, tap a job before you hold a card."),
    ),
)

_NEAREST = (
    Lesson(
        "near-one",
        laid_out("7 6 A 4", "5+3 / 6+3 / 2+3", "3"),
        (
            Say(
                phrase(
                    "The one rule: lay a card on the nearest number. "
                    "That is the # on a tag, not the rank."
                )
            ),
            Nearest(phrase("This 3 is #4. Read the tags. Which pile's number is nearest to #4?")),
        ),
        phrase("#4 on #5. They will come off together, and no other card is in their way."),
    ),
    Lesson(
        "near-across",
        laid_out("7 3 A 4", "6+2 / 5+3 / 2+3 3+3", "2"),
        (Nearest(phrase("This 2 is #5 on By 2s. The nearest number may be on any ladder.")),),
        phrase("The ladders advance side by side, so on another ladder a lower number will do."),
    ),
    Lesson(
        "near-empty",
        laid_out("7 6 7 6", "6+3 / / /", "4 7"),
        (
            Nearest(phrase("An empty pile counts as the last number, #7. This 4 is #7 too.")),
            Guided(phrase("Draw again."), [DRAW]),
            Nearest(
                phrase(
                    "This 7 is #6, one away from every pile. Choose a #7, but not an empty pile."
                )
            ),
        ),
        phrase("On a tie, take the higher number. If it is still a tie, save the empty pile."),
    ),
    Lesson(
        "near-pick",
        laid_out("7 5 3 2", "2+3 / 3+4 / 2+2", "4"),
        (
            Nearest(
                phrase(
                    "This 4 can be #6 or #7. "
                    "A pile's sign may not be the best, so find the nearest pair."
                )
            ),
        ),
        phrase("Try each job against each pile. Then tap the job, and tap the pile."),
    ),
    Lesson(
        "near-tie",
        laid_out("7 A 5 5", "3+4 / 6+2 / 5+2", "7"),
        (Nearest(phrase("Both jobs are one away from a pile. On a tie, take the higher job.")),),
        phrase("Low numbers are wanted soon. Leave them for cards that can go straight home."),
    ),
    Lesson(
        "near-game",
        whole_game(7, 3, 8),
        (
            Play(
                phrase("A short game. Play what fits, and lay the rest on the nearest number."),
                strict=True,
            ),
        ),
        phrase("That one rule wins most games. Next comes the way to lose one."),
        leeway=2,
    ),
)

_LOOPS = (
    Lesson(
        "loop-deep",
        laid_out("2 6 3 4", "6+3 4+1 / 2+3 5+1 / 7+1", "5"),
        (
            Say(phrase("A card that ends up waiting for itself is in a loop. One loop loses.")),
            _unwarned(phrase("This 5 is for By 3s. Check the whole pile, not only its top card.")),
        ),
        phrase("Never cover a lower number of the same ladder, however deep it lies."),
    ),
    Lesson(
        "loop-across",
        laid_out("7 6 7 6", "7+4 / 5+3 / 6+3 4+4", "2"),
        (
            Blunder(
                phrase("This 2 is for By 3s. Pile 1 looks harmless. Try it, and see."),
                ["d-w1"],
                tags=Tags.TUTOR,
            ),
            _unwarned(phrase("That loop ran through two piles. Now find a pile that is safe.")),
        ),
        phrase("The 5 is the last card of its ladder, so nothing waits for it."),
    ),
    Lesson(
        "loop-warned",
        laid_out("7 3 5 2", "6+4 2+2 / 4+4 / 4+2", "3"),
        (
            Nearest(
                phrase("With tags on, a pile says Loop beforehand. Take the nearest safe number.")
            ),
        ),
        phrase("Keep every card tagged. Once you tap a job, each pile that would loop says so."),
    ),
)

_CHANGES = (
    Lesson(
        "change-tag",
        laid_out("7 2 A 4", "7+3 / 4+2 3+3 / 6+3 / 2+3", "5"),
        (
            Say(phrase("With these tags, the 5 loops on every pile. But a job is only a plan.")),
            ChangeJob(
                phrase(
                    "One card could serve By 2s. Drag its tag there, or tap its rung in the grid."
                )
            ),
            Place(phrase("Now the 5 has a safe place.")),
        ),
        phrase("When you are stuck, look for a card that another ladder still needs."),
    ),
    Lesson(
        "change-swap",
        laid_out("7 2 A 4", "4+2 3+3 / 2+3 6+2 / 6+3", "5"),
        (
            ChangeJob(
                phrase("Stuck, and no other rung is free. Give one 6 the job of the other 6.")
            ),
            Place(phrase("Now the 5 has a safe place.")),
        ),
        phrase("Two cards of one rank can exchange jobs. Now you know the whole method."),
    ),
)

_GAMES = (
    Lesson(
        "longer-game",
        whole_game(11, 4, 27),
        (
            Say(phrase("Eleven ranks, up to the jack. Follow the method for the first cards.")),
            Follow("", until=28),
            Say(phrase("Now you choose. You will be told when you leave the method.")),
            Play(_METHOD, strict=True),
        ),
        _METHOD,
        leeway=3,
    ),
    Lesson(
        "full-alone",
        whole_game(13, 4, 26),
        (
            Play(
                phrase(
                    "The full game, on your own. To begin the tags, tap a job, and then a pile."
                ),
                tags=Tags.PLAYER,
            ),
        ),
        phrase("That is the whole course. Now aim for seven wins in ten, with no help."),
        leeway=3,
    ),
)

_PATH = (
    Lesson(
        "classic-kings",
        laid_out("9 3 K K", "Q+1 / 7+2 / 9+2 K+1 /", "J K", Calculation(preset="classic")),
        (
            Say(phrase("Classic starts on A, 2, 3 and 4, so every ladder ends on a king, #13.")),
            Place(
                phrase("A king is still to come. Leave it a pile. Where can the jack go?"),
                ahead=True,
            ),
        ),
        phrase("While a king is to come, keep one pile empty, or with only kings on it."),
    ),
    Lesson(
        "three-last",
        laid_out("K K 2 10", "4+2 / 6+2 /", "8", _FULL_DECK),
        (
            Say(phrase("With three piles, the #13s are hardest to place: K, Q, J and 10.")),
            SparePile(phrase("Two #13s are still to come, so leave them a pile. Place the 8.")),
        ),
        phrase("While a #13 is to come, keep one pile empty, or with only #13s on it."),
    ),
    Lesson(
        "three-early",
        laid_out("7 3 5 5", "6+2 / 4+4 7+2 /"),
        (Tidy(phrase("One card is far from the number under it. Give it a nearer job.")),),
        phrase("Change a job before you are stuck, whenever that brings numbers nearer."),
    ),
)

LESSONS = (_FIRST_WIN, *_LADDERS, *_JOBS, *_NEAREST, *_LOOPS, *_CHANGES, *_GAMES, *_PATH)

"""Commander's lessons: the march, and Siege."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.core.rules import Status
from game.core.text import phrase, tr
from game.course.lessons import Do, Lesson, Position, Say, Showing, Task, Verdict, dealt
from game.course.tutor import Tutor
from game.solitaires.commander.rules import ADVANCE, FIGHT, KEEP, Commander, CommanderView


@dataclass(frozen=True)
class Survive(Task[CommanderView]):
    """A choice that does not lose, either `at_once` or `later`, when the moves of `then` follow."""

    then: Sequence[str] = field(default=(), kw_only=True)
    at_once: str = field(default="", kw_only=True)
    later: str = field(default="", kw_only=True)

    def judge(self, now: Position[CommanderView], move: str) -> Verdict:
        after = now.after(move)
        if after.view.status is Status.LOST:
            return Verdict([Showing(tr(self.at_once))])
        if after.after(*self.then).view.status is Status.LOST:
            return Verdict([Showing(tr(self.later), self.then)])
        return Verdict()


_STANDARD = Commander.build("standard", {"level": 2})
_SIEGE = Commander.build("siege", {"level": 2})
_NEXT_FIGHT = (ADVANCE, FIGHT)

_MARCH: Sequence[Lesson[CommanderView]] = (
    Lesson(
        "march-rules",
        dealt(_STANDARD, "KS 3C 9H QH 2D 5S 4D"),
        (
            Say(
                phrase(
                    "Your cards add up. Each deal doubles one suit: here hearts, so the 9 is 18."
                )
            ),
            Do(phrase("Six groups and a boss stand in your way. Tap March."), [ADVANCE]),
            Do(phrase("You have 34. They have 24, and a card face down. Tap Turn it."), [FIGHT]),
            Do(
                phrase("The queen is worth 24, and your 3 only 3. Tap the queen, then Swap."),
                ["swap 3C QH"],
            ),
            Do(phrase("Your party has grown from 34 to 55. March on."), [ADVANCE]),
            Do(phrase("No card can beat you this time. Tap Fight."), [FIGHT]),
            Do(phrase("Neither of these is better than your allies. Tap Keep."), [KEEP]),
        ),
        phrase("The groups grow, and one lost fight ends the game. So recruit well."),
    ),
    Lesson(
        "march-double",
        dealt(_STANDARD, "KS 3C 7H KD 8H JH 10H", *_NEXT_FIGHT),
        (
            Survive(
                phrase("A strong group is coming. Make your party as strong as you can."),
                then=_NEXT_FIGHT,
                later=phrase("Too weak for the next group. A doubled 8 is worth more than a king."),
            ),
        ),
        phrase("Go by worth, not by rank. Only the knight, your commander, cannot be swapped."),
    ),
    Lesson(
        "march-keep",
        dealt(_STANDARD, "KS 9C 6H 8D 4H KC 10H", *_NEXT_FIGHT),
        (
            Survive(
                phrase("Another hard fight is next. Swap or keep?"),
                then=_NEXT_FIGHT,
                later=phrase("That swap left you weaker, and even a tie loses."),
            ),
        ),
        phrase("Swap only when it gains. Last comes the boss: one card, counted many times."),
    ),
)

_TO_THE_LAST_GROUP = (*(ADVANCE, FIGHT, KEEP) * 5, ADVANCE)
_SIEGES: Sequence[Lesson[CommanderView]] = (
    Lesson(
        "siege-rules",
        dealt(_SIEGE, "KH 8C QH 4S JH"),
        (
            Say(
                phrase(
                    "In Siege the boss is far stronger. To beat it, hold allies back on the way."
                )
            ),
            Do(phrase("One enemy in each group is hidden. Tap March."), [ADVANCE]),
            Do(
                phrase(
                    "At worst it is a doubled king, 26. So hold back the 8: tap it, then Fight."
                ),
                ["fight 8C"],
            ),
            Do(
                phrase("You won without it, so its 8 points hit the castle. Now recruit the jack."),
                ["swap 8C JH"],
            ),
        ),
        phrase("All that you hold back will fight beside you against the boss."),
    ),
    Lesson(
        "siege-margin",
        dealt(_SIEGE, "KS 7D 10H 4C KH", ADVANCE),
        (
            Survive(
                phrase("Hold an ally back, but stay ahead even if the hidden card is worth 26."),
                ["fight *"],
                at_once=phrase("The hidden card was the doubled king. You held back too much."),
            ),
        ),
        phrase("While you lead by more than 26, no hidden card can beat you."),
    ),
    Lesson(
        "siege-boss",
        dealt(
            _SIEGE,
            "QH 9C JH  2C 3D  2S 4C  AC 3S 4D  AD 2D 5C  AS 3C 4S 5D  5S 6S 7S KH  8D",
            *_TO_THE_LAST_GROUP,
        ),
        (
            Survive(
                phrase("The boss is next, and the castle is untouched. Hold back what is safe."),
                then=("swap 9C KH", *_NEXT_FIGHT),
                at_once=phrase("The hidden card was the doubled king. You held back too much."),
                later=phrase("With nothing held back, even a better party loses to the boss."),
            ),
            Do(phrase("Recruit the king."), ["swap 9C KH"]),
            Do(phrase("March on the castle."), [ADVANCE]),
            Do(
                phrase("The 9 that you held back fights beside you. Turn the boss's card."), [FIGHT]
            ),
        ),
        phrase("Hold a little back in every fight, and the boss will fall."),
    ),
)


class MarchTutor(Tutor[CommanderView]):
    lessons = (*_MARCH, *_SIEGES)

"""Calculation's help. Its fields make it fit the size of game that is being played."""

from game.core.cards import rank_name
from game.core.rules import AnyRules
from game.core.text import number, phrase
from game.solitaires.calculation.rules import CARD_POINTS, LONGEST_COMBO, Calculation
from game.solitaires.calculation.words.rule_names import RULE_NAMES
from game.ui.boards.guide import Page, Topic, help_pages
from game.ui.boards.in_brief import BACK, Illustration


def fields(rules: AnyRules) -> dict[str, str]:
    assert isinstance(rules, Calculation)
    figures = {
        "ranks": rules.ranks,
        "below": rules.ranks - 1,
        "sum": rules.ranks + 2,
        "piles": rules.piles,
        "card": CARD_POINTS,
        "combo": LONGEST_COMBO,
        "foundation": rules.foundation_points,
        "win": rules.win_points,
    }
    return {name: number(figure) for name, figure in figures.items()} | {
        "rules": rules.caption,
        "top": rank_name(rules.ranks),
        "next": rank_name(rules.ranks - 1),
    }


PICTURES = (
    Illustration(
        phrase("Count up"),
        phrase("Four foundations climb by 1s, 2s, 3s and 4s. Suits never matter."),
        (("AH", phrase("First")), ("3C", "+2"), ("5D", "+2")),
    ),
    Illustration(
        phrase("Play or hold"),
        phrase("Draw a card. Play it if it fits, or hold it on a waste pile."),
        # Translators: two verbs: draw a card, then put it on a waste pile.
        ((BACK, phrase("Draw")), "forward", ("4S", phrase("Hold"))),
    ),
    Illustration(
        phrase("Bring them home"),
        phrase("Only the top of a pile can be played. Place every card to win."),
        (("5S", phrase("Pile")), "forward", ("3D", phrase("Next 5"))),
    ),
)
_RULES = (
    Topic(
        phrase("The aim"),
        phrase(
            "Build four foundations, each from every rank in the deck. They climb by 1s, 2s, 3s "
            "and 4s, and go round again after the {top}. Suits never matter. In the longer decks "
            "a jack is 11, a queen 12 and a king 13."
        ),
    ),
    Topic(
        phrase("A turn"),
        phrase(
            "Draw a card. Play it to a foundation that wants it, or hold it on any waste pile. It "
            "must be placed before you draw again, and you go through the stock only once."
        ),
    ),
    Topic(
        phrase("Waste piles"),
        phrase(
            "Only the top card of a pile can move, and only to a foundation. You may play it at "
            "any time, even with a card in hand. Nothing leaves a foundation."
        ),
    ),
    Topic(
        phrase("The end"),
        phrase(
            "You win when every card is on the foundations. You lose when the stock has run out "
            "and no top card fits."
        ),
    ),
    Topic(
        phrase("Variants"),
        phrase(
            "Set-up leads from a short deck to the full one. More piles make a game easier. Four "
            "aces starts every foundation on an ace; Classic, under Custom, starts them on A, 2, "
            "3 and 4. These pages are for {rules}."
        ),
    ),
    Topic(
        phrase("Score"),
        phrase(
            "A card played scores {card}, times your combo. The combo grows with each play, up to"
            " ×{combo}, and ends when you hold a card. A finished foundation adds {foundation}, "
            "and a win {win}. A harder game pays more."
        ),
    ),
)
_CONTROLS = (
    Topic(phrase("The stock"), phrase("Tap it to draw.")),
    Topic(
        phrase("The drawn card"),
        phrase(
            "Tap it to play it. If it fits no foundation, or several, the places it can go light "
            "up."
        ),
    ),
    Topic(
        phrase("A foundation"),
        phrase("Tap it to play the card that fits. If several fit, tap the one you mean."),
    ),
    Topic(
        phrase("A waste pile"),
        phrase(
            "With a card in hand, tap a pile to hold the card there. If the pile's top card fits a "
            "foundation, you are asked first: tap the foundation to play it, or the pile again to "
            "cover it. With no card in hand, a tap plays the top card."
        ),
    ),
    Topic(
        phrase("Drags and swipes"),
        phrase(
            "Any card can be dragged instead. A very long pile gets a button that spreads it out. "
            "If the table is wider than the screen, swipe sideways."
        ),
    ),
    Topic(
        phrase("The ladders"),
        phrase(
            "They list every sequence. The lit rung is wanted next, and white frames show where "
            "the card in hand could go. A white rung is promised to a card on the pile that it "
            "names."
        ),
    ),
    Topic(
        phrase("Giving a job"),
        phrase(
            "Tap a job on a foundation and then a pile, or drag the job there. From then on, each "
            "pile shows the job that one tap gives: the highest that makes no loop there."
        ),
        more=phrase(
            "A tag has its rung's number, and as many dots as its foundation's step. Jobs are your "
            "own notes, so the game stays clean."
        ),
    ),
    Topic(
        phrase("Changing a job"),
        phrase(
            "Drag the card's tag to another foundation. Or tap the ladders, the card and the "
            "foundation. If another card has that rung, the two exchange."
        ),
    ),
    Topic(
        phrase("Keys"),
        phrase(
            "Space or D draws. F is the drawn card, 1 to {piles} the piles, Q W E R the "
            "foundations and J the ladders. On a pad, X draws, and then steps through the jobs."
        ),
    ),
)
_TIPS = (
    Topic(
        phrase("Play what fits"),
        phrase("If a card fits a foundation, play it, and do so before you put anything on it."),
    ),
    Topic(
        phrase("Build piles backwards"),
        phrase(
            "A pile is emptied from the top, so lay a card on one that is needed later than it "
            "is. An empty pile is better than covering a card that is wanted soon."
        ),
    ),
    Topic(
        phrase("Mind the highest rank"),
        phrase("Keep the last pile for the highest rank, which here is the {top}."),
    ),
    Topic(
        phrase("Prefer the big steps"),
        phrase("When a card fits two foundations, the larger step is usually best."),
    ),
    Topic(
        phrase("How far the tips go"),
        phrase("They are enough for a short deck. For the full one, turn to the method."),
    ),
)
_METHOD = (
    Topic(
        phrase("Four rules"),
        phrase("The longer the deck, the more they matter."),
    ),
    Topic(
        RULE_NAMES[1],
        phrase(
            "Each ladder's rungs are numbered from #1 to #{ranks}. Give every card that you hold a "
            "job: one free rung of its rank."
        ),
    ),
    Topic(
        RULE_NAMES[2],
        phrase(
            "Play a waste card when its own job comes up. Play the drawn card if it fits a rung "
            "that is no card's job, and if it fits two, on the lower number."
        ),
    ),
    Topic(
        RULE_NAMES[3],
        phrase(
            "Otherwise take the job and the pile whose numbers are nearest, such as #4 on #5. An "
            "empty pile counts as #{ranks}. On a tie, take the higher job, then the higher pile, "
            "and a card before an empty pile."
        ),
    ),
    Topic(
        RULE_NAMES[4],
        phrase(
            "In a loop, a card waits for a lower rung whose card lies under it, directly or "
            "through other piles. If every choice makes one, change a held card's job, or exchange "
            "two, and look again."
        ),
    ),
)
_QUESTIONS = (
    Topic(
        phrase("What comes after the {next} by 3s?"),
        phrase(
            "It counts {below}, and {below} + 3 is {sum}. Take away {ranks} to get a 2. The "
            "ladders do this for you."
        ),
    ),
    Topic(
        phrase("Can I move a card between piles?"),
        phrase("No. A held card can only go to a foundation."),
    ),
    Topic(
        phrase("Can every deal be won?"),
        phrase(
            "Nearly all, with four piles or more, but not every one. To be sure, turn on "
            "Winnable deals only, under Custom in set-up."
        ),
    ),
    Topic(
        phrase("Does the hint peek?"),
        phrase(
            "Never. Hints, the coach, the meter and reviews know only the cards you have seen. "
            "Only Show me how and winnable deals look at the stock."
        ),
    ),
)
PAGES = help_pages(
    _RULES, _CONTROLS, _TIPS, _QUESTIONS, after_tips=[Page("method", phrase("Method"), _METHOD)]
)

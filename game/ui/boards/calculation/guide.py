"""Calculation's help pages and menu tile."""

from game.core.cards import DECK, parse_cards
from game.core.text import phrase, tr, trn
from game.course.calculation.outline import STAGES
from game.engine.calculation.steps import STEPS, pile_odds
from game.rules import calculation as rules
from game.rules.calculation import CalculationView
from game.ui.boards.calculation import moments
from game.ui.boards.guide import Guide, Topic, help_pages
from game.ui.boards.in_brief import BACK, Illustration
from game.ui.kit.art.cards import ASPECT
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CYAN, FOUNDATION_COLOURS
from game.ui.kit.widgets.controls import pill

_TILE_CARDS = parse_cards("2S 3H 4C 5D")

_PICTURES = (
    Illustration(
        phrase("Count up"),
        phrase("Four foundations climb by 1s, 2s, 3s and 4s. Suits never matter."),
        (("AH", phrase("Start")), ("3C", "+2"), ("5D", "+2")),
    ),
    Illustration(
        phrase("Play or hold"),
        phrase("Draw a card. Play it if it fits, or hold it on a waste pile."),
        ((BACK, phrase("Draw")), "forward", ("KS", phrase("Hold"))),
    ),
    Illustration(
        phrase("Bring them home"),
        phrase("Only the top of a pile can be played. Place all 52 cards to win."),
        (("9S", phrase("Pile")), "forward", ("7D", phrase("Next 9"))),
    ),
)
_RULES = (
    Topic(
        phrase("The aim"),
        phrase(
            "Build four foundations of 13 cards. They climb by 1s, 2s, 3s and 4s, and go round "
            "again after the king. Suits never matter. A jack is 11, a queen 12 and a king 13."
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
            "You win when all 52 cards are on the foundations. You lose when the stock has run out "
            "and no top card fits."
        ),
    ),
    Topic(
        phrase("Variants"),
        phrase(
            "Four aces starts every foundation on an ace. Classic starts them on A, 2, 3 and 4, so "
            "that all end on a king. Three waste piles instead of four is the expert's game."
        ),
    ),
    Topic(
        phrase("Score"),
        phrase(
            "A card played scores {card}, times your combo. The combo grows with each play, up to "
            "×{combo}, and ends when you hold a card. A finished foundation adds {foundation}. A "
            "win adds {win}, or {expert_win} with three piles."
        ),
        {
            "card": rules.CARD_POINTS,
            "combo": rules.LONGEST_COMBO,
            "foundation": rules.FOUNDATION_POINTS,
            "win": rules.WIN_POINTS[4],
            "expert_win": rules.WIN_POINTS[3],
        },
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
        phrase("Keys"),
        phrase("Space or D draws. F is the drawn card, 1 to 4 the piles, Q W E R the foundations."),
    ),
)
_TIPS = (
    Topic(
        phrase("Read the ladders"),
        phrase(
            "They list every sequence. The lit rung is wanted next, and white frames show where "
            "the card in hand could go. Choose one of them before you choose a pile."
        ),
    ),
    Topic(
        phrase("Build piles backwards"),
        phrase(
            "A pile is emptied from the top, so lay a card on one that is needed later than it "
            "is. An empty pile is better than covering a card that is wanted soon."
        ),
    ),
    Topic(
        phrase("Mind the kings"),
        phrase(
            "Give them a pile of their own. With four aces, by 3s and by 4s each want one early."
        ),
    ),
    Topic(
        phrase("Prefer the big steps"),
        phrase("When a card fits two foundations, the larger step is usually best."),
    ),
    Topic(
        phrase("Play before you cover"),
        phrase("If a top card fits, play it before you put anything on it."),
    ),
)
_QUESTIONS = (
    Topic(
        phrase("What comes after the queen by 3s?"),
        phrase(
            "A queen is 12, and 12 + 3 is 15. Take away 13 to get a 2. The ladders do this for you."
        ),
    ),
    Topic(
        phrase("Can I move a card between piles?"),
        phrase("No. A held card can only go to a foundation."),
    ),
    Topic(
        phrase("Can every deal be won?"),
        phrase(
            "Nearly all, with four piles, but not every one. Turn on Winnable deals only when you "
            "set up a game to be sure."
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


def _draw_tile(frame: Frame, box: Box) -> None:
    width = min(box.w / 4.7, box.h / 1.95)
    cells = box.at_most(width * 4.7).columns(4)
    for number, (card, cell) in enumerate(zip(_TILE_CARDS, cells, strict=True)):
        bob = frame.sway(2.6, -number / 7) * width * 0.07
        face = cell.centred(width, width * ASPECT).moved(0, bob - width * 0.14)
        frame.card(card, face, 6 - 4 * number)
        label = Box.around((cell.cx, cell.cy + width * 0.8), width * 0.68, width * 0.32)
        pill(frame, label, f"+{number + 1}", FOUNDATION_COLOURS[number], size=width * 0.22)


def _ending(view: CalculationView) -> str:
    home = len(DECK) - view.left
    if not view.left:
        return tr("Every card is home.")
    return trn(
        "You brought {count} of the {total} cards home.",
        "You brought {count} of the {total} cards home.",
        home,
        total=len(DECK),
    )


GUIDE = Guide(
    tagline=phrase("A game of deep skill"),
    colour=CYAN,
    draw_tile=_draw_tile,
    pictures=_PICTURES,
    pages=help_pages(_RULES, _CONTROLS, _TIPS, _QUESTIONS),
    stages=STAGES,
    ending=_ending,
    name_move=moments.name,
    mark_move=moments.mark,
    any_difficulty=phrase("Any piles"),
    wins_by_difficulty=phrase("Wins by piles"),
    difficulty_note=phrase("The chances are those of a player who follows the method."),
    difficulty_odds=pile_odds,
    first_rules=STEPS[0].rules,
)

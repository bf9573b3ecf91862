"""Calculation's help pages, tutorial and menu tile."""

from game.core.cards import DECK, parse_cards
from game.rules import calculation as rules
from game.rules.calculation import DRAW, Calculation, CalculationView
from game.ui.boards.calculation import moments
from game.ui.boards.guide import Guide, Lesson, Tutorial
from game.ui.boards.in_brief import BACK, Illustration
from game.ui.kit.art.cards import ASPECT
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CYAN, FOUNDATION_COLOURS
from game.ui.kit.widgets.controls import pill

_TILE_CARDS = parse_cards("2S 3H 4C 5D")

_PICTURES = (
    Illustration(
        "Count up",
        "Four foundations climb by 1s, 2s, 3s and 4s. Suits never matter.",
        (("AH", "Start"), ("3C", "+2"), ("5D", "+2")),
    ),
    Illustration(
        "Play or hold",
        "Draw a card. Play it if it fits, or hold it on a waste pile.",
        ((BACK, "Draw"), "forward", ("KS", "Hold")),
    ),
    Illustration(
        "Bring them home",
        "Only the top of a pile can be played. Place all 52 cards to win.",
        (("9S", "Pile"), "forward", ("7D", "Next 9")),
    ),
)
_RULES = (
    (
        "The aim",
        "Build four foundations of 13 cards. They climb by 1s, 2s, 3s and 4s, and go round again "
        "after the king. Suits never matter. A jack is 11, a queen 12 and a king 13.",
    ),
    (
        "A turn",
        "Draw a card. Play it to a foundation that wants it, or hold it on any waste pile. It must "
        "be placed before you draw again, and you go through the stock only once.",
    ),
    (
        "Waste piles",
        "Only the top card of a pile can move, and only to a foundation. You may play it at any "
        "time, even with a card in hand. Nothing leaves a foundation.",
    ),
    (
        "The end",
        "You win when all 52 cards are on the foundations. You lose when the stock has run out "
        "and no top card fits.",
    ),
    (
        "Variants",
        "Four aces starts every foundation on an ace. Classic starts them on A, 2, 3 and 4, so "
        "that all end on a king. Three waste piles instead of four is the expert's game.",
    ),
    (
        "Score",
        f"A card played scores {rules.CARD_POINTS}, times your combo. The combo grows with each "
        f"play, up to ×{rules.LONGEST_COMBO}, and ends when you hold a card. A finished foundation "
        f"adds {rules.FOUNDATION_POINTS}. A win adds {rules.WIN_POINTS[4]:,}, or "
        f"{rules.WIN_POINTS[3]:,} with three piles.",
    ),
)
_CONTROLS = (
    ("The stock", "Tap it to draw."),
    (
        "The drawn card",
        "Tap it to play it. If it fits no foundation, or several, the places it can go light up.",
    ),
    ("A foundation", "Tap it to play the card that fits. If several fit, tap the one you mean."),
    (
        "A waste pile",
        "With a card in hand, tap a pile to hold the card there. If the pile's top card fits a "
        "foundation, you are asked first: tap the foundation to play it, or the pile again to "
        "cover it. With no card in hand, a tap plays the top card.",
    ),
    (
        "Drags and swipes",
        "Any card can be dragged instead. A very long pile gets a button that spreads it out. If "
        "the table is wider than the screen, swipe sideways.",
    ),
    ("Keys", "Space or D draws. F is the drawn card, 1 to 4 the piles, Q W E R the foundations."),
)
_TIPS = (
    (
        "Read the ladders",
        "They list every sequence. The lit rung is wanted next, and white frames show where the "
        "card in hand could go. Choose one of them before you choose a pile.",
    ),
    (
        "Build piles backwards",
        "A pile is emptied from the top, so lay a card on one that is needed later than it is. An "
        "empty pile is better than covering a card that is wanted soon.",
    ),
    (
        "Mind the kings",
        "Give them a pile of their own. With four aces, by 3s and by 4s each want one early.",
    ),
    ("Prefer the big steps", "When a card fits two foundations, the larger step is usually best."),
    ("Play before you cover", "If a top card fits, play it before you put anything on it."),
)
_QUESTIONS = (
    (
        "What comes after the queen by 3s?",
        "A queen is 12, and 12 + 3 is 15. Take away 13 to get a 2. The ladders do this for you.",
    ),
    ("Can I move a card between piles?", "No. A held card can only go to a foundation."),
    (
        "Can every deal be won?",
        "Nearly all, with four piles, but not every one. Turn on Winnable deals only when you set "
        "up a game to be sure.",
    ),
    (
        "Does the hint peek?",
        "Never. Hints, the coach, the meter and reviews know only the cards you have seen. Only "
        "Show me how and winnable deals look at the stock.",
    ),
)

_TUTORIAL = Tutorial(
    "Calculation",
    Calculation.build("aces"),
    "2H 3C KD 7S 5D",
    (
        Lesson("Get all 52 cards onto the four foundations. They count up by 1s, 2s, 3s and 4s."),
        Lesson("The grid of ladders lists each count. After the king it goes round to the ace."),
        Lesson("Tap the stock to draw a card. You go through it only once.", DRAW),
        Lesson("By 1s wants a 2 next. Suits never matter. Tap the card to play it.", "d-f1"),
        Lesson("Good. Draw again.", DRAW),
        Lesson("A 3 fits both By 1s and By 2s. Tap the By 2s foundation to choose it.", "d-f2"),
        Lesson("Draw again.", DRAW),
        Lesson("Nothing wants a king yet. Tap the last waste pile to hold it.", "d-w4"),
        Lesson("Draw again.", DRAW),
        Lesson("The ladders show this 7 is wanted soon. Hold it on the first pile.", "d-w1"),
        Lesson("Draw once more.", DRAW),
        Lesson("Tap By 2s to play the 5 there, because that will free your 7.", "d-f2"),
        Lesson("Now By 2s wants a 7, and you have one on top of a pile. Tap it.", "w1-f2"),
        Lesson("That is the game. Only top cards can move, so think about what you cover."),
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
    return (
        f"You brought {home} of the {len(DECK)} cards home." if view.left else "Every card is home."
    )


GUIDE = Guide(
    tagline="A game of deep skill",
    colour=CYAN,
    draw_tile=_draw_tile,
    pictures=_PICTURES,
    pages={"Rules": _RULES, "Controls": _CONTROLS, "Tips": _TIPS, "Questions": _QUESTIONS},
    tutorials=(_TUTORIAL,),
    ending=_ending,
    name_move=moments.name,
    mark_move=moments.mark,
    difficulty_note="Four waste piles is the usual game. Three is for experts.",
)

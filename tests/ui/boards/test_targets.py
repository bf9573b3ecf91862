"""A player who only hears the targets has what is needed to play."""

from game.solitaires.calculation.rules import DRAW, Calculation
from game.solitaires.commander.rules import Commander
from game.ui.kit.input.targets import Role
from tests.ui.tables import sit


def heard(driver, *ids):
    return [(target.label, target.value) for target in map(driver.target, ids)]


def test_each_place_in_calculation_says_what_it_holds_or_wants(driver):
    sit(driver, Calculation.build(), "KH 7C 2D", [DRAW, "d-w1", DRAW, "d-w1", DRAW])
    assert heard(driver, "stock", "hand", "w1", "w2", "f3") == [
        ("Draw from the stock", "45 cards"),
        ("Drawn card", "2 of diamonds"),
        ("Waste pile 1", "7, on king"),
        ("Waste pile 2", "Empty"),
        (
            "By 3s",
            "Keep it for By 3s #10. Wants a 4, then 7, 10, king, 3, 6, 9, queen, 2, 5, 8, jack",
        ),
    ]


def test_each_card_in_commander_says_its_side_its_worth_and_whether_it_is_chosen(driver):
    sit(driver, Commander.build(options={"level": 2}), "KS 3C 9H QH 2D", ["advance", "fight"])
    cards = "card KS", "card 9H", "card QH"
    assert heard(driver, *cards) == [
        ("Your commander, king of spades", "K♠ is worth 13. Your commander cannot be swapped."),
        ("Ally, 9 of hearts", "9♥ is worth 18: 9, then ×2 for Double suit."),
        ("Enemy, queen of hearts", "Q♥ is worth 24: 12, then ×2 for Double suit."),
    ]
    driver.tap("card QH")
    assert [(target.role, target.on) for target in map(driver.target, cards)] == [
        (Role.BUTTON, None),
        (Role.SWITCH, False),
        (Role.SWITCH, True),
    ]

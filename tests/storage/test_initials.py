import pytest

from game.storage.initials import InitialsError, check_initials

OPERATORS = ["big", "LAG", "B0Z", "88"]


@pytest.mark.parametrize(
    "initials",
    [
        "FA6",
        "FA9",
        "N16",
        "J12",
        "A22",
        "5H7",
        "S47",
        "FVK",
        "61G",
        "1A6",
        "7A9",
        "BO2",
        "BB",
        "88",
    ],
)
def test_look_alikes_of_a_blocked_word_are_refused(initials):
    with pytest.raises(InitialsError, match="other initials"):
        check_initials(initials, OPERATORS)


@pytest.mark.parametrize("initials", ["007", "666", "A1", "SAS", "BIL", "IAG", "R2D", "886", "V"])
def test_other_initials_pass(initials):
    assert check_initials(initials, OPERATORS) == initials

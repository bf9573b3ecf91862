import pytest

from game.core.cards import DECK, Card, parse_card, parse_cards
from game.core.errors import NotationError


def test_every_card_reads_back_from_its_notation_and_its_label():
    assert len(set(DECK)) == 52
    assert all(parse_card(str(card)) == parse_card(card.label) == card for card in DECK)


@pytest.mark.parametrize(
    "text", ["TH", "10H", "th", " 10 h\t", "T♥", "10♥\ufe0f", "10♡", "10❤\ufe0f", "\ufeffT\u00a0H"]
)
def test_a_card_is_read_as_people_type_it(text):
    assert parse_card(text) == Card(10, "H")


def test_several_cards_keep_their_order():
    assert parse_cards("as 10♦  KC") == (Card(1, "S"), Card(10, "D"), Card(13, "C"))


@pytest.mark.parametrize("text", ["", "H", "1H", "11H", "HT", "TX", "AS KS", "AS!"])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        parse_card(text)


def test_the_complaint_is_short_and_safe_to_print():
    with pytest.raises(NotationError) as caught:
        parse_card("\x1b[2J\n" * 500)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 120

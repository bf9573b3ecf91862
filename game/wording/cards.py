"""Cards by their rank alone, as they stand in a sentence."""

from game.core.cards import Card
from game.core.text import phrase, tr

# Each rank has its own messages, article included, since gender and case vary with the noun.
_RANKS = (
    (phrase("The ace"), phrase("the ace")),
    (phrase("The 2"), phrase("the 2")),
    (phrase("The 3"), phrase("the 3")),
    (phrase("The 4"), phrase("the 4")),
    (phrase("The 5"), phrase("the 5")),
    (phrase("The 6"), phrase("the 6")),
    (phrase("The 7"), phrase("the 7")),
    (phrase("The 8"), phrase("the 8")),
    (phrase("The 9"), phrase("the 9")),
    (phrase("The 10"), phrase("the 10")),
    (phrase("The jack"), phrase("the jack")),
    (phrase("The queen"), phrase("the queen")),
    (phrase("The king"), phrase("the king")),
)


def as_subject(card: Card) -> str:
    return tr(_RANKS[card.rank - 1][0])


def as_object(card: Card) -> str:
    return tr(_RANKS[card.rank - 1][1])

"""Cards in words, for those who hear the table rather than see it."""

from game.core.cards import ACE, JACK, KING, QUEEN, Card
from game.core.text import phrase, tr

_RANKS = {ACE: phrase("ace"), JACK: phrase("jack"), QUEEN: phrase("queen"), KING: phrase("king")}
_OF_SUIT = {
    "C": phrase("{rank} of clubs"),
    "D": phrase("{rank} of diamonds"),
    "H": phrase("{rank} of hearts"),
    "S": phrase("{rank} of spades"),
}


def rank_name(rank: int) -> str:
    return tr(_RANKS[rank]) if rank in _RANKS else str(rank)


def card_name(card: Card) -> str:
    return tr(_OF_SUIT[card.suit], rank=rank_name(card.rank))

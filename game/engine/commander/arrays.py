"""Commander's cards and parties as arrays. The last axis always runs over games.

A card is one byte: its rank, plus 16 times its suit. Once the double suit is known the suits are
renumbered to make it suit 0, so that a card's value depends on its byte alone.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.core.cards import KING, RANKS, SUITS, Card
from game.rules.commander import Commander

Array = NDArray[Any]

RANK_BITS, SUIT_BITS = 0x0F, 0x30
SUIT_STEP = 16


def encode(cards: Iterable[Card], double_suit: str = SUITS[0]) -> Array:
    first = SUITS.index(double_suit)
    codes = [card.rank + SUIT_STEP * (SUITS.index(card.suit) ^ first) for card in cards]
    return np.array(codes, np.uint8)


def ranks(cards: Array) -> Array:
    return cards & RANK_BITS


def ally_values(cards: Array) -> Array:
    return _doubled(cards, cards < SUIT_STEP)


def enemy_values(rules: Commander, cards: Array) -> Array:
    if rules.enemy_double == "none":
        return ranks(cards)
    return _doubled(
        cards, cards < SUIT_STEP if rules.enemy_double == "match" else cards > SUIT_STEP
    )


def boss_values(rules: Commander, cards: Array) -> Array:
    return (ranks(cards).astype(np.int32) + rules.boss_offset) * (
        rules.boss_multiplier * rules.level
    )


def top_boss_beaten(rules: Commander, strengths: Array) -> Array:
    """The highest rank of boss that each strength beats, or 0 if it beats none."""
    every = np.arange(int(strengths.max(initial=0)) + 1)[:, None]
    beaten = slack(rules, every, boss_values(rules, np.array(RANKS, np.uint8))) >= 0
    top: Array = beaten.sum(axis=1, dtype=np.uint8).take(strengths)
    return top


def bosses_up_to(cards: Array) -> Array:
    """Row r counts each game's cards of rank r or less."""
    card_ranks = ranks(cards)
    counts = np.empty((KING + 1, cards.shape[1]), np.uint8)
    for rank, row in enumerate(counts):
        (card_ranks <= rank).view(np.uint8).sum(axis=0, out=row)
    return counts


def pick(table: Array, rows: Array) -> Array:
    """For each game, the given rows of its own column."""
    games = table.shape[1]
    return table.take(np.multiply(rows, games, dtype=np.intp) + np.arange(games))


def _doubled(cards: Array, where: Array) -> Array:
    return ranks(cards) * (where.view(np.uint8) + 1)


def total(values: Array) -> Array:
    summed: Array = values.sum(axis=0, dtype=np.int16)
    return summed


def slack(rules: Commander, ours: Array, theirs: Array | int) -> Array:
    """How much a party could lose and still win. Below zero, it is beaten."""
    return ours - theirs - int(not rules.ties_win)


def recruit(allies: Array, value: Array) -> Array:
    """Swap the weakest ally for a recruit if that gains. Allies stay in rising order."""
    after: Array = np.maximum(allies, value)
    np.minimum(after[:-1], allies[1:], out=after[:-1])
    return after


def subset_sums(allies: Array) -> Array:
    """The worth of every set of allies. Bit i of a row's number says whether it has ally i."""
    sums = np.zeros((1 << len(allies), *allies.shape[1:]), np.uint8)  # Six allies are under 256.
    for place, ally in enumerate(allies):
        np.add(sums[: 1 << place], ally, out=sums[1 << place : 2 << place])
    return sums


class Decks:
    """A deck for each game, shuffled one card at a time so that a lost game costs no more."""

    def __init__(self, cards: Array, seed: Sequence[int] = (0,), stacked: int = 0) -> None:
        """The first `stacked` cards of each column are dealt as they lie."""
        self._cards = np.array(cards, order="C")
        self._bits = np.random.SFC64(seed)
        self._stacked = stacked
        self._dealt = 0
        self.live = np.arange(cards.shape[1])  # The games still being played.

    @classmethod
    def copies(cls, cards: Array, games: int, seed: Sequence[int]) -> "Decks":
        return cls(np.broadcast_to(cards[:, None], (len(cards), games)), seed)

    def deal(self, count: int) -> Array:
        hand = np.empty((count, len(self.live)), np.uint8)
        for row in hand:
            rest = self._cards[self._dealt :]
            top = rest[0].take(self.live)
            if self._dealt < self._stacked:
                row[:] = top
            else:
                # One step of Fisher–Yates: a random card is dealt and the top one fills its gap.
                picks = self._random_below(len(rest), len(row))
                picks *= rest.shape[1]
                picks += self.live
                flat = rest.reshape(-1)
                row[:] = flat.take(picks)
                flat[picks] = top
            self._dealt += 1
        return hand

    def _random_below(self, limit: int, count: int) -> Array:
        """Scale 32 raw bits, which favours no card by more than about one part in 80 million.

        Unlike `Generator.integers`, raw bits are promised to be the same in every numpy release.
        """
        words: Array = self._bits.random_raw((count + 1) // 2)
        numbers = words.view(np.uint32)[:count].astype(np.int64)
        numbers *= limit
        numbers >>= 32
        return numbers

    def renumber_suits(self, double_suit: Array) -> None:
        self._cards ^= double_suit

    def undealt(self) -> Array:
        return self._cards[self._dealt :].take(self.live, axis=1)

    def unseen(self) -> Array:
        """The undealt cards, sorted so that they give nothing away."""
        # numpy sorts rows of 32-bit numbers with vector instructions, and bytes without.
        return np.sort(self.undealt().T.astype(np.int32, order="C")).T.astype(np.uint8, order="C")

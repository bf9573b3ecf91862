"""Commander's part of the simulator."""

import numpy as np

from game.core.cards import DECK
from game.solitaires.commander.engine.arrays import Array, encode
from game.solitaires.commander.engine.decks import Decks, shuffles
from game.solitaires.commander.engine.march import WON, hold_safely, play, play_simply
from game.solitaires.commander.engine.results import MarchTally
from game.solitaires.commander.engine.siege import engine_for
from game.solitaires.commander.rules import Commander

# Batches are sized to stay in a core's own cache.
_BATCH, _ENGINE_BATCH = 16_384, 1_024
_BATCHES_A_CHUNK = 16
_DECK, _PLACES = encode(DECK), np.arange(len(DECK), dtype=np.uint8)

# Once glibc has freed a block this large, it stops giving each batch's memory back to the system.
np.empty(4 << 20, np.uint8)


def chunk_size(rules: Commander, player: str) -> int:
    return batch_size(rules, player) * _BATCHES_A_CHUNK


def play_chunk(rules: Commander, player: str, seed: int, first: int, games: int) -> MarchTally:
    """Shuffling costs more than playing, so the batches share one set of shuffled decks.

    Each batch deals them in a random order of its own. Any two games are then still independent,
    so a win rate has the same mean and variance as if every deck had been shuffled afresh.
    """
    size = batch_size(rules, player)
    shuffled = shuffles(_DECK, min(size, games), [seed, first])
    orders = shuffles(_PLACES, -(-games // size), [seed, first, 1]).T
    counts = np.zeros(WON + 1, np.int64)
    for start, order in zip(range(0, games, size), orders, strict=True):
        decks = Decks(shuffled[order, : games - start])
        counts += np.bincount(play_decks(rules, player, decks), minlength=WON + 1)
    *lost_at, wins = counts.tolist()
    return MarchTally(games, wins, tuple(lost_at))


def play_decks(rules: Commander, player: str, decks: Decks) -> Array:
    """Count the fights that are won with each deck."""
    if not rules.siege or player == "never":
        return play_simply(rules, decks, None)
    if player == "safe":
        return play_simply(rules, decks, hold_safely)
    return play(rules, decks, engine_for(rules).hold)


def batch_size(rules: Commander, player: str) -> int:
    return _ENGINE_BATCH if rules.siege and player == "engine" else _BATCH

"""Commander's part of the simulator."""

import numpy as np

from game.core.cards import DECK
from game.engine.commander.arrays import Array, encode
from game.engine.commander.decks import Decks, shuffles
from game.engine.commander.march import WON, Holder, hold_safely, play
from game.engine.commander.siege import engine_for
from game.engine.tally import Tally
from game.rules.commander import Commander

# Batches are sized to stay in a core's own cache.
_BATCH, _ENGINE_BATCH = 16_384, 1_024
_BATCHES_A_CHUNK = 16
_DECK = encode(DECK)

# Once glibc has freed a block this large, it stops giving each batch's memory back to the system.
np.empty(4 << 20, np.uint8)


def chunk_size(rules: Commander, player: str) -> int:
    return batch_size(rules, player) * _BATCHES_A_CHUNK


def play_chunk(rules: Commander, player: str, seed: int, first: int, games: int) -> Tally:
    size = batch_size(rules, player)
    counts = np.zeros(WON + 1, np.int64)
    for start in range(0, games, size):
        decks = Decks(shuffles(_DECK, min(size, games - start), [seed, first + start]))
        counts += np.bincount(play_decks(rules, player, decks), minlength=WON + 1)
    *lost_at, wins = counts.tolist()
    return Tally(games, wins, tuple(lost_at))


def play_decks(rules: Commander, player: str, decks: Decks) -> Array:
    """The number of fights won with each deck."""
    return play(rules, decks, _holder(rules, player))


def _holder(rules: Commander, player: str) -> Holder | None:
    if not rules.siege or player == "never":
        return None
    return hold_safely if player == "safe" else engine_for(rules).hold


def batch_size(rules: Commander, player: str) -> int:
    return _ENGINE_BATCH if rules.siege and player == "engine" else _BATCH

"""The Siege engine: weighs the risk of each hold-back against what it does for the boss fight."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from game.core.cards import DECK, KING, RANKS
from game.engine.commander.arrays import (
    Array,
    Decks,
    ally_values,
    boss_values,
    encode,
    enemy_values,
    pick,
    ranks,
    recruit,
    slack,
    subset_sums,
    total,
)
from game.engine.commander.march import STRONGEST_CARD, Wager, fight_group, hold_safely, muster
from game.rules.commander import GROUPS, Commander

PILOT_GAMES = 4096
# Tuned by simulation. The engine is bolder than the safe player whose games it learns from.
BOLDNESS = 0.0  # Growth beyond the pilot's, in standard deviations.
BLUR = 0.7  # The logistic curve's scale, likewise.
LEAST_PROSPECT = 0.05

_RANKS = np.array(RANKS, np.uint8)


@dataclass(frozen=True, slots=True)
class Outlook:
    """What follows a fight, as linear functions of the position's traits."""

    growth: Array  # What party and siege go on to gain, if they reach the boss.
    spread: float  # The standard deviation of the true growth about that.
    prospect: Array  # The chance of winning the game.


@dataclass(frozen=True, slots=True)
class SiegeEngine:
    rules: Commander
    outlooks: tuple[Outlook, ...]  # For each group but the last, which is worked out exactly.

    def hold(self, wager: Wager) -> Array:
        best = self.merits(wager).argmax(axis=0)
        return pick(subset_sums(wager.parties.allies), best)

    def merits(self, wager: Wager) -> Array:
        """For each set of allies, a figure in proportion to the chance of winning the game."""
        held, unseen = subset_sums(wager.parties.allies), wager.unseen()
        allies = recruit(wager.parties.allies, wager.best_recruit)
        strength = total(allies) + wager.parties.commander + wager.parties.siege + held
        threats = enemy_values(self.rules, unseen)
        # The hidden card may be a better recruit than any in sight.
        in_sight = np.maximum(wager.parties.allies[0], wager.best_recruit)
        gains = np.maximum(ally_values(unseen), in_sight) - in_sight
        bosses = _histogram(ranks(unseen), KING + 1)
        if wager.group == GROUPS - 1:
            return self._exactly(strength, wager.room - held, ranks(unseen), threats, gains, bosses)

        outlook, traits = self.outlooks[wager.group], _traits(wager, threats)
        # A hidden card counts for more if surviving it leaves a better party.
        prospects = outlook.prospect @ traits + outlook.prospect[_PARTY_TOTAL] * gains
        weights = _histogram(threats, STRONGEST_CARD + 1, prospects.clip(LEAST_PROSPECT, 1))
        survival = weights.cumsum(axis=0)
        survival = pick(survival / survival[-1], (wager.room - held).clip(0, STRONGEST_CARD))

        at_boss = strength + outlook.growth @ traits + BOLDNESS * outlook.spread
        at_boss, scale = at_boss.astype(np.float32), np.float32(BLUR * outlook.spread)
        victory = np.zeros_like(at_boss)
        for count, boss in zip(bosses[1:], boss_values(self.rules, _RANKS).tolist(), strict=True):
            victory += count.astype(np.float32) * logistic((at_boss - boss) / scale)
        merits: Array = survival * victory / len(unseen)
        return merits

    def _exactly(
        self, strength: Array, room: Array, rank: Array, threats: Array, gains: Array, bosses: Array
    ) -> Array:
        """Count the pairs of hidden enemy and boss that each hold-back beats."""
        strengths = np.arange(int(strength.max(initial=0)) + STRONGEST_CARD + 1)
        beaten = slack(self.rules, strengths[:, None], boss_values(self.rules, _RANKS)) >= 0
        top_rank = beaten.sum(axis=1, dtype=np.uint8)
        bosses_up_to = bosses.cumsum(axis=0).astype(np.int16)
        pairs = np.zeros(strength.shape, np.int16)
        for hidden_rank, threat, gain in zip(rank, threats, gains, strict=True):
            top = top_rank.take(strength + gain)
            pairs += (pick(bosses_up_to, top) - (hidden_rank <= top)) * (threat <= room)
        return pairs / (len(rank) * (len(rank) - 1))


def logistic(x: Array) -> Array:
    curve: Array = 1 / (1 + np.exp(-x.clip(-60, 60)))
    return curve


def _histogram(values: Array, bins: int, weights: Array | None = None) -> Array:
    games = values.shape[1]
    cells = np.multiply(values, games, dtype=np.intp) + np.arange(games)
    flat_weights = None if weights is None else weights.ravel()
    return np.bincount(cells.ravel(), flat_weights, bins * games).reshape(bins, games)


_PARTY_TOTAL = 0  # Its place among the traits.


def _traits(wager: Wager, threats: Array) -> Array:
    allies = recruit(wager.parties.allies, wager.best_recruit)
    party_total = total(allies) + wager.parties.commander
    return np.array([party_total, allies[0], threats.mean(axis=0), np.ones(len(party_total))])


@lru_cache(maxsize=32)
def engine_for(rules: Commander) -> SiegeEngine:
    """Fit the outlooks to a few thousand safe games, so that house rules get an engine too."""
    decks = Decks.copies(encode(DECK), PILOT_GAMES, [0])
    notes: list[tuple[Array, Array, Array]] = []

    def hold_and_note(wager: Wager) -> Array:
        held = hold_safely(wager)
        traits = _traits(wager, enemy_values(rules, decks.undealt()))
        notes.append((decks.live, traits, traits[_PARTY_TOTAL] + wager.parties.siege + held))
        return held

    parties = muster(rules, decks)
    for group in range(GROUPS):
        parties = fight_group(rules, group, parties, decks, hold_and_note)
    final = parties.total + parties.siege
    winners = decks.live[slack(rules, final, boss_values(rules, decks.deal(1)[0])) >= 0]

    outlooks = []
    for (games, traits, strength), (survivors, _, _) in pairwise(notes):
        arrived, survived = games.searchsorted(decks.live), games.searchsorted(survivors)
        growth, spread = _fit(traits[:, arrived], final - strength[arrived])
        prospect, _ = _fit(traits[:, survived], np.isin(survivors, winners))
        outlooks.append(Outlook(growth, max(spread, 2.0), prospect))
    return SiegeEngine(rules, tuple(outlooks))


def _fit(traits: Array, results: Array) -> tuple[Array, float]:
    """Least squares, with a ridge that keeps it solvable when few games or none got this far."""
    ridge = 0.01 * np.eye(len(traits))
    weights = np.linalg.solve(traits @ traits.T + ridge, traits @ results)
    errors = results - weights @ traits
    # Rounding keeps the last bits of one machine's linear algebra out of the engine's choices.
    return weights.round(5), round(float(np.sqrt(errors @ errors / max(len(errors), 1))), 3)

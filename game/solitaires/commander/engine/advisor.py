"""Commander's hints: the chance of winning the run after each legal move."""

from functools import lru_cache

import numpy as np

from game.core.cards import Card
from game.core.observation import Observation
from game.core.rules import Status
from game.engine.advice import Advice, estimate
from game.solitaires.commander.engine.arrays import slack
from game.solitaires.commander.engine.explain import explain, run_over
from game.solitaires.commander.engine.futures import (
    Futures,
    cards_to_come,
    next_group,
    parties_of,
    unseen_codes,
)
from game.solitaires.commander.engine.march import Wager
from game.solitaires.commander.engine.odds import fight_chances
from game.solitaires.commander.engine.proof import hopeless_encounter
from game.solitaires.commander.engine.siege import engine_for
from game.solitaires.commander.engine.solver import best_swap
from game.solitaires.commander.rules import (
    GROUPS,
    Commander,
    CommanderView,
    Phase,
    fight,
    split_move,
)


def advise(observation: Observation[CommanderView]) -> Advice:
    assert isinstance(observation.rules, Commander)
    return _advise(observation.rules, observation.views()[-1])


@lru_cache(maxsize=256)
def _advise(rules: Commander, view: CommanderView) -> Advice:
    if view.status is not Status.PLAYING:
        return run_over(view.status is Status.WON)
    moves = rules.legal_moves(view)
    move = best_swap(rules, view) if view.phase is Phase.RECRUIT else moves[0]
    hopeless = hopeless_encounter(rules, view)
    next_fight = fight_chances(rules, view)
    if hopeless or view.at_boss:
        chances = dict.fromkeys(moves, 0.0) if hopeless else next_fight
    elif rules.may_hold_back(view):
        move, chances = _weigh_hold_backs(rules, view)
    else:
        chances = _weigh_parties(rules, view, move)
    if not hopeless and not _is_counted(rules, view):
        chances = {each: estimate(chances[each]) if next_fight[each] else 0.0 for each in moves}
    reason = explain(rules, view, move, next_fight[move], hopeless)
    return Advice(move, chances[move], reason, hopeless is not None, chances)


def _is_counted(rules: Commander, view: CommanderView) -> bool:
    """Say whether the chances come from every way the run can go on, each played best."""
    holding_to_come = rules.siege and view.encounter < GROUPS
    return cards_to_come(rules, view) <= 1 and not holding_to_come


def _weigh_parties(rules: Commander, view: CommanderView, best: str) -> dict[str, float]:
    allies = {move: _allies_after(rules, view, move) for move in rules.legal_moves(view)}
    futures = Futures(rules, view, allies[best])
    chances = {each: futures.win_chance(each) for each in set(allies.values())}
    # The best swap is provably best, so another can pass it only by an accident of the sample.
    return {move: min(chances[each], chances[allies[best]]) for move, each in allies.items()}


def _allies_after(rules: Commander, view: CommanderView, move: str) -> tuple[int, ...]:
    swapped = set(split_move(move)[1])
    return tuple(sorted(rules.ally_value(view, card) for card in set(view.allies) ^ swapped))


def _weigh_hold_backs(rules: Commander, view: CommanderView) -> tuple[str, dict[str, float]]:
    """The engine ranks the hold-backs, and the sample says what its choice is worth."""
    allies = sorted(view.allies, key=lambda card: rules.ally_value(view, card))
    values = tuple(rules.ally_value(view, card) for card in allies)
    party = parties_of(rules, view, values, 1)
    in_sight = max((rules.ally_value(view, card) for card in view.enemies), default=0)
    wager = Wager(
        next_group(view),
        party,
        slack(rules, party.total, rules.enemy_total(view)),
        np.array([in_sight], np.uint8),
        lambda: unseen_codes(view)[:, None],
    )
    merits = engine_for(rules).merits(wager)[:, 0].tolist()
    by_move = {fight(_members(allies, bits)): merit for bits, merit in enumerate(merits)}
    best = max(by_move, key=by_move.__getitem__)
    chance, top = Futures(rules, view, values).win_chance(values), by_move[best] or 1
    return best, {move: chance * (by_move[move] / top) for move in rules.legal_moves(view)}


def _members(allies: list[Card], bits: int) -> list[Card]:
    return [card for place, card in enumerate(allies) if bits >> place & 1]

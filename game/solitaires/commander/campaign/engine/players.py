"""The simulator's players. Each is given the view and nothing else."""

import random
from collections.abc import Callable, Iterator

from game.core.rules import State, Status
from game.solitaires.commander.campaign.engine.options import mends, rescues
from game.solitaires.commander.campaign.engine.thumb import best_prize, best_tactic, by_thumb
from game.solitaires.commander.campaign.rules.legality import legal_moves
from game.solitaires.commander.campaign.rules.moves import apply, events_of
from game.solitaires.commander.campaign.rules.notation import FIGHT, ROADS, TACTIC, write
from game.solitaires.commander.campaign.rules.sums import road_sums
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase
from game.solitaires.commander.campaign.rules.wagers import road_chance

_GOOD_ODDS = 0.75

Player = Callable[[CampaignView, random.Random], str]


def greedy(view: CampaignView, generator: random.Random) -> str:
    """The first banner and road, the best swap or else a tactic, and any tactic that helps."""
    if view.face_down:
        return best_tactic(view, 1)
    if view.phase is Phase.FIGHT:
        if saving := rescues(view):
            return write(TACTIC, saving[0][0]) if saving[0] else FIGHT
        return [*mends(view), FIGHT][0]
    return best_prize(view, 1) if view.phase is Phase.PRIZE else legal_moves(view)[0]


def tips(view: CampaignView, generator: random.Random) -> str:
    """Rules of thumb that use only what the table shows. Fights and roads differ by edition."""
    if view.edition.wagers or view.phase not in (Phase.FORK, Phase.FIGHT):
        return by_thumb(view)
    if view.phase is Phase.FIGHT:
        return greedy(view, generator)
    chances = [road_chance(view, road) for road in range(len(ROADS))]
    strongest = max(range(len(ROADS)), key=lambda road: road_sums(view, road).theirs.total)
    return ROADS[strongest if chances[strongest] >= _GOOD_ODDS else chances.index(max(chances))]


def engine(view: CampaignView, generator: random.Random) -> str:
    from game.solitaires.commander.campaign.engine.search import (
        fitted_search,
    )  # The other players need no numpy.

    return fitted_search(view.edition).best_move(view)


PLAYERS: dict[str, Player] = {
    "greedy": greedy,
    "tips": tips,
    "random": lambda view, generator: generator.choice(legal_moves(view)),
    "engine": engine,
}


def step(state: State[CampaignView], move: str) -> State[CampaignView]:
    """For a move that is known to be legal."""
    return State(state.deck, apply(state.view, events_of(state.view, move, state.unseen)))


def play(
    state: State[CampaignView], player: Player, generator: random.Random
) -> Iterator[tuple[str, State[CampaignView]]]:
    """Each move to the end of the run, with the state that it leads to."""
    while state.view.status is Status.PLAYING:
        move = player(state.view, generator)
        state = step(state, move)
        yield move, state

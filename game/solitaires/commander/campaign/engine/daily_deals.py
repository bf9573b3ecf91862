"""Finds the daily run's deal: one that sound play wins and careless play loses.

Past and future dailies are chosen here, so this is frozen.
"""

from collections.abc import Callable
from functools import partial

from game.core.rules import State, Status
from game.solitaires.commander.campaign.engine.players import step
from game.solitaires.commander.campaign.engine.thumb import best_prize, by_thumb
from game.solitaires.commander.campaign.rules.legality import legal_moves
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase

# The rules of thumb must win whether they spend a tactic for so many points of odds, or so many.
_SOUND_PLAY = (20, 10, 35)
_LEAST_WAGERS = 2
_LEAST_HEARTS = 2  # At the end, so that one slip is not fatal.


def is_fair(start: State[CampaignView]) -> bool:
    if _played(start, _carelessly).status is Status.WON:
        return False
    ends = (_played(start, partial(by_thumb, worth_a_tactic=worth)) for worth in _SOUND_PLAY)
    return all(end.hearts >= _LEAST_HEARTS and _wagers(end) >= _LEAST_WAGERS for end in ends)


def _wagers(end: CampaignView) -> int:
    return sum(fought.wins < fought.of for fought in end.fights)


def _carelessly(view: CampaignView) -> str:
    """The first banner and road, the best recruit, and never a tactic."""
    return best_prize(view, 1) if view.phase is Phase.PRIZE else legal_moves(view)[0]


def _played(state: State[CampaignView], player: Callable[[CampaignView], str]) -> CampaignView:
    while state.view.status is Status.PLAYING:
        state = step(state, player(state.view))
    return state.view

"""The campaign's part of the simulator. It plays through the rules themselves."""

import random

from game.core.cards import DECK
from game.core.rules import Rules, Status
from game.core.shuffle import shuffled
from game.solitaires.commander.campaign.engine.players import PLAYERS, play
from game.solitaires.commander.campaign.rules.view import CampaignView
from game.solitaires.commander.engine.results import MarchTally


def play_chunk(
    rules: Rules[CampaignView], player: str, seed: int, first: int, games: int
) -> MarchTally:
    lost_at = [0] * rules.start(DECK).view.encounters
    for number in range(first, first + games):
        generator = random.Random(f"{seed} {number}")
        start = rules.start(shuffled(generator.getrandbits(64)))
        *_, (_, end) = play(start, PLAYERS[player], generator)
        lost_at[end.view.encounter - 1] += end.view.status is Status.LOST
    return MarchTally(games, games - sum(lost_at), tuple(lost_at))

from game.core.rules import Status
from game.engine.campaign.engine import CampaignEngine
from game.match.levels import highest_open_level
from game.rules.campaign.rules import Campaign
from game.storage.settings import Settings
from tests.match.matches import clean, play

RULES = Campaign.build()


def test_a_run_is_saved_and_resumed_and_winning_it_opens_the_next_level(dealer, store):
    assert play(clean(dealer, RULES, 2)).session.view.status is Status.LOST
    assert highest_open_level(store) == 1
    match = clean(dealer, RULES, 1)
    moves = CampaignEngine().solve(RULES, match.session.state).moves
    for move in moves[:20]:
        match.play(move)
    match.close()
    resumed = dealer.resume(match.id, Settings())
    assert resumed.session.state == match.session.state
    for move in moves[20:]:
        resumed.play(move)
    assert (resumed.won, highest_open_level(store)) == (True, 2)
    assert [score.score for score in store.scores.table(RULES)][0] == resumed.session.view.score

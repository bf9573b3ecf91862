from game.core.rules import Status
from game.solitaires.commander.campaign.engine.engine import CampaignEngine
from game.solitaires.commander.campaign.rules.content.commanders import KNIGHT
from game.solitaires.commander.campaign.rules.rules import Campaign
from game.solitaires.commander.campaign.unlocks import Standing
from game.storage.settings import Settings
from tests.match.matches import clean, play

RULES = Campaign.build()


def march_and_play(match, move):
    if RULES.legal_moves(match.session.view) == ["advance"]:
        match.play("advance")
    match.play(move)


def test_a_run_is_saved_and_resumed_and_winning_it_opens_the_next_level(dealer, store):
    assert play(clean(dealer, RULES, 2)).session.view.status is Status.LOST
    assert Standing(store).highest_open(KNIGHT, RULES.regions) == 1
    match = clean(dealer, RULES, 1)
    solution = CampaignEngine().solve(RULES, match.session.state)
    moves = [move for move in solution.moves if move != "advance"]
    for move in moves[:20]:
        march_and_play(match, move)
    match.close()
    resumed = dealer.resume(match.id, Settings())
    assert resumed.session.line[len(match.session.moves)].state == match.session.state
    for move in moves[20:]:
        march_and_play(resumed, move)
    assert (resumed.won, Standing(store).highest_open(KNIGHT, RULES.regions)) == (True, 2)
    resumed.close()
    assert store.scores.table(RULES)[0].score == resumed.session.view.score

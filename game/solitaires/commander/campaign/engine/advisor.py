"""The campaign's hints: the chance of winning the run after each legal move."""

from game.core.rules import Status
from game.engine.advice import Advice, estimate
from game.solitaires.commander.campaign.engine.explain import explain
from game.solitaires.commander.campaign.engine.search import fitted_search, is_searched_whole
from game.solitaires.commander.campaign.rules.legality import legal_moves
from game.solitaires.commander.campaign.rules.view import CampaignView
from game.solitaires.commander.engine.explain import run_over


def advise(view: CampaignView) -> Advice:
    if view.status is not Status.PLAYING:
        return run_over(view.status is Status.WON)
    search = fitted_search(view.edition)
    move = search.best_move(view)
    best = search.chance(view, move)
    # A move that the search leaves out can pass the best only by an error of the estimate.
    chances = {each: min(search.chance(view, each), best) for each in legal_moves(view)}
    if not is_searched_whole(view):
        chances = {each: estimate(chance) for each, chance in chances.items()}
    lost = not chances[move]
    return Advice(move, chances[move], explain(view, move, lost), lost, chances)

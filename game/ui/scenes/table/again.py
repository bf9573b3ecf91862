"""The way back to the start of a game's cards."""

from game.core.rules import View
from game.match.match import Match
from game.ui.scenes import routes


def same_cards(match: Match[View]) -> routes.Route:
    if match.mode.ghost:
        return routes.Race(match.mode.ghost)
    return routes.Retry(match.session.record, match.mode.day)

"""Games played through a match."""

from game.core.deals import Deal
from game.core.record import Record
from game.match.dealer import Start
from game.storage.settings import Settings
from tests.storage.playing import all_figures


def sit(dealer, start, **settings):
    return dealer.begin(start, Settings(**settings))


def clean(dealer, rules, number, **settings):
    """A numbered deal, as if it had come up by chance."""
    return sit(dealer, Start(Record.dealt(rules, Deal(number)), dealer.mode), **settings)


def play(match, moves=1000):
    """Make the first legal move, a second apart."""
    for _ in range(moves):
        if not match.over:
            match.tick(1)
            match.play(match.session.rules.legal_moves(match.session.view)[0])
    return match


def aids(game):
    return [entry.move for entry in game.log if not entry.is_action]


def tally(store, game="commander", assisted=False):
    figures = all_figures(store, game, assisted)
    return figures.won, figures.played

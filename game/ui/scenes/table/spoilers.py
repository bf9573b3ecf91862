"""Keeps a replay, or a second go at the same cards, from helping a clean game."""

from typing import Any

from game.core.errors import LongOddsError
from game.core.record import Record
from game.core.session import Session
from game.ui.app import App


def spoil(app: App, record: Record, only_if_further: bool = False) -> None:
    """Mark every unfinished game of the record's cards as assisted.

    With `only_if_further`, spare a game that has already turned every card that the record shows.
    """
    for summary in app.store.unfinished():
        rules, deal = summary.rules, summary.deal
        if summary.assisted or rules.game != record.rules.game:
            continue
        if deal and rules.deck(deal) != record.deck:
            continue
        try:
            saved = app.store.resume(summary.id)
        except LongOddsError:
            continue  # A game that cannot be continued cannot be helped.
        game = saved.session
        if game.deck != record.deck:
            continue
        if not only_if_further or _cards_turned(Session(record)) > _cards_turned(game):
            game.assisted = True
            saved.sync(saved.elapsed_ms)
            app.notify("Your unfinished game of this deal now counts as assisted.")


def _cards_turned(session: Session[Any]) -> int:
    return max(len(step.view.seen) for step in session.history)

"""Whatever shows a deck makes the rest of that deal assisted. Ask `stakes` first, then `reveal`."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from game.core.daily import all_dailies
from game.core.errors import LongOddsError
from game.core.record import Record
from game.core.rules import View
from game.core.session import Session
from game.core.shuffle import same_shuffle
from game.core.text import tr, trn
from game.storage.store import Store

_DAYS_BETWEEN_ZONES = 2  # Time zones span 26 hours.


class Stakes(NamedTuple):
    """What is clean now, and would be assisted."""

    games: tuple[int, ...] = ()  # Unfinished ones.
    dailies: tuple[Record, ...] = ()  # Today's, not yet played.
    coming: tuple[Record, ...] = ()  # Dailies of days that have begun further east, but not here.

    def __bool__(self) -> bool:
        return bool(self.games or self.dailies or self.coming)

    @property
    def warning(self) -> str:
        sentences = []
        if self.games:
            sentences.append(
                trn(
                    "Your unfinished game of these cards will count as assisted.",
                    "Your {count} unfinished games of these cards will count as assisted.",
                    len(self.games),
                )
            )
        if len(self.dailies) == 1:
            words = tr(
                "Today's daily deal of {game} has the same cards, and will count as assisted.",
                game=tr(self.dailies[0].rules.title),
            )
            sentences.append(words)
        elif self.dailies:
            sentences.append(
                tr("Today's daily deal has the same cards, and will count as assisted.")
            )
        if self.coming:
            sentences.append(
                tr("A coming daily deal has the same cards, and will count as assisted.")
            )
        return " ".join(sentences)


def stakes(
    store: Store, records: Sequence[Record], as_played: bool = False, at_table: bool = False
) -> Stakes:
    """The cost of showing these decks.

    Shown only `as_played`, a record spares a game that has itself turned all of those cards.
    A clean game `at_table` cannot be a coming daily, and finding those takes a frame or two.
    """
    games = games_at_stake(store, records, as_played)
    today, ahead = store.today(), 0 if at_table else _DAYS_BETWEEN_ZONES
    coming = [today + datetime.timedelta(days) for days in range(1, ahead + 1)]
    return Stakes(games, _dailies(store, records, [today]), _dailies(store, records, coming))


def games_at_stake(
    store: Store, records: Sequence[Record], as_played: bool = False
) -> tuple[int, ...]:
    return tuple(
        game_id
        for game_id, deck in store.clean_decks().items()
        if any(
            same_shuffle(deck, record.deck) and not (as_played and _knows(store, game_id, record))
            for record in records
        )
    )


def _dailies(
    store: Store, records: Sequence[Record], days: Sequence[datetime.date]
) -> tuple[Record, ...]:
    """The dailies of these days that are still clean, and have the cards of any of the records."""
    numbers = {record.deal.number for record in records if record.deal}
    among = numbers if all(record.deal for record in records) else None
    dailies = (Record.dealt(*daily) for day in days for daily in all_dailies(day, among))
    return tuple(
        daily
        for daily in dailies
        if any(same_shuffle(daily.deck, record.deck) for record in records)
        and not store.has_seen(daily)
    )


def reveal(store: Store, records: Sequence[Record], as_played: bool = False) -> Stakes:
    """Make the `stakes` assisted, and remember the decks so that later games of them are too."""
    lost = stakes(store, records, as_played)
    for record in (*lost.dailies, *lost.coming, *records):
        store.note_seen(record)
    for game_id in lost.games:
        store.spoil(game_id)
    return lost


def _knows(store: Store, game_id: int, shown: Record) -> bool:
    try:
        own = store.record(game_id)
        return own.deck == shown.deck and _cards_turned(shown) <= _cards_turned(own)
    except LongOddsError:
        return True  # A game that cannot be continued cannot be helped.


def _cards_turned(record: Record) -> int:
    return max(len(step.view.seen) for step in Session[View](record).history)

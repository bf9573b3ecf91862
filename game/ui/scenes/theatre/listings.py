"""What the library lists: the stored games and then the shipped replays, with their stories."""

import datetime
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from game.core.dates import short_date
from game.core.deals import Deal
from game.core.errors import LongOddsError
from game.core.record import Record
from game.core.rules import AnyRules, Status
from game.core.text import tr
from game.engine.worker import Job, Queue
from game.match.spoilers import games_at_stake
from game.storage.library import EVERYTHING, Filter
from game.storage.showcase import shipped_games
from game.storage.store import Store, Summary
from game.story.story import Story, kept_story, story_from
from game.story.tellers import tell

Key = int | str  # A stored game's id, or a shipped replay's name.
_PAGE = 32
_BACKLOG = 100  # The most stories that one visit works out for games that are out of sight.


class Listing(NamedTuple):
    key: Key
    rules: AnyRules
    deal: Deal | None
    status: Status
    score: int
    moves: int
    origin: str
    favourite: bool
    story: Story | None
    continuable: bool = False
    day: datetime.date | None = None  # If it is a daily that was played to its end.
    elapsed_ms: int = 0


def _origin(game: Summary) -> str:
    date = short_date(game.when)
    if game.imported:
        return tr("{date} · imported", date=date)
    if game.daily:
        return tr("{date} · daily", date=date)
    return tr("{date} · assisted", date=date) if game.assisted else date


def _listing(game: Summary) -> Listing:
    facts = game.rules, game.deal, game.status, game.score, game.moves, _origin(game)
    # A game that was given up may have been dealt again since, and its hidden cards seen.
    playing = game.status is Status.PLAYING
    state = playing and not game.abandoned, None if playing else game.daily
    return Listing(game.id, *facts, game.favourite, kept_story(game.story), *state, game.elapsed_ms)


def record_of(store: Store, key: Key) -> Record:
    return shipped_games()[key].record if isinstance(key, str) else store.record(key)


class Listings:
    """It holds only the pages that were last asked for, however many games there are."""

    def __init__(self, store: Store, jobs: Queue, best_first: bool = False) -> None:
        self._store, self._jobs = store, jobs
        self.only, self.best_first = EVERYTHING, best_first
        self._page = lru_cache(maxsize=3)(self._read)
        self._telling: tuple[int, Job[Story | None]] | None = None
        self._tried: set[int] = set()
        self._backlog: list[Listing] | None = None
        self.refresh()

    def refresh(self) -> None:
        self._page.cache_clear()
        self._stored = self._store.library.count(self.only)
        self._shipped = list(self._list_shipped())
        self.count = self._stored + len(self._shipped)

    def _list_shipped(self) -> Iterable[Listing]:
        favourites, deleted = self._store.showcase.favourites(), self._store.showcase.deleted()
        for name, (record, status, score, told) in shipped_games().items():
            favourite, origin = name in favourites, tr("Played by the computer")
            facts = Filter(record.rules.game, status, favourite, assisted=True, imported=True)
            fits = all(want in (None, fact) for want, fact in zip(self.only, facts, strict=True))
            if fits and name not in deleted:
                story = story_from(told)
                figures = status, score, len(story.chances) - 1
                yield Listing(name, record.rules, record.deal, *figures, origin, favourite, story)

    def _read(self, page: int) -> list[Listing]:
        games = self._store.library.page(page * _PAGE, _PAGE, self.only, self.best_first)
        return [*map(_listing, games)]

    def at(self, place: int) -> Listing | None:
        """None if it is too damaged to list."""
        page = self._shipped if place >= self._stored else self._page(place // _PAGE)
        place = place - self._stored if place >= self._stored else place % _PAGE
        return page[place] if place < len(page) else None

    def leaders(self, count: int) -> list[Listing]:
        return [*self._page(0)[:count], *self._shipped]

    def update(self, in_sight: Iterable[int] = ()) -> bool:
        """Have the worker tell one story at a time. Says whether the list has changed."""
        if self._telling:
            game_id, job = self._telling
            if not job.done:
                return False
            self._telling = None
            if story := job.value:
                self._store.library.keep_story(game_id, story.as_data(), story.interest)
            if not (self.best_first and self._backlog):  # The order changes when all are told.
                self.refresh()
            return True
        if self.best_first and self._backlog is None:
            self._backlog = [*map(_listing, self._store.library.untold(_BACKLOG))]
        untold = (it for it in map(self.at, in_sight) if it and not (it.story or it.continuable))
        if listing := next((it for it in untold if it.key not in self._tried), None):
            self._ask(int(listing.key))
        elif self._backlog:
            self._ask(int(self._backlog.pop(0).key))
            if not (self._backlog or self._telling):
                self.refresh()
                return True
        return False

    def _ask(self, game_id: int) -> None:
        if game_id not in self._tried:
            self._tried.add(game_id)
            with suppress(LongOddsError):  # Opening the game will say what is wrong with it.
                record = self._store.record(game_id)
                if not games_at_stake(self._store, [record]):
                    self._telling = game_id, self._jobs.submit(tell, record)

    def toggle_favourite(self, listing: Listing) -> None:
        if isinstance(listing.key, str):
            self._store.showcase.set_favourite(listing.key, not listing.favourite)
        else:
            self._store.library.set_favourite(listing.key, not listing.favourite)

    def delete(self, listing: Listing) -> None:
        if isinstance(listing.key, str):
            self._store.showcase.delete(listing.key)
        else:
            self._store.library.delete(listing.key)

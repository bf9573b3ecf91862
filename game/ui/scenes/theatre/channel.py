"""The library's best games and new ones by the computer, in turn and without end."""

from contextlib import suppress

from game.core.errors import LongOddsError
from game.core.record import Record
from game.core.rules import Status
from game.core.text import tr
from game.engine.engines import engine_of
from game.engine.worker import Job, Jobs
from game.match.spoilers import stakes
from game.story.story import Story
from game.story.tellers import computer_game
from game.ui.scenes.common.waiting import Waiting
from game.ui.scenes.scene import Context
from game.ui.scenes.theatre.listings import Listings, record_of
from game.ui.scenes.theatre.player import Player
from game.ui.scenes.theatre.programme import Programme

_BEST = 24  # How many of the player's own games take turns.

Feature = tuple[Record, Story | None]


class _Schedule:
    """It holds one game ahead and no history, and it stores none of the computer's games."""

    def __init__(self, app: Context) -> None:
        self._app, self.jobs = app, Jobs(app.worker)
        self.listings = Listings(app.store, self.jobs, best_first=True)
        self._turn = 0
        self.coming = self._commission()

    def _commission(self) -> Job[Feature | None]:
        app = self._app
        rules = app.random.choice([each for each in app.venue.offered if engine_of(each)])
        return self.jobs.submit(computer_game, rules, app.random.getrandbits(64))

    def from_computer(self) -> Feature | None:
        if not self.coming.done:
            return None
        ready, self.coming = self.coming.value, self._commission()
        return ready

    def from_library(self) -> Feature | None:
        """It passes over a game that is damaged, or whose cards the player has yet to play."""
        self.listings.refresh()
        best = [it for it in self.listings.leaders(_BEST) if it.status is not Status.PLAYING]
        for _ in best:
            listing, self._turn = best[self._turn % len(best)], self._turn + 1
            with suppress(LongOddsError):
                record = record_of(self._app.store, listing.key)
                if not stakes(self._app.store, [record]):
                    return record, listing.story
        return None


class Channel(Programme):
    def __init__(self, app: Context, schedule: _Schedule, first: Feature) -> None:
        super().__init__(app, self.stage(app, first[0]))
        self._schedule, self._computers_turn = schedule, True
        self.ask_for_story(first[1])

    def update(self) -> None:
        schedule = self._schedule
        schedule.listings.update()
        if self.show.over:
            new = schedule.from_computer() if self._computers_turn else None
            self._computers_turn = new is None
            if feature := new or schedule.from_library():
                self.change_to(*feature)
        super().update()

    def close(self) -> None:
        super().close()
        self._schedule.jobs.cancel()


def open_channel(app: Context) -> None:
    schedule = _Schedule(app)

    def begin(first: Feature | None) -> None:
        if first:
            app.stack.push(Player(app, Channel(app, schedule, first), clean=True))

    if first := schedule.from_library():
        begin(first)
    else:
        words = tr("Thinking…")
        app.stack.push(
            Waiting(app, words, schedule.coming, lambda _: begin(schedule.from_computer()))
        )

"""The attract loop's highlights: of a visitor's game, and of a new one by the computer."""

from collections.abc import Iterator
from contextlib import suppress

from game.core.record import Record
from game.core.rules import AnyRules, Status
from game.engine.engines import engine_of
from game.engine.worker import Job
from game.match.modes import WARM_UP
from game.storage.library import Filter
from game.storage.store import StorageError
from game.story.story import Story
from game.story.tellers import computer_game, tell
from game.ui.broadcast.highlights import Highlights
from game.ui.broadcast.picture import draw_show
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.kiosk.attract.slide import Slide
from game.ui.scenes.kiosk.context import KioskContext
from game.ui.scenes.kiosk.log import log

_RECENT, _BEST = 100, 3  # Games.
_REELS_A_LAP = 2

Told = tuple[Record, Story]


class Reel(Slide):
    mirrors = False
    seconds = 60.0

    def __init__(self, app: KioskContext, told: Told, by: str) -> None:
        super().__init__(app)
        self.show = Highlights(*told, lambda: app.clock.now, by=by)

    @property
    def over(self) -> bool:
        return super().over or self.show.over

    def update(self) -> None:
        if self.show.update():
            self.app.screen.redraw()

    def draw_subject(self, frame: Frame, room: Box) -> None:
        draw_show(frame, room, self.show)


def _told(record: Record) -> Iterator[Told | None]:
    """A job for the worker."""
    return (story and (record, story) for story in tell(record))


def _good_game(kiosk: KioskContext, game: str, turn: int) -> tuple[Record, str] | None:
    """Return one of the best recent games and its player's initials, if there is one."""
    store = kiosk.store
    recent = store.library.page(0, _RECENT, Filter(game, imported=False))
    ranked = (each for each in recent if each.score and each.mode != WARM_UP.name)
    finished = (each for each in ranked if each.status is not Status.PLAYING)
    if best := sorted(finished, key=lambda each: -each.score)[:_BEST]:
        chosen = best[turn % len(best)]
        tables = (store.scores.table(chosen.rules, chosen.assisted, day) for day in (True, False))
        signed = (row.initials for table in tables for row in table if row.game_id == chosen.id)
        with suppress(StorageError):
            return store.record(chosen.id), next(signed, "")
    return None


class Reels:
    """The worker prepares one lap's reels while its other slides are shown."""

    def __init__(self, kiosk: KioskContext, rules: AnyRules, turn: int) -> None:
        self._kiosk, submit = kiosk, kiosk.worker.submit
        self._coming: list[tuple[Job[Told | None], str]] = []
        if good := _good_game(kiosk, rules.game, turn):
            self._coming.append((submit(_told, good[0]), good[1]))
        while engine_of(rules) and len(self._coming) < _REELS_A_LAP:
            self._coming.append((submit(computer_game, rules, kiosk.random.getrandbits(64)), ""))

    def next_if_ready(self) -> Iterator[Reel]:
        if self._coming and self._coming[0][0].done:
            job, by = self._coming.pop(0)
            if job.error:
                log.error("The engine failed: %s", job.error)
            elif job.value:
                yield Reel(self._kiosk, job.value, by)

    def close(self) -> None:
        for job, _ in self._coming:
            job.cancel()

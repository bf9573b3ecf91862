"""One game in progress: its clock, automatic moves, undo, aids, saving and result."""

from typing import Generic

from game.core.errors import IllegalMoveError
from game.core.marks import Mark
from game.core.observation import Observation
from game.core.record import HINT, Aid
from game.core.rules import Status, V
from game.core.session import Step
from game.core.text import tr
from game.engine import jobs
from game.engine.base import Engine
from game.engine.review import Judgement
from game.engine.worker import Job, Worker
from game.match.analysis import Analysis
from game.match.modes import Mode
from game.match.spoilers import reveal, stakes
from game.storage.initials import UNSIGNED, InitialsError, check_initials
from game.storage.journal.game_facts import deck_text, deck_topic
from game.storage.scores import Placing
from game.storage.settings import Settings
from game.storage.store import SavedGame, Store

_SAVE_CLOCK_MS = 5000


class Match(Generic[V]):
    """A `Dealer` makes these. Call `tick` while the table is in view, and `close` on leaving."""

    def __init__(
        self,
        saved: SavedGame[V],
        mode: Mode,
        store: Store,
        settings: Settings,
        engine: Engine[V] | None,
        worker: Worker,
    ) -> None:
        self.session = saved.session
        self.mode = mode
        self.engine = engine if mode.helps else None
        self.analysis = Analysis(self.engine, worker, self.session)
        self.hinting = self.coached = self.metered = False
        self.fault: Judgement | None = None  # The coach's objection to the last move.
        self.notices: list[str] = []  # For the player, until they are taken.
        self._saved, self._store, self._worker, self._settings = saved, store, worker, settings
        self._clock_ms = float(saved.elapsed_ms)
        self._given_up = self._signed = False
        self._moved_at_ms = saved.elapsed_ms
        # A standing setting must not cost a try that cannot be had again.
        if self.session.assisted or not (mode.day or self.session.actions):
            self._set_aids(settings.coach, self._meter_as_left())
        elif self.advised and (settings.coach or settings.chance_meter):
            self.notices.append(
                tr("The coach and the meter are off for this game, to keep it clean.")
            )

    @property
    def id(self) -> int | None:
        """Its number in the library, once the player has made a move."""
        return self._saved.id

    @property
    def elapsed_ms(self) -> int:
        return round(self._clock_ms)

    @property
    def started(self) -> bool:
        return bool(self.session.actions)

    @property
    def over(self) -> bool:
        return self._given_up or self.mode.has_ended(self.session)

    @property
    def won(self) -> bool:
        return self.session.view.status is Status.WON

    @property
    def known_lost(self) -> bool:
        """Whether the player may be told that no win is left, which would help a clean game."""
        advice = self.analysis.advice
        if self.session.view.status is Status.LOST:
            return True
        return bool(advice and advice.proved_lost and (self.over or self.session.assisted))

    def tick(self, seconds: float) -> None:
        """Let time pass, and hear from the engine. The clock runs from the first move."""
        if self.started and not self.over:
            self._clock_ms += seconds * 1000
            # Each save is a fact, so a table that is left alone saves less and less often.
            saved_at = self._saved.elapsed_ms
            if self.elapsed_ms - saved_at >= max(_SAVE_CLOCK_MS, saved_at - self._moved_at_ms):
                self.save()
        self.analysis.follow()
        self.fault = self.analysis.take_fault() or self.fault

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return notices

    # Moves

    def play(self, move: str, auto: bool = False) -> list[Step[V]]:
        """Make a game move and those that follow by themselves. Raises IllegalMoveError."""
        session = self.session
        if self.over:
            raise IllegalMoveError(tr("The game is over."))
        first = len(session.line)
        session.play(move, self.elapsed_ms, auto)
        for automatic in self._automatic_moves():
            session.play(automatic, self.elapsed_ms, auto=True)
        self._moved(session.line[first] if self.coached else None)
        return session.line[first:]

    def _automatic_moves(self) -> tuple[str, ...]:
        rules, view = self.session.rules, self.session.view
        if self.over or not self.mode.automatic:
            return ()
        return rules.follow_up(view, self._settings.auto_draw, self._settings.auto_finish)

    @property
    def can_undo(self) -> bool:
        return self.mode.helps and self.session.can_take_back

    @property
    def can_redo(self) -> bool:
        return self.session.can_redo and not self._given_up

    def undo(self, to: int | None = None) -> None:
        """Take back the last move, or as many as bring the line down `to` a length."""
        session = self.session
        if not self.can_undo:
            raise IllegalMoveError(tr("There is nothing to undo."))
        if self.over and (self._given_up or self._signed or not session.assisted):
            self._let_result_stand()
        session.take_back(self.elapsed_ms)
        while to is not None and len(session.moves) > to and session.can_take_back:
            session.take_back(self.elapsed_ms)
        self._set_aids(self.coached, self.metered)
        self._moved()

    def _let_result_stand(self) -> None:
        """Leave the ended game as it is stored. What follows is another game, on no calendar."""
        self._signed = False
        self.mode, self._given_up = self.mode.on(None), False
        self._saved = self.mode.keep(self._store, self.session)

    def redo(self) -> None:
        self.session.put_back(self.elapsed_ms)
        self._moved()

    def _moved(self, graded: Step[V] | None = None) -> None:
        self.hinting, self.fault = False, None
        self.analysis.follow(graded)
        self._moved_at_ms = self.elapsed_ms
        self.save()
        self._sign_itself()

    # Marks, which are the player's own notes and so no aid

    def log_mark(self, mark: Mark) -> None:
        if self.over:
            raise IllegalMoveError(tr("The game is over."))
        self.session.mark(mark, self.elapsed_ms)
        self.save()

    # Aids

    @property
    def advised(self) -> bool:
        """Whether the hint, the coach and the meter can be had."""
        return self.engine is not None and not self.over

    def hint(self) -> None:
        if not self.advised:
            raise IllegalMoveError(tr("There is no hint here."))
        if not self.hinting:
            self.session.play(HINT, self.elapsed_ms)
            self.save()
        if self.analysis.error:
            self.analysis.stop()  # So that it is asked again.
        self.hinting, self.fault = True, None

    def toggle_meter(self) -> None:
        """The change holds for this game only, and still holds when the game is continued."""
        self._set_aids(self.coached, not self.metered)
        if self.mode.stored and self.mode.resumable:
            self._store.notes.add(self._meter_topic, {"on": self.metered})

    @property
    def _meter_topic(self) -> str:
        return f"odds {deck_topic(deck_text(self.session.state.deck))}"

    def _meter_as_left(self) -> bool:
        """A new try at the same cards has not used the meter, and so follows the setting."""
        used = any(entry.move is Aid.METER for entry in self.session.log)
        notes = self._store.notes.of(self._meter_topic) if used else []
        return notes[-1].data.get("on") is True if notes else self._settings.chance_meter

    def change_settings(self, settings: Settings) -> None:
        """The coach and the meter follow their settings only when those change."""
        before, self._settings = self._settings, settings
        coached = self.coached if settings.coach == before.coach else settings.coach
        self._set_aids(coached, self.metered)
        if before.chance_meter != settings.chance_meter != self.metered:
            self.toggle_meter()

    def _set_aids(self, coached: bool, metered: bool) -> None:
        able = self.engine is not None
        self.coached, self.metered = coached and able, metered and able
        for aid, used in ((Aid.COACH, self.coached), (Aid.METER, self.metered)):
            if used:
                self.use(aid)

    def use(self, aid: Aid) -> None:
        """Log an aid. It comes too late to help a game that is over."""
        if not self.over:
            self.session.note(aid, self.elapsed_ms)
            self.save()

    def show_deck(self) -> None:
        """The player is about to see all of the cards."""
        self.use(Aid.SEEN)
        if self.mode.tracks_decks:
            reveal(self._store, [self.session.record])

    def find_last_alive(self) -> Job[int]:
        """Ask how far to `undo` a game that is proved lost."""
        assert self.engine
        return self._worker.submit(jobs.last_alive, self.engine, Observation.of(self.session))

    # Keeping

    def save(self) -> None:
        if not self.mode.stored:
            return
        was_new, was_clean = not self._saved.begun, not self.session.assisted
        self._saved.sync(self.elapsed_ms)
        if was_clean and self.session.assisted:
            self.notices.append(tr("These cards were shown elsewhere, so this game is assisted."))
        if was_new and self._saved.begun and self.mode.tracks_decks:
            # Another copy may have begun a clean game of this shuffle since the deal.
            for game_id in stakes(self._store, [self.session.record], at_table=True).games:
                if game_id != self.id:
                    self._store.spoil(game_id)

    def give_up(self) -> None:
        """End the game here. After a move, that is a loss."""
        self.save()
        self._given_up = True
        if self.mode.stored:
            self._saved.abandon()

    def placing(self) -> Placing | None:
        """Where the finished game would stand if it were signed now."""
        return self._store.scores.placing(self.id) if self.mode.ranked else None

    def sign(self, initials: str, also_blocked: tuple[str, ...] = ()) -> None:
        """Raises InitialsError."""
        self._store.scores.sign(self.id, initials, also_blocked)
        self._signed = True

    def _sign_itself(self) -> None:
        """A score is stored with the move that ends the game, so closing the window loses none."""
        if self.over and self.mode.stored and self.mode.ranked and self.mode.signs_itself:
            try:
                initials = check_initials(self._settings.initials)
            except InitialsError:
                initials = UNSIGNED
            self._saved.sign_itself(initials)

    def close(self) -> None:
        self.analysis.stop()
        self.save()

"""The hint, the coach and the meter at a live table, and their price: an assisted game."""

from game.core.percent import percent
from game.core.record import HINT, Aid
from game.core.rules import Status, View
from game.engine.advice import Advice
from game.engine.review import Grade, grade_move
from game.engine.worker import Job
from game.storage.store import SavedGame
from game.ui.boards.board import Annotations
from game.ui.boards.games import guide_for
from game.ui.kit.theme import CORAL, GOLD
from game.ui.scenes.scene import Context
from game.ui.scenes.table.counsel import Counsel
from game.wording import say

_PROVED_LOST = "This game can no longer be won, whatever cards come."


class Aids:
    def __init__(self, app: Context, saved: SavedGame[View]) -> None:
        self._app, self._saved, self._session = app, saved, saved.session
        self.counsel = Counsel(app.worker, saved.session)
        self.metered = self._coached = self._hinting = False
        self._warning = ""
        self._graded: tuple[Job[Advice], str] | None = None  # The advice before the last move.
        self._settings = (False, False)
        wanted = app.settings.chance_meter, app.settings.coach
        if any(wanted) and not saved.session.assisted and (saved.daily or saved.session.actions):
            self._settings = wanted  # A standing setting must not cost a try that cannot be redone.
            app.notify("The coach and the meter are off for this game, to keep it clean.")

    @property
    def offered(self) -> bool:
        return self.counsel.available and self._session.view.status is Status.PLAYING

    @property
    def proved_lost(self) -> bool:
        advice, guide = self.counsel.advice, guide_for(self._session.rules.game)
        return bool(advice and advice.proved_lost and guide.tells_of_loss(self._session.view))

    def read_settings(self) -> None:
        """Take up whichever of the settings has changed."""
        meter, coach = self._app.settings.chance_meter, self._app.settings.coach
        self.metered = meter if meter != self._settings[0] else self.metered
        self._coached = coach if coach != self._settings[1] else self._coached
        self._settings = meter, coach
        self._charge()

    def toggle_meter(self) -> None:
        """For this game only."""
        self.metered = not self.metered
        self._charge()

    def _charge(self) -> None:
        if (self.metered or self._coached) and self.offered:
            self._session.note(Aid.METER if self.metered else Aid.COACH)
            self._saved.sync(self._saved.elapsed_ms)

    def hint(self, elapsed_ms: int) -> None:
        if not self._hinting:
            self._session.play(HINT, elapsed_ms)
            self._saved.sync(elapsed_ms)
        if self.counsel.error:
            self.counsel.stop()  # So that it is asked again.
        self._hinting, self._warning = True, ""
        self._app.sound("hint")

    def moved(self, before: Job[Advice] | None = None, move: str = "") -> None:
        """The position has changed: by `move`, if the player made one, after advice `before`."""
        before = before if self._coached else None
        self._hinting, self._warning = False, ""
        self._graded = (before, move) if before else None
        self.counsel.follow(keep=before)

    def update(self) -> None:
        self.counsel.follow()
        if self._graded and (advice := self._graded[0].value):
            judgement, self._graded = grade_move(advice, self._graded[1]), None
            if judgement and judgement.grade in (Grade.BLUNDER, Grade.MISTAKE):
                best, made = percent(judgement.best_chance), percent(judgement.chance)
                self._warning = f"Careful: that move was worth {made}, and the best {best}. Undo?"
                self._app.sound("refuse")
                self._app.redraw()

    def notes(self, refusal: str, caught_up: bool) -> Annotations:
        """Advice is held back until the board has `caught_up` with its position."""
        counsel = self.counsel
        advice = counsel.advice if caught_up else None
        message, tone = refusal or self._warning, CORAL
        if self._hinting and not message:
            waiting = f"No hint: {counsel.error}" if counsel.error else "Thinking…"
            message, tone = say(advice.reason) if advice else waiting, GOLD
        elif advice and not message and self.proved_lost:
            message = _PROVED_LOST
        metered = self.metered and counsel.available
        return Annotations(
            message,
            tone if message else None,
            advice.move if advice and self._hinting else None,
            metered,
            advice.win_chance if advice and metered else None,
            advice.chances if advice and metered else {},
            counsel.next_chances if advice and metered else {},
            advice.plan if advice and self._coached else {},
        )

"""What a solitaire says about a game in progress, and about its end."""

from collections.abc import Callable
from typing import Generic, NamedTuple

from game.core.percent import percent
from game.core.rules import V
from game.core.text import tr
from game.engine.worker import Jobs
from game.match.match import Match
from game.ui.boards.board import Annotations, Board
from game.ui.kit.layout import Part
from game.ui.kit.theme import CORAL, GOLD
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.additions import COMPANIONS
from game.ui.scenes.common.waiting import Waiting
from game.ui.scenes.scene import Context


class Lead(NamedTuple):
    """What the result of a game opens with, under its headline."""

    words: str = ""
    picture: Part | None = None
    action: Button | None = None  # It becomes the gold button.


class Companion(Generic[V]):
    """A live table has one. As it stands, it gives the hint, the coach and the meter."""

    def __init__(self, app: Context, match: Match[V], board: Board[V], jobs: Jobs) -> None:
        """The result waits a little for any of the `jobs`, so that it opens complete."""
        self.app, self.match, self.board, self.jobs = app, match, board, jobs

    @property
    def shown(self) -> bool:
        """Whether the board has caught up with the match, so that advice gives nothing away."""
        return self.board.step is self.match.session.step and not self.board.in_suspense

    def update(self) -> None:
        """The table calls this at every step, after the board's own."""

    def lead(self) -> Lead:
        """Called whenever the result is drawn, so a late answer from the worker still shows."""
        return Lead()

    @property
    def tells_of_loss(self) -> bool:
        """Whether to say that a game which is not yet over can no longer be won."""
        return self.match.known_lost and not self.match.over

    def go_back(self, undo: Callable[[int], object]) -> None:
        """Call `undo` with the length at which a lost game was still alive."""
        words = tr("Finding where the game was still alive")
        self.app.stack.push(Waiting(self.app, words, self.match.find_last_alive(), undo))

    def annotate(self, refusal: str) -> Annotations:
        """Nothing is said of a position until the board has shown it."""
        match, shown = self.match, self.shown
        advice = match.analysis.advice if shown else None
        message, tone = refusal, CORAL
        if not message and shown and (fault := match.fault):
            message = tr(
                "Careful: that move was worth {made}, and the best {best}. Undo?",
                made=percent(fault.chance),
                best=percent(fault.best_chance),
            )
        elif not message and match.hinting:
            error = match.analysis.error
            waiting = tr("No hint: {reason}", reason=error) if error else tr("Thinking…")
            message, tone = str(advice.reason) if advice else waiting, GOLD
        elif not message and shown and self.tells_of_loss:
            message = tr("This game can no longer be won.")
        odds = advice if match.metered else None
        return Annotations(
            message=message,
            tone=tone if message else None,
            move=advice.move if advice and match.hinting else None,
            metered=match.metered,
            chance=odds.win_chance if odds else None,
            about=advice if match.metered or match.hinting else None,
        )


def companion_for(app: Context, match: Match[V], board: Board[V], jobs: Jobs) -> Companion[V]:
    load = COMPANIONS.get(type(match.session.rules))
    return (load() if load else Companion)(app, match, board, jobs)

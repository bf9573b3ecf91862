"""A game's story, as it arrives from the worker."""

from game.core.rules import Status, View
from game.core.session import Session
from game.engine.worker import Queue
from game.match.spoilers import games_at_stake
from game.story.story import Story
from game.story.tellers import tell, teller_of
from game.ui.scenes.scene import Context


def _still_in_play(app: Context, session: Session[View]) -> bool:
    """Whether the player can go on with these cards, so that any chance would be advice."""
    if session.view.status is Status.PLAYING and any(
        (own.rules, own.deal) == (session.rules, session.deal) for own in app.store.unfinished()
    ):
        return True
    return bool(games_at_stake(app.store, [session.record]))


class Telling:
    def __init__(
        self, app: Context, jobs: Queue, session: Session[View], known: Story | None = None
    ) -> None:
        self._session = session
        self._known = teller_of(session).story() if _still_in_play(app, session) else known
        self._job = None if self._known else jobs.submit(tell, session.branch(session.step))

    @property
    def story(self) -> Story | None:
        """If the worker fails, it is the story with no chances."""
        if self._job and self._job.done and not self._known:
            self._known = self._job.value or teller_of(self._session).story()
        return self._known

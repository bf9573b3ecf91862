"""Who tells a game's story. Each solitaire has a teller that knows its events."""

from collections.abc import Iterator, Sequence
from typing import Generic

from game.core.remarks import Remark, remark
from game.core.rules import Status, V
from game.core.session import Session
from game.story.story import Beat, Story

_LAST_MOVES = 6


class Teller(Generic[V]):
    """This one knows only how the game ended, which suits any solitaire."""

    rough = False

    def __init__(self, session: Session[V]) -> None:
        self.session, self.steps = session, session.line

    @property
    def status(self) -> Status:
        return self.session.view.status

    def teaser(self) -> Remark:
        """The question that the game will answer. It must follow from the deal alone."""
        return remark("Can this deal be won?")

    def summary(self) -> list[str]:
        """Lines on a finished game for a chat, beyond its score. They must name no card."""
        return []

    def full_length(self) -> int:
        """As many moves as a long game has, so that a timeline need not betray a short one."""
        return 0

    def aside(self, position: int) -> Remark | None:
        """What to say between beats. It must follow from what is shown, and take no time."""
        return None

    def beats(self, chances: Sequence[float]) -> Iterator[Beat]:
        """They come in order of play, and none may overlap another."""
        return iter(())

    def title(self, chances: Sequence[float], beats: Sequence[Beat]) -> Remark:
        return odds_beaten(self.status, chances, self.rough)

    def story(self, chances: Sequence[float] = ()) -> Story:
        """With no chances, it tells nothing that could help in a game of the same cards."""
        beats, end = [*self.beats(chances)] if chances else [], len(self.steps) - 1
        title = self.title(chances, beats) if chances else odds_beaten(self.status, ())
        told = beats[-1].end if beats else 0
        if not beats or (self.status is Status.WON and told < end):
            beats.append(Beat(max(told, end - _LAST_MOVES), end, 0, None, title))
        story = Story(title, tuple(beats), tuple(chances), self.rough)
        return story._replace(interest=_interest(self.status, story)) if chances else story


def odds_beaten(status: Status, chances: Sequence[float], rough: bool = False) -> Remark:
    """A title that names no card and no place in the deal."""
    if status is Status.PLAYING:
        return remark("Unfinished")
    if not chances:
        return remark("Won") if status is Status.WON else remark("Lost")
    if status is Status.WON:
        low = min(chances)
        return (
            remark("Won from {rough}", rough=low)
            if rough
            else remark("Won from {chance}", chance=low)
        )
    top = max(chances)
    return (
        remark("Lost from {rough}", rough=top)
        if rough
        else remark("Lost from {chance}", chance=top)
    )


def _interest(status: Status, story: Story) -> float:
    """It rises with how unlikely the ending once looked, the swings on the way, and a late turn."""
    chances, moments = story.chances, story.moments
    upset = 1 - min(chances) if status is Status.WON else 0.8 * max(chances)
    swings = min(1.0, sum(beat.weight for beat in moments) / 2)
    late = max(beat.end for beat in moments) / len(chances)
    lasted = min(1.0, len(chances) / 15)
    return round((0.5 * upset**2 + 0.4 * swings + 0.1 * late) * lasted, 3)

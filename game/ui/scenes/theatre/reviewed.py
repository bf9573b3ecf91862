"""The moments that mattered in a reviewed game, as the screens name and picture them."""

from dataclasses import dataclass

from game.core.percent import percent, roughly
from game.core.record import Record
from game.core.rules import View
from game.core.session import Session
from game.core.text import tr
from game.engine.moments import Moment
from game.engine.review import Review
from game.ui.boards.board import Annotations
from game.ui.boards.screens import guide_of
from game.ui.kit.theme import CORAL, GOLD
from game.ui.scenes.theatre.grades import BADGES
from game.wording.moments import note_on


@dataclass(frozen=True, eq=False)
class Reviewed:
    """A game's final line of play, with its review."""

    session: Session[View]
    review: Review

    def before(self, moment: Moment) -> Record:
        return self.session.branch(self.session.line[moment.position])

    def name(self, position: int, move: str) -> str:
        """A move's name or, failing that, its notation."""
        rules = self.session.rules
        events = rules.decide(self.session.line[position].state, move)
        return next(filter(None, map(guide_of(rules).name_move, events)), move)

    def title(self, moment: Moment) -> str:
        """The rule that was broken or, in a game with no method, the grade."""
        grade = self.review.decisions.get(moment.position)
        return note_on(moment.reason).title or (tr(BADGES[grade.grade].name) if grade else "")

    def chance(self, chance: float) -> str:
        return (roughly if self.review.critique.by_method else percent)(chance)

    def cost(self, moment: Moment) -> str:
        chances = {"better": self.chance(moment.better_chance), "left": self.chance(moment.chance)}
        if moment.fatal:
            return tr("This game can no longer be won.")
        if self.review.critique.by_method:
            return tr(
                "By the method, that wins {left} of the time, and a better move {better}.",
                **chances,
            )
        return tr("That move leaves a win chance of {left}, and a better one {better}.", **chances)

    def what_went_wrong(self, moment: Moment) -> Annotations:
        """For the position after the move."""
        note = note_on(moment.reason)
        return Annotations(note.wrong or self.cost(moment), CORAL, about=moment.reason)

    def better_move(self, moment: Moment) -> Annotations:
        """For the position before it."""
        note, move = note_on(moment.reason), self.name(moment.position, moment.better_move)
        words = note.better or tr("Better: {move}", move=move)
        return Annotations(words, GOLD, moment.better_move, about=moment.reason)

    def picture(self, place: int) -> tuple[Record, Annotations]:
        """What went wrong, if the board can show that, and otherwise the better move."""
        moment = self.review.moments[place]
        if note_on(moment.reason).seen_after:
            wrong = self.what_went_wrong(moment)
            return self.session.branch(self.session.line[moment.position + 1]), wrong
        return self.before(moment), self.better_move(moment)

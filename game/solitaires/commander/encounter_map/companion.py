"""Commander's side of a live table, and what is said at the end of Standard or Siege."""

from dataclasses import replace
from functools import lru_cache

from game.core.percent import percent
from game.core.rules import V
from game.core.session import Step
from game.core.text import tr
from game.solitaires.commander.encounter_map import wording
from game.solitaires.commander.encounter_map.art import draw_emblem
from game.solitaires.commander.encounter_map.board import MarchBoard
from game.solitaires.commander.encounter_map.standard import LANDMARKS
from game.solitaires.commander.fights import Outcome, outcomes
from game.solitaires.commander.rules import Commander, CommanderView, Phase
from game.ui.boards.board import Annotations
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Drawn, Sized
from game.ui.kit.theme import CORAL, GOLD, SMALL
from game.ui.scenes.table.companion import Companion, Lead


def headline(fought: list[Outcome]) -> str:
    """How near a loss was. Otherwise the closest call."""
    if not fought[-1].won:
        return wording.odds_met(fought[-1])
    longest = min(fought, key=lambda each: each.chance)
    if longest.chance < 1:
        return tr("Your closest fight was at {chance}.", chance=percent(longest.chance))
    return tr("No fight was ever in doubt.")


def _draw_fights(frame: Frame, box: Box, fought: list[Outcome]) -> None:
    """Each landmark of the road, over the chance that its fight had before the last card."""
    cells = box.at_most(box.h * 1.1 * len(LANDMARKS)).columns(len(LANDMARKS))
    for number, (landmark, cell) in enumerate(zip(LANDMARKS, cells, strict=True)):
        picture, words = cell.rows((0.66, 0.34))
        draw_emblem(frame, landmark, picture, 1 if number < len(fought) else 0.25)
        for each in fought[number : number + 1]:
            colour = CORAL if not each.won else GOLD if each.surprise else frame.theme.muted
            frame.text(percent(each.chance), words, SMALL, colour)


@lru_cache(maxsize=1)
def _fought(rules: Commander, last: Step[CommanderView]) -> list[Outcome]:
    return list(outcomes(rules, last.line()).values())


class MarchCompanion(Companion[V]):
    """It makes the moves that decide nothing, each once the board has shown the one before."""

    board: MarchBoard[V]

    @property
    def _foregone(self) -> str | None:
        """None while the coach objects or a move could be redone, as it would wipe out either."""
        match, board = self.match, self.board
        idle = self.shown and not (board.busy or match.over or match.fault or match.can_redo)
        return board.foregone if idle and match.mode.automatic else None

    def update(self) -> None:
        if move := self._foregone:
            for step in self.match.play(move, auto=True):
                self.board.show(step)
            self.app.screen.redraw()

    def annotate(self, refusal: str) -> Annotations:
        """A frame can fall between the end of an animation and the step that plays on."""
        return replace(super().annotate(refusal), locked=bool(self._foregone))


class CommanderCompanion(MarchCompanion[CommanderView]):
    @property
    def tells_of_loss(self) -> bool:
        """A fight that cannot be won is about to show that itself."""
        return super().tells_of_loss and self.match.session.view.phase is not Phase.FIGHT

    def lead(self) -> Lead:
        session = self.match.session
        assert isinstance(session.rules, Commander)
        fought = _fought(session.rules, session.step)
        return (
            Lead(headline(fought), Sized(Drawn(_draw_fights, fought), h=54)) if fought else Lead()
        )

"""What every game's board shares. One board serves the live table, the theatre and exports."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol

from game.core.rules import Ended, Event, Rules, Status, V
from game.core.session import Step
from game.engine.advice import Advice
from game.ui.boards.sprites import Carry, Sprites
from game.ui.kit.effects import Effects
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.speech import Commentary, Setting
from game.ui.kit.theme import Colour

_HIGHEST_NOTE = 8
SLIP = 26.0  # A drag shorter than this was meant as a tap.
_BRIEF = 0.3  # An animation with no more than this to run is left to finish.


@dataclass(frozen=True)
class Annotations:
    """What a hint, the coach, a lesson or a review lays over the board.

    A solitaire whose board can show more has a subclass.
    """

    message: str = ""  # In place of the board's own prompt.
    tone: Colour | None = None
    move: str | None = None  # Pointed out.
    metered: bool = False  # Whether there is a meter, even while its figure is awaited.
    chance: float | None = None
    about: object = None  # What the words rest on. A board draws what it can of it.
    locked: bool = False  # The board takes no moves, but its controls stay.
    lesson: bool = False  # The player is to make every tap, and the message must stay.
    cards_only: bool = False  # For a picture seen small or from afar: no prompts and no tables.

    @property
    def chances(self) -> Mapping[str, float]:
        """For the meter: the chance of winning after each move."""
        return self.about.chances if self.metered and isinstance(self.about, Advice) else {}


NO_ANNOTATIONS = Annotations()


def combo_sound(run: int) -> str:
    """A note that rises with a run of good moves."""
    return f"combo{min(run, _HIGHEST_NOTE)}"


class Controller(Protocol):
    """The player's side of a board. With none, the board is only watched."""

    def play(self, move: str) -> None:
        """Make a move, or say why it is refused."""

    def refuse(self, reason: str) -> None: ...

    def draw_controls(self, frame: Frame, box: Box) -> None:
        """Draw Undo, Hint and the like, in one row or two, in the room that the board spares."""


class Stat(NamedTuple):
    label: str
    value: str
    colour: Colour | None = None


class Board(ABC, Generic[V]):
    rest = 0.4  # Seconds that a watcher needs to take in the position, once it is still.

    def __init__(
        self,
        rules: Rules[V],
        step: Step[V],
        clock: Callable[[], float],
        sound: Callable[[str], object] = lambda name: None,
    ) -> None:
        """`clock` gives the seconds that animations go by: a faster one plays faster."""
        self.rules = rules
        self.step = step
        self.sprites = Sprites()
        self.effects = Effects()
        self.arrived = LONG_AGO  # When the move that led to this position began to be shown.
        self.anchors: dict[Hashable, Point] = {}
        self.cut_short = False  # Whether the latest press hurried a move, and so may play none.
        self._clock, self._sound = clock, sound
        self._skipped = 0.0
        self._busy_until = LONG_AGO
        self._waiting: deque[Step[V]] = deque()
        self._cues: list[tuple[float, str]] = []

    @property
    def view(self) -> V:
        """The position, as far as the player has been shown it."""
        return self.step.view.shown()

    @property
    def now(self) -> float:
        return self._clock() + self._skipped

    @property
    def busy(self) -> bool:
        """Whether a move is still being acted out."""
        return bool(self._waiting) or self.now < self._busy_until

    @property
    def in_suspense(self) -> bool:
        """Whether the move being acted out has an outcome that advice would give away."""
        return False

    def deal(self) -> None:
        """Have the first cards fly in, instead of lying there."""
        self.arrived = self.now
        self.cue("deal")

    def show(self, step: Step[V]) -> None:
        """Act out the next move once the last has finished, or go straight to any other step."""
        latest = self._waiting[-1] if self._waiting else self.step
        if step.parent is latest:
            self._waiting.append(step)
            self.update()
        elif step is not latest:
            self.jump(step)

    def jump(self, step: Step[V]) -> None:
        self._waiting.clear()
        self._cues.clear()
        self.effects.clear()
        self.step, self.arrived, self._busy_until = step, LONG_AGO, LONG_AGO
        self._reset()

    def hurry(self) -> bool:
        """Cut any acting short, so that input meets the true position.

        Says whether the player missed anything. A card in flight is left to land.
        """
        missed = self.in_suspense
        while self._waiting:
            self._act_out(self._waiting.popleft())
        if (left := self._busy_until - self.now) > _BRIEF:
            self._skipped, missed = self._skipped + left, True
            self._cues = self._cues[-1:]
        self._busy_until = LONG_AGO
        return missed

    def update(self) -> bool:
        """Call this every step. Says whether the board needs drawing again."""
        changed = bool(self._waiting) and self.now >= self._busy_until
        if changed:
            self._act_out(self._waiting.popleft())
        while self._cues and self._cues[0][0] <= self.now:
            self._sound(self._cues.pop(0)[1])
        return changed

    def _act_out(self, step: Step[V]) -> None:
        self.step, self.arrived = step, self.now
        self._reset()
        seconds = self._perform(step.events)
        self._busy_until = self.arrived + seconds
        for event in step.events:
            if isinstance(event, Ended):
                self.cue("win" if event.status is Status.WON else "loss", seconds)

    def cue(self, sound: str, after: float = 0) -> None:
        self._cues = sorted([*self._cues, (self.now + after, sound)])

    def draw(
        self,
        frame: Frame,
        area: Box,
        controller: Controller | None = None,
        notes: Annotations = NO_ANNOTATIONS,
    ) -> None:
        """Draw the background over the whole frame, and the table within `area`."""
        since = len(frame.script)
        with frame.at(self.now):
            self._draw(frame, area, controller and _Gate(self, controller), notes)
        setting = Setting(controller is not None, bool(self._waiting), notes.move)
        frame.commentary = self._commentary(setting)
        if frame.commentary:
            frame.say("", area, since=since)

    def draw_over(self, frame: Frame) -> None:
        """Draw what flies above the rest of the scene. Call this last."""
        with frame.spoken_as("", frame.box), frame.at(self.now):
            self.sprites.draw_airborne(frame)
            self.effects.draw(frame, self.anchors)

    def _commentary(self, setting: Setting) -> Commentary | None:
        """With none, a screen reader gets the board's text as it is drawn."""
        return None

    def dismiss(self) -> bool:
        """Drop a half-made choice, and say whether there was one."""
        return False

    def point_again(self) -> None:
        """Put aside the player's own selection, so that a hint is seen."""
        self.dismiss()

    def next_tap(self, move: str) -> str | None:
        """The id of the target to tap next, on the way to a move."""
        return None

    def lift(
        self, key: Hashable, box: Box, point: Point, drop: Callable[[Point, bool], object]
    ) -> "Lift":
        """Begin a drag of one card. It comes to nothing if the position changes meanwhile.

        `drop` is given the card's centre as it is let go, and whether it moved too little to
        have been meant as a drag.
        """
        step, self.cut_short = self.step, False

        def dropped(centre: Point) -> None:
            if self.step is step:
                drop(centre, math.dist(centre, box.centre) < SLIP)

        self.sprites.carry = Carry(key, (box.cx - point[0], box.cy - point[1]), point)
        return Lift(self.sprites, self.sprites.carry, dropped)

    @abstractmethod
    def stats(self) -> Sequence[Stat]:
        """The figures for the title bar, beside the score and the clock."""

    @abstractmethod
    def _reset(self) -> None:
        """Forget selections, because the position has changed."""

    @abstractmethod
    def _perform(self, events: Sequence[Event]) -> float:
        """Start the sounds and effects of a move, and return how many seconds it takes."""

    @abstractmethod
    def _draw(
        self, frame: Frame, area: Box, controller: Controller | None, notes: Annotations
    ) -> None: ...


class _Gate(NamedTuple, Generic[V]):
    """Stands between a board and its controller, so that skipping a move never plays the next."""

    board: Board[V]
    controller: Controller

    def play(self, move: str) -> None:
        if not self.board.cut_short:
            self.controller.play(move)

    def refuse(self, reason: str) -> None:
        self.controller.refuse(reason)

    def draw_controls(self, frame: Frame, box: Box) -> None:
        self.controller.draw_controls(frame, box)


class Lift(NamedTuple):
    """The drag of a card. Wherever it ends, the card springs back unless a move sends it on."""

    sprites: Sprites
    carry: Carry
    dropped: Callable[[Point], object]

    def move(self, point: Point) -> None:
        self.carry.move(point)

    def drop(self, point: Point) -> None:
        self.cancel()
        self.dropped(self.carry.centre)

    def cancel(self) -> None:
        self.sprites.carry = None

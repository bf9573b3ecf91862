"""Plays Calculation with jobs, in as few presses as each kind of input allows."""

from collections.abc import Mapping

from game.core.cards import Card
from game.solitaires.calculation.rules import DRAW, HAND, TARGETS, TRANSFERS, WASTES
from game.solitaires.calculation.table.targets import target_id
from game.ui.kit.geometry import Point
from tools.playing.hands import routes_from_focus
from tools.playing.user import User

_KEYS = {
    **{"stock": "space", "hand": "f", "ladders": "j"},
    **dict(zip(map(str, TARGETS), "qwer", strict=True)),
    **dict(zip(map(str, WASTES), "123456", strict=True)),
}


class Hand:
    """It taps. Other kinds of input replace the steps that they make differently."""

    def __init__(self, user: User) -> None:
        self.user, self.table = user, user.app.stack.top

    @property
    def gestures(self):
        return self.table.board.gestures

    def play(self, move: str, jobs: Mapping[Card, int]) -> None:
        """Make a move, so that the cards have these `jobs` afterwards."""
        self.user.skip(0.3)
        for card, ladder in jobs.items():
            books = self.gestures.books
            if card in books.piles and books.ladders.get(card) != ladder:
                self.change(card, ladder)
        ladder = jobs.get(self.gestures.view.hand) if move.startswith("d-w") else None
        if ladder is not None and self.gestures.must_choose(ladder, move):
            self.hold(move, ladder)
        else:
            self.move(move)
        self.user.skip(0.3)

    def press(self, name: str) -> None:
        self.user.tap(name)

    def move(self, move: str) -> None:
        made = len(self.table.session.moves)
        for _ in range(3):
            self.press(self.table.board.next_tap(move))
            if len(self.table.session.moves) > made:
                return
        raise AssertionError(f"{move} was not made: {self.user.words}")

    def job(self, ladder: int) -> str:
        return target_id(TARGETS[ladder], self.gestures)

    def hold(self, move: str, ladder: int) -> None:
        self.press(self.job(ladder))
        self.move(move)

    def change(self, card: Card, ladder: int) -> None:
        self.user.tap("ladders", self.corner(card), str(TARGETS[ladder]))

    def corner(self, card: Card) -> Point:
        """Where a waste card has its tag."""
        box = next(pose.box for pose in self.table.board.sprites.poses if pose.card == card)
        return box.x + box.w * 0.8, box.y + 7


class Dragging(Hand):
    def move(self, move: str) -> None:
        if move == DRAW:
            self.press("stock")
            return
        source, target = TRANSFERS[move]
        top = self.gestures.view.top(source)
        box = next(pose.box for pose in self.table.board.sprites.poses if pose.card == top)
        self.user.drag("hand" if source == HAND else (box.cx, box.bottom - 9), str(target))

    def hold(self, move: str, ladder: int) -> None:
        self.user.drag(self.job(ladder), str(TRANSFERS[move][1]))

    def change(self, card: Card, ladder: int) -> None:
        self.user.drag(self.corner(card), str(TARGETS[ladder]))


class Keys(Hand):
    def press(self, name: str) -> None:
        self.user.press(_KEYS[name.removeprefix("job ")])

    def change(self, card: Card, ladder: int) -> None:
        self.press("ladders")
        while self.gestures.choice.picked != card:
            self.press(str(WASTES[self.gestures.books.piles[card]]))
        self.press(str(TARGETS[ladder]))


class Pad(Keys):
    def __init__(self, user: User) -> None:
        super().__init__(user)
        user.app.input.router.shows_focus = True

    def press(self, name: str) -> None:
        if name == "stock":
            self.user.press("pad x")
        else:
            self.user.press(*routes_from_focus(self.user)[name], "return")

    def hold(self, move: str, ladder: int) -> None:
        while not (self.gestures.job and self.gestures.job.ladder == ladder):
            self.user.press("pad x")
        self.move(move)


WAYS = {"taps": Hand, "drags": Dragging, "keys": Keys, "pad": Pad}

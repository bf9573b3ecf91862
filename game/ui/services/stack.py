"""The scenes that are open, one on top of another."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar


class Stacked(Protocol):
    def resumed(self) -> None: ...

    def close(self) -> None: ...


S = TypeVar("S", bound=Stacked)


class Stack(Generic[S]):
    def __init__(self, menu: Callable[[], S], changing: Callable[[Sequence[S]], object]) -> None:
        """`changing` is told of the new scenes just before they take the old ones' place."""
        self.scenes: list[S] = []
        self._menu, self._changing = menu, changing

    @property
    def top(self) -> S:
        """The scene that takes the input."""
        return self.scenes[-1]

    def push(self, scene: S) -> None:
        self.become([*self.scenes, scene])

    def replace(self, scene: S) -> None:
        self.become([*self.scenes[:-1], scene])

    def pop(self) -> None:
        self.become(self.scenes[:-1] or [self._menu()])

    def home(self, *above: S) -> None:
        """Leave every scene for the menu, with these on top of it."""
        self.become([self._menu(), *above])

    def become(self, scenes: list[S]) -> None:
        self._changing(scenes)
        leaving, self.scenes = [old for old in self.scenes if old not in scenes], scenes
        for scene in reversed(leaving):
            scene.close()
        self.top.resumed()

    def close(self) -> None:
        for scene in reversed(self.scenes):
            scene.close()

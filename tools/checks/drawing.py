"""Finds any state of a scene that changes as the scene is drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from game.ui import composer
from game.ui.boards.board import Board
from game.ui.kit.frame import Frame
from game.ui.kit.input.focus import Focus
from game.ui.kit.input.scroll import Scroll
from game.ui.scenes.scene import Scene

# A board notes what it has drawn and where, so that cards can fly from there.
_AS_DRAWN = {
    "sprites",
    "effects",
    "anchors",
    "_layout",
    "_notes",
    "_kept",
    "_drawn_loop",
    "_warmed",
}


def _places(owner: object, depth: int) -> Iterator[tuple[str, object]]:
    """How each focus, scroll and board stands, in an object and in the parts that it holds."""
    for name, value in getattr(owner, "__dict__", {}).items():
        if isinstance(value, Focus | Scroll):
            yield name, dict(vars(value))
        elif isinstance(value, Board):
            for inner in vars(value).keys() - _AS_DRAWN:
                part = vars(value)[inner]
                yield f"{name}.{inner}", (part, dict(getattr(part, "__dict__", {})))
        elif depth and name != "app" and type(value).__module__.startswith("game."):
            yield from ((f"{name}.{inner}", place) for inner, place in _places(value, depth - 1))


@contextmanager
def changes_while_drawing() -> Iterator[set[str]]:
    """Yields a set that fills with the names of whatever changed."""
    changed: set[str] = set()
    draw = composer._draw

    def watched(frame: Frame, scene: Scene) -> None:
        before = vars(scene) | dict(_places(scene, 2))
        draw(frame, scene)
        after = vars(scene) | dict(_places(scene, 2))
        names = [name for name, value in before.items() if after.get(name) != value]
        names += vars(scene).keys() - before.keys()
        changed.update(f"{type(scene).__name__}.{name}" for name in names)

    with patch.object(composer, "_draw", watched):
        yield changed

"""While one part of a screen moves, the other parts need not be described again."""

from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec

from game.ui.kit.frame import Frame
from game.ui.kit.input.targets import Action

P = ParamSpec("P")
_LISTS = ("items", "labels", "targets", "script", "scrolls")
_VALUES = ("default", "entry", "music", "commentary")


class _Part(NamedTuple):
    arguments: object
    additions: list[list[object]]  # To each of the lists.
    shortcuts: dict[str, Action]
    values: dict[str, object]


def steady(
    draw: Callable[Concatenate[Frame, P], object], frame: Frame, *args: P.args, **kwargs: P.kwargs
) -> None:
    """Call `draw`, or repeat what it did for the last frame if only time has passed since.

    Unlike `Frame.still`, it may read any state and add targets, since `redraw` ends the reuse.
    A part that moves is always drawn. It must not `cover` the frame.
    """
    part = frame.parts.get(draw)
    if isinstance(part, _Part) and part.arguments == (args, kwargs):
        for name, more in zip(_LISTS, part.additions, strict=True):
            getattr(frame, name).extend(more)
        frame.shortcuts.update(part.shortcuts)
        for name, value in part.values.items():
            setattr(frame, name, value)
        frame.repeats = True
        return
    lengths = [len(getattr(frame, name)) for name in _LISTS]
    values = {name: getattr(frame, name) for name in _VALUES}
    moving, shortcuts, frame.moving, frame.shortcuts = frame.moving, frame.shortcuts, False, {}
    draw(frame, *args, **kwargs)
    frame.parts[draw] = frame.moving or _Part(
        (args, kwargs),
        [getattr(frame, name)[length:] for name, length in zip(_LISTS, lengths, strict=True)],
        frame.shortcuts,
        {name: new for name, old in values.items() if (new := getattr(frame, name)) is not old},
    )
    frame.moving, frame.shortcuts = moving or frame.moving, shortcuts | frame.shortcuts

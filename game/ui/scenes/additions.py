"""What the solitaires add to the shared screens: ways in from the menu, and where they lead."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from game.ui.kit.layout import Part
    from game.ui.routes import Route, SetUp
    from game.ui.scenes.scene import Context, Scene


class Spot(Enum):
    """Where on the menu an entry goes."""

    GOLD = auto()  # As the next thing to do, unless a game is waiting to be continued.
    FRONT = auto()
    MORE = auto()
    TILE = auto()  # As a milestone on the solitaire's own tile, in place of its tagline.


class MenuEntry(NamedTuple):
    """Its label and its words are already translated."""

    spot: Spot
    id: str
    label: str
    icon: str
    action: Callable[[], object] | None
    words: str = ""
    share: float = 0  # How much of it is done.


class Additions(NamedTuple):
    menu: "Callable[[Context], Iterable[MenuEntry]]"  # Read each time that the menu is on top.
    openers: "Mapping[type[Route], Callable[[Context, Any], None]]"  # Each follows its own route.
    set_up: "Callable[[Context, SetUp], Scene] | None" = None  # In place of Custom.
    # Its tab on the page of progress. It is read from the store each time that the tab is shown.
    progress: "Callable[[Context], Part] | None" = None


ADDITIONS: dict[str, Callable[[], Additions]] = {}  # By game. The catalogue fills it.
COMPANIONS: dict[type, Callable[[], Any]] = {}  # By kind of rules: a subclass of `Companion`.


def additions() -> list[Additions]:
    return [load() for load in ADDITIONS.values()]

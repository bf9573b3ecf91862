"""How much of the game a run of the monkey or the soak has come to."""

import pkgutil
from collections.abc import Iterable, Iterator
from importlib import import_module

import game.solitaires
import game.ui.scenes
from game.core.rules import View
from game.match.match import Match
from game.ui.scenes.scene import Scene

_KIOSK = "game.ui.scenes.kiosk."


def mode_name(match: Match[View]) -> str:
    return f"{type(match.session.rules).__name__} {'race' if match.mode.ghost else match.mode.name}"


def _kinds(kind: type[Scene]) -> Iterator[type[Scene]]:
    for child in kind.__subclasses__():
        yield child
        yield from _kinds(child)


def unmet_scenes(met: Iterable[type[Scene]], of_kiosk: bool) -> str:
    """Among the kiosk's own scenes, or among all the others."""
    for package in (game.ui.scenes, game.solitaires):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    covered = {base for kind in met for base in kind.__mro__}
    unmet = set(_kinds(Scene)) - covered
    names = (kind.__name__ for kind in unmet if kind.__module__.startswith(_KIOSK) == of_kiosk)
    return ", ".join(sorted(names)) or "none"

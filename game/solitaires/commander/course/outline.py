"""Commander's stages, in order."""

from typing import TYPE_CHECKING, Any

from game.core.text import phrase
from game.course.stage import Stage
from game.solitaires.commander.rules import Commander

if TYPE_CHECKING:
    from game.course.tutor import Tutor


def _tutor() -> "type[Tutor[Any]]":
    from game.solitaires.commander.course.lessons import MarchTutor

    return MarchTutor


STAGES = (
    Stage(
        "Commander",
        phrase("Commander"),
        phrase("Fight, recruit and march on"),
        Commander.build("standard"),
        ("march-rules", "march-double", "march-keep"),
        _tutor,
        introduces=phrase("Commander"),
        icon="swords",
    ),
    Stage(
        "Siege",
        phrase("Siege"),
        phrase("Hold allies back to beat the boss"),
        Commander.build("siege"),
        ("siege-rules", "siege-margin", "siege-boss"),
        _tutor,
        introduces=phrase("Siege"),
        icon="flame",
    ),
)

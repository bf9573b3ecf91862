"""A stage of the course, in outline. Its lessons are loaded when wanted, for a quick launch."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.rules import AnyRules, View

if TYPE_CHECKING:
    from game.course.lessons import Lesson
    from game.course.tutor import Tutor


class Stage(NamedTuple):
    id: str  # Stored in the settings once the stage has been offered, so it never changes.
    title: str  # A `phrase`, like the summary.
    summary: str
    rules: AnyRules  # Of a game to try afterwards.
    lesson_ids: Sequence[str]
    tutor: "Callable[[], type[Tutor[Any]]]"  # Loads the one who has these lessons.
    # The name of the rules that it teaches to a beginner. It is offered before their first game.
    introduces: str = ""
    icon: str = "cards"
    replaced: Mapping[str, Sequence[str]] = {}  # By lesson: earlier ones whose stars it takes over.
    practise: bool = False  # It leads on to a game, and not to the next stage.
    later: bool = False  # It is for a player who has mastered the course, and is not part of it.

    @property
    def lessons(self) -> "list[Lesson[View]]":
        known = {lesson.id: lesson for lesson in self.tutor().lessons}
        return [known[name] for name in self.lesson_ids]

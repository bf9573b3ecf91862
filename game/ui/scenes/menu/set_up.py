"""Choosing what to play: a game's own few choices, with the rest behind Custom."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.core.rules import AnyRules
from game.core.text import tr
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Column, Drawn, Fill, Row, Sized
from game.ui.kit.widgets.buttons import Button, MainButton
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Text
from game.ui.scenes.additions import ADDITIONS
from game.ui.scenes.common.actions import help_button
from game.ui.scenes.menu.custom import Chosen, Custom
from game.ui.scenes.scene import Context, Scene


def set_up(app: Context, route: routes.SetUp) -> Scene:
    load = ADDITIONS.get(route.game)
    own = load().set_up if load else None
    return own(app, route) if own else Custom(app, _chosen(app, route))


def _chosen(app: Context, route: routes.SetUp) -> Chosen:
    if route.rules:
        return Chosen(route.rules)
    return Chosen(app.preferences.usual_rules(route.game), app.preferences.remember_rules)


class SetUp(Scene, ABC):
    """A solitaire's subclass has the few choices that most players want."""

    def __init__(self, app: Context, route: routes.SetUp) -> None:
        super().__init__(app)
        self.chosen, self.offered = _chosen(app, route), app.venue.rules_for(route.game)

    @classmethod
    def opening(cls, app: Context, route: routes.SetUp) -> Scene:
        """In a venue that offers none of the choices, Custom opens in its place."""
        scene = cls(app, route)
        return scene if scene.choices else scene._custom()

    @property
    @abstractmethod
    def choices(self) -> Sequence[AnyRules]: ...

    @abstractmethod
    def _draw_choices(self, frame: Frame, box: Box, chosen: AnyRules) -> None:
        """`chosen` may be none of the choices."""

    def _custom(self) -> Custom:
        return Custom(self.app, self.chosen)

    def _customise(self) -> None:
        self.app.stack.push(self._custom())

    def _play(self) -> None:
        self.app.open(routes.NewGame(self.chosen.rules))

    def draw(self, frame: Frame) -> None:
        app, rules = self.app, self.chosen.rules
        tools = [help_button(app, rules)]
        room = page(frame, tr(rules.title), self.back, tools, 560 if frame.portrait else 1120, 540)
        note = Text(tr("Your custom game: {rules}", rules=rules.caption))
        custom = Button("custom", tr("Custom"), self._customise, "settings", keys="c")
        play = MainButton(Button("play", tr("Play"), self._play, "play"))
        Column(
            Column(Drawn(self._draw_choices, rules), None if rules in self.choices else note),
            Sized(Row(Fill(custom, 38), Fill(play, 62)), w=520),
            gap=24 if frame.roomy else 12,
        ).draw(frame, room.at_most(room.w, 820))

"""The narrator's screens as AccessKit's tree, and its requests as the game's input."""

from itertools import count

import accesskit
import pygame
from accesskit import Action, ActionRequest, Live, Rect, Toggled, Tree, TreeUpdate

from game.core.text import language
from game.ui.app import App
from game.ui.kit.input.events import Reached
from game.ui.kit.input.targets import Role
from game.ui.reading.description import Control, Node
from game.ui.reading.narrator import Narrator

_WINDOW = 0
_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.RADIO: accesskit.Role.RADIO_BUTTON,
    Role.SWITCH: accesskit.Role.SWITCH,
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.FIGURE: accesskit.Role.IMAGE,
}
_SLIDING = (Action.INCREMENT, Action.DECREMENT, Action.SET_VALUE)


class ReaderTree:
    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window, self._narrator = app, window, Narrator(app)
        self._numbering = count(_WINDOW + 1)
        self._scene: object = None
        self._numbers: dict[str | int, int] = {}  # By a control's id, or a line's place.
        self._published: dict[int, Node] = {}
        self._announcement: list[int] = []
        self._sent: object = None
        self._begun = False

    def update(self) -> TreeUpdate | None:
        """Only what has changed."""
        screen = self._narrator.look()
        if screen is None:
            return None
        if self._app.scene is not self._scene:  # So that a reader names the focus on a new screen.
            self._scene, self._numbers = self._app.scene, {}
        lines = count()
        names = [node.id if isinstance(node, Control) else next(lines) for node in screen.nodes]
        self._numbers = {name: self._numbers.get(name) or next(self._numbering) for name in names}
        nodes = {self._numbers[name]: node for name, node in zip(names, screen.nodes, strict=True)}
        sent = list(nodes.items()), screen.focus
        if sent == self._sent and not screen.announcement:
            return None
        update = TreeUpdate(self._numbers[screen.focus] if screen.focus else _WINDOW)
        if not self._begun:
            update.tree = Tree(_WINDOW)
        for number, node in nodes.items():
            if node != self._published.get(number):
                update.nodes.append((number, _built(node)))
        if screen.announcement:  # A new node each time, or the same words twice would be silent.
            self._announcement = [next(self._numbering)]
            update.nodes.append((self._announcement[0], _announcing(screen.announcement)))
        update.nodes.append((_WINDOW, self._root([*nodes, *self._announcement])))
        self._published, self._sent, self._begun = nodes, sent, True
        return update

    def _root(self, children: list[int]) -> accesskit.Node:
        root = accesskit.Node(accesskit.Role.WINDOW)
        root.set_label(self._window.title)
        root.set_language(language().code.replace("_", "-"))
        root.set_children(children)
        return root

    def read(self, request: ActionRequest) -> Reached | None:
        """A request may have been on its way while the screen changed."""
        control = self._published.get(request.target)
        if not isinstance(control, Control):
            return None
        if request.action == Action.SET_VALUE:  # How Linux's readers step a slider.
            change = request.data[1] - round(100 * (control.share or 0))
            return Reached(control.id, steps=(change > 0) - (change < 0))
        steps = (request.action == Action.INCREMENT) - (request.action == Action.DECREMENT)
        return Reached(control.id, request.action == Action.CLICK, steps)


def _announcing(words: str) -> accesskit.Node:
    built = accesskit.Node(accesskit.Role.LABEL)
    built.set_value(words)
    built.set_live(Live.POLITE)
    return built


def _built(node: Node) -> accesskit.Node:
    if isinstance(node, Control):
        built = _control(node)
    else:
        built = accesskit.Node(accesskit.Role.LABEL)
        built.set_value(node.words)
    built.set_bounds(Rect(node.box.x, node.box.y, node.box.right, node.box.bottom))
    return built


def _control(control: Control) -> accesskit.Node:
    built = accesskit.Node(_ROLES[control.role])
    built.set_author_id(control.id)
    built.set_label(control.label)
    if control.value:
        built.set_description(control.value)
    if control.key:
        built.set_keyboard_shortcut(control.key)
    if control.on is not None:
        built.set_toggled(Toggled.TRUE if control.on else Toggled.FALSE)
    if control.share is not None:
        built.set_min_numeric_value(0)
        built.set_max_numeric_value(100)
        built.set_numeric_value(round(100 * control.share))
        built.set_numeric_value_step(1)
    for action in (Action.FOCUS, Action.CLICK, *_SLIDING * (control.role is Role.SLIDER)):
        built.add_action(action)
    return built

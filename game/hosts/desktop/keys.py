"""Gives keys and game-pad buttons one set of names, such as `left`, `ctrl+z` and `pad x`."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.hosts.desktop.keyboard import read_key
from game.ui.kit.input.events import Key, Signal

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "return",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_BACK: "pad back",
    pygame.CONTROLLER_BUTTON_START: "pad start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
# The stick must come well back before it counts again, or a thumb at the edge would stutter.
_STICK_ON, _STICK_OFF = 20_000, 12_000


class Keys:
    def __init__(self) -> None:
        self._pads: list[controller.Controller] = []
        self._leaning: dict[int, str] = {}

    def open_pads(self) -> None:
        # Play goes on without a pad that will not open.
        with suppress(pygame.error, RuntimeError):
            controller.init()
            pads = []
            for number in filter(controller.is_controller, range(controller.get_count())):
                with suppress(pygame.error):
                    pads.append(controller.Controller(number))
            self._pads = pads

    def read(self, event: pygame.Event) -> Key | Signal | None:
        match event.type:
            case pygame.KEYDOWN:
                return read_key(event)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return Key(_BUTTONS[event.button])
            case pygame.KEYUP | pygame.CONTROLLERBUTTONUP:
                return Signal.KEY_RELEASED
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._lean(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.open_pads()
                return Signal.KEY_RELEASED
        return None

    def _lean(self, axis: int, value: int) -> Key | Signal | None:
        way = _AXES[axis][value > 0]
        if abs(value) > _STICK_ON and self._leaning.get(axis) != way:
            self._leaning[axis] = way
            return Key(way)
        if abs(value) < _STICK_OFF and self._leaning.pop(axis, ""):
            return Signal.KEY_RELEASED
        return None

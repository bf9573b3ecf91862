"""Gives keys and game-pad buttons one set of names, such as `left`, `ctrl+z` and `pad x`."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.hosts.stick import Stick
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
_AXES = {pygame.CONTROLLER_AXIS_LEFTX: 0, pygame.CONTROLLER_AXIS_LEFTY: 1}
_FULL_LEAN = 32_768


class Keys:
    def __init__(self) -> None:
        self._pads: list[controller.Controller] = []
        self._stick = Stick()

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
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return Key(_BUTTONS[event.button])
            case pygame.KEYUP | pygame.CONTROLLERBUTTONUP:
                return Signal.KEY_RELEASED
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._stick.lean(_AXES[event.axis], event.value / _FULL_LEAN)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.open_pads()
                return Signal.KEY_RELEASED
        return None

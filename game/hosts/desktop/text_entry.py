"""Lets dead keys and input methods type, but only while a field wants them to."""

import pygame

from game.hosts.desktop.display import Display
from game.ui.kit.geometry import Box
from game.ui.kit.input.events import Key, Typed


class TextEntry:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._field: Box | None = None
        self._composing = False

    def follow(self, field: Box | None) -> None:
        if field == self._field:
            return
        self._field, self._composing = field, False
        if field is None:
            pygame.key.stop_text_input()
            return
        scale = self._display.window.size[0] / self._display.canvas.width
        pygame.key.set_text_input_rect([round(length * scale) for length in field])
        pygame.key.start_text_input()

    def read(self, event: pygame.Event) -> Typed | None:
        if self._field is None:
            return None
        finished = event.type == pygame.TEXTINPUT
        self._composing = bool(event.text) and not finished
        return Typed(event.text, finished)

    def takes(self, key: Key) -> bool:
        """Whether a key is the input method's, or will come again as text."""
        return self._field is not None and (self._composing or bool(key.text))

"""What every format provides, and the simplest of them."""

from abc import ABC, abstractmethod
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from game.hosts.desktop.film.soundtrack import Soundtrack
from game.ui.kit.geometry import Size


class Encoder(ABC):
    """Writes each frame as it comes, so that a long film needs no more memory than a short one."""

    rate = 0  # Frames a second, or none for a single picture.

    def __init__(self, path: Path, size: Size) -> None:
        self.path, self.size = path, size

    @staticmethod
    def fit(size: Size) -> Size:
        """The nearest size that the format can hold."""
        return size

    @abstractmethod
    def add(self, canvas: Surface, changed: bool) -> None: ...

    def finish(self, soundtrack: Soundtrack) -> None:  # noqa: B027
        """Complete the file."""

    def close(self) -> None:  # noqa: B027
        """Let go of the file, whether or not it is complete."""


def as_image(canvas: Surface) -> Image.Image:
    return Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))


class Png(Encoder):
    def add(self, canvas: Surface, changed: bool) -> None:
        as_image(canvas).save(self.path, "PNG")

"""Paints a venue's own pictures."""

import io

import pygame
from PIL import Image, ImageOps
from pygame import Surface

from game.ui.kit.pictures import Photo


def photo(picture: Photo) -> Surface:
    with Image.open(io.BytesIO(picture.data)) as whole:
        fitted = ImageOps.fit(whole, picture.size).convert("RGBA")
    return pygame.image.frombytes(fitted.tobytes("raw", "BGRA"), picture.size, "BGRA")

"""Shows only the changed parts of a window. SDL can, but `pygame.Window` does not offer it."""

import ctypes
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

Update = Callable[[Sequence[Rect]], object]


def updater(window: pygame.Window) -> Update:
    """On X11, copying a whole window takes longer than drawing it. Others show all of it."""

    def whole(patches: Sequence[Rect]) -> None:
        window.flip()

    if pygame.display.get_driver() != "x11":
        return whole
    try:
        # A symbol sought through one of pygame's modules comes from the SDL that it has loaded.
        sdl = ctypes.CDLL(pygame.display.__file__)
        find, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return whole
    find.restype = ctypes.c_void_p

    def partly(patches: Sequence[Rect]) -> None:
        rects = (ctypes.c_int * (4 * len(patches)))(*(n for patch in patches for n in patch))
        update(ctypes.c_void_p(find(window.id)), rects, len(patches))

    return partly

"""What X11 can do for a window, and `pygame.Window` does not offer."""

import ctypes
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread

import pygame
from pygame import Rect


class X11Window:
    def __init__(self, window: pygame.Window) -> None:
        # A symbol sought through one of pygame's modules comes from the SDL that it has loaded.
        self._sdl = ctypes.CDLL(pygame.display.__file__)
        self._sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        self._id = window.id
        self.dpi = _desktop_dpi()
        # Going full screen, SDL waits 0.1 s to show a window. Meanwhile the game can load.
        self.showing = Thread(target=self._sdl.SDL_ShowWindow, args=[self._window], name="window")

    @property
    def _window(self) -> ctypes.c_void_p:
        return ctypes.c_void_p(self._sdl.SDL_GetWindowFromID(self._id))

    def update(self, patches: Sequence[Rect]) -> None:
        """Copying the whole window would take longer than drawing it."""
        rects = (ctypes.c_int * (4 * len(patches)))(*(n for patch in patches for n in patch))
        self._sdl.SDL_UpdateWindowSurfaceRects(self._window, rects, len(patches))


def _desktop_dpi() -> float | None:
    """The `Xft.dpi` that desktops set. SDL gives the panel's own instead, which is often false."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype, xlib.XGetDefault.restype = ctypes.c_void_p, ctypes.c_char_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        return None
    setting = xlib.XGetDefault(display, b"Xft", b"dpi")
    xlib.XCloseDisplay(display)
    with suppress(TypeError, ValueError):
        return float(setting) if float(setting) > 0 else None
    return None


def under_x11(window: pygame.Window) -> X11Window | None:
    try:
        return X11Window(window) if pygame.display.get_driver() == "x11" else None
    except (OSError, AttributeError):  # A build of pygame that keeps SDL's symbols to itself.
        return None

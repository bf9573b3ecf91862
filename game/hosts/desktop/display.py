"""The window, and the canvas that is turned and scaled to fill it."""

import locale
import os
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.core.errors import LongOddsError
from game.hosts.desktop.painting.shapes import opaque
from game.hosts.desktop.partial_update import updater
from game.resources import ASSETS
from game.ui.kit.geometry import Point, Size, clamp

TITLE = "Long Odds"
_SMALLEST = (320, 320)
_USUAL_CHANNELS = (0xFF0000, 0xFF00, 0xFF)  # Drawing on any others misses the fast blitters.


class DisplayError(LongOddsError):
    pass


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "longodds")
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "longodds")
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("no display was found")
    if driver == "x11":
        # X11 can show a surface directly, which beats a trip through software OpenGL. Wayland,
        # KMSDRM and macOS cannot, and with this hint they would have no surface at all.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _name_plainly(window: pygame.Window) -> None:
    """In a UTF-8 locale, SDL gives an X11 title a type that tools such as xdotool cannot read."""
    usual = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C")
    window.title = ""  # SDL ignores a title that has not changed.
    window.title = TITLE
    locale.setlocale(locale.LC_CTYPE, usual)


class Display:
    def __init__(
        self,
        windowed: Size | None = None,
        fullscreen: bool = False,
        rotation: int = 0,
        render_scale: float = 1.0,
    ) -> None:
        """`rotation` turns picture and touch clockwise."""
        self.rotation = rotation
        self.fullscreen = fullscreen
        self._render_scale = render_scale
        self._canvas: Surface | None = None
        try:
            _start_video()
            desktop = pygame.display.get_desktop_sizes()[0]
            size = windowed or (desktop[0] * 3 // 4, desktop[1] * 3 // 4)
            # SDL puts a window back where it was, but one that opens full screen has no such place.
            self._first_size = size if fullscreen else None
            self.window = pygame.Window(
                TITLE,
                desktop if fullscreen else size,
                fullscreen_desktop=self.fullscreen,
                resizable=True,
                allow_high_dpi=True,
            )
            if pygame.display.get_driver() == "x11":
                _name_plainly(self.window)
            self.window.minimum_size = _SMALLEST
            self.window.set_icon(pygame.image.load(ASSETS / "icon" / "longodds.png"))
            self.window.get_surface()
            # Or an input method, as for Japanese, would take the letter keys for itself.
            pygame.key.stop_text_input()
        except pygame.error as error:
            raise DisplayError(f"cannot open a window: {error}") from None
        self._update = updater(self.window)

    @property
    def refresh_rate(self) -> int:
        return int(clamp(pygame.display.get_desktop_refresh_rates()[0], 60, 144))

    @property
    def canvas(self) -> Surface:
        """What scenes are painted on: the window itself, when that can be."""
        screen = self.window.get_surface()
        usual = screen.get_bitsize() == 32 and screen.get_masks()[:3] == _USUAL_CHANNELS
        if usual and not self.rotation and self._render_scale == 1:
            return screen
        width, height = (max(1, round(side * self._render_scale)) for side in screen.size)
        size = (height, width) if self.rotation % 180 else (width, height)
        if self._canvas is None or self._canvas.size != size:
            self._canvas = opaque(size)
        return self._canvas

    def present(self, patches: Sequence[Rect]) -> None:
        """Show the parts of the canvas that have changed."""
        screen, canvas = self.window.get_surface(), self.canvas
        if self._render_scale != 1:  # Patches scaled one by one would leave seams.
            patches = [screen.blit(pygame.transform.scale(self._turned(canvas), screen.size))]
        elif canvas is not screen:
            patches = [
                screen.blit(self._turned(canvas.subsurface(patch)), self._place(patch, canvas.size))
                for patch in patches
            ]
        self._update(patches)

    def _turned(self, picture: Surface) -> Surface:
        return pygame.transform.rotate(picture, -self.rotation) if self.rotation else picture

    def _place(self, patch: Rect, size: Size) -> Rect:
        """Where a patch of the canvas lies in the window."""
        for _ in range(self.rotation // 90):
            patch, size = Rect(size[1] - patch.bottom, patch.x, patch.h, patch.w), size[::-1]
        return patch

    def to_canvas(self, fraction: Point) -> Point:
        """From fractions of the window to pixels of the canvas. HiDPI needs no more than this."""
        x, y = fraction
        for _ in range(self.rotation // 90):
            x, y = y, 1 - x
        width, height = self.canvas.size
        return x * width, y * height

    def toggle_fullscreen(self) -> None:
        if self.fullscreen:
            self.window.set_windowed()
            if self._first_size:
                self.window.size, self._first_size = self._first_size, None
                self.window.position = pygame.WINDOWPOS_CENTERED
        else:
            self.window.set_fullscreen(desktop=True)
        self.fullscreen = not self.fullscreen

    def close(self) -> None:
        self.window.destroy()

"""The window, and the canvas that is turned and scaled to fill it."""

import ctypes
import locale
import os
import sys
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.core.axes import TURNS, Axes
from game.core.errors import LongOddsError
from game.hosts.desktop.painting.shapes import opaque
from game.hosts.desktop.screen_reader import EARLY_DRIVERS, ScreenReader
from game.hosts.desktop.x11 import under_x11
from game.resources import ASSETS
from game.ui.kit.geometry import Point, Size, clamp

TITLE = "Long Odds"
_SMALLEST = (320, 320)
_TALLEST = 0.92  # Of the desktop, which leaves room for a title and a task bar.
_USUAL_DPI = 96
_USUAL_CHANNELS = (0xFF0000, 0xFF00, 0xFF)  # Drawing on any others misses the fast blitters.


class DisplayError(LongOddsError):
    pass


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # The input method draws its own candidates.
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
    if driver == "KMSDRM":  # With no compositor, pages would be flipped in mid-scan, and tear.
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")


def _window_size(remembered: Sequence[int], desktop: Size) -> Size:
    """The size that the window last had, made smaller in the same shape if it no longer fits."""
    if not remembered:
        return desktop[0] * 3 // 4, desktop[1] * 3 // 4
    width, height = remembered
    scale = min(1, desktop[0] / width, desktop[1] * _TALLEST / height)
    return max(_SMALLEST[0], round(width * scale)), max(_SMALLEST[1], round(height * scale))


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
        remembered: Sequence[int] = (),
        wait: bool = True,
    ) -> None:
        """`rotation` turns picture and touch clockwise. `windowed` wins over `remembered`.

        Without `wait`, only `size` and `density` may be read until `wait_until_shown` is called.
        """
        self.rotation = rotation
        self.touch_axes = Axes()
        self.fullscreen = fullscreen
        self._render_scale = render_scale
        self._canvas: Surface | None = None
        try:
            _start_video()
            desktop = pygame.display.get_desktop_sizes()[0]
            self.windowed_size = windowed or _window_size(remembered, desktop)
            # SDL puts a window back where it was, but one that opens full screen has no such place.
            self._placed = not fullscreen
            self.window = pygame.Window(
                TITLE,
                desktop if fullscreen else self.windowed_size,
                fullscreen_desktop=self.fullscreen,
                resizable=True,
                allow_high_dpi=True,
                hidden=True,
            )
            self.reader = ScreenReader(self.window)
            if pygame.display.get_driver() in EARLY_DRIVERS:
                self.reader.connect()
            self._x11 = under_x11(self.window)
            if pygame.display.get_driver() == "x11":
                _name_plainly(self.window)
            self.window.minimum_size = _SMALLEST
            self.window.set_icon(pygame.image.load(ASSETS / "icon" / "longodds.png"))
            if not self._x11:
                self.window.show()
            self._first_size: Size | None = self.canvas.size
            self.density = self._scaling()
            # Or an input method, as for Japanese, would take the letter keys for itself.
            pygame.key.stop_text_input()
        except pygame.error as error:
            raise DisplayError(f"cannot open a window: {error}") from None
        self._size = self.window.size
        if self._x11:
            self._x11.showing.start()
        if wait:
            self.wait_until_shown()

    def wait_until_shown(self) -> None:
        if self._x11:
            self._x11.showing.join()
        self._first_size = None

    @property
    def size(self) -> Size:
        """Of the canvas."""
        return self._first_size or self.canvas.size

    def _scaling(self) -> float:
        """Windows and X11 size a window in pixels, and macOS and Wayland in points."""
        window = self.window
        if sys.platform == "win32" and pygame.display.get_driver() == "windows":
            return ctypes.windll.user32.GetDpiForWindow(ctypes.c_void_p(window.handle)) / _USUAL_DPI
        if self._x11 and self._x11.dpi:
            return self._x11.dpi / _USUAL_DPI
        return window.get_surface().width / window.size[0]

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
        if self._x11:
            self._x11.update(patches)
        else:
            self.window.flip()

    def _turned(self, picture: Surface) -> Surface:
        return pygame.transform.rotate(picture, -self.rotation) if self.rotation else picture

    def _place(self, patch: Rect, size: Size) -> Rect:
        """Where a patch of the canvas lies in the window."""
        for _ in range(self.rotation // 90):
            patch, size = Rect(size[1] - patch.bottom, patch.x, patch.h, patch.w), size[::-1]
        return patch

    def to_canvas(self, fraction: Point) -> Point:
        """From fractions of the window to pixels of the canvas. HiDPI needs no more than this."""
        x, y = TURNS[self.rotation].apply(self.touch_axes.apply(fraction))
        width, height = self.canvas.size
        return x * width, y * height

    def toggle_fullscreen(self) -> None:
        """SDL ignores a request for what it believes is so, and so is first told the truth."""
        if self.fullscreen:
            self.window.set_fullscreen(desktop=True)
            self.window.set_windowed()
            if not self._placed:
                self._placed = True
                self.window.size = self.windowed_size
                self.window.position = pygame.WINDOWPOS_CENTERED
        else:
            self.window.set_windowed()
            self.window.set_fullscreen(desktop=True)
        self.fullscreen = not self.fullscreen

    # A new size or place is all that SDL reports when a window manager switches full screen.

    def resized(self) -> None:
        before, self._size = self._size, self.window.size
        self.density = self._scaling()
        if self._size != before:
            self._follow(self._size in pygame.display.get_desktop_sizes())
            if not self.fullscreen:
                self.windowed_size = self._size

    def moved(self, place: tuple[int, int]) -> bool:
        """Says whether full screen or the scaling changed, as either can with no change of size."""
        was = self.fullscreen, self.density
        self.density = self._scaling()
        if not self._placed and self._size in pygame.display.get_desktop_sizes():
            self._follow(place == self.window.position)  # Which SDL holds at the screen's corner.
        return (self.fullscreen, self.density) != was

    def _follow(self, fills_screen: bool) -> None:
        if pygame.display.get_driver() != "cocoa":  # A Mac's full screen stops short of the notch.
            self.fullscreen = fills_screen

    def close(self) -> None:
        self.wait_until_shown()
        self.reader.close()
        self.window.destroy()

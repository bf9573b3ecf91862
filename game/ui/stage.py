"""Turns the stack of scenes into pixels, with the fade between scenes and notices on top."""

from collections import deque
from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from game.hosts.desktop.display import Display
from game.hosts.desktop.painting.cache import fit_cache_to
from game.hosts.desktop.painting.compositor import Compositor, Item
from game.ui.kit.art.shapes import opaque
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action
from game.ui.kit.motion import LONG_AGO
from game.ui.kit.theme import CLEAR, CREAM, GOLD, INK, WHITE
from game.ui.scenes.scene import Scene

_FADE_SECONDS = 0.22
_BANDS, _SOFT_BANDS = 40, 10
_DIMMING = 0.72
_MOST_NOTICES = 6


class Stage:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._compositor = Compositor()
        self._canvas: Surface | None = None
        self._size = (0, 0)
        self._outgoing: Surface | None = None
        self._fade_began = LONG_AGO
        self._notices: deque[str] = deque()
        self._notice_ends: float | None = None
        self._last: Frame | None = None
        self._beneath: tuple[object, Surface] | None = None
        self._chores: deque[Action] = deque()

    @property
    def stale(self) -> bool:
        """Whether the window has changed under the last picture."""
        canvas = self._display.canvas
        return canvas is not self._canvas or canvas.size != self._size

    def invalidate(self) -> None:
        self._canvas = None

    def fade(self, now: float) -> None:
        """Let what is on screen melt into whatever is drawn next."""
        if not self.stale and now != self._fade_began:
            self._outgoing, self._fade_began = self._display.canvas.copy(), now

    def notify(self, words: str) -> None:
        if words not in self._notices and len(self._notices) < _MOST_NOTICES:
            self._notices.append(words)

    def age_notices(self, seconds: float) -> bool:
        """Give each notice time to be read, and say whether the one on show has changed."""
        if self._notice_ends is None and self._notices:
            self._notice_ends = seconds + 2 + len(self._notices[0]) / 18
            return True
        if self._notice_ends is not None and seconds >= self._notice_ends:
            self._notices.popleft()
            self._notice_ends = None
            return True
        return False

    def compose(self, frame: Frame, scenes: Sequence[Scene], shows_focus: bool) -> None:
        if self._last:
            frame.follow(self._last)
        self._last = frame
        if scenes[-1].overlay:
            self._draw_beneath(frame, scenes[:-1])
        else:
            self._beneath = None
        scenes[-1].draw(frame)
        focused = scenes[-1].focus.find(frame.targets, frame.default)
        if shows_focus and focused and focused.visible.area:
            frame.panel(focused.visible.inset(-1.5), CLEAR, INK, 13, 2)
            frame.panel(focused.visible.inset(-4), CLEAR, WHITE, 15, 3)
        if self._notices:
            _draw_notice(frame, self._notices[0])
        if frame.chores:  # Older ones go, or a screen that is never idle would hoard them.
            self._chores = deque(frame.chores)

    def _draw_beneath(self, frame: Frame, scenes: Sequence[Scene]) -> None:
        """What lies under an overlay stands still, so it is flattened into one picture."""
        key = tuple(scenes), tuple(frame.pixels), frame.settings
        if self._beneath is None or self._beneath[0] != key:
            under = Frame(Rect((0, 0), frame.pixels.size), frame.now, frame.settings)
            bottom = max(place for place, scene in enumerate(scenes) if not scene.overlay)
            for scene in scenes[bottom:]:
                scene.draw(under)
                under.cover(_DIMMING)
            self._beneath = key, opaque(frame.pixels.size)
            Compositor().paint(self._beneath[1], under.items)
        frame.image(self._beneath[1], frame.box.centre)

    def show(self, frame: Frame) -> bool:
        canvas = self._display.canvas
        if self.stale:
            self._canvas, self._size, self._outgoing = canvas, canvas.size, None
            self._compositor.forget()
            fit_cache_to(canvas.size)
        items = frame.items
        if self._outgoing:
            swept = frame.progress(self._fade_began, _FADE_SECONDS)
            items = [*items, *_bands(self._outgoing, swept)]
            self._outgoing = self._outgoing if swept < 1 else None
        patches = self._compositor.paint(canvas, items)
        if patches:
            self._display.present(patches)
        return bool(patches)

    def do_a_chore(self) -> None:
        if self._chores:
            self._chores.popleft()()


def _bands(old: Surface, swept: float) -> Iterator[Item]:
    """The old picture, dissolving from the top. Blending all of it at once is too slow at 4K."""
    front = 1 + swept * (_BANDS + _SOFT_BANDS)
    for band in range(_BANDS):
        top, bottom = (old.height * edge // _BANDS for edge in (band, band + 1))
        opacity = min(1.0, (band + _SOFT_BANDS - front) / _SOFT_BANDS)
        if opacity > 0:
            yield Item(old, 0, 0, (0, top, old.width, bottom - top), round(255 * opacity))


def _draw_notice(frame: Frame, words: str) -> None:
    width = min(frame.box.w - 24, 560, frame.text_width(words, 17) + 34)
    height = min(frame.paragraph_height(words, width - 28), 110) + 18
    box = Box(frame.box.cx - width / 2, 62, width, height)
    frame.panel(box, CREAM, GOLD, line=2)
    frame.paragraph(words, box.inset(14, 8), colour=INK, align="centre")

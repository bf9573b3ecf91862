"""Sound effects and music. With no working device, the game is simply silent."""

import time
from collections.abc import Callable

import pygame

from game.resources import ASSETS

_RETRY_SECONDS = 60.0
_FADE_IN_MS = 800


class Audio:
    def __init__(
        self, muted: bool = False, report: Callable[[str], object] = lambda _: None
    ) -> None:
        """`report` hears why sound has failed, and that it is back, once for each change."""
        self.muted = muted
        self._report, self._trouble = report, ""
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._music: tuple[str | None, float] = None, 0
        self._retry_at = 0.0

    def play(self, name: str, volume: float) -> None:
        if self.muted or volume <= 0 or time.monotonic() < self._retry_at:
            return
        if not self.open():
            return
        try:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._sounds[name].set_volume(volume**2)  # Nearer to how loudness is heard.
            self._sounds[name].play()
        except pygame.error as error:
            self._fail(error)
        else:
            self._note("")

    def loop(self, music: str | None, volume: float) -> None:
        music = music if volume > 0 and not self.muted else None
        playing, wanted = self._music[0], (music, volume if music else 0)
        if wanted == self._music or time.monotonic() < self._retry_at or not self.open():
            return
        self._music = wanted
        try:
            pygame.mixer.music.set_volume(volume**2)
            if not music:
                pygame.mixer.music.unload()
            elif music != playing:
                pygame.mixer.music.load(ASSETS / "music" / f"{music}.wav")
                pygame.mixer.music.play(-1, fade_ms=_FADE_IN_MS)
        except pygame.error as error:
            self._fail(error)

    def open(self) -> bool:
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(44100, buffer=1024)
                pygame.mixer.set_num_channels(16)
        except pygame.error as error:
            self._fail(error)
            return False
        return True

    def _fail(self, error: pygame.error) -> None:
        self.close()
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        self._note(f"No sound: {error}")

    def _note(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._report(trouble or "Sound is back")
        self._trouble = trouble

    def close(self) -> None:
        """Let go of the device. The next sound opens whichever one is there by then."""
        self._sounds.clear()
        self._music = None, 0
        self._retry_at = 0.0
        pygame.mixer.quit()

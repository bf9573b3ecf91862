"""Sound effects. With no working device, the game is simply silent."""

import time

import pygame

from game.resources import ASSETS

_RETRY_SECONDS = 60.0


class Audio:
    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._retry_at = 0.0

    def play(self, name: str, volume: float) -> None:
        if self.muted or volume <= 0 or time.monotonic() < self._retry_at:
            return
        try:
            self.open()
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
            self._sounds[name].set_volume(volume**2)  # Nearer to how loudness is heard.
            self._sounds[name].play()
        except pygame.error:
            self.close()
            self._retry_at = time.monotonic() + _RETRY_SECONDS

    def open(self) -> None:
        if not pygame.mixer.get_init():
            pygame.mixer.init(44100, buffer=1024)
            pygame.mixer.set_num_channels(16)

    def close(self) -> None:
        """Let go of the device. The next sound opens whichever one is there by then."""
        self._sounds.clear()
        self._retry_at = 0.0
        pygame.mixer.quit()

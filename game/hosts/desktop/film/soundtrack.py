"""What a film's boards would have played aloud, mixed a second at a time."""

import wave
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.resources import ASSETS

RATE = 44_100
_MUSIC_GAIN = 0.7


@cache
def _samples(folder: str, name: str) -> NDArray[np.float32]:
    with wave.open(str(ASSETS / folder / f"{name}.wav")) as file:
        stored = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        times = np.arange(0, len(stored), file.getframerate() / RATE)
    return np.asarray(np.interp(times, np.arange(len(stored)), stored), np.float32)


class Soundtrack:
    def __init__(self) -> None:
        self._sounds: dict[int, list[tuple[int, str]]] = {}  # By the second in which each starts.
        self._music: list[tuple[int, str | None]] = [(0, None)]  # Each change, by its second.

    def play(self, seconds: float, sound: str) -> None:
        second, sample = divmod(round(seconds * RATE), RATE)
        self._sounds.setdefault(second, []).append((sample, sound))

    def loop(self, seconds: float, music: str | None) -> None:
        if music != self._music[-1][1]:
            self._music.append((round(seconds), music))

    def mix(self, seconds: float) -> Iterator[bytes]:
        """Mono 16-bit samples, fading out at the end."""
        ringing = np.zeros(4 * RATE, np.float32)  # Longer than a second and any sound.
        for second in range(int(seconds) + 1):
            for sample, name in self._sounds.get(second, ()):
                sound = _samples("sounds", name)
                ringing[sample : sample + len(sound)] += sound
            now, ringing = ringing[:RATE], np.pad(ringing[RATE:], (0, RATE))
            since, music = next(change for change in reversed(self._music) if change[0] <= second)
            if music:
                places = (second - since) * RATE + np.arange(RATE)
                now += _MUSIC_GAIN * _samples("music", music).take(places, mode="wrap")
            left = seconds - second - np.arange(RATE) / RATE
            yield (now * left.clip(0, 1)).clip(-32767, 32767)[left > 0].astype("<i2").tobytes()

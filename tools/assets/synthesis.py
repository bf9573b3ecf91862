"""The instruments that the sounds and the music are made with."""

import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100  # The mixer's own rate, so that nothing is resampled.

# A timbre is its partials, as (multiple of the pitch, strength). Higher ones die sooner.
Timbre = Sequence[tuple[float, float]]
WOOD: Timbre = ((1, 1), (2, 0.2), (4, 0.12))
CHIME: Timbre = ((1, 1), (2, 0.4), (3, 0.16), (4, 0.06))
REED: Timbre = ((1, 1), (3, 0.33), (5, 0.16), (7, 0.07))
HORN: Timbre = ((1, 1), (1.004, 0.4), (2, 0.8), (3, 0.6), (4, 0.35), (5, 0.2), (6, 0.1))
STEEL: Timbre = ((1, 1), (1.47, 0.8), (2.09, 0.7), (2.76, 0.5), (3.9, 0.3), (5.4, 0.15))


def _clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _shaped(signal: Signal, attack: float) -> Signal:
    """Rise from silence and return to it, so that no layer starts or ends with a click."""
    time = _clock(len(signal) / RATE)
    rise = np.minimum(time / attack, 1)
    fall = np.minimum((time[-1] - time) / (0.4 * time[-1]), 1)
    envelope: Signal = (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return signal * envelope


def note(
    pitch: float, seconds: float, timbre: Timbre = CHIME, slide: float = 0, attack: float = 0.004
) -> Signal:
    """A struck note, which may slide by some semitones as it fades."""
    time = _clock(seconds)
    age = time / seconds
    hertz = 440 * 2 ** ((pitch - 69 + slide * (1 - np.exp(-4 * age))) / 12)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    partials = [
        strength * np.sin(multiple * phase) * np.exp(-(2.5 + 0.8 * multiple) * age)
        for multiple, strength in timbre
    ]
    return _shaped(np.sum(partials, axis=0), attack)


def rustle(hertz: float, seconds: float, attack: float = 0.003) -> Signal:
    """A burst of noise about an octave either side of a frequency."""
    time = _clock(seconds)
    # The legacy generator is the one whose stream numpy promises never to change.
    white = np.random.RandomState(round(hertz)).standard_normal(len(time))
    octaves = np.log2(np.fft.rfftfreq(len(time), 1 / RATE).clip(min=1) / hertz)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-1.5 * octaves**2), len(time))
    return _shaped(0.5 * band / band.std() * np.exp(-3.5 * time / seconds), attack)


def drum(pitch: float, seconds: float) -> Signal:
    return mix((0, note(pitch + 9, seconds, CHIME, slide=-9)), (0, 0.4 * rustle(900, seconds / 2)))


def mix(*layers: tuple[float, Signal]) -> Signal:
    """Add up sounds, each given with the second at which it starts."""
    placed = [np.pad(signal, (round(start * RATE), 0)) for start, signal in layers]
    total = np.zeros(max(map(len, placed)))
    for signal in placed:
        total[: len(signal)] += signal
    return total


def loudness(signal: Signal) -> float:
    """The level of the loudest tenth of a second, counting bass for less, as ears do."""
    window = RATE // 10
    padded = np.pad(signal, window)
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(padded) * hertz / np.hypot(hertz, 200), len(padded))
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def write_wave(path: Path, signal: Signal, rate: int = RATE) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())

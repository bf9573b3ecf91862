"""Synthesises the sound effects in assets/sounds. Every run writes the same files."""

import argparse
import wave
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.resources import ASSETS

Signal = NDArray[np.float64]

RATE = 44_100  # The mixer's own rate, so that nothing is resampled.
LOUDNESS = -19.0  # Decibels below full scale, over the loudest tenth of a second.
# Sounds that come in quick runs add up, so each sits this many decibels lower.
SOFTER = {"tick": 7.0, "tap": 4.0, "deal": 4.0, "flip": 3.0, "place": 2.0}

# A timbre is its partials, as (multiple of the pitch, strength). Higher ones die sooner.
Timbre = Sequence[tuple[float, float]]
WOOD: Timbre = ((1, 1), (2, 0.2), (4, 0.12))
CHIME: Timbre = ((1, 1), (2, 0.4), (3, 0.16), (4, 0.06))
REED: Timbre = ((1, 1), (3, 0.33), (5, 0.16), (7, 0.07))
HORN: Timbre = ((1, 1), (1.004, 0.4), (2, 0.8), (3, 0.6), (4, 0.35), (5, 0.2), (6, 0.1))
STEEL: Timbre = ((1, 1), (1.47, 0.8), (2.09, 0.7), (2.76, 0.5), (3.9, 0.3), (5.4, 0.15))

# Pitches are MIDI numbers. A pentatonic scale sounds right however its notes overlap.
COMBO_PITCHES = (67, 69, 72, 74, 76, 79, 81, 84)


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


def phrase(pitches: Iterable[float], gap: float, seconds: float, timbre: Timbre = CHIME) -> Signal:
    return mix(*((gap * n, note(pitch, seconds, timbre)) for n, pitch in enumerate(pitches)))


def echoed(signal: Signal) -> Signal:
    return mix((0, signal), (0.083, 0.2 * signal), (0.151, 0.08 * signal))


def effects() -> dict[str, Signal]:
    return {
        "tap": note(76, 0.06, WOOD, slide=2, attack=0.002),
        "deal": mix((0, rustle(2200, 0.1, attack=0.03)), (0.05, 0.25 * note(62, 0.05, WOOD))),
        "flip": mix((0, rustle(2600, 0.05, attack=0.015)), (0.03, 0.6 * note(67, 0.07, WOOD, 7))),
        "place": mix((0, note(62, 0.1, WOOD, slide=-6)), (0, 0.6 * rustle(1400, 0.045))),
        "refuse": phrase((55, 51), 0.09, 0.13, REED),
        "undo": mix((0, note(79, 0.1, WOOD, slide=-5)), (0.06, note(72, 0.14, WOOD, slide=-5))),
        "hint": echoed(phrase((81, 88), 0.08, 0.26, WOOD)),
        "tick": note(84, 0.035, WOOD, attack=0.002),
        "march": mix((0, drum(50, 0.14)), (0.12, 0.6 * drum(50, 0.12)), (0.24, drum(55, 0.2))),
        "clash": mix(
            (0, 1.2 * drum(45, 0.24)),
            (0, 0.9 * rustle(2400, 0.16)),
            (0.008, 0.45 * note(79, 0.42, STEEL)),
        ),
        "recruit": echoed(mix((0, note(67, 0.12, HORN)), (0.09, note(72, 0.3, HORN)))),
        "siege": mix(
            (0, 0.5 * note(60, 0.2, WOOD, slide=12, attack=0.05)),
            (0.16, drum(43, 0.3)),
            (0.17, 0.7 * rustle(600, 0.36)),
        ),
        "boss": echoed(
            mix(
                (0, 1.5 * drum(40, 0.4)),
                (0, phrase((48, 55), 0, 0.4, HORN)),
                (0.28, 1.5 * drum(38, 0.5)),
                (0.28, phrase((47, 53), 0, 0.8, HORN)),
            )
        ),
        "complete": echoed(phrase((72, 76, 79, 84, 88), 0.06, 0.4)),
        "win": echoed(
            mix(
                (0, phrase((60, 64, 67, 72, 67), 0.11, 0.2, HORN)),
                (0.55, 0.6 * phrase((60, 67, 72, 76), 0.012, 0.95, HORN)),
                (0.55, drum(48, 0.3)),
                (0.66, 0.4 * phrase((84, 88, 91, 96), 0.08, 0.5, WOOD)),
            )
        ),
        "loss": echoed(
            mix((0, phrase((67, 63, 62), 0.18, 0.32)), (0.54, phrase((60, 48), 0, 0.65)))
        ),
        **{
            f"combo{number}": mix(
                (0, note(pitch, 0.26)), (0.045, 0.4 * note(pitch + 12, 0.2, WOOD))
            )
            for number, pitch in enumerate(COMBO_PITCHES, 1)
        },
    }


def loudness(signal: Signal) -> float:
    """The level of the loudest tenth of a second, counting bass for less, as ears do."""
    window = RATE // 10
    padded = np.pad(signal, window)
    hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(padded) * hertz / np.hypot(hertz, 200), len(padded))
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def levelled(name: str, signal: Signal) -> Signal:
    decibels = LOUDNESS - SOFTER.get(name, 0) - loudness(signal)
    return signal * 10 ** (decibels / 20)


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, signal in effects().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(levelled(name, signal) * 32767).astype(np.int16).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ASSETS / "sounds")
    write_sounds(parser.parse_args().folder)


if __name__ == "__main__":
    main()

"""Synthesises each region's music in assets/music. Every run writes the same files."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.resources import ASSETS
from tools.assets.synthesis import (
    CHIME,
    HORN,
    RATE,
    REED,
    WOOD,
    Signal,
    Timbre,
    drum,
    loudness,
    note,
    rustle,
    write_wave,
)

LOUDNESS = -25.0  # Well under the effects.
MUSIC_RATE = RATE // 2  # Nothing in it is shrill, and the files are half the size.
FLUTE: Timbre = ((1, 1), (1.003, 0.3), (2, 0.25), (3, 0.08))
HARP: Timbre = ((1, 1), (2, 0.5), (3, 0.3), (4, 0.12), (5, 0.05))
PAD: Timbre = ((1, 1), (1.005, 0.7), (0.996, 0.7), (2, 0.3), (3, 0.1))
_ECHOES = ((0, 1.0), (3, 0.2), (6, 0.08))  # Steps later, and strength.


class Tune(NamedTuple):
    """Parts are written a character a step: a digit is a degree, `-` holds and `.` rests."""

    step: float  # Seconds.
    key: int  # The tonic, as a MIDI number.
    scale: tuple[int, ...]
    chords: str  # The degree of each bar's root.
    melody: str  # 1 is the tonic, and a to c go on from 9. Spaces part the bars.
    voice: Timbre
    figure: str  # The accompaniment of one bar, in degrees from its root.
    strings: Timbre
    bass: str
    drums: str  # 1 is a deep drum, and 2 a shaker.


TUNES = {
    # A walking song, in the major.
    "vale": Tune(
        0.25, 67, (0, 2, 4, 5, 7, 9, 11), "1514145563414511",
        "3-5-8-5- 7-6-5--- 3-5-8-9- 8-6-4--- 3-5-8-a- 9-8-6-8- 7-9-7-6- 5-----.. "
        "6-8-a-98 7-5-3-5- 6-8-6-54 3---5--- 4-6-8-6- 5-7-9-7- 8-5-3-2- 1-----..",
        FLUTE, "15853585", HARP, "1--.5--.", "1.2.1.22",
    ),
    # A slow waltz in the mist, in the Dorian mode.
    "marsh": Tune(
        0.3, 62, (0, 2, 3, 5, 7, 9, 10), "1414375164143751",
        "5---87 6---4- 5-3-12 4----. 3-5-7- 9---7- 7-5-2- 1----. "
        "8---a8 8-6-4- 5---85 6----. 7-5-3- 4---2- 5-4-2- 1----.",
        REED, "1.5.85", WOOD, "1-----", "1...2.",
    ),
    # A march on the castle, in the minor.
    "peaks": Tune(
        0.22, 57, (0, 2, 3, 5, 7, 8, 10), "1167114567314651",
        "1--15--5 8--75--- 6--8a-8- 9--7---. 1--15--5 8--9a--- b--a8-6- 5-----.. "
        "a--a8-6- 9--97-4- 7--5a-7- 8-----.. 6--8b-a- a--86-8- 9--75-7- 8-----..",
        HORN, "11511585", CHIME, "1-.11-5-", "1.221.21",
    ),
}  # fmt: skip


def _notes(part: str) -> Iterator[tuple[int, int, int]]:
    """Each note's step, its degree counted from 0, and its length in steps."""
    for step, sign in enumerate(part):
        if sign not in "-.":
            rest = part[step + 1 :]
            yield step, int(sign, 16) - 1, 1 + len(rest) - len(rest.lstrip("-"))


def _sounds(tune: Tune) -> Iterator[tuple[int, Signal]]:
    def pitch(degree: int, octave: int) -> int:
        octaves, place = divmod(degree, len(tune.scale))
        return tune.key + 12 * (octave + octaves) + tune.scale[place]

    bar = len(tune.figure)
    for step, degree, length in _notes(tune.melody.replace(" ", "")):
        yield step, note(pitch(degree, 0), tune.step * (length + 1.5), tune.voice, attack=0.03)
    for start, root, _ in _notes(tune.chords):
        start, root = start * bar, root - len(tune.scale) * (root > 3)
        for third in (0, 2, 4):
            seconds = tune.step * bar * 1.6
            yield start, 0.22 * note(pitch(root + third, -1), seconds, PAD, attack=0.3)
        for step, degree, _ in _notes(tune.figure):
            yield start + step, 0.3 * note(pitch(root + degree, -1), tune.step * 3, tune.strings)
        for step, degree, length in _notes(tune.bass):
            seconds = tune.step * (length + 1)
            yield start + step, 0.6 * note(pitch(root + degree, -2) + 12 * (tune.key < 60), seconds)
        for step, shaker, _ in _notes(tune.drums):
            yield start + step, 0.08 * rustle(4000, 0.07) if shaker else 0.35 * drum(40, 0.2)


def loop(tune: Tune) -> Signal:
    """Whatever rings on past the end is laid over the start, so the loop has no seam."""
    step = round(tune.step * MUSIC_RATE) * 2
    dry = np.zeros(step * len(tune.figure) * len(tune.chords))
    for start, sound in _sounds(tune):
        dry[(start * step + np.arange(len(sound))) % len(dry)] += sound
    wet = sum(strength * np.roll(dry, later * step) for later, strength in _ECHOES)
    wet *= 10 ** ((LOUDNESS - loudness(wet)) / 20)
    # The Fourier transform treats it as a ring too.
    return np.fft.irfft(np.fft.rfft(wet)[: len(wet) // 4 + 1]) / 2


def write_music(folder: Path) -> None:
    for name, tune in TUNES.items():
        write_wave(folder / f"{name}.wav", loop(tune), MUSIC_RATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ASSETS / "music")
    write_music(parser.parse_args().folder)


if __name__ == "__main__":
    main()

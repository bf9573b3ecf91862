import wave

import numpy as np
import pytest

from game.resources import ASSETS
from tools.assets.sounds import RATE, write_sounds

SHIPPED = sorted((ASSETS / "sounds").glob("*.wav"))


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(int)


def test_the_tool_makes_the_sounds_that_ship(tmp_path):
    write_sounds(tmp_path)
    assert sorted(path.name for path in tmp_path.glob("*.wav")) == [path.name for path in SHIPPED]
    for path in SHIPPED:
        # Another machine's sine may round the last bit the other way.
        assert np.abs(samples(path) - samples(tmp_path / path.name)).max() <= 1


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_sound_is_short_and_audible_with_headroom_and_silent_ends(path):
    sound = np.abs(samples(path)) / 32768
    assert len(sound) < 2 * RATE
    assert 0.2 < sound.max() < 0.65
    assert max(*sound[:4], *sound[-4:]) < 0.002


def test_each_combo_is_higher_than_the_last():
    combos = [samples(ASSETS / "sounds" / f"combo{number}.wav") for number in range(1, 9)]
    pitches = [np.abs(np.fft.rfft(sound, RATE)).argmax() for sound in combos]
    assert pitches == sorted(set(pitches))

import os

import pytest
from hypothesis import settings

import game.ui.boards.games  # noqa: F401 (so that files can name their games)

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the player's own data."""
    folder = tmp_path / "data"
    monkeypatch.setenv("LONGODDS_DATA_DIR", str(folder))
    return folder

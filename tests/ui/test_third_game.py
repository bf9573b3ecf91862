"""A new solitaire takes its description and one line in the list of games, and nothing else."""

from dataclasses import fields

import pytest

from game.cli.main import main
from game.storage.settings import Settings
from game.storage.store import Store
from tools.checks.audit import faults
from tools.playing.driver import Driver, desktop_app

EVERYTHING_ON = {field.name: True for field in fields(Settings) if field.type is bool}


@pytest.mark.parametrize("settings", [{}, EVERYTHING_ON], ids=["usual", "everything on"])
@pytest.mark.parametrize("size", [(800, 480), (360, 640)], ids=str)
def test_it_is_played_saved_and_watched(third_game, data_dir, tmp_path, size, settings):
    with Driver(desktop_app(size, data_dir)) as driver:
        driver.app.preferences.change(**settings)

        def tap(*ids):
            for id_ in ids:
                driver.tap(id_)
                driver.skip(1.5)
                assert not faults(driver.app.screen.frame), id_

        tap("set up guess", "turns 1", "play", "teach me", "higher", "play", "lower")
        driver.skip(3)
        tap("replay", "back", "menu")
        for page in ("daily", "replays", "scores", "help"):
            tap(page, "back")

    with Store.open(data_dir) as store:
        (game,) = store.library
    assert (game.rules.game, game.moves, game.assisted) == ("guess", 1, False)
    assert main(["history", "--export", str(tmp_path / "out")]) == 0
    replay, picture = str(next((tmp_path / "out").glob("*guess*"))), str(tmp_path / "last.png")
    assert main(["verify", replay]) == main(["export", replay, picture]) == 0
    assert main(["kiosk", "--check"]) == 0
    assert main(["review", replay]) == 1

import platformdirs
import pytest

from game.ui.kit.input.events import Dropped
from game.ui.scenes.menu import backups
from game.ui.scenes.menu.backups import Copying
from tests.storage.playing import SAMPLES
from tools.playing.driver import Driver, desktop_app


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    for place in ("downloads", "desktop", "documents"):
        monkeypatch.setattr(
            platformdirs, f"user_{place}_path", lambda place=place: tmp_path / place
        )
    (tmp_path / "downloads").mkdir()
    return tmp_path / "downloads"


def loaded(driver):
    while isinstance(driver.app.stack.top, Copying):
        driver.app.stack.top.update()
    return driver


def test_everything_goes_to_another_desktop_by_taps(data_dir, downloads, tmp_path):
    with Driver(desktop_app((800, 480), data_dir)) as first:
        first.tap(
            "set up calculation",
            "custom",
            "deal no.",
            "key 7",
            "done",
            "stock",
            "menu",
            "main menu",
        )
        first.tap("settings", "four colour", "backup", "save backup")
    with Driver(desktop_app((360, 640), tmp_path / "other")) as second:
        second.tap("settings", "backup", "load backup")
        assert second.ids == ["dismiss"]
        [file] = (data_dir / "exports").iterdir()
        file.rename(downloads / file.name)
        second.tap("dismiss", "backup", "load backup", "load")
        loaded(second).tap("dismiss")
        assert second.target("four colour").on
        second.tap("back", "continue calculation")
        assert second.app.stack.top.match.session.moves == ("draw",)


def test_a_dropped_backup_is_loaded_and_a_broken_one_is_named(driver, tmp_path):
    sample = SAMPLES / "backup-v1.oddsbackup"
    (broken := tmp_path / "half.oddsbackup").write_bytes(sample.read_bytes()[:900])
    driver.app.handle(Dropped(broken))
    assert "half.oddsbackup" in loaded(driver).words and not driver.app.store.library.count()
    driver.tap("dismiss")
    driver.app.handle(Dropped(sample))
    loaded(driver).tap("dismiss")
    assert "continue calculation" in driver.ids


def test_a_long_load_shows_its_progress_and_can_be_called_off(driver, monkeypatch):
    monkeypatch.setattr(backups, "_WORKING_SECONDS", 0)
    driver.app.handle(Dropped(SAMPLES / "backup-v1.oddsbackup"))
    assert "0%" in driver.words
    driver.tap("cancel")
    assert len(driver.app.stack.scenes) == 1 and not driver.app.store.library.count()

import pygame
from PIL import Image

from game.storage.replay_file import read_replay, replay_text, write_replay
from game.ui import routes
from game.ui.scenes.theatre import opening
from tests.ui.theatre_games import drop, keep, saved_as, short_game
from tools.playing.positions import padded


def test_a_very_long_replay_is_read_over_several_frames_and_can_be_called_off(
    driver, tmp_path, monkeypatch
):
    monkeypatch.setattr(opening, "_READING_SECONDS", 0)
    record = padded(short_game(1, 3), 3000)
    write_replay(file := tmp_path / "long.longodds", record)
    for patient in (False, True):
        driver.send(pygame.Event(pygame.DROPFILE, file=str(file)))
        driver.send()
        driver.send()
        assert isinstance(driver.app.stack.top, opening.Opening)
        driver.wait(0.5) if patient else driver.press("escape")
        assert ("timeline" in driver.ids) == patient
    assert driver.app.stack.top.programme.record.actions == record.actions
    assert driver.app.store.record(1).actions == record.actions


def test_a_dropped_file_plays_and_joins_the_library_once(driver, tmp_path):
    path = saved_as(tmp_path / "żółw ♠.longodds", short_game())
    drop(driver, path)
    drop(driver, path)
    assert "timeline" in driver.ids
    assert [game.imported for game in driver.app.store.library] == [True]
    driver.tap("back")
    assert "play calculation" in driver.ids


def test_a_dropped_message_plays_and_a_misplaced_option_is_pointed_out(driver, tmp_path):
    text = replay_text(short_game()).replace("{", '{"piles": 3,', 1)
    (path := tmp_path / "mail.txt").write_text(f"Look:\n{text}\nSee you")
    drop(driver, path)
    assert "timeline" in driver.ids
    assert 'belongs inside "options"' in driver.words


def test_files_and_folders_dropped_together_make_one_playlist(driver, tmp_path):
    for deal in (1, 2):
        saved_as(tmp_path / "folder" / f"{deal}.json", short_game(deal))
    (tmp_path / "folder" / "bad.json").write_text("{")
    drop(driver, tmp_path / "folder", saved_as(tmp_path / "3.longodds", short_game(3)))
    assert "bad.json: the file is cut short" in driver.words
    driver.tap("dismiss")
    driver.press("n", "n")
    assert "3 of 3" in driver.words


def test_a_bad_file_names_its_cause_and_leaves_the_game_alone(driver, tmp_path, capsys):
    keep(driver, short_game(2))
    driver.app.stack.home()
    driver.tap("continue calculation")
    table, bad = driver.app.stack.top, tmp_path / "bad.longodds"
    bad.write_text(replay_text(short_game()).replace("d-w1", "draw"))
    drop(driver, bad)
    assert "move 2" in driver.words
    assert "move 2" in capsys.readouterr().err
    (tmp_path / "empty").mkdir()
    drop(driver, tmp_path / "empty")
    assert "no replays" in driver.words
    driver.tap("dismiss")
    assert driver.app.stack.top is table
    assert table.session.record == short_game(2)
    assert driver.app.store.library.count() == 1


def test_the_clipboard_carries_a_replay_out_and_back(driver, clipboard):
    driver.press("ctrl+v")
    driver.wait(0.1)
    assert "holds no text" in driver.words
    driver.tap("dismiss")
    driver.app.open(routes.Watch([short_game()]))
    driver.tap("share", "copy", "back")
    driver.tap("replays", "paste")
    driver.wait(0.1)
    assert driver.app.stack.top.programme.record.deck == short_game().deck
    clipboard.append(replay_text(short_game(2)))
    driver.press("ctrl+v")
    driver.wait(0.1)
    assert driver.app.stack.top.programme.record == short_game(2)


def test_saving_a_file_says_where(driver, data_dir, clipboard):
    driver.app.open(routes.Watch([short_game()]))
    driver.tap("share", "replay file")
    (path,) = (data_dir / "exports").iterdir()
    assert str(path).replace(" ", "") in driver.words.replace(" ", "")
    assert read_replay(path) == short_game()
    driver.tap("copy path")
    assert clipboard[-1] == str(path)


def test_the_export_button_never_replaces_an_earlier_file(driver, data_dir):
    driver.app.open(routes.Watch([short_game()]))
    for _ in range(2):
        driver.tap("share", "film", "highlights false", "png", "dismiss")
    first, _ = (data_dir / "exports").iterdir()
    with Image.open(first) as picture:
        assert picture.size == (1280, 720)


def test_an_export_shows_progress_and_cancelling_leaves_no_file(driver, data_dir):
    driver.app.open(routes.Watch([short_game()]))
    driver.tap("share", "film", "gif")
    assert "Making the film" in driver.words
    assert any((data_dir / "exports").iterdir())
    driver.tap("cancel")
    assert not any((data_dir / "exports").iterdir())
    assert not driver.app.worker.busy


def test_the_screen_says_how_to_get_ffmpeg(driver, monkeypatch):
    monkeypatch.setenv("PATH", "")
    driver.app.open(routes.Watch([short_game()]))
    driver.tap("share", "film", "mp4")
    assert "brew install ffmpeg" in driver.words
    driver.tap("gif")
    assert "Making the film" in driver.words

import sqlite3
from contextlib import closing

import pytest

from game.core.rules import Status
from game.core.session import Session
from game.solitaires.commander.rules import Commander
from game.storage.store import DATABASE_NAME
from game.ui import routes
from tests.ui.theatre_games import drop, keep, saved_as, short_game, thumbnail, with_second_thoughts
from tools.playing.positions import played, shipped_replays, story_of


def listed(driver):
    return sum(name.startswith("watch ") for name in driver.ids)


def test_a_fresh_install_has_replays_that_are_not_in_its_history(driver):
    driver.tap("replays")
    assert "Played by the computer" in driver.words
    assert driver.app.store.library.count() == 0
    driver.tap("watch 0")
    assert "timeline" in driver.ids and "Played by the computer" in driver.words


def test_a_shipped_replay_stays_deleted_or_favourite(driver):
    driver.tap("replays", "more 0", "delete", "delete", "star 0", "back", "replays")
    assert listed(driver) == len(shipped_replays()) - 1
    driver.tap("favourites")
    assert listed(driver) == 1


def test_filters_combine(driver):
    keep(driver, played(Commander.build(), Status.LOST).record)
    keep(driver, short_game())
    driver.app.store.add_replay(short_game(2))
    driver.tap("replays", "outcome playing")
    assert listed(driver) == 2
    driver.tap("game commander")
    assert "No game fits" in driver.words
    driver.tap("outcome all", "star 0", "game all", "favourites")
    assert listed(driver) == 1


def test_delete_asks_first(driver):
    keep(driver, short_game())
    driver.tap("replays", "more 0", "delete", "dismiss")
    assert driver.app.store.library.count() == 1
    driver.tap("more 0", "delete", "delete")
    assert driver.app.store.library.count() == 0
    assert listed(driver) == len(shipped_replays())


def test_only_ones_own_live_games_can_be_continued(driver):
    own = keep(driver, short_game(1))
    driver.app.store.resume(keep(driver, short_game(2))).abandon()
    driver.app.store.add_replay(short_game(3))
    driver.tap("replays")
    for place in (0, 1):
        driver.tap(f"more {place}")
        assert "continue" not in driver.ids
        driver.tap("close")
    driver.tap("watch 2", "continue")
    assert driver.app.stack.top.match.id == own


def test_a_long_list_is_crossed_by_slider_keys_and_pad(driver):
    for deal in range(1, 201):
        driver.app.store.add_replay(short_game(deal, 1))
    driver.tap("replays", "place")
    driver.send()
    place = next(name for name in driver.ids if name.startswith("watch "))
    assert 90 < int(place.split()[1]) < 110
    assert listed(driver) < 16
    driver.press("end")
    driver.send()
    assert "Played by the computer" in driver.words
    driver.press("home")
    driver.send()
    driver.pad(*["dpad_down"] * 21, "a")
    assert driver.app.stack.top.programme.record.deal.number == 200 - 2 * 20


def test_a_picture_shows_the_last_position_of_the_final_line(driver):
    def picture(record):
        return thumbnail(record, driver.app.screen.frame)

    session = Session(with_second_thoughts())
    assert picture(session.record) == picture(session.branch(session.step))
    assert picture(session.record) != picture(session.branch(session.line[-2]))


def test_a_damaged_game_is_listed_and_says_what_is_wrong(driver, data_dir):
    driver.app.store.add_replay(short_game())
    with closing(sqlite3.connect(data_dir / DATABASE_NAME)) as sql, sql:
        sql.execute("UPDATE facts SET body = replace(body, 'd-w1', 'draw')")
    driver.tap("replays", "watch 0")
    assert "move 2" in driver.words


def assisted(driver, game_id):
    return driver.app.store.resume(game_id).session.assisted


def test_watching_ones_own_game_shows_nothing_new_and_leaves_it_clean(driver):
    own = keep(driver, short_game())
    driver.tap("replays", "watch 0", "watch")
    driver.press("end")
    assert not assisted(driver, own)


@pytest.mark.parametrize(
    "way", [["options", "play from here"], ["options", "review"], ["options", "engine plays it"]]
)
def test_looking_beyond_an_unfinished_game_makes_it_assisted(driver, way):
    other, own = keep(driver, short_game(2)), keep(driver, short_game(1))
    driver.tap("replays", "watch 0", "watch")
    driver.tap(*way)
    assert not assisted(driver, own)
    driver.tap("go ahead")
    assert assisted(driver, own)
    assert not assisted(driver, other)


def test_a_longer_replay_of_the_deal_on_the_table_makes_it_assisted(driver, tmp_path):
    keep(driver, short_game(cards=2))
    driver.app.stack.home()
    driver.tap("continue calculation")
    table = driver.app.stack.top
    drop(driver, saved_as(tmp_path / "friend.longodds", short_game(cards=3)))
    driver.tap("go ahead", "back", "stock")
    assert driver.app.stack.top is table
    assert table.session.assisted


def test_a_row_says_which_game_it_is_and_its_switches_say_how_they_stand(driver):
    keep(driver, short_game(7))
    driver.tap("replays")
    row = driver.target("watch 0")
    assert row.label.startswith("Calculation") and row.label.endswith("deal 7")
    assert row.value.startswith("Unfinished · 6 moves")
    assert not any(driver.target(name).on for name in ("star 0", "favourites", "best"))
    driver.tap("star 0", "favourites", "best")
    assert all(driver.target(name).on for name in ("star 0", "favourites", "best"))


def test_best_first_shows_its_stories_though_the_last_was_told_while_in_sight(driver):
    games = [played(Commander.build(options={"level": n}), Status.WON) for n in (1, 2, 3)]
    for game in games:
        keep(driver, game.record)
    driver.app.open(routes.Library())
    driver.app.worker.poll, poll = (lambda: False), driver.app.worker.poll
    driver.tap("best")
    driver.app.worker.poll = poll
    for _ in range(12):
        driver.settle()
    assert all(str(story_of(game.record).title) in driver.words for game in games)

"""A daily deal is clean only for someone who has not seen its cards."""

from game.ui.scenes.table.table import Table


def open_the_daily(driver):
    driver.app.home()
    driver.tap("daily", "play")
    assert isinstance(driver.app.scene, Table)
    return driver.app.scene


def test_looking_at_the_table_costs_nothing(driver):
    open_the_daily(driver)
    assert not open_the_daily(driver).session.assisted


def test_deleting_a_game_does_not_make_its_deal_clean(driver):
    first = open_the_daily(driver)
    driver.press("space")
    assert not first.session.assisted
    driver.app.home()
    driver.tap("replays", "more 0", "delete", "delete")
    assert driver.app.store.library.count() == 0
    assert open_the_daily(driver).session.assisted


def test_watching_the_engine_before_the_first_move_is_remembered(driver):
    open_the_daily(driver)
    driver.tap("menu", "watch engine", "watch")
    assert open_the_daily(driver).session.assisted

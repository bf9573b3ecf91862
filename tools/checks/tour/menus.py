"""The menu and the pages behind it."""

from collections.abc import Iterator

from tools.playing.user import User


def walk(driver: User) -> Iterator[str]:
    driver.settle()
    yield "menu"
    driver.tap("more")
    driver.settle()
    yield "menu-more"
    driver.press("escape")
    for game in driver.app.venue.games:
        driver.tap(f"set up {game}")
        driver.settle()
        yield f"set-up-{game}"
        driver.tap("back")
    driver.tap("set up calculation", "custom", "ranks 11", "piles 6")
    driver.settle()
    yield "set-up-custom"
    driver.tap("back")
    driver.settle()
    yield "set-up-customised"
    driver.tap("custom", "deal no.", "key 4", "key 2")
    driver.settle()
    yield "keypad"
    driver.tap("done", "stock", "menu")
    driver.settle()
    yield "pause"
    driver.tap("new deal")
    driver.settle()
    yield "question"
    driver.tap("dismiss", "main menu")
    driver.settle()
    yield "menu-continue"
    driver.tap("settings")
    driver.settle()
    yield "settings"
    driver.tap("language")
    driver.settle()
    yield "languages"
    driver.tap("close")
    driver.tap("backup")
    driver.settle()
    yield "backup"
    driver.tap("dismiss", "back", "help")
    for book in [name for name in driver.ids if name.startswith("book")]:
        driver.tap(book)
        for page in [name for name in driver.ids if name.startswith("page")]:
            driver.tap(page)
            yield f"help-{book[5:]}-{page[5:].replace(' ', '-')}"

"""The Balance Lab, from a preset to house rules that are balanced, kept and shared."""

from collections.abc import Iterator

from tools.playing.user import User


def walk(driver: User) -> Iterator[str]:
    # The surveys are left running: a picture needs only their first answers.
    driver.tap("lab")
    driver.skip(0.5)
    yield "lab"
    driver.tap("boss_multiplier less", "group 1 less")
    driver.skip(0.4)
    yield "lab-house-rules"
    driver.tap("level 1")
    yield "lab-unplayable"
    driver.tap("level 4", "balance it for me", "go")
    driver.skip(0.3)
    yield "lab-balancing"
    driver.tap("cancel", "share")
    driver.press(*"easy", "space", *"street")
    yield "lab-naming"
    driver.tap("done")
    driver.skip(0.2)
    yield "lab-share"
    driver.tap("dismiss", "my rules")
    driver.skip(0.2)
    yield "lab-shelf"

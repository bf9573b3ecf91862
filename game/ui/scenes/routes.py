"""The ways between scenes. Each scene is imported when first wanted, to keep the launch quick."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.record import Record
from game.core.rules import AnyRules
from game.ui.scenes.scene import Scene

if TYPE_CHECKING:
    from game.ui.app import App


def menu(app: "App") -> Scene:
    from game.ui.scenes.menu.main import Menu

    return Menu(app)


def set_up(app: "App", game: str) -> None:
    from game.ui.scenes.menu.set_up import SetUp

    app.push(SetUp(app, game))


def help_pages(app: "App", game: str | None = None) -> None:
    from game.ui.scenes.menu.help import Help

    app.push(Help(app, game))


def settings(app: "App") -> None:
    from game.ui.scenes.menu.settings import SettingsPage

    app.push(SettingsPage(app))


def library(app: "App") -> None:
    from game.ui.scenes.theatre.library import Library

    app.push(Library(app))


def watch(app: "App", records: Sequence[Record], loop: bool = False) -> None:
    from game.ui.scenes.theatre.watching import watch

    watch(app, records, loop)


def review(app: "App", record: Record) -> None:
    from game.ui.scenes.theatre.watching import review

    review(app, record)


def watch_engine(app: "App", record: Record) -> None:
    """The engine plays the record's deal from the start."""
    from game.ui.scenes.theatre.watching import watch_engine

    watch_engine(app, record)


def show_solution(app: "App", record: Record) -> None:
    """The solver shows how a lost game could have been won."""
    from game.ui.scenes.theatre.watching import show_solution

    show_solution(app, record)


def open_file(app: "App", path: Path) -> None:
    if path.suffix.lower() == ".toml":
        from game.ui.scenes.lab.opening import open_rules_file

        open_rules_file(app, path)
    else:
        from game.ui.scenes.theatre.opening import open_file

        open_file(app, path)


def open_clipboard(app: "App") -> None:
    from game.storage.house_rules import looks_like_house_rules
    from game.ui.scenes.common.clipboard import pasted

    if looks_like_house_rules(text := pasted()):
        from game.ui.scenes.lab.opening import open_pasted_rules

        open_pasted_rules(app, text)
    else:
        from game.ui.scenes.theatre.opening import open_pasted

        open_pasted(app, text)


def daily(app: "App") -> None:
    from game.ui.scenes.records.daily import Daily

    app.push(Daily(app))


def scores(
    app: "App", rules: AnyRules | None = None, assisted: bool = False, game_id: int | None = None
) -> None:
    """The high scores, open at one table and with one game picked out, if those are given."""
    from game.ui.scenes.records.scores import Scores

    app.push(Scores(app, rules, assisted, game_id))


def lab(app: "App") -> None:
    from game.ui.scenes.lab.scene import Lab

    app.push(Lab(app))

"""House rules that come from outside: a dropped file, or the clipboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.errors import LongOddsError
from game.core.text import tr
from game.rules.commander import Commander
from game.storage.house_rules import parse_house_rules
from game.storage.rules_data import clean_name
from game.storage.text import printable, read_text
from game.storage.toml import TOML_LIMIT
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes import routes
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.lab.scene import Lab
from game.ui.scenes.scene import Context


def open_rules_file(app: Context, path: Path) -> None:
    _open(app, partial(read_text, path, TOML_LIMIT), printable(path.name), path.stem)


def open_pasted_rules(app: Context, text: str) -> None:
    _open(app, lambda: text, tr("The clipboard"))


def _open(app: Context, read: Callable[[], str], source: str, fallback_name: str = "") -> None:
    """Open the rules in the Lab, over whatever is on screen, or say what is wrong with them."""
    try:
        rules = parse_house_rules(read(), Commander)
    except LongOddsError as error:
        app.push(
            Dialog(
                app,
                tr("Cannot open those rules"),
                tr("{source}: {cause}", source=source, cause=error),
            )
        )
        return
    rules = replace(rules, house_name=rules.house_name or clean_name(fallback_name))
    if not isinstance(rules, Commander):
        words = tr(
            "{rules}. The Lab is for Commander, but you can play these now.", rules=rules.caption
        )
        play = Button("play", tr("Play"), app.link(routes.NewGame(rules)), colour=GOLD)
        app.push(
            Dialog(app, tr("Rules for {game}", game=tr(rules.title)), words, [play], tr("Close"))
        )
    elif lab := next((scene for scene in app.scenes if isinstance(scene, Lab)), None):
        while app.scene is not lab:
            app.pop()
        lab.open(rules)
    else:
        app.push(Lab(app, rules))

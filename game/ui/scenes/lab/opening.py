"""House rules that come from outside: a dropped file, or the clipboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.errors import LongOddsError
from game.rules.commander import Commander
from game.storage.house_rules import parse_house_rules
from game.storage.rules_data import clean_name
from game.storage.text import printable, read_text
from game.storage.toml import TOML_LIMIT
from game.ui.app import App
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.lab.scene import Lab
from game.ui.scenes.table import dealing


def open_rules_file(app: App, path: Path) -> None:
    _open(app, partial(read_text, path, TOML_LIMIT), printable(path.name), path.stem)


def open_pasted_rules(app: App, text: str) -> None:
    _open(app, lambda: text, "The clipboard")


def _open(app: App, read: Callable[[], str], source: str, fallback_name: str = "") -> None:
    """Open the rules in the Lab, over whatever is on screen, or say what is wrong with them."""
    try:
        rules = parse_house_rules(read(), Commander)
    except LongOddsError as error:
        app.push(Dialog(app, "Cannot open those rules", f"{source}: {error}"))
        return
    rules = replace(rules, house_name=rules.house_name or clean_name(fallback_name))
    if not isinstance(rules, Commander):
        words = f"{rules.caption}. The Lab is for Commander, but you can play these now."
        play = Button("Play", partial(dealing.play_first, app, rules), colour=GOLD)
        app.push(Dialog(app, f"Rules for {rules.title}", words, [play], "Close"))
    elif lab := next((scene for scene in app.scenes if isinstance(scene, Lab)), None):
        while app.scene is not lab:
            app.pop()
        lab.open(rules)
    else:
        app.push(Lab(app, rules))

"""What the kiosk adds to the menu: a lesson for each game, and the switch for reach mode."""

from game.core.text import tr
from game.ui.boards.games import guide_of
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes import routes
from game.ui.scenes.kiosk.context import KioskContext
from game.ui.scenes.kiosk.reach import reach_button


def menu_entries(kiosk: KioskContext, usual: list[Button]) -> list[Button]:
    entries = [*filter(None, (_lesson(kiosk, game) for game in kiosk.venue.games)), *usual]
    if kiosk.offers_reach:
        entries.append(reach_button(kiosk.lowered, kiosk.toggle_reach))
    return entries


def _lesson(kiosk: KioskContext, game: str) -> Button | None:
    rules = kiosk.usual_rules(game)
    stage = guide_of(rules).introduction_to(rules)
    if stage is None:
        return None
    teach = kiosk.link(routes.Lesson(stage, rules))
    return Button(f"learn {game}", tr("Learn {game}", game=tr(stage.introduces)), teach, "hint")

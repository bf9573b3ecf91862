"""The kiosk's menu."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui.boards.guide import guide_for
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.kiosk.reach import reach_button
from game.ui.scenes.menu.main import Menu
from game.ui.scenes.table import dealing

if TYPE_CHECKING:
    from game.ui.kiosk import Kiosk


class Welcome(Menu):
    app: "Kiosk"

    def _lesson(self, game: str) -> Button:
        rules = dealing.usual_rules(self.app, game)
        tutorial = guide_for(game).tutorial_for(rules)
        teach = partial(dealing.teach, self.app, tutorial, rules)
        return Button(f"Learn {tutorial.title}", teach, "hint", name=f"learn {game}")

    def _entries(self) -> list[Button]:
        entries = [*map(self._lesson, self.app.venue.games), *super()._entries()]
        if self.app.offers_reach:
            entries.append(reach_button(self.app.lowered, self.app.toggle_reach))
        return entries

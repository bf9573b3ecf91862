"""The kiosk's menu."""

from game.ui.boards.games import guide_for
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes import routes
from game.ui.scenes.kiosk.context import KioskContext
from game.ui.scenes.kiosk.reach import reach_button
from game.ui.scenes.menu.main import Menu


class Welcome(Menu):
    app: KioskContext

    def _lesson(self, game: str) -> Button:
        rules = self.app.usual_rules(game)
        tutorial = guide_for(game).tutorial_for(rules)
        teach = self.app.link(routes.Lesson(tutorial, rules))
        return Button(f"learn {game}", f"Learn {tutorial.title}", teach, "hint")

    def _entries(self) -> list[Button]:
        entries = [*map(self._lesson, self.app.venue.games), *super()._entries()]
        if self.app.offers_reach:
            entries.append(reach_button(self.app.lowered, self.app.toggle_reach))
        return entries

"""One game of the library, with all that can be done with it."""

from collections.abc import Sequence

from game.core.text import tr
from game.ui.kit.frame import Frame
from game.ui.kit.layout import Row
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.page import show_sheet
from game.ui.scenes.common.actions import actions
from game.ui.scenes.common.button_sheet import closing_first, sheet_title
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.listings import Listing
from game.ui.scenes.theatre.tiles import Ending, tile_words


class Details(Scene):
    overlay = True

    def __init__(self, app: Context, listing: Listing, buttons: Sequence[Button]) -> None:
        super().__init__(app)
        self._listing, self._buttons = listing, closing_first(app, buttons)

    def draw(self, frame: Frame) -> None:
        listing = self._listing
        title = tr("Deal {deal}", deal=listing.deal) if listing.deal else tr("Replay")
        body = Row(Ending(self.app.store, listing), tile_words(frame, listing))
        buttons = actions(self.app, frame, self._buttons)
        show_sheet(frame, sheet_title(title, self.back), body, buttons, width=600)

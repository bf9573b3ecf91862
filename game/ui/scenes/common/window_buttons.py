"""The buttons that let a mouse alone leave full screen and quit."""

from game.ui.app import App
from game.ui.kit.widgets.buttons import Button


def window_buttons(app: App, labelled: bool) -> list[Button]:
    if app.venue.public:
        return []
    label, icon = ("Window", "shrink") if app.display.fullscreen else ("Full screen", "expand")
    return [
        Button(label * labelled, app.toggle_fullscreen, icon, name="full screen"),
        Button("Quit" * labelled, app.quit, "power", name="quit"),
    ]

"""A sheet that shows how far some work has got, and lets the player call it off."""

from game.ui.frame import Frame
from game.ui.scene import Scene
from game.ui.theme import CYAN, GOLD
from game.ui.widgets.buttons import HEIGHT, Button
from game.ui.widgets.controls import meter
from game.ui.widgets.page import sheet


def draw_progress(frame: Frame, scene: Scene, title: str, share: float) -> None:
    top, rest = sheet(frame, 420, 190).cut_top(40)
    button, middle = rest.cut_bottom(HEIGHT, 8)
    number, bar = middle.cut_right(64, 8)
    frame.title(title, top, 22, GOLD)
    meter(frame, bar.at_most(bar.w, 14), share, CYAN)
    frame.title(f"{share:.0%}", number, 20, align="right")
    Button("Cancel", scene.back).draw(frame, button.at_most(200))

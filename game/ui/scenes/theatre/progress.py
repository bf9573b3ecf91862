"""A sheet that shows how far some work has got, and lets the player call it off."""

from game.core.text import percentage, tr
from game.ui.kit.frame import Frame
from game.ui.kit.theme import CYAN, GOLD
from game.ui.kit.widgets.buttons import HEIGHT, Button
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.page import sheet
from game.ui.scenes.scene import Scene


def draw_progress(frame: Frame, scene: Scene, title: str, share: float) -> None:
    top, rest = sheet(frame, 420, 190).cut_top(40)
    button, middle = rest.cut_bottom(HEIGHT, 8)
    figure, bar = middle.cut_right(64, 8)
    frame.title(title, top, 22, GOLD)
    meter(frame, bar.at_most(bar.w, 14), share, CYAN)
    frame.title(percentage(share), figure, 20, align="right")
    Button("cancel", tr("Cancel"), scene.back).draw(frame, button.at_most(200))

"""The one thing that the menu suggests doing next."""

from dataclasses import dataclass

from game.core.text import tr, trn
from game.storage.store import Summary
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.targets import Action, Role, Target
from game.ui.kit.layout import Block, Column, Row
from game.ui.kit.theme import GOLD, INK, WHITE, faded, mix
from game.ui.kit.widgets.buttons import draw_cap
from game.ui.kit.widgets.text import Icon, Text, Title
from game.ui.scenes.additions import MenuEntry
from game.ui.scenes.scene import Context


@dataclass
class NextThing(Block):
    id: str
    title: str
    words: str
    action: Action | None
    height = 64

    def draw(self, frame: Frame, box: Box) -> None:
        target = Target(
            self.id, Role.BUTTON, self.title, box, self.action, value=self.words, clicks=True
        )
        frame.add(target)
        colour = mix(GOLD, WHITE, 0.14) if self.id == frame.attention.hovered else GOLD
        frame.glow(box, faded(GOLD, 0.35), 14, 12)
        pressed = self.id == frame.attention.pressed
        face = draw_cap(frame, box, colour, pressed=pressed, radius=14).inset(14, 5)
        lines = Column(Title(self.title, colour=INK), Text(self.words, colour=INK), gap=0)
        Row(Icon(None), lines, Icon("forward", INK), gap=4).draw(frame, face)


def how_far(game: Summary) -> str:
    name = tr("Daily deal") if game.daily else game.rules.caption
    return trn("{name} · {count} move in", "{name} · {count} moves in", game.moves, name=name)


def next_thing(app: Context, waiting: Summary | None, gold: list[MenuEntry]) -> NextThing | None:
    if waiting:
        title = tr("Continue {game}", game=tr(waiting.rules.title))
        resume = app.link(routes.Resume(waiting.id))
        return NextThing(f"continue {waiting.rules.game}", title, how_far(waiting), resume)
    return next((NextThing(each.id, each.label, each.words, each.action) for each in gold), None)

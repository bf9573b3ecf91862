"""A game on the menu. The whole tile plays it, and its corners hold the set-up and a new deal."""

from dataclasses import dataclass

from game.core.text import tr
from game.storage.store import Summary
from game.ui import routes
from game.ui.boards.screens import guide_of
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import SPACE, Block, Column, Drawn, Fill, Padded, Part, Row, Sized
from game.ui.kit.theme import HEADING, HUGE, INK, SMALL, Colour, faded, mix
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.text import Said, Text, Title
from game.ui.scenes.additions import MenuEntry
from game.ui.scenes.menu.next_thing import how_far
from game.ui.scenes.scene import Context

_TALL = 200.0


@dataclass
class Tile(Block):
    app: Context
    game: str
    waiting: Summary | None
    milestones: list[MenuEntry]
    key: str
    leads: bool  # Whether nothing else on the menu asks to be tapped first.

    def draw(self, frame: Frame, box: Box) -> None:
        app, game, waiting = self.app, self.game, self.waiting
        rules, name = app.preferences.usual_rules(game), f"play {game}"
        guide = guide_of(waiting.rules if waiting else rules)
        colour, lit = guide.colour, name in frame.attention
        frame.glow(box, faded(colour, 0.7 if lit else 0.3 if self.leads else 0.12), 18, 12)
        frame.panel(box, mix(frame.theme.panel, colour, 0.16 if lit else 0.09), colour, 18, 2)
        start = app.link(routes.NewGame(rules))
        resume = app.link(routes.Resume(waiting.id)) if waiting else None
        label, about = tr(rules.title), how_far(waiting) if waiting else tr(guide.tagline)
        open_set_up = app.link(routes.SetUp(game))
        set_up = tr("Set up {game}", game=label)
        corners = Column(
            Button(f"set up {game}", set_up, open_set_up, "settings", bare=True),
            Button(f"new {game}", tr("New deal"), start, "cards", bare=True) if resume else None,
        )
        face, side = Row(SPACE, Sized(corners, w=TOUCH), gap=2).boxes(frame, box.inset(8))
        frame.add(Target(name, Role.BUTTON, label, face, resume or start, value=about), self.key)
        corners.draw(frame, side)

        picture = Padded(Said(Drawn(guide.draw_tile), ""), (TOUCH + 2, 0))
        size = HUGE if box.h > _TALL else HEADING
        badge = Sized(Drawn(_draw_badge, colour), size, size)
        heading = Row(badge, Title(label, size, colour), place="middle")
        line = Text(about) if waiting or not self.milestones else None
        Column(picture, heading, line, self._path(frame, colour), gap=2).draw(
            frame, box.inset(10, 8)
        )

    def _path(self, frame: Frame, colour: Colour) -> Part | None:
        now = next((each for each in self.milestones if each.share < 1), None)
        steps = []
        for each in self.milestones:
            name = Text(each.label, SMALL, frame.theme.text if each is now else frame.theme.muted)
            step = Column(name, Sized(Drawn(meter, each.share, colour), h=6), gap=1)
            steps.append(Fill(Said(step, each.words)))
        return Padded(Row(*steps), (8, 2)) if steps else None


def _draw_badge(frame: Frame, box: Box, colour: Colour) -> None:
    frame.panel(box, colour, radius=box.h / 2)
    frame.icon("play", box.inset(box.h * 0.22).moved(box.h * 0.02, 0), INK)

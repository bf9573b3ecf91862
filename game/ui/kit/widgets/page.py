"""The frames that screens are built in: a full page with a title, or a sheet over a scene."""

from collections.abc import Sequence

from game.core.text import tr
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import WIDEST, Box, air
from game.ui.kit.input.targets import Action
from game.ui.kit.layout import SPACE, Column, Fill, Padded, Part, Row, Sized
from game.ui.kit.speech import Manner
from game.ui.kit.theme import Colour
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.text import Said, Title

BAR = 54.0
MARGIN = 10.0


def below_bar(frame: Frame) -> Box:
    return frame.box.cut_top(BAR)[1]


def title_bar(frame: Frame, button: Button, over: Box | None = None) -> tuple[Box, Box]:
    """Draw the strip along the top. Return the room beside its button, and the room below."""
    bar, below = frame.box._replace(h=BAR), below_bar(frame)
    frame.shade(bar, 0.7)
    frame.panel(bar._replace(y=bar.bottom - 1, h=1), frame.theme.line, radius=0)
    over = over or below.inset(air(below)).at_most(WIDEST)
    span = bar._replace(x=over.x, w=over.w).inset(0, 4)
    corner, rest = Row(button, SPACE, gap=10).boxes(frame, span)
    button.draw(frame, corner)
    return rest, below


def _tool(frame: Frame, tool: Button) -> Part:
    width = 54 if tool.bare or frame.portrait else 132
    too_long = frame.least_width(tool.value or tool.label) > width - 4
    return Sized(tool._replace(bare=tool.bare or too_long), w=width)


def page(
    frame: Frame,
    title: str,
    back: Action,
    tools: Sequence[Button] = (),
    widest: float = 1120,
    tallest: float = 680,
) -> Box:
    """Draw the backdrop, and a bar with Back, the title and any tools. Return the rest.

    On a roomy screen that is a column with air round it, and the bar's contents line up with it.
    """
    frame.backdrop()
    below = below_bar(frame)
    room = below.inset(air(below)).at_most(widest, below.h if frame.portrait else tallest)
    button = Button("back", tr("Back"), back, "back", bare=True)
    rest, _ = title_bar(frame, button, room if frame.roomy else None)
    heading = Said(Title(title, align="left"), title, Manner.HEADING)
    Row(Fill(heading), *(_tool(frame, tool) for tool in tools)).draw(frame, rest)
    return room


def show_sheet(
    frame: Frame, *parts: Part | None, width: float = 520, border: Colour | None = None
) -> None:
    """Draw a column of parts on a panel in the middle of the screen, as tall as they need."""
    content = Padded(Column(*parts), (14, 14))
    room = frame.box.inset(8).at_most(width)
    box = room.at_most(width, content.down(frame, room.w).size)
    frame.panel(box, frame.theme.panel, border or frame.theme.muted, 18, 1.6)
    content.draw(frame, box)

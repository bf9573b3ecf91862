"""The theatre's screen: a board, the chance of winning, a timeline and the transport."""

from game.core.text import number, tr
from game.ui import routes
from game.ui.boards.heading import draw_heading
from game.ui.boards.playback import Playback
from game.ui.broadcast.cards import draw_closing_card, draw_title_card
from game.ui.broadcast.chances import draw_bar, draw_figure
from game.ui.broadcast.picture import about, draw_show, draw_table
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, WIDEST
from game.ui.kit.input.events import Key
from game.ui.kit.input.pointer import Pointing
from game.ui.kit.layout import SPACE, Column, Drawn, Padded, Part, Row, Sized
from game.ui.kit.theme import NORMAL
from game.ui.kit.widgets import controls
from game.ui.kit.widgets.buttons import Button, Buttons
from game.ui.kit.widgets.page import BAR, MARGIN, title_bar
from game.ui.kit.widgets.text import Text
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.options import Options
from game.ui.scenes.theatre.programme import Programme
from game.ui.scenes.theatre.transport import Transport

_CONTROLS_STAY = 6.0  # Seconds after the last input, in a clean picture.
_LETTING_GO = 1.0


class Player(Scene):
    mirrors = False

    def __init__(self, app: Context, programme: Programme, clean: bool = False) -> None:
        """A `clean` picture has no controls until there is input, and soon loses them again."""
        super().__init__(app)
        self.programme, self._clean = programme, clean
        self._bare, self._touched = clean, app.clock.seconds

    @property
    def playback(self) -> Playback:
        return self.programme.playback

    @property
    def watched(self) -> bool:
        return self.playback.playing and (self._clean or not self.playback.at_end)

    def handle(self, happening: Key | Pointing) -> bool:
        woken, self._bare, self._touched = self._bare, False, self.app.clock.seconds
        return woken and not isinstance(happening, Key)

    def stirred(self) -> None:
        # The hand that has just clicked Hide controls is still on the mouse.
        if self._bare and self.app.clock.seconds < self._touched + _LETTING_GO:
            return
        if self._bare:
            self.app.screen.redraw()
        self._bare, self._touched = False, self.app.clock.seconds

    def back(self) -> None:
        if not self.playback.board.dismiss():
            self.app.stack.pop()

    def update(self) -> None:
        self.programme.update()
        idle = self.app.clock.seconds > self._touched + _CONTROLS_STAY
        if self._clean and idle and self.playback.playing and not self._bare:
            self._bare = True
            self.app.screen.redraw()

    def closed(self) -> None:
        self.programme.close()

    def _hide_controls(self) -> None:
        self._clean = self._bare = self.playback.playing = True

    def _share(self) -> Button:
        show = self.programme.show
        route = routes.Share(
            self.programme.record, self.playback.pace, by=show.by, story=show.story
        )
        return Button("share", tr("Share"), self.app.link(route), "share", keys="s")

    def _extras(self) -> list[Button]:
        hide = Button("clean", tr("Hide controls"), self._hide_controls, "expand", keys="c")
        return [each for each in (self._share(), *self.programme.extras(), hide) if each.action]

    def _open_options(self) -> None:
        asides = self.programme.has_asides
        self.app.stack.push(Options(self.app, self.playback, asides, self._extras()))

    def draw(self, frame: Frame) -> None:
        show = self.programme.show
        if self._bare:
            draw_show(frame, frame.box, show)
            return
        below = self._controls(frame)
        room = frame.box.cut_top(BAR)[1]
        bar, table, foot = Column(Sized(SPACE, h=10), SPACE, below, gap=0).boxes(frame, room)
        if show.opening is not None:
            draw_title_card(frame, table, show)
        else:
            draw_table(frame, table, show, self.programme.annotations())
        if show.closing is not None:
            self.playback.draw_over(frame)
            draw_closing_card(frame, table, show)
        if show.full_length or show.chances:
            draw_bar(frame, bar, show.swing)
        self._draw_title(frame)
        frame.shade(foot, 0.45)
        below.draw(frame, foot)
        for button in self._extras():
            button.bind_keys(frame)
        frame.default = "timeline"
        if not show.has_card:
            self.playback.draw_over(frame)

    def _draw_title(self, frame: Frame) -> None:
        playback, share = self.playback, self._share()._replace(bare=True)
        bar, _ = title_bar(frame, Button("back", tr("Back"), self.app.stack.pop, "back", bare=True))
        keys = "o", "pad start"
        Row(
            Drawn(draw_heading, playback.board, about(frame, self.programme.show)),
            share if share.action and not frame.portrait else None,
            Button("options", tr("Options"), self._open_options, "more", keys=keys, bare=True),
        ).draw(frame, bar)

    def _controls(self, frame: Frame) -> Part:
        programme, show = self.programme, self.programme.show
        transport = Transport(show, programme.marks())
        figure = Drawn(draw_figure, show.swing, show.teller.rough)
        if not show.chances:
            figure = Drawn(controls.figure, tr("Moves"), number(self.playback.cursor))
        timeline = Row(Sized(figure, w=108), Drawn(transport.draw_timeline))
        readout, buttons, actions = (
            programme.readout(),
            transport.buttons(frame),
            programme.actions(),
        )
        if frame.portrait:
            row = Row(*buttons, Buttons(actions, gap=4, stacked=True), gap=4)
        else:
            row = Row(*buttons, SPACE, Sized(Buttons(actions), w=380))
        rows = Column(
            Text(readout.words, NORMAL, readout.colour) if readout else None,
            Sized(timeline, h=60 if frame.roomy else TOUCH),
            row,
            gap=4,
        )
        return Sized(Padded(rows, (MARGIN, 4)), w=WIDEST)

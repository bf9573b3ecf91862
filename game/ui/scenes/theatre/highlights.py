"""A game's highlights, with one button that makes a film of them."""

from functools import partial

from game.core.rules import View
from game.core.session import Session
from game.core.text import percentage, tr
from game.story.story import Story
from game.ui import routes
from game.ui.broadcast.highlights import Highlights
from game.ui.broadcast.picture import draw_show
from game.ui.kit.frame import Frame
from game.ui.kit.layout import Fill, Row, Sized
from game.ui.kit.theme import GOLD, LARGE
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.page import BAR, title_bar
from game.ui.kit.widgets.text import Title
from game.ui.scenes.common.telling import Telling
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.filming import Exporting, film_order
from game.ui.scenes.theatre.programme import Programme
from game.ui.scenes.theatre.transport import play_button


class HighlightsScene(Scene):
    """A film is made while they play. Its sheet waits until they end, or until they are left."""

    mirrors = False

    def __init__(self, app: Context, route: routes.Watch) -> None:
        super().__init__(app)
        self._session, self._by = Session[View](route.records[0]), route.by
        self._telling = Telling(app, self.jobs, self._session, route.story)
        self.show = Programme.stage(app, self._session, route.by)  # Its title card fills the wait.
        self._film_wanted = route.filmed
        self._film: Exporting | None = None

    @property
    def watched(self) -> bool:
        return self.show.playback.playing and not self.show.over

    def closed(self) -> None:
        if self._film:
            self._film.close()

    def back(self) -> None:
        self._order_film()
        self._show_film(leaving=True)

    def _order_film(self) -> None:
        if self._film_wanted:
            app = self.app
            order = film_order(app, self._shared, ".mp4", True, app.screen.last_frame.portrait)
            self._film_wanted, self._film = False, Exporting(app, order)

    def _show_film(self, leaving: bool = False) -> None:
        film, self._film = self._film, None
        if leaving:
            self.app.stack.pop()
        if film:
            self.app.stack.push(film)

    def _start(self, story: Story) -> None:
        app = self.app
        self.show = Highlights(self._session, story, lambda: app.clock.now, app.sound, self._by)

    def update(self) -> None:
        app, story = self.app, self._telling.story
        if story is None:
            return
        if not self.show.story:
            self._start(story)
        self._order_film()
        if self.show.update():
            app.screen.redraw()
        if self.show.over:
            self._show_film()

    @property
    def _shared(self) -> routes.Share:
        return routes.Share(self._session.record, by=self._by, story=self._telling.story)

    def _toggle(self) -> None:
        playback = self.show.playback
        if playback.at_end and self.show.story:
            self._start(self.show.story)
        else:
            playback.playing = not playback.playing

    def _film_button(self) -> Button:
        save = partial(setattr, self, "_film_wanted", True)
        button = Button("save film", tr("Save film"), save, "film", GOLD, "f")
        if self._film is None:
            return button
        job, button = self._film.job, button._replace(action=self._show_film, colour=None)
        if job.error:
            return button._replace(label=tr("Cannot export it"), icon="close", bare=True)
        if job.done:
            return button._replace(label=tr("Saved"), icon="check")
        return button._replace(label=tr("Making the film"), value=percentage(job.value or 0))

    def draw(self, frame: Frame) -> None:
        tall, films = frame.portrait, self.app.venue.offers(routes.Film)
        draw_show(frame, frame.box.cut_top(BAR)[1], self.show)
        bar, _ = title_bar(frame, Button("back", tr("Back"), self.back, "back", bare=True))
        # A second film that was begun now would be given the same name as the first.
        sharing = None if self._film and not self._film.job.done else self.app.link(self._shared)
        share = Button("share", tr("Share"), sharing, "share", keys="s", bare=True)
        Row(
            Fill(Title(tr("Highlights"), LARGE, align="left")),
            play_button(self.show.playback, self._toggle),
            share if sharing and not (tall and films) else None,
            Sized(self._film_button(), w=96 if tall else 170) if films else None,
            gap=6,
        ).draw(frame, bar)
        frame.default = "play"

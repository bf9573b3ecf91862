"""A game's highlights, with one button that makes a film of them."""

from game.core.rules import View
from game.core.session import Session
from game.core.text import tr
from game.ui import routes
from game.ui.broadcast.highlights import Highlights
from game.ui.broadcast.picture import draw_show
from game.ui.kit.frame import Frame
from game.ui.kit.layout import Fill, Row, Sized
from game.ui.kit.theme import GOLD, LARGE
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.page import BAR, title_bar
from game.ui.kit.widgets.text import Title
from game.ui.scenes.common.spoilers import show_decks
from game.ui.scenes.common.telling import Telling
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.filming import film_order
from game.ui.scenes.theatre.programme import Programme
from game.ui.scenes.theatre.transport import play_button


class HighlightsScene(Scene):
    mirrors = False

    def __init__(self, app: Context, route: routes.Watch) -> None:
        super().__init__(app)
        self._session, self._by = Session[View](route.records[0]), route.by
        self._telling = Telling(app, self._session, route.story)
        self.show = Programme.stage(app, self._session, route.by)  # Its title card fills the wait.

    @property
    def watched(self) -> bool:
        return self.show.playback.playing and not self.show.over

    def closed(self) -> None:
        self._telling.cancel()

    def _start(self) -> None:
        if story := self._telling.story:
            app = self.app
            self.show = Highlights(self._session, story, lambda: app.clock.now, app.sound, self._by)

    def update(self) -> None:
        if not self.show.story:
            self._start()
        if self.show.story and self.show.update():
            self.app.screen.redraw()

    def _toggle(self) -> None:
        playback = self.show.playback
        if playback.at_end:
            self._start()
        else:
            playback.playing = not playback.playing

    def _save(self, tall: bool) -> None:
        app, record = self.app, self._session.record
        route = routes.Share(record, by=self._by, story=self._telling.story)
        order = film_order(app, route, ".mp4", highlights=True, tall=tall)
        show_decks(app, [record], lambda: app.open(routes.Film(order)), as_played=True)

    def draw(self, frame: Frame) -> None:
        app, story, tall = self.app, self._telling.story, frame.portrait
        draw_show(frame, frame.box.cut_top(BAR)[1], self.show)
        bar, _ = title_bar(frame, Button("back", tr("Back"), self.back, "back", bare=True))
        sharing = app.link(routes.Share(self._session.record, by=self._by, story=story))
        share = Button("share", tr("Share"), sharing, "share", keys="s", bare=True)
        film = (lambda: self._save(tall)) if story else None
        save = Button("save film", tr("Save film"), film, "film", GOLD, "f")
        Row(
            Fill(Title(tr("Highlights"), LARGE, align="left")),
            play_button(self.show.playback, self._toggle),
            share if sharing and not (tall and app.venue.offers(routes.Film)) else None,
            Sized(save, w=96 if tall else 170) if app.venue.offers(routes.Film) else None,
            gap=6,
        ).draw(frame, bar)
        frame.default = "play"

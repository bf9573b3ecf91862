"""The library: every game, with its title and a picture of how it ended."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.core.errors import LongOddsError
from game.core.games import GAMES
from game.core.record import Record
from game.core.rules import Status
from game.core.text import number, tr
from game.engine.engines import engine_of
from game.match.ghost import Ghost
from game.storage.library import EVERYTHING, Filter
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import GAP, TOUCH, Box
from game.ui.kit.input.scroll import Pane, Scroll
from game.ui.kit.input.targets import Action, Role, Target
from game.ui.kit.layout import SPACE, Between, Column, Drawn, Fill, Padded, Panel, Part, Row, Sized
from game.ui.kit.theme import CORAL, CYAN, GOLD, LARGE, Colour, mix
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import Choices, Segmented, Slider
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Icon, Paragraph, Text
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.scene import Context, Scene
from game.ui.scenes.theatre.channel import open_channel
from game.ui.scenes.theatre.details import Details
from game.ui.scenes.theatre.listings import Listing, Listings, record_of
from game.ui.scenes.theatre.tiles import OUTCOMES, Ending, listing_facts, listing_name, tile_words

_NARROWEST_TILE = 370.0
_NARROWEST_CARD = 250.0  # Of a tile with its picture on top, as on a roomy screen.
_LONG_LIST = 40  # Games. A longer list gets a slider.
_SLIDER_STEPS = 200


def _is_gallery(frame: Frame) -> bool:
    return frame.roomy and not frame.portrait


class Library(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._listings = Listings(app.store, self.jobs)
        self._scroll = Scroll()

    def resumed(self) -> None:
        self._listings.refresh()

    def update(self) -> None:
        if self._listings.update(self._in_sight()):
            self.app.screen.redraw()

    def _in_sight(self) -> Iterator[int]:
        for target in self.app.screen.last_frame.targets:
            if target.id.startswith("star "):
                yield int(target.id.removeprefix("star "))

    # Actions

    def _filter(self, only: Filter, best_first: bool | None = None) -> None:
        listings, self._scroll = self._listings, Scroll()
        listings.only = only
        listings.best_first = listings.best_first if best_first is None else best_first
        listings.refresh()

    def _slide(self, pane: Pane, share: float) -> None:
        self._scroll = Scroll(offset=share * pane.limit)

    def _attempt(self, action: Action) -> None:
        try:
            action()
        except LongOddsError as error:
            self.app.stack.push(Dialog(self.app, tr("That did not work"), str(error)))
        self.resumed()

    def _with_record(self, listing: Listing, use: Callable[[Record], object]) -> Action:
        return partial(self._attempt, lambda: use(record_of(self.app.store, listing.key)))

    def _watch(self, listing: Listing, highlights: bool = False, clean: bool = False) -> Action:
        route = partial(routes.Watch, story=listing.story, highlights=highlights, clean=clean)
        return self._with_record(listing, lambda record: self.app.open(route([record])))

    def _ask_to_delete(self, listing: Listing) -> None:
        delete = partial(self._attempt, partial(self._listings.delete, listing))
        words = tr("Its replay, its score and its part in your statistics go for good.")
        if isinstance(listing.key, str):
            words = tr("It will not be listed again.")
        button = Button("delete", tr("Delete"), delete, colour=CORAL)
        self.app.stack.push(
            Dialog(self.app, tr("Delete this game?"), words, [button], tr("Cancel"))
        )

    def _open_details(self, listing: Listing) -> None:
        app, use = self.app, partial(self._with_record, listing)
        key = listing.key
        resume = (
            app.link(routes.Resume(key)) if listing.continuable and isinstance(key, int) else None
        )
        review = use(lambda record: app.open(routes.Review(record)))
        race = use(lambda record: app.open(routes.Race(Ghost(record))))
        share = use(
            lambda record: app.open(routes.Share(record, day=listing.day, story=listing.story))
        )
        delete = partial(self._ask_to_delete, listing)
        buttons = [
            Button("continue", tr("Continue"), resume, "play"),
            Button("watch", tr("Watch"), self._watch(listing), "film"),
            Button("highlights", tr("Highlights"), self._watch(listing, highlights=True), "spark"),
            Button("review", tr("Review"), review if engine_of(listing.rules) else None, "chart"),
            Button("share", tr("Share"), share, "share"),
            Button("beat this", tr("Beat this"), race, "ghost", keys="g"),
            Button("clean", tr("Hide controls"), self._watch(listing, clean=True), "expand"),
            Button("delete", tr("Delete"), delete, "trash", keys=("delete",)),
        ]
        app.stack.push(Details(app, listing, buttons))

    # Drawing

    def draw(self, frame: Frame) -> None:
        tools = [
            Button("channel", tr("Channel"), partial(open_channel, self.app), "eye"),
            Button("paste", tr("Paste"), self.app.link(routes.Paste()), "import"),
        ]
        if transfer := self.app.host.transfer:
            tools.append(Button("open file", tr("Open a file"), transfer.choose, "plus", bare=True))
        room = page(frame, tr("Replays"), self.back, tools, 1440, 760).inset(0, -2)
        body = Drawn(self._draw_list) if self._listings.count else self._emptiness(frame)
        game, outcome, starred, best = self._filters(frame)
        if _is_gallery(frame):
            side = Column(game, outcome, starred, best, SPACE, gap=12)
            Row(Sized(side, w=200), body, gap=24).draw(frame, room)
        elif frame.portrait:
            rows = Row(game, Sized(starred, w=64)), Row(outcome, Sized(best, w=64))
            Column(*rows, body).draw(frame, room)
        else:
            filters = Row(Fill(game, 5), Fill(outcome, 5), Fill(starred, 2), Fill(best, 2))
            Column(filters, body).draw(frame, room)

    def _filters(self, frame: Frame) -> tuple[Part, Part, Part, Part]:
        only, best = self._listings.only, self._listings.best_first
        titles: dict[str | None, str] = {None: tr("Both") if len(GAMES) == 2 else tr("All")}
        titles |= {name: tr(rules.title) for name, rules in GAMES.items()}
        names: dict[Status | None, str] = {None: tr("All")}
        names |= {status: tr(outcome.name) for status, outcome in OUTCOMES.items()}
        control = Choices if _is_gallery(frame) else Segmented

        def switch(name: str, label: str, flip: Action, icon: str, on: bool) -> Button:
            return Button(name, label, flip, icon, CYAN if on else None, plain=True, on=on)

        starred = partial(self._filter, only._replace(favourite=None if only.favourite else True))
        return (
            control("game", titles, only.game, lambda game: self._filter(only._replace(game=game))),
            control("outcome", names, only.status, lambda s: self._filter(only._replace(status=s))),
            switch("favourites", tr("Favourites"), starred, "star", bool(only.favourite)),
            switch("best", tr("Best first"), partial(self._filter, only, not best), "flame", best),
        )

    def _emptiness(self, frame: Frame) -> Part:
        words, muted = tr("No game fits these filters."), frame.theme.muted
        if self._listings.only == EVERYTHING:
            words = tr("Every game you play is kept here. You can also drop or paste a replay.")
        content = Column(Icon("film", muted, 64), Paragraph(words, LARGE, muted), place="middle")
        return Fill(Panel(Sized(content, w=420)))

    def _draw_list(self, frame: Frame, box: Box) -> None:
        count = self._listings.count
        slider = Sized(SPACE, h=TOUCH) if count > _LONG_LIST else None
        window, *footer = Column(SPACE, slider, gap=2).boxes(frame, box)
        if _is_gallery(frame):
            columns, gap = min(3, int(window.w / _NARROWEST_CARD)), 2 * GAP
        else:
            columns, gap = max(1, int(window.w / _NARROWEST_TILE)), GAP
        width = window.columns(columns, gap)[0].w
        pitch = self._tile(frame, None, SPACE, SPACE).down(frame, width).size + gap
        length = -(-count // columns) * pitch - gap
        pane = self._scroll.pane(window, length)
        with frame.scrolling(self._scroll, window, length) as content:
            # A row to spare at each end gives the focus somewhere to go.
            first, last = int(pane.offset / pitch) - 1, int((pane.offset + window.h) / pitch) + 1
            for place in range(max(0, first) * columns, min(count, (last + 1) * columns)):
                row = Box(content.x, content.y + place // columns * pitch, content.w, pitch - gap)
                tile = row.columns(columns, gap)[place % columns]
                self._draw_tile(frame, tile, place, in_sight=window.clip(row).h > 0)
        top = min(count - 1, round(pane.offset / pitch) * columns)
        frame.default = f"watch {top}"
        frame.bind(("pad lb",), partial(pane.by, -window.h))
        frame.bind(("pad rb",), partial(pane.by, window.h))
        for room in footer:
            share, slide = pane.offset / max(1, pane.limit), partial(self._slide, pane)
            place_words = tr("{place} of {count}", place=number(top + 1), count=number(count))
            Row(
                Slider("place", tr("Place in the list"), share, slide, _SLIDER_STEPS),
                Sized(Text(place_words, align="right"), w=124),
            ).draw(frame, room)

    def _draw_tile(self, frame: Frame, box: Box, place: int, in_sight: bool) -> None:
        listing, theme, name = self._listings.at(place), frame.theme, f"watch {place}"
        frame.panel(box, theme.panel, theme.muted if name in frame.attention else theme.line)
        if listing is None:
            return
        details, game = partial(self._open_details, listing), listing_name(listing)
        tap = details if listing.continuable else self._watch(listing)
        facts = listing_facts(listing, frame.settings)
        frame.add(Target(name, Role.BUTTON, game, box.cut_right(TOUCH)[1], tap, value=facts))
        toggle = partial(self._attempt, partial(self._listings.toggle_favourite, listing))
        label = tr("Favourite: {game}", game=game)
        star = Target(f"star {place}", Role.SWITCH, label, box, toggle, on=listing.favourite)
        more = Target(f"more {place}", Role.BUTTON, tr("More: {game}", game=game), box, details)
        lit = (GOLD, 28) if listing.favourite else (mix(theme.panel, theme.muted, 0.45), 18)
        icons = (
            Drawn(_draw_icon, star, "star", *lit),
            Drawn(_draw_icon, more, "more", theme.muted, 22),
        )
        words = tile_words(frame, listing) if in_sight else SPACE
        self._tile(frame, listing, words, Column(*icons, gap=0)).draw(frame, box)

    def _tile(self, frame: Frame, listing: Listing | None, words: Part, icons: Part) -> Part:
        # The picture is asked for even out of sight, so that it is ready when it comes.
        picture, side = Padded(Ending(self.app.store, listing), (7, 7)), Sized(icons, w=TOUCH)
        if _is_gallery(frame):
            return Column(picture, Sized(Row(Padded(words, (12, 3)), side, gap=0), h=100), gap=0)
        row = Row(Fill(picture, 4), Fill(Padded(words, (0, 4)), 5), side, gap=0)
        return Between(row, 108, 128 if frame.roomy else 108)


def _draw_icon(
    frame: Frame, box: Box, target: Target, icon: str, colour: Colour, side: int
) -> None:
    if target.id in frame.attention:
        frame.panel(box.centred(38, 38), frame.theme.raised)
    frame.icon(icon, box.centred(side, side), colour)
    frame.add(replace(target, box=box))

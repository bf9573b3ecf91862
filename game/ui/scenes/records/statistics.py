"""The player's record, by game, rules and difficulty."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core import families
from game.core.percent import percent
from game.core.rules import AnyRules
from game.core.text import number, tr, trc
from game.storage.statistics import Figures, Point, Result
from game.ui import routes
from game.ui.boards.screens import guide_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import Between, Column, Drawn, Fill, Grid, Part, Row, Scrolled, Sized
from game.ui.kit.motion import ease_out
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.charts import Axis, Bar, bar_chart, chart_panel, legend, line_chart
from game.ui.kit.widgets.controls import figure
from game.ui.kit.widgets.page import page
from game.ui.kit.words import clock, sentence_case
from game.ui.scenes.common import filters
from game.ui.scenes.records.invitation import invitation
from game.ui.scenes.records.watching import watch
from game.ui.scenes.scene import Context, Scene

_TILE = 60.0
_LEAST_CHART = 164.0
_Chart = Callable[[Frame, str], Part]


class _Tile(NamedTuple):
    id: str
    label: str
    value: str
    game: Result | None = None  # The game that set the record.


def _points(played: int) -> int:
    """Runs of five games or more, once there are enough: shorter ones are all noise."""
    return max(10, min(30, played // 5))


class Statistics(Scene):
    """A family or a difficulty of None means all of them."""

    def __init__(self, app: Context, game: str, assisted: bool = False) -> None:
        super().__init__(app)
        self.game, self.assisted = app.store.statistics.opening_table(game, assisted)
        self.family: families.Family | None = None
        self.difficulty: int | None = None
        self._scroll = Scroll()
        self._load()

    def _load(self) -> None:
        self._played = self.app.store.statistics.by_rules(self.game, self.assisted)
        known = [*self.app.venue.offered, *(rules for rules, _ in self._played)]
        self._families = families.by_family(known, self.game)
        self._difficulties = {
            value: sentence_case(rules.difficulty_label)
            for value, rules in families.at_each_difficulty(self._usual).items()
        }
        # A short deck is won so much more often that a rate over both would mean nothing.
        sizes = {tuple(rules.options[name] for name in rules.sizes) for rules, _ in self._played}
        self._poolable = len(sizes) < 2
        if self.family not in self._families:
            self.family = None if self._poolable else self._last_played()
        self._add_up()

    def _last_played(self) -> families.Family:
        rules, _ = max(self._played, key=lambda pair: pair[1].latest or ())
        return families.family(rules)

    @property
    def _usual(self) -> AnyRules:
        return self.app.venue.rules_for(self.game)[0]

    def _add_up(self) -> None:
        by_difficulty: dict[int, list[Figures]] = {value: [] for value in self._difficulties}
        for rules, figures in self._played:
            if self.family in (None, families.family(rules)):
                by_difficulty[families.difficulty(rules)].append(figures)
        self._wins = {
            value: (sum(part.won for part in parts), sum(part.played for part in parts))
            for value, parts in by_difficulty.items()
        }
        chosen = (each for value, each in by_difficulty.items() if self.difficulty in (None, value))
        self.figures = Figures.pooled([part for parts in chosen for part in parts])
        self._series: list[Point] = self.figures.series(_points(self.figures.played))
        self._shown = self.app.clock.now

    def _choose_game(self, game: str) -> None:
        if game != self.game:
            self.game, self.difficulty = game, None
            self._load()

    def _choose_assisted(self, assisted: bool) -> None:
        self.assisted = assisted
        self._load()

    def _choose_family(self, family: families.Family | None) -> None:
        self.family = family
        self._add_up()

    def _choose_difficulty(self, difficulty: int | None) -> None:
        self.difficulty = difficulty
        self._add_up()

    def _play(self) -> None:
        rules = (
            self._families[self.family]
            if self.family
            else self.app.preferences.usual_rules(self.game)
        )
        playable = families.at_each_difficulty(rules)
        self.app.open(routes.NewGame(playable.get(self.difficulty or 0, rules)))

    def _tiles(self) -> list[_Tile]:
        figures = self.figures
        best, fastest = figures.best, figures.fastest
        return [
            _Tile("played", tr("Played"), number(figures.played)),
            _Tile("won", trc("how many games", "Won"), number(figures.won)),
            _Tile("win rate", tr("Win rate"), percent(figures.win_rate or 0)),
            _Tile("time played", tr("Time played"), clock(figures.total_ms)),
            _Tile("streak", tr("Streak"), number(figures.streak)),
            _Tile("best streak", tr("Best streak"), number(figures.best_streak)),
            _Tile("best score", tr("Best score"), number(best.score) if best else "–", best),
            _Tile(
                "fastest win",
                tr("Fastest win"),
                clock(fastest.elapsed_ms) if fastest else "–",
                fastest,
            ),
        ]

    def draw(self, frame: Frame) -> None:
        room = page(
            frame, tr("Statistics"), self.back, widest=640 if frame.portrait else 1240, tallest=620
        )
        game, assistance, family, difficulty = self._choices()
        if frame.portrait:
            tabs = Row(Fill(game, 57), Fill(assistance, 43), gap=6)
            controls: Part = Column(tabs, family, difficulty, gap=6)
        else:
            controls = Row(
                Fill(game, 21), Fill(assistance, 17), Fill(family, 22), Fill(difficulty, 21)
            )
        body = Drawn(self._draw_figures) if self.figures.played else self._invitation()
        Column(controls, body).draw(frame, room)

    def _choices(self) -> list[Part]:
        names = {None: tr("All rules")} | families.names(self._families)
        if not self._poolable:
            del names[None]
        levels = {None: tr(guide_for(self.game).any_difficulty)} | self._difficulties
        return [
            filters.game_tabs(self.app, self.game, self._choose_game),
            filters.help_tabs(self.assisted, self._choose_assisted),
            filters.pager("rules", tr("Rules"), names, self.family, self._choose_family),
            filters.pager(
                "difficulty", tr("Difficulty"), levels, self.difficulty, self._choose_difficulty
            ),
        ]

    def _draw_figures(self, frame: Frame, box: Box) -> None:
        widest = max(frame.least_width(tile.label.upper()) for tile in self._tiles())
        across = 4 if widest + 12 <= box.columns(4, 6)[0].w else 2
        tiles = [Sized(Drawn(self._draw_tile, tile), h=_TILE) for tile in self._tiles()]
        charts = [
            Fill(Between(Drawn(self._draw_chart, *each), _LEAST_CHART, _LEAST_CHART))
            for each in self._charts()
        ]
        content = Column(Grid(tiles, across, 6), Fill((Column if frame.portrait else Row)(*charts)))
        Scrolled(content, self._scroll).draw(frame, box)

    def _draw_chart(self, frame: Frame, box: Box, name: str, title: str, chart: _Chart) -> None:
        chart(frame, title).draw(frame, box)
        if frame.panes:  # The focus needs somewhere to go, so that it can scroll the page.
            frame.add(Target(name, Role.FIGURE, title, box))

    def _draw_tile(self, frame: Frame, box: Box, tile: _Tile) -> None:
        name, theme = tile.id, frame.theme
        pointed = name in frame.attention
        frame.panel(box, theme.raised if pointed else None, GOLD if tile.game else None)
        colour = GOLD if tile.game else guide_for(self.game).colour if name == "win rate" else None
        figure(frame, box.inset(6, 6), tile.label, tile.value, colour)
        if tile.game:
            load = partial(self.app.store.record, tile.game.game_id)
            tap = partial(watch, self.app, load)
            frame.add(Target(name, Role.BUTTON, tile.label, box, tap, value=tile.value))
            if box.w > 150:
                frame.icon("play", box.cut_right(30)[0].centred(14, 14), GOLD)

    def _charts(self) -> list[tuple[str, str, _Chart]]:
        by_difficulty = tr(guide_for(self.game).wins_by_difficulty)
        return [
            ("win rate chart", tr("Win rate"), self._win_rates),
            ("difficulty chart", by_difficulty, self._by_difficulty),
        ]

    @property
    def _ends(self) -> tuple[str, str]:
        first, last = (
            tr("Game {number}", number=number(self._series[end].games)) for end in (0, -1)
        )
        return first if first != last else "", last

    def _win_rates(self, frame: Frame, title: str) -> Part:
        colour = guide_for(self.game).colour
        points = [(p.win_rate, p.recent_win_rate) for p in self._series]
        chart = Drawn(line_chart, points, colour, self._ends)
        key = legend(frame, [("line", tr("So far")), ("dots", tr("At the time"))], colour)
        return chart_panel(title, colour, chart, key)

    def _by_difficulty(self, frame: Frame, title: str) -> Part:
        colour, grown = guide_for(self.game).colour, ease_out(frame.progress(self._shown, 0.4))
        bars = [
            Bar(
                str(value),
                won / played * grown if played else 0,
                percent(won / played) if played else "–",
                GOLD if value == self.difficulty else None,
            )
            for value, (won, played) in self._wins.items()
        ]
        highest = max(won / max(1, played) for won, played in self._wins.values())
        return chart_panel(title, colour, Drawn(bar_chart, bars, colour, Axis(highest or 1, None)))

    def _invitation(self) -> Part:
        words = (
            tr("Your wins, streaks and best times appear here once you finish an assisted game.")
            if self.assisted
            else tr("Your wins, streaks and best times appear here once you finish a clean game.")
        )
        return invitation("chart", tr("Nothing yet"), words, self._play)

"""The Lab's two charts: the win rate at each level, and where the runs of one level end."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.percent import percent
from game.core.text import number, tr
from game.engine.advice import estimate
from game.solitaires.commander.engine.results import MarchTally, Survey
from game.solitaires.commander.lab.draft import Draft
from game.solitaires.commander.rules import BOSS, LEVELS
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, lerp
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import Column
from game.ui.kit.motion import LONG_AGO, ease_out
from game.ui.kit.speech import Manner
from game.ui.kit.theme import CORAL, CYAN, GOLD, GREEN, PINK, SMALL, WHITE, faded
from game.ui.kit.widgets.charts import Axis, Bar, Swatch, bar_chart, chart_panel, legend, share
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.text import Paragraph, Title

# The designer aimed for a quarter of games won, give or take 10 to 15 points.
AIM = 0.25
_WIDE_BAND, _NARROW_BAND = ((AIM - slack, AIM + slack) for slack in (0.15, 0.10))
_ENDING_COLOURS = (*[None] * (BOSS - 1), CORAL, GREEN)  # The last two are the boss and a win.


def with_interval(tally: MarchTally) -> str:
    low, high = tally.interval
    rate = percent(estimate(tally.win_rate), 1)
    # Translators: a win rate, and the range in which it probably lies: 26.2% (25.1 to 27.3).
    return tr(
        "{rate} ({low} to {high})", rate=rate, low=number(100 * low, 1), high=number(100 * high, 1)
    )


class _Glide:
    """The heights ease to new values after a jump, and follow small corrections at once."""

    def __init__(self, count: int) -> None:
        self._start = self._shown = self.goal = [0.0] * count
        self._since = LONG_AGO

    def towards(self, frame: Frame, goal: Sequence[float]) -> list[float]:
        if any(abs(new - old) > 0.02 for new, old in zip(goal, self.goal, strict=True)):
            self._start, self._since = self._shown, frame.now
        self.goal = list(goal)
        amount = ease_out(frame.progress(self._since, 0.3))
        self._shown = [lerp(a, b, amount) for a, b in zip(self._start, goal, strict=True)]
        return self._shown


class Charts:
    def __init__(self, choose_level: Callable[[int], object]) -> None:
        self._choose_level = choose_level
        self._rates, self._endings = _Glide(len(LEVELS)), _Glide(len(_ENDING_COLOURS))

    def draw_rates(
        self, frame: Frame, box: Box, draft: Draft, survey: Survey, plain: Survey
    ) -> None:
        tallies, waiting = survey.tallies, bool(draft.playable) and not survey.tallies
        rates = [tallies[level].win_rate if level in tallies else 0 for level in LEVELS]
        inside = sum(_WIDE_BAND[0] <= rate <= _WIDE_BAND[1] for rate in rates)
        note = (
            tr("Simulating…")
            if waiting
            else tr("Win rate: {inside} of {levels} in the band", inside=inside, levels=len(LEVELS))
        )
        key, plot = chart_panel(frame, box, draft.title, PINK, note).cut_bottom(16, 3)
        if survey.progress < 1:
            meter(frame, Box(plot.x, plot.y - 3, plot.w, 3), survey.progress, CYAN)
        heights = self._rates.towards(frame, self._rates.goal if waiting else rates)
        bars = [
            _rate_bar(level, height, draft, survey, plain)
            for level, height in zip(LEVELS, heights, strict=True)
        ]
        highest = max(*self._rates.goal, *(bar.mark or 0 for bar in bars))
        top = next(top for top in (0.5, 0.6, 0.8, 1) if top >= highest)
        columns = bar_chart(frame, plot, bars, PINK, Axis(top, share, (_WIDE_BAND, _NARROW_BAND)))
        for level, bar, column in zip(LEVELS, bars, map(frame.seen, columns), strict=True):
            name, chosen = f"level {level}", level == draft.level
            if chosen:
                frame.panel(column.inset(0, -1), faded(WHITE, 0.05), GOLD, 9, 2)
            elif name in frame.attention:
                frame.panel(column, faded(WHITE, 0.08), radius=9)
            tap = partial(self._choose_level, level)
            target = Target(name, Role.RADIO, bar.label, column, tap, value=bar.caption, on=chosen)
            frame.add(target, str(level))
        entries: list[tuple[Swatch, str]] = [
            ("band", tr("Designer's band")),
            ("mark", draft.plain.title),
            ("interval", tr("95% interval")),
        ]
        with frame.spoken_as("", key):
            legend(frame, key, entries, PINK)
        if survey.progress == 1 and (tally := tallies.get(draft.level)):
            rate = with_interval(tally)
            frame.say(
                tr("Level {level} wins {rate}", level=draft.level, rate=rate), box, Manner.LIVE
            )

    def draw_endings(self, frame: Frame, box: Box, level: int, tally: MarchTally | None) -> None:
        note = tr("Level {level}", level=level)
        if tally:
            note = tr("Level {level} wins {rate}", level=level, rate=with_interval(tally))
        plot = chart_panel(frame, box, tr("Where runs end"), CYAN, note)
        parts = [count / tally.games for count in (*tally.lost_at, tally.wins)] if tally else []
        most = max(parts, default=1)
        goal = [part / most for part in parts] or self._endings.goal
        captions = [percent(estimate(part)) for part in parts] or ["…"] * len(_ENDING_COLOURS)
        fights = (
            tr("Fight {number}", number=n) if plot.w > 400 else str(n) for n in range(1, BOSS)
        )
        labels, heights = [*fights, tr("Boss"), tr("Won")], self._endings.towards(frame, goal)
        bars = [Bar(*bar) for bar in zip(labels, heights, captions, _ENDING_COLOURS, strict=True)]
        bar_chart(frame, plot, bars, CYAN, Axis(1, None))


def _rate_bar(level: int, height: float, draft: Draft, survey: Survey, plain: Survey) -> Bar:
    label, tally = tr("Level {level}", level=level), survey.tallies.get(level)
    mark = plain.tallies[level].win_rate if level in plain.tallies else None
    if level not in draft.playable:
        return Bar(label, 0, tr("Can't play"), mark=mark)
    if tally is None:
        return Bar(label, height, "…", mark=mark)
    low, high = (end + height - tally.win_rate for end in tally.interval)
    return Bar(label, height, percent(estimate(tally.win_rate), 1), None, (low, high), mark)


def draw_problem(frame: Frame, box: Box, title: str, words: str) -> None:
    frame.panel(box, border=CORAL, line=2)
    Column(Title(title, SMALL, CORAL), Paragraph(words), place="middle").draw(
        frame, box.inset(12, 6)
    )

"""The Lab's two charts: the win rate at each level, and where the runs of one level end."""

from collections.abc import Callable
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
from game.ui.kit.layout import Column, Drawn, Panel, Part
from game.ui.kit.motion import LONG_AGO, ease_out
from game.ui.kit.speech import Manner
from game.ui.kit.theme import CORAL, CYAN, GOLD, GREEN, PINK, SMALL, WHITE, faded
from game.ui.kit.widgets.charts import Axis, Bar, Swatch, bar_chart, chart_panel, legend, share
from game.ui.kit.widgets.controls import meter
from game.ui.kit.widgets.text import Paragraph, Said, Title

# The designer aimed for a quarter of games won, give or take 10 to 15 points.
AIM = 0.25
_WIDE_BAND, _NARROW_BAND = ((AIM - slack, AIM + slack) for slack in (0.15, 0.10))
_GLIDE = 0.3  # Seconds.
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
        self._start = self.goal = [0.0] * count
        self._since = LONG_AGO

    def aim(self, goal: list[float], now: float) -> None:
        if any(abs(new - old) > 0.02 for new, old in zip(goal, self.goal, strict=True)):
            self._start, self._since = self._at(min(1, (now - self._since) / _GLIDE)), now
        self.goal = goal

    def heights(self, frame: Frame) -> list[float]:
        return self._at(frame.progress(self._since, _GLIDE))

    def _at(self, progress: float) -> list[float]:
        return [lerp(a, b, ease_out(progress)) for a, b in zip(self._start, self.goal, strict=True)]


def _rates(survey: Survey) -> list[float]:
    return [survey.tallies[level].win_rate if level in survey.tallies else 0 for level in LEVELS]


def _endings(tally: MarchTally | None) -> list[float]:
    return [count / tally.games for count in (*tally.lost_at, tally.wins)] if tally else []


class Charts:
    def __init__(self, choose_level: Callable[[int], object]) -> None:
        self._choose_level = choose_level
        self._rates, self._endings = _Glide(len(LEVELS)), _Glide(len(_ENDING_COLOURS))

    def follow(self, draft: Draft, survey: Survey, now: float) -> bool:
        """Aim the bars, and say whether any must move. They stay put while games are awaited."""
        before = self._rates.goal, self._endings.goal
        if survey.tallies or not draft.playable:
            self._rates.aim(_rates(survey), now)
        if parts := _endings(survey.tallies.get(draft.level)):
            self._endings.aim([part / max(parts) for part in parts], now)
        return before != (self._rates.goal, self._endings.goal)

    def rates(self, frame: Frame, draft: Draft, survey: Survey, plain: Survey) -> Part:
        inside = sum(_WIDE_BAND[0] <= rate <= _WIDE_BAND[1] for rate in _rates(survey))
        note = (
            tr("Simulating…")
            if draft.playable and not survey.tallies
            else tr("Win rate: {inside} of {levels} in the band", inside=inside, levels=len(LEVELS))
        )
        entries: list[tuple[Swatch, str]] = [
            ("band", tr("Designer's band")),
            ("mark", draft.plain.title),
            ("interval", tr("95% interval")),
        ]
        chart = Drawn(self._draw_rates, draft, survey, plain)
        return chart_panel(draft.title, PINK, chart, Said(legend(frame, entries, PINK), ""), note)

    def _draw_rates(
        self, frame: Frame, box: Box, draft: Draft, survey: Survey, plain: Survey
    ) -> None:
        if survey.progress < 1:
            meter(frame, Box(box.x, box.y - 2, box.w, 3), survey.progress, CYAN)
        bars = [
            _rate_bar(level, height, draft, survey, plain)
            for level, height in zip(LEVELS, self._rates.heights(frame), strict=True)
        ]
        highest = max(*self._rates.goal, *(bar.mark or 0 for bar in bars))
        top = next(top for top in (0.5, 0.6, 0.8, 1) if top >= highest)
        columns = bar_chart(frame, box, bars, PINK, Axis(top, share, (_WIDE_BAND, _NARROW_BAND)))
        for level, bar, column in zip(LEVELS, bars, map(frame.seen, columns), strict=True):
            name, chosen = f"level {level}", level == draft.level
            if chosen:
                frame.panel(column.inset(0, -1), faded(WHITE, 0.05), GOLD, 9, 2)
            elif name in frame.attention:
                frame.panel(column, faded(WHITE, 0.08), radius=9)
            tap = partial(self._choose_level, level)
            target = Target(name, Role.RADIO, bar.label, column, tap, value=bar.caption, on=chosen)
            frame.add(target, str(level))
        if survey.progress == 1 and (tally := survey.tallies.get(draft.level)):
            frame.say(_wins(draft.level, tally), box, Manner.LIVE)

    def endings(self, level: int, tally: MarchTally | None) -> Part:
        note = _wins(level, tally) if tally else tr("Level {level}", level=level)
        return chart_panel(tr("Where runs end"), CYAN, Drawn(self._draw_endings, tally), note=note)

    def _draw_endings(self, frame: Frame, box: Box, tally: MarchTally | None) -> None:
        parts = _endings(tally)
        captions = [percent(estimate(part)) for part in parts] or ["…"] * len(_ENDING_COLOURS)
        fights = (tr("Fight {number}", number=n) if box.w > 400 else str(n) for n in range(1, BOSS))
        labels, heights = [*fights, tr("Boss"), tr("Won")], self._endings.heights(frame)
        bars = [Bar(*bar) for bar in zip(labels, heights, captions, _ENDING_COLOURS, strict=True)]
        bar_chart(frame, box, bars, CYAN, Axis(1, None))


def _wins(level: int, tally: MarchTally) -> str:
    return tr("Level {level} wins {rate}", level=level, rate=with_interval(tally))


def _rate_bar(level: int, height: float, draft: Draft, survey: Survey, plain: Survey) -> Bar:
    label, tally = tr("Level {level}", level=level), survey.tallies.get(level)
    mark = plain.tallies[level].win_rate if level in plain.tallies else None
    if level not in draft.playable:
        return Bar(label, 0, tr("Can't play"), mark=mark)
    if tally is None:
        return Bar(label, height, "…", mark=mark)
    low, high = (end + height - tally.win_rate for end in tally.interval)
    return Bar(label, height, percent(estimate(tally.win_rate), 1), None, (low, high), mark)


def problem(title: str, words: str) -> Part:
    lines = Column(Title(title, SMALL, CORAL), Paragraph(words), place="middle")
    return Panel(lines, (12, 6), border=CORAL)

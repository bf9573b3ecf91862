"""The panel's figures and charts. They come from the same hours as the CSV does."""

import datetime

from game.core.dates import month_and_year, short_weekday
from game.core.text import listed, number, tr, trn
from game.storage.usage import Hours, Use, total, totals
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.layout import Column, Drawn, Fill, Panel, Part, Row, Scrolled, Sized
from game.ui.kit.theme import CYAN, GOLD, NORMAL, PINK, SMALL, Colour
from game.ui.kit.widgets.charts import Bar, bar_chart, chart_panel
from game.ui.kit.widgets.controls import Figures
from game.ui.kit.widgets.text import Said, Text

BY_MONTH = 0  # Every other period is a number of days.
PERIODS = (1, 7, 28, BY_MONTH)
_FEWEST_BARS = 7


def period_name(days: int) -> str:
    if days == BY_MONTH:
        return tr("By month")
    return tr("Today") if days == 1 else trn("{count} day", "{count} days", days)


def _counts(use: Use) -> dict[str, str]:
    return {
        tr("Visitors"): number(use.visitors),
        tr("Games"): number(use.games),
        tr("Wins"): number(use.wins),
        tr("Minutes"): number(use.minutes),
    }


def _line(name: str, cells: list[str], size: float, colour: Colour | None = None) -> Part:
    figures = (Fill(Text(cell, size, colour, "right"), 1) for cell in cells)
    return Sized(Row(Fill(Text(name, size, colour, "left"), 2), *figures, gap=4), h=24)


class UsageReport:
    def __init__(self, hours: Hours, today: datetime.date, period: int) -> None:
        self.period, self._scroll = period, Scroll()
        shown = hours
        if period != BY_MONTH:
            shown = {at: use for at, use in hours.items() if 0 <= (today - at[0]).days < period}
        self._total = total(shown.values())
        self._by_hour = [0] * 24
        for (_, hour), use in shown.items():
            self._by_hour[hour] += use.visitors
        self._by_month = totals(hours, "month") if period == BY_MONTH else {}
        days = [today - datetime.timedelta(back) for back in range(max(period, _FEWEST_BARS))]
        by_day = totals({at: use for at, use in hours.items() if at[0] >= days[-1]}, "day")
        self._by_day = {day: by_day.get(str(day), Use()).visitors for day in reversed(days)}

    def figures(self) -> Part:
        figures = [(label, count, GOLD) for label, count in _counts(self._total).items()]
        return Panel(Figures(figures, 44), (6, 6))

    def charts(self, frame: Frame) -> Part:
        if self.period == BY_MONTH:
            return Fill(self._months())
        return (Column if frame.portrait else Row)(Drawn(self._draw_days), Drawn(self._draw_hours))

    def _months(self) -> Part:
        lines = []
        for month, use in reversed(self._by_month.items()):
            name, counts = month_and_year(datetime.date.fromisoformat(f"{month}-01")), _counts(use)
            said = listed((name, *(f"{label}: {count}" for label, count in counts.items())))
            lines.append(Said(_line(name, [*counts.values()], NORMAL), said))
        headings = Said(_line("", [*_counts(Use())], SMALL, CYAN), "")
        return Panel(Column(headings, Scrolled(Column(*lines, gap=0), self._scroll), gap=0))

    def _draw_days(self, frame: Frame, box: Box) -> None:
        week = len(self._by_day) == _FEWEST_BARS
        bars = [
            Bar(short_weekday(day) if week else f"{day.day:02}", came, number(came) if came else "")
            for day, came in self._by_day.items()
        ]
        chart_panel(tr("Visitors by day"), CYAN, Drawn(bar_chart, bars, CYAN)).draw(frame, box)

    def _draw_hours(self, frame: Frame, box: Box) -> None:
        bars = [Bar(f"{hour:02}", came) for hour, came in enumerate(self._by_hour)]
        chart, note = Drawn(bar_chart, bars, PINK), period_name(self.period)
        chart_panel(tr("Visitors by hour"), PINK, chart, note=note).draw(frame, box)

"""The usage CSV: as a kiosk writes it, and as a spreadsheet saves it again."""

import csv
import datetime
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from game.core.errors import quoted
from game.storage.text import MB, FileError, tidied
from game.storage.usage import Hours, Use

EXPORT_PREFIX = "longodds-usage-"
CSV_LIMIT = 8 * MB
_NEEDED = ("date", "hour", *Use._fields)
_MOST_TITLE_ROWS = 20
_TOTALS = ("total", "totals", "sum")  # A row that begins so was added in a spreadsheet.
_LONGEST_ROW, _MOST_CABINETS = 10_000, 500
_FIRST_YEAR = 26  # No kiosk is older, so 27/01/05 is not a day in 2005.

# A spreadsheet would take such a name for a formula, a number, a date or a truth value.
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_TEXT = re.compile(rf"[\W\d_]|({_MONTHS})[a-z]*\W*\d|(true|false)$", re.IGNORECASE)
# Where lists are separated by semicolons, a new cell begins after each one.
_NEW_CELL = re.compile(r";(?=\s*['\"=+@-])")

_DATE = re.compile(
    r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?([ T]0?0:00(:00)?| 12:00(:00)? AM)?", re.ASCII
)
_WITH_MONTH_NAME = ("%d-%b-%y", "%d-%b-%Y", "%d %b %Y", "%b %d, %Y")
_DAY_ZERO = datetime.date(1899, 12, 30)  # A date that has lost its format counts days from this.
_WHOLE = re.compile(r"(\d{1,9}|\d{1,3}(?:[,.'’\s]\d{3}){1,2})(?:[.,]0{1,2})?")


def _as_text(name: str) -> str:
    return "'" * bool(_NOT_TEXT.match(name)) + _NEW_CELL.sub(";'", name)


def _name(cell: str) -> str:
    return tidied(cell.removeprefix("'").replace(";'", ";"))


def usage_csv(cabinets: Mapping[str, Mapping[str, Use]]) -> str:
    """Write each cabinet's use by period. A day or a month leaves the hour empty."""
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow((*_NEEDED, "cabinet"))
    for cabinet, periods in cabinets.items():
        for period, use in periods.items():
            date, _, hour = period.partition(" ")
            rows.writerow((date, hour and int(hour), *use, _as_text(cabinet)))
    return text.getvalue()


def _rows(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield the number and the cells of each line under the headings, unless it is empty."""
    if re.search(rf"(?m)^.{{{_LONGEST_ROW}}}", text):
        raise FileError("this is not a usage file: a line is far too long")
    for delimiter in ",;\t":
        lines = (line[0] for line in re.finditer(".*\n?", text))
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        rows = ([cell.strip() for cell in row] for row in reader)
        for row in islice(rows, _MOST_TITLE_ROWS):
            # A spreadsheet that expects another delimiter keeps each line whole, in one cell.
            unsplit = "," in "".join(row[:1]) and not any(row[1:])
            headings = [cell.lower() for cell in _split(row, unsplit)]
            at = {name: n for n, name in enumerate(headings) if name in (*_NEEDED, "cabinet")}
            if set(_NEEDED) <= at.keys():
                for cells in (_split(row, unsplit) for row in rows if any(row)):
                    if [cell.lower() for cell in cells] != headings:  # Two files may be joined.
                        yield reader.line_num, {k: "".join(cells[n : n + 1]) for k, n in at.items()}
                return
    raise FileError(f"this is not a usage file: it needs the columns {', '.join(_NEEDED)}")


def _split(row: list[str], unsplit: bool) -> list[str]:
    return next(csv.reader([";".join(row).rstrip(";")]), []) if unsplit else row


def _whole(cells: Mapping[str, str], column: str) -> int:
    if found := _WHOLE.fullmatch(cells[column]):
        return int(re.sub(r"\D", "", found[1]))
    raise FileError(f"{column} must be a whole number, not {quoted(cells[column])}")


def _hour(cells: Mapping[str, str]) -> int:
    if not cells["hour"]:
        raise FileError("it has no hour: only figures by hour can be added up again")
    if (hour := _whole(cells, "hour")) > 23:
        raise FileError(f"hour must be from 0 to 23, not {hour}")
    return hour


def _readings(written: str) -> list[datetime.date | None]:
    """Return the date if days come before months, and the date if months come first."""
    if re.fullmatch("[0-9]{5}", written):
        return [_DAY_ZERO + datetime.timedelta(int(written))] * 2
    for pattern in _WITH_MONTH_NAME * bool(re.search(_MONTHS, written, re.IGNORECASE)):
        with suppress(ValueError):
            return [datetime.datetime.strptime(written, pattern).date()] * 2
    readings: list[datetime.date | None] = [None, None]
    if (found := _DATE.fullmatch(written)) and (len(found[1]) == 4 or int(found[4]) >= _FIRST_YEAR):
        first, second, last = map(int, found.group(1, 3, 4))
        if len(found[1]) == 4:
            orders = [(first, second, last)] * 2
        else:
            year = last + 2000 * (len(found[4]) == 2)
            orders = [(year, second, first), (year, first, second)]
            orders[1] = orders[found[2] != "."]  # Nobody writes the month first with dots.
        for place, order in enumerate(orders):
            with suppress(ValueError):
                readings[place] = datetime.date(*order)
    if not any(readings):
        raise FileError(f"date must be like 2027-01-31, not {quoted(written)}")
    return readings


def _dates(
    readings: Mapping[str, list[datetime.date | None]], exported: datetime.date
) -> dict[str, datetime.date]:
    """One order holds for the whole file, and no hour can come after the day of the export."""
    ways = [
        {written: date for written, both in readings.items() if (date := both[order])}
        for order in (0, 1)
    ]
    ways = [way for way in ways if len(way) == len(readings)]
    ways = [way for way in ways if all(date <= exported for date in way.values())] or ways
    if ways and ways[0] == ways[-1]:
        return ways[0]
    doubtful = next(written for written, (one, other) in readings.items() if one != other)
    raise FileError(
        f"in dates such as {quoted(doubtful)}, either the day or the month may come first: "
        "save them like 2027-01-31"
    )


def _export_date(file_name: str) -> datetime.date:
    with suppress(IndexError, ValueError):
        return datetime.date.fromisoformat(re.findall(r"\d{4}-\d\d-\d\d", file_name)[-1])
    return datetime.date.max


def parse_usage(text: str, file_name: str = "") -> dict[str, Hours]:
    """Return the hours of each cabinet. Those of an export with no such column have no name."""
    readings: dict[str, list[datetime.date | None]] = {}
    names: dict[str, str] = {}
    counted: list[tuple[str, str, int, Use]] = []
    try:
        for line, cells in _rows(text):
            date, cabinet = cells["date"], cells.get("cabinet", "")
            if date.lower() in _TOTALS or not (date or cells["hour"]):
                continue
            try:
                if date not in readings and cells["hour"]:
                    readings[date] = _readings(date)
                hour, use = _hour(cells), Use(*(_whole(cells, name) for name in Use._fields))
            except FileError as error:
                raise FileError(f"line {line}: {error}") from None
            if cabinet not in names:
                names[cabinet] = _name(cabinet)
                if len(names) > _MOST_CABINETS:
                    raise FileError(f"it names more than {_MOST_CABINETS} cabinets")
            counted.append((names[cabinet], date, hour, use))
    except csv.Error as error:
        raise FileError(f"this is not a usage file: {error}") from None
    dates = _dates(readings, _export_date(file_name))
    cabinets: dict[str, Hours] = {}
    for cabinet, date, hour, use in counted:
        hours = cabinets.setdefault(cabinet, {})
        hours[dates[date], hour] = use.at_least(hours.get((dates[date], hour), use))
    return cabinets

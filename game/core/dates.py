"""Dates as players read them. No other module names a month or a day of the week."""

import datetime

from game.core.text import phrase, tr, trc

_MONTHS = (
    phrase("January"),
    phrase("February"),
    phrase("March"),
    phrase("April"),
    phrase("May"),
    phrase("June"),
    phrase("July"),
    phrase("August"),
    phrase("September"),
    phrase("October"),
    phrase("November"),
    phrase("December"),
)
_WEEKDAYS = (
    phrase("Monday"),
    phrase("Tuesday"),
    phrase("Wednesday"),
    phrase("Thursday"),
    phrase("Friday"),
    phrase("Saturday"),
    phrase("Sunday"),
)
_SHORT_WEEKDAYS = (
    phrase("Mon"),
    phrase("Tue"),
    phrase("Wed"),
    phrase("Thu"),
    phrase("Fri"),
    phrase("Sat"),
    phrase("Sun"),
)


def _short_month(day: datetime.date) -> str:
    """In a context of their own, since English spells May the same both ways."""
    return (
        trc("short month", "Jan"),
        trc("short month", "Feb"),
        trc("short month", "Mar"),
        trc("short month", "Apr"),
        trc("short month", "May"),
        trc("short month", "Jun"),
        trc("short month", "Jul"),
        trc("short month", "Aug"),
        trc("short month", "Sep"),
        trc("short month", "Oct"),
        trc("short month", "Nov"),
        trc("short month", "Dec"),
    )[day.month - 1]


def short_date(day: datetime.date) -> str:
    return trc("date", "{day} {month} {year}", day=day.day, month=_short_month(day), year=day.year)


def long_day(day: datetime.date) -> str:
    weekday, month = tr(_WEEKDAYS[day.weekday()]), tr(_MONTHS[day.month - 1])
    return trc("date", "{weekday} {day} {month}", weekday=weekday, day=day.day, month=month)


def month_and_year(day: datetime.date) -> str:
    return trc("date", "{month} {year}", month=tr(_MONTHS[day.month - 1]), year=day.year)


def short_weekday(day: datetime.date) -> str:
    return tr(_SHORT_WEEKDAYS[day.weekday()])

import datetime
import subprocess
import sys

import pytest

from game.core.daily import daily_deal, daily_rules
from game.core.deals import Deal
from game.core.record import Record
from game.core.rules import Status
from game.core.session import Session
from game.engine.jobs import engine_game
from game.solitaires.commander.engine.engine import CommanderEngine
from game.solitaires.commander.fair_deals import FAIR_FROM, reference_game
from game.solitaires.commander.rules import Commander

WEEK = [FAIR_FROM + datetime.timedelta(days) for days in range(7)]


def test_fair_dailies_never_change():
    days = [*WEEK, datetime.date(2040, 2, 29)]
    assert [daily_deal("commander", day).number for day in days] == [
        343762993,
        533579484,
        584283942,
        268488245,
        663608484,
        697462546,
        889529937,
        707388045,
    ]
    assert {daily_rules("commander", day) for day in days} == {Commander.build("siege")}


def test_earlier_days_and_calculation_keep_their_deals():
    eve = datetime.date(2026, 12, 31)
    assert daily_deal("commander", eve) == Deal(20261231)
    assert daily_rules("commander", eve) == Commander.build()
    assert daily_deal("calculation", FAIR_FROM) == Deal(20270101)


@pytest.mark.parametrize("day", WEEK[:3], ids=str)
def test_the_hints_win_a_fair_daily_and_never_holding_back_loses_it(day):
    record = Record.dealt(daily_rules("commander", day), daily_deal("commander", day))
    *_, played = engine_game(CommanderEngine(), record)
    *_, idle = reference_game(record.deck, None)
    assert (Session(played).view.status, idle.status) == (Status.WON, Status.LOST)


def test_a_fair_deal_is_found_without_numpy_or_an_engine():
    script = (
        "import sys; from game.solitaires.commander.fair_deals import FAIR_DAILY, FAIR_FROM;"
        "print(FAIR_DAILY.deal(FAIR_FROM));"
        "print([name for name in sys.modules if name == 'numpy' or '.engine' in name])"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["343762993", "[]"]

"""Commander, as the catalogue knows it."""

from typing import TYPE_CHECKING

from game.core.games import AtAKiosk, Daily
from game.solitaires.commander.campaign.daily import DAILY_RUN
from game.solitaires.commander.campaign.description import CAMPAIGNS
from game.solitaires.commander.fair_deals import FAIR_DAILY
from game.solitaires.commander.rules import Commander, CommanderView
from game.solitaires.solitaire import Solitaire, Variant
from game.ui.boards.screens import Screens

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.story.teller import Teller
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.scenes.additions import Additions
    from game.ui.scenes.table.companion import Companion


def _guide() -> "Guide[CommanderView]":
    from game.solitaires.commander.encounter_map.guide import GUIDE

    return GUIDE


def _board() -> "type[Board[CommanderView]]":
    from game.solitaires.commander.encounter_map.standard import CommanderBoard

    return CommanderBoard


def _companion() -> "type[Companion[CommanderView]]":
    from game.solitaires.commander.encounter_map.companion import CommanderCompanion

    return CommanderCompanion


def _teller() -> "type[Teller[CommanderView]]":
    from game.solitaires.commander.story import CommanderTeller

    return CommanderTeller


def _engine() -> "Engine[CommanderView]":
    from game.solitaires.commander.engine.engine import CommanderEngine

    return CommanderEngine()


def _additions() -> "Additions":
    from game.solitaires.commander.additions import ADDITIONS

    return ADDITIONS


COMMANDER = Solitaire(
    [Variant(Commander, Screens(_guide, _board), _engine, _companion, _teller), *CAMPAIGNS],
    dailies=[Daily(Commander.build()), DAILY_RUN, FAIR_DAILY],
    additions=_additions,
    # The other rules are all luck, which would make their high scores a lottery.
    kiosk=AtAKiosk(("campaign-2", "siege"), {"regions": 1}),
)

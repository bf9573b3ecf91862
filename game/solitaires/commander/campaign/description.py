"""The campaign, as the catalogue knows it."""

from functools import cache, partial
from typing import TYPE_CHECKING

from game.solitaires.commander.campaign.rules.rules import Campaign, Campaign2
from game.solitaires.commander.campaign.rules.view import CampaignView
from game.solitaires.solitaire import Variant
from game.ui.boards.screens import Screens

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.story.teller import Teller
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.scenes.table.companion import Companion


@cache
def _guide(kind: type[Campaign]) -> "Guide[CampaignView]":
    from game.solitaires.commander.campaign.screens.guide import guide_to

    return guide_to(kind.build().edition)


def _board() -> "type[Board[CampaignView]]":
    from game.solitaires.commander.campaign.screens.board import CampaignBoard

    return CampaignBoard


def _companion() -> "type[Companion[CampaignView]]":
    from game.solitaires.commander.campaign.screens.summary import RunSummary

    return RunSummary


def _teller() -> "type[Teller[CampaignView]]":
    from game.solitaires.commander.campaign.story import CampaignTeller

    return CampaignTeller


def _engine() -> "Engine[CampaignView]":
    from game.solitaires.commander.campaign.engine.engine import CampaignEngine

    return CampaignEngine()


CAMPAIGNS = (
    Variant(
        Campaign2,
        Screens(partial(_guide, Campaign2), _board),
        _engine,
        _companion,
        _teller,
    ),
    Variant(Campaign, Screens(partial(_guide, Campaign), _board), _engine, _companion, _teller),
)

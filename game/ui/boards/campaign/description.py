"""The campaign, as the list of games knows it."""

from typing import TYPE_CHECKING

from game.rules.campaign.rules import Campaign
from game.rules.campaign.view import CampaignView
from game.ui.boards.description import Game

if TYPE_CHECKING:
    from game.engine.base import Engine
    from game.ui.boards.board import Board
    from game.ui.boards.guide import Guide
    from game.ui.boards.set_up_part import SetUpPart


def _guide() -> "Guide[CampaignView]":
    from game.ui.boards.campaign.guide import GUIDE

    return GUIDE


def _board() -> "type[Board[CampaignView]]":
    from game.ui.boards.campaign.board import CampaignBoard

    return CampaignBoard


def _set_up() -> "type[SetUpPart]":
    from game.ui.boards.campaign.set_up import Levels

    return Levels


def _engine() -> "Engine[CampaignView]":
    from game.engine.campaign.engine import CampaignEngine

    return CampaignEngine()


CAMPAIGN = Game(Campaign, _guide, _board, _engine, _set_up)

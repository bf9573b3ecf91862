"""The engine's facts, in the player's language. Each module teaches `say` one family of them."""

from game.wording import calculation, campaign, commander, method, review
from game.wording.base import say

__all__ = ["calculation", "campaign", "commander", "method", "review", "say"]

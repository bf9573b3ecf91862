"""The engine's facts, in the player's language. Each module teaches `say` one family of them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.advice import Reason


def say(reason: "Reason | None") -> str:
    """The families are imported only now, since the menu uses this package and none of them."""
    from game.wording import base, calculation, campaign, commander, method, review  # noqa: F401

    return base.say(reason)

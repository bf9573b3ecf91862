"""The names and one-line rules of a campaign's content, in the player's language."""

from game.core.percent import percent
from game.core.text import number, tr
from game.solitaires.commander.campaign.rules.traits import Level, Sign, Trait
from game.solitaires.commander.campaign.rules.view import CampaignView


def name_of(trait: Trait) -> str:
    return tr(trait.name)


def rule_of(trait: Trait) -> str:
    return tr(trait.rule, **trait.figures)


def best_of(end: CampaignView) -> list[tuple[str, str]]:
    """A run's best figures, each with its label. Odds are left out if it won no wager."""
    figures = [(tr("Biggest count"), number(end.biggest_count))]
    if end.longest_odds < 1:
        figures.append((tr("Longest odds won"), percent(end.longest_odds)))
    return figures


def step_text(sign: Sign, amount: int) -> str:
    if sign is Sign.PERCENT:
        return tr("+{amount}%", amount=number(amount))
    return f"{sign}{number(amount)}"


def level_rule(level: Level) -> str:
    """What a level adds to those below it."""
    return tr(level.rule, amount=level.amount)

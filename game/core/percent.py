"""Chances as people read them."""

from game.core.text import percentage, tr


def percent(chance: float, decimals: int = 0) -> str:
    """Only a certainty is shown as 0% or 100%."""
    least = 10 ** -(2 + decimals)
    if chance in (0, 1):
        return percentage(chance)
    if chance < least:
        return "<" + percentage(least, decimals)
    if chance > 1 - least:
        return ">" + percentage(1 - least, decimals)
    return percentage(chance, decimals)


def share(chance: float) -> str:
    """A percentage that can be read aloud."""
    figure = percent(chance)
    if figure.startswith("<"):
        return tr("under {percent}", percent=figure[1:])
    return tr("over {percent}", percent=figure[1:]) if figure.startswith(">") else figure


def roughly(chance: float) -> str:
    """Round to five points, which is all that an estimate from a few hundred games can claim."""
    if chance in (0, 1):
        return percent(chance)
    steps = round(chance * 20)
    if steps in (0, 20):
        return tr("over 95%") if steps else tr("under 5%")
    return tr("about {chance}", chance=percent(steps / 20))

"""Chances as people read them."""


def percent(chance: float, decimals: int = 0) -> str:
    """Only a certainty is shown as 0% or 100%."""
    least = 10 ** -(2 + decimals)
    if chance in (0, 1):
        return f"{chance:.0%}"
    if chance < least:
        return f"<{least:.{decimals}%}"
    return f">{1 - least:.{decimals}%}" if chance > 1 - least else f"{chance:.{decimals}%}"

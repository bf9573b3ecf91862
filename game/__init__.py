"""Long Odds: two solitaires, Calculation and Commander."""

__version__ = "1.0.0"

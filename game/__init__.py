"""Long Odds: two solitaires, Calculation and Commander."""

__version__ = "2.0.0"

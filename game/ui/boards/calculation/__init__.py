"""The Calculation table."""

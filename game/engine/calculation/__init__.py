"""The Calculation engine."""

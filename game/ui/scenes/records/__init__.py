"""Reasons to come back: high scores, statistics and the daily deal."""

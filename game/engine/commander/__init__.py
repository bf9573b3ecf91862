"""The Commander engine."""

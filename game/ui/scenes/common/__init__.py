"""Sheets and panels that any family of scenes may use."""

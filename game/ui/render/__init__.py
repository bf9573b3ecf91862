"""Turns what a scene describes into pixels."""

"""Unattended mode: the same game, with an attract loop, an operator's panel and no way out."""

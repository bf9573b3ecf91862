"""Builds the game as a static web site: see docs/browser.md."""

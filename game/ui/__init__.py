"""The screen: the only layer that uses pygame."""

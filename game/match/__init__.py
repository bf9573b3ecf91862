"""A game in progress, with no screen in it: how it is dealt, played, helped and kept."""

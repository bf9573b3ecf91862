"""A game as one short line of letters and digits, for links and messages."""

"""A live game, from the deal to the result."""

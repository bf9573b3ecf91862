"""The game's own pictures, described in the vocabulary of `pictures`."""

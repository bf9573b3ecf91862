"""The replay theatre: the library, the player, reviews, and the ways in and out."""

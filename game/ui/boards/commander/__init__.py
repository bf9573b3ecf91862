"""The Commander encounter map."""

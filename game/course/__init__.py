"""The course: lessons as data, and the tutor that takes a player through one. No screen."""

"""What runs the game on one kind of machine."""

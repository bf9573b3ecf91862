"""What is on screen and what input does, as plain Python. A host turns it into pixels."""

"""Each solitaire's board and guide, and what the boards share."""

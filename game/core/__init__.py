"""Cards, deals and the event-sourced session. Standard library only."""

"""The game for screen readers, on any host. It is loaded only when one is listening."""

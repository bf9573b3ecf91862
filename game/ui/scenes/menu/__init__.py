"""The first screen, and the pages for help, set-up and settings."""

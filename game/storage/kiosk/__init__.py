"""A kiosk's settings file, and what its operator changes at the panel."""

"""Turns mouse, fingers, keys and game pads into taps, drags and shortcuts."""

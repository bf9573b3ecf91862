"""Renders a replay as a video, an animation or a picture, with no window."""

"""The course, its lessons, and the page of progress."""

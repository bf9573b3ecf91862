"""Text to and from the system's clipboard."""

import pygame

from game.ui.app import App


def copy(app: App, text: str, words: str) -> None:
    """Put text on the clipboard, and show `words` if that worked."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, UnicodeError) as error:
        words = f"Cannot copy to the clipboard: {error}"
    app.notify(words)


def pasted() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""

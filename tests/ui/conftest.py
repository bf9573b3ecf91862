import pygame
import pytest

from tools.driver import Driver, desktop_app


@pytest.fixture
def driver(data_dir):
    with Driver(desktop_app((800, 480), data_dir)) as driver:
        yield driver


@pytest.fixture
def clipboard(monkeypatch):
    """Tests must leave the real clipboard alone."""
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held

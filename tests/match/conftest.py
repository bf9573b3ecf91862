import random

import pytest

from game.engine.worker import InlineWorker
from game.match.dealer import Dealer
from game.ui.boards.games import engine_of
from tests.storage.conftest import clock, other, store  # noqa: F401


@pytest.fixture
def dealer(store):  # noqa: F811
    return Dealer(store, InlineWorker(), engine_of, random.Random(1))

import random

import pytest

from game.engine.engines import engine_of
from game.match.dealer import Dealer
from tests.storage.conftest import clock, other, store  # noqa: F401
from tools.playing.inline_worker import InlineWorker


@pytest.fixture
def dealer(store):  # noqa: F811
    return Dealer(store, InlineWorker(), engine_of, random.Random(1))

"""The jobs that get a story from a teller."""

import random
from collections.abc import Iterator, Sequence

from game.core.deals import random_deal
from game.core.observation import Observation
from game.core.record import Record
from game.core.rules import AnyRules, V, View
from game.core.session import Session
from game.engine.engines import engine_of, require_engine
from game.engine.jobs import engine_game
from game.story.registry import TELLERS
from game.story.story import Story
from game.story.teller import Teller

_TRIES, _WORTH_SHOWING = 4, 0.35


def teller_of(session: Session[V]) -> Teller[V]:
    load = TELLERS.get(type(session.rules))
    return (load() if load else Teller)(session)


def story_with(record: Record, chances: Sequence[float]) -> Story:
    """A job for the worker, when the chances are already known."""
    return teller_of(Session[View](record)).story(chances)


def tell(record: Record) -> Iterator[Story | None]:
    """A job for the worker, which pauses every few positions and ends with the story."""
    session, chances = Session[View](record), []
    if engine := engine_of(record.rules):
        critic = engine.critic(Observation.of(session))
        for position in range(len(session.line)):
            chances.append(critic.chance(position))
            if position % 8 == 7:
                yield None
    yield teller_of(session).story(chances)


def computer_game(rules: AnyRules, seed: int) -> Iterator[tuple[Record, Story] | None]:
    """A job for the worker: the engine plays up to four deals, for one with a good story."""
    generator, told = random.Random(seed), []
    for _ in range(_TRIES):
        record = dealt = Record.dealt(rules, random_deal(generator))
        for longer in engine_game(require_engine(rules), dealt):
            record = longer
            yield None
        for story in tell(record):
            if story:
                told.append((record, story))
            yield None
        if told[-1][1].interest >= _WORTH_SHOWING:
            break
    yield max(told, key=lambda game: game[1].interest)

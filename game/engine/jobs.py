"""What the screens ask of the worker. The same code serves every game."""

import random
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from game.core.deals import Deal, random_deal
from game.core.observation import Observation
from game.core.record import Aid, Entry, Record
from game.core.rules import Rules, V
from game.core.session import Session
from game.engine.advice import Advice, Solution, Verdict
from game.engine.base import Engine
from game.engine.moments import Moment, Retrial
from game.engine.review import Review, Reviewing

DEAL_TRIES = 200


@dataclass(frozen=True, slots=True)
class Demonstration:
    """This shows how a deal could have been won. Only a winnable one has a record."""

    verdict: Verdict
    record: Record | None = None
    start: int = 0  # This many of the record's moves are the player's own.


def advise(engine: Engine[V], observation: Observation[V]) -> Advice:
    return engine.advise(observation)


def review(engine: Engine[V], record: Record) -> Iterator[Reviewing | Review]:
    """The graph comes first, because it is quick and can be shown while the grades are awaited."""
    session: Session[V] = Session(record)
    critic, positions = engine.critic(Observation.of(session)), range(len(session.line))
    graph, chances = [], []
    for position in positions:
        graph.append(critic.chance(position))
        yield Reviewing(len(graph) / len(positions) / 2, ())
    for position in positions:
        chances.append(critic.advice(position).win_chance)
        yield Reviewing((1 + len(chances) / len(positions)) / 2, tuple(graph))
    yield Review(
        session.view.status, session.moves, tuple(chances), critic.decisions, critic.critique()
    )


def retry(engine: Engine[V], observation: Observation[V], moment: Moment, move: str) -> Retrial:
    """Judge another move at a moment of a review, by the standard that faulted the first."""
    if move == moment.move:
        return Retrial(False, moment)
    if move == moment.better_move:
        return Retrial(True, replace(moment, move=move, chance=moment.better_chance, fatal=False))
    return engine.critic(observation).retry(moment, move)


def solve(engine: Engine[V], record: Record) -> Solution:
    """Look at the hidden cards and judge the record's last position."""
    return engine.solve(record.rules, Session[V](record).state)


def solution_record(engine: Engine[V], record: Record) -> Demonstration:
    """Find a won game that follows the player's line for as long as it is known to be winnable."""
    session: Session[V] = Session(record)

    @cache
    def solution(length: int) -> Solution:
        return engine.solve(record.rules, session.line[length].state)

    def beyond_help(length: int) -> bool:
        return solution(length).verdict is not Verdict.WINNABLE

    start = len(session.line) - 1
    if beyond_help(start):
        # A forced move cannot spoil a game, and each search that fails is slow.
        legal_moves = record.rules.legal_moves
        choices = [n for n in range(start) if len(legal_moves(session.line[n].view)) > 1] or [0]
        if beyond_help(choices[0]):
            return Demonstration(solution(choices[0]).verdict)
        # Every position before a winnable one is winnable too, so halving finds the last.
        start = choices[bisect_left(choices, True, lo=1, key=beyond_help) - 1]
    branch = session.branch(session.line[start])
    log = (*(replace(entry, ms=None) for entry in branch.log), *map(Entry, solution(start).moves))
    return Demonstration(Verdict.WINNABLE, replace(branch, log=log), start)


def winnable_deal(engine: Engine[V], rules: Rules[V], seed: int) -> Deal | None:
    """Find a deal that the solver can win. Under rules that are too harsh, return None."""
    generator = random.Random(seed)
    for _ in range(DEAL_TRIES):
        deal = random_deal(generator)
        if solve(engine, Record.dealt(rules, deal)).verdict is Verdict.WINNABLE:
            return deal
    return None


def last_alive(engine: Engine[V], observation: Observation[V]) -> int:
    """Find the length of the longest start of the line that is not proved lost, or else 0."""
    views = observation.views()

    def proved_lost(length: int) -> bool:
        seen = views[length].shown().seen
        earlier = Observation(observation.rules, seen, observation.moves[:length])
        return engine.advise(earlier).proved_lost

    return bisect_left(range(len(views)), True, lo=1, key=proved_lost) - 1


def engine_game(engine: Engine[V], record: Record) -> Iterator[Record]:
    """The advisor plays the record's deal from the start, seeing only what a player would."""
    session: Session[V] = Session(record.afresh(Aid.ENGINE))
    while move := engine.advise(Observation.of(session)).move:
        session.play(move)
        yield session.record

"""Measures Commander's hints, and its simulator beside the rules core."""

import argparse
import time
from collections.abc import Callable
from functools import partial, reduce
from statistics import median

from game.core.deals import Deal
from game.core.observation import Observation
from game.core.record import Record
from game.core.rules import Status
from game.core.session import Session
from game.engine.engines import require_engine
from game.engine.simulation import simulate, use_one_blas_thread
from game.solitaires.commander.engine.solver import best_swap
from game.solitaires.commander.rules import LEVELS, Commander, CommanderView, Phase

CORE_GAMES, HINTED_GAMES = 1_000, 20


def play_in_core(rules: Commander, games: int) -> None:
    for number in range(1, games + 1):
        state = rules.start(rules.deck(Deal(number)))
        while (view := state.view).status is Status.PLAYING:
            recruiting = view.phase is Phase.RECRUIT
            move = best_swap(rules, view) if recruiting else rules.legal_moves(view)[0]
            state = reduce(rules.evolve, rules.decide(state, move), state)


def play_in_simulator(rules: Commander, games: int, player: str = "never", jobs: int = 1) -> None:
    simulate([rules], games, player, jobs=jobs)


def speed(
    play: Callable[[Commander, int], None],
    games: int,
    rules: Commander,
    clock: Callable[[], float] = time.process_time,
) -> str:
    start = clock()
    play(rules, games)
    return f"{games / (clock() - start):,.0f}"


def hint_times(rules: Commander) -> str:
    advisor, times = require_engine(rules), []
    for number in range(1, HINTED_GAMES + 1):
        session: Session[CommanderView] = Session(Record.dealt(rules, Deal(number)))
        while session.view.status is Status.PLAYING:
            start = time.process_time()
            move = advisor.advise(Observation.of(session)).move
            times.append(1000 * (time.process_time() - start))
            session.play(str(move))
    return f"{median(times):.0f}, {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5_000_000, help="for each one-core figure")
    games = parser.parse_args().games
    use_one_blas_thread()
    print("| Level |", " | ".join(map(str, LEVELS)), "|")
    print("|---" * (1 + len(LEVELS)) + "|")
    play_in_simulator(Commander.build(), 1)  # Loading numpy is no part of any figure.

    def playing(player: str, games: int) -> Callable[[Commander], str]:
        return partial(speed, partial(play_in_simulator, player=player), max(games, 1))

    two_jobs = partial(speed, partial(play_in_simulator, jobs=2), 6 * games, clock=time.monotonic)
    measures: list[tuple[str, str, Callable[[Commander], str]]] = [
        ("standard", "rules core, games a second", partial(speed, play_in_core, CORE_GAMES)),
        ("standard", "one core", playing("never", games)),
        ("standard", "two cores, by the wall clock", two_jobs),
        ("siege", "never", playing("never", games)),
        ("siege", "safe", playing("safe", games // 4)),
        ("siege", "engine", playing("engine", games // 100)),
        ("standard", "hint in ms: median, slowest", hint_times),
        ("siege", "hint in ms: median, slowest", hint_times),
    ]
    for preset, label, measure in measures:
        cells = [measure(Commander.build(preset, {"level": level})) for level in LEVELS]
        print(f"| `{preset}`, {label} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()

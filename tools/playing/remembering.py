"""A worker for walks that are taken many times over, which asks the engine each question once."""

import pickle
from collections.abc import Generator
from functools import partial

from game.engine.scheduler import Call, steps
from tools.playing.inline_worker import InlineWorker

_finished: dict[bytes, tuple[list[object], object]] = {}


def _remembered(call: Call) -> Generator[object, None, object]:
    """The same turns, with the same answers, as the job itself takes."""
    question = pickle.dumps(call)
    if question in _finished:
        answers, result = _finished[question]
        yield from answers
        return result
    job, answers = steps(call), []
    while True:
        try:
            answers.append(next(job))
        except StopIteration as end:
            _finished[question] = answers, end.value
            return end.value
        yield answers[-1]


class RememberingWorker(InlineWorker):
    def _start(self, number: int, call: Call) -> None:
        super()._start(number, partial(_remembered, call))

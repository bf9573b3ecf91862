import math
import multiprocessing
import operator
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from game.core.observation import Observation
from game.engine import jobs
from game.engine.engines import require_engine
from game.hosts.desktop.worker import ProcessWorker
from game.solitaires.commander.rules import Commander
from tests.hosts import sample_jobs
from tests.rules.tables import dealt
from tools.playing.inline_worker import InlineWorker

ROOT = Path(__file__).parents[2]
GIVE_UP = 60  # Seconds. It only turns a hang into a failure.


def until(condition, worker=None):
    deadline = time.monotonic() + GIVE_UP
    while not condition():
        assert time.monotonic() < deadline
        if worker:
            worker.poll()
        time.sleep(0.002)


def finished(worker, function, *args):
    job = worker.submit(function, *args)
    until(lambda: job.done, worker)
    return job


def children():
    return {child.pid: child for child in multiprocessing.active_children()}


@pytest.fixture(scope="module", params=[InlineWorker, ProcessWorker])
def worker(request):
    with closing(request.param()) as either:
        yield either


@pytest.fixture
def real():
    with closing(ProcessWorker()) as fresh:
        yield fresh


def test_a_job_is_a_function_and_changes_only_on_a_poll(worker):
    first, second = worker.submit(divmod, 7, 2), worker.submit(math.factorial, 5)
    assert (first.done, first.value, worker.busy) == (False, None, True)
    worker.wait()
    assert (first.value, second.value, first.done, first.error) == ((3, 1), 120, True, None)
    assert not worker.poll()


def test_a_generator_keeps_its_last_yield(worker):
    assert finished(worker, sample_jobs.count_to, 4).value == 4


def test_a_short_job_does_not_wait_for_a_long_one(worker):
    endless = worker.submit(sample_jobs.forever)
    until(lambda: endless.value, worker)
    assert finished(worker, abs, -3).value == 3
    assert not endless.done
    endless.cancel()
    assert not worker.busy


@pytest.mark.parametrize(
    ("function", "error"),
    [
        (sample_jobs.refuse, "these rules will not do"),
        (partial(operator.truediv, 1, 0), "ZeroDivisionError: division by zero"),
    ],
)
def test_a_failure_is_reported_and_the_worker_goes_on(worker, function, error):
    assert finished(worker, function).error == error
    assert finished(worker, abs, -1).value == 1


def test_a_hint_comes_back_as_it_would_have_been_computed_here(worker):
    observation = Observation.of(dealt(Commander.build(), 4, "advance"))
    engine = require_engine(observation.rules)
    assert finished(worker, jobs.advise, engine, observation).value == engine.advise(observation)


def test_an_answer_already_on_its_way_is_dropped_by_cancel(real, tmp_path):
    stale = real.submit(sample_jobs.touch, tmp_path / "stale")
    until((tmp_path / "stale").exists)
    stale.cancel()
    assert finished(real, sample_jobs.touch, tmp_path / "fresh").value == "fresh"
    assert (stale.done, stale.value, stale.error) == (True, None, None)


def test_a_result_that_cannot_be_sent_fails_only_its_job(real):
    process = finished(real, os.getpid).value
    assert "lambda" in finished(real, sample_jobs.unsendable).error
    assert finished(real, os.getpid).value == process != os.getpid()


def test_a_process_killed_while_idle_is_replaced(real):
    first = finished(real, os.getpid).value
    children()[first].kill()
    assert finished(real, os.getpid).value not in (first, None)


def test_a_job_is_tried_again_when_its_process_dies(real, tmp_path):
    assert finished(real, sample_jobs.die_once, tmp_path / "died").value == "second time lucky"


def test_a_job_that_always_kills_its_process_fails_alone(real):
    fatal, innocent = real.submit(sample_jobs.die), real.submit(abs, -2)
    real.wait()
    assert (fatal.error, innocent.value) == ("the engine stopped unexpectedly", 2)


def test_a_hung_job_is_given_up():
    before = set(children())
    with closing(ProcessWorker(patience=0.3)) as impatient:
        assert finished(impatient, sample_jobs.hang).error == "the engine stopped answering"
    until(lambda: set(children()) <= before)


def test_the_process_starts_on_first_need_and_close_ends_it_in_mid_job(real, tmp_path):
    before = set(children())
    assert not real.poll()
    job = real.submit(sample_jobs.hang, tmp_path / "begun")
    until((tmp_path / "begun").exists)
    assert len(set(children()) - before) == 1
    real.close()
    assert job.done
    assert set(children()) <= before


@pytest.mark.parametrize("ending", ["sys.exit()", "os._exit(0)"])
def test_the_process_does_not_outlive_a_parent_that_never_closes_it(tmp_path, ending):
    script = f"""
import os, pathlib, sys, time
from game.hosts.desktop.worker import ProcessWorker
marker = pathlib.Path(sys.argv[1])
from tests.hosts.sample_jobs import hang
ProcessWorker().submit(hang, marker)
while not marker.exists():
    time.sleep(0.01)
{ending}
"""
    # The worker shares the parent's output, which therefore ends only once both have gone.
    command = [sys.executable, "-c", script, tmp_path / "begun"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=GIVE_UP)
    assert (result.returncode, result.stderr) == (0, b"")

"""These benchmarks tap targets and write logs, so a type check cannot tell when they break."""

import pytest


@pytest.mark.parametrize(
    ("arguments", "last_row"),
    [
        ("presses --games 1", "pad"),
        ("storage --games 1000", "read a replay of 100,000 moves"),
        ("theatre library seek --games 100 --moves 1000 --size 800x480", "seek"),
    ],
)
def test_a_small_benchmark_reaches_its_last_row(run_tool, arguments, last_row):
    name, *options = arguments.split()
    done = run_tool(f"benchmarks.{name}", *options)
    assert done.returncode == 0, done.stderr
    assert last_row in done.stdout

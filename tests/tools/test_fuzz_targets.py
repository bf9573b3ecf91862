import random
import re
from importlib.util import find_spec

import pytest

from tools.checks.fuzz_targets import TARGETS


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_each_parser_takes_its_samples_whole_cut_and_scratched(target):
    chance, seeds = random.Random(1), target.seeds()
    assert seeds
    for seed in seeds:
        at = chance.randrange(len(seed))
        for data in (seed, seed[:at], seed[:at] + chance.randbytes(1) + seed[at + 1 :]):
            target.run(data)


@pytest.mark.skipif(not find_spec("atheris"), reason="needs the fuzz extra")
def test_the_fuzzer_finds_new_paths_through_the_games_own_code(run_tool, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    done = run_tool("checks.fuzz", "deals", "--seconds", "1")
    assert done.returncode == 0 and "Instrumenting game.core.deals" in done.stderr
    covered = [int(edges) for edges in re.findall(r"cov: (\d+)", done.stderr)]
    assert covered[-1] > covered[0]

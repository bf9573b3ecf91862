import random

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

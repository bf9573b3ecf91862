import pytest

from tools.checks.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_short_run_of_the_monkey(driver, tmp_path, monkeypatch, seed):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkey = Monkey(driver, seed, tmp_path)
    for _ in range(12):
        monkey.spree()
    assert len(monkey.scenes) >= 12
    assert monkey.verify_the_library()

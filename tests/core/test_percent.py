import pytest

from game.core.percent import percent


@pytest.mark.parametrize(
    ("chance", "whole", "finer"),
    [
        (0, "0%", "0%"),
        (0.00001, "<1%", "<0.1%"),
        (0.004, "<1%", "0.4%"),
        (0.299, "30%", "29.9%"),
        (0.996, ">99%", "99.6%"),
        (0.99999, ">99%", ">99.9%"),
        (1, "100%", "100%"),
    ],
)
def test_only_a_certainty_reads_as_one(chance, whole, finer):
    assert (percent(chance), percent(chance, 1)) == (whole, finer)

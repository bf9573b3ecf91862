import sys

import pytest

from tools.checks.soak import Reading, still_growing


@pytest.mark.skipif(sys.platform != "linux", reason="the soak reads /proc")
def test_a_short_soak_logs_no_error_and_leaks_no_handle(run_tool):
    done = run_tool("checks.soak", "--sessions", "30")
    assert "errors logged: 0" in done.stdout, done.stderr
    assert "operator's visits: 1" in done.stdout and "StillThere" in done.stdout
    assert all(
        scene in done.stdout for scene in ("Welcome", "PictureSlide", "Closed", "PanelSettings")
    )
    assert "visits in reach mode: 1" in done.stdout
    # Caches are still filling after so few visitors, so memory is for the long soak to judge.
    verdict = done.stdout.splitlines()[-1]
    assert "handles" not in verdict and "threads" not in verdict


def test_the_verdict_tells_a_leak_from_a_cache_that_has_filled():
    readings = [
        Reading(n, 50 + min(n, 5) * 10, 40, 30_000, 17 + n, 5, n * 0.3, n % 4) for n in range(21)
    ]
    assert still_growing(readings) == ["handles", "disk_mb"]

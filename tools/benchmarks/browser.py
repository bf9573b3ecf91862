"""Measures the browser's four budgets in headless Chromium, served from localhost."""

import argparse
import shutil
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Browser, Page

from game.core.rules import AnyRules, Status
from game.rules.calculation import Calculation
from game.rules.commander import Commander
from tools.playing.positions import played
from tools.playing.web import PATIENCE_MS, PHONE, Server, Visitor, chromium, compressed_size
from tools.web.packages import pyodide
from tools.web.site import build

MOST_BYTES = 9_000_000
_FRAME_MS = 1000 / 60
_BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("ready");
</script>"""
_RECORD_FRAMES = """
window.timed = [];
const request = requestAnimationFrame;
window.requestAnimationFrame = (callback) => request((now) => {
    const began = performance.now();
    callback(now);
    if (callback.name === "frame") timed.push([now, performance.now() - began]);
});
"""


def _time_of(page: Page, entry: str) -> float:
    """In seconds from the start of the navigation. A polling wait would slow what it times."""
    script = """name => new Promise(done => {
        const seen = new PerformanceObserver(list => list.getEntriesByName(name).forEach(done));
        for (const type of ["mark", "paint"]) seen.observe({ type, buffered: true });
    }).then(entry => entry.startTime / 1000)"""
    return float(page.evaluate(script, entry))


def bytes_before_menu(page: Page, site: Path) -> int:
    """The page, and every file that was asked for before the menu was up."""
    addresses = page.evaluate(
        """() => performance.getEntriesByType("resource")
            .filter(file => file.startTime < performance.getEntriesByName("menu")[0].startTime)
            .map(file => file.name)"""
    )
    return compressed_size(
        [site / "index.html", *{site / a.removeprefix(page.url) for a in addresses}]
    )


def _starts(browser: Browser, server: Server, root: Path, runs: int) -> None:
    """Each is a first visit: a new profile, with nothing cached."""
    painted, menu, bare = [], [], []
    for _ in range(runs):
        with browser.new_context(**PHONE, device_scale_factor=3) as context:
            page = context.new_page()
            page.goto(f"{server.address}bare/", timeout=PATIENCE_MS)
            bare.append(_time_of(page, "ready"))
        with browser.new_context(**PHONE, device_scale_factor=3) as context:
            page = context.new_page()
            page.goto(f"{server.address}site/", timeout=PATIENCE_MS)
            menu.append(_time_of(page, "menu"))
            painted.append(_time_of(page, "first-contentful-paint"))
            size = bytes_before_menu(page, root / "site")
    for name, times in (("First paint", painted), ("Menu", menu), ("Bare Pyodide", bare)):
        print(f"{name:<14}{statistics.median(times):5.2f} s ({min(times):.2f} to {max(times):.2f})")
    print(f"Menu / bare   {statistics.median(menu) / statistics.median(bare):5.2f}")
    print(f"Before menu   {size / 1e6:5.2f} MB, compressed")


def _frames(browser: Browser, server: Server, rules: AnyRules, ratio: int) -> None:
    game = played(rules, Status.WON)
    with browser.new_context(**PHONE, device_scale_factor=ratio) as context:
        context.add_init_script(_RECORD_FRAMES)
        player = Visitor(context, f"{server.address}site/")
        player.wait_until_kept()
        player.page.wait_for_timeout(6000)  # For the engine to load.
        player.deal(game)
        player.between_taps_ms = 300
        player.page.evaluate("timed.length = 0")
        player.play(game)
        times, costs = zip(*player.page.evaluate("timed"), strict=True)
        player.reads("You win")
    gaps = [later - earlier for earlier, later in pairwise(times)]
    cuts = statistics.quantiles(costs, n=100)
    late = sum(gap > 1.5 * _FRAME_MS for gap in gaps) / len(gaps)
    print(
        f"{rules.game:<12}{ratio:>6}{1000 / statistics.mean(gaps):>7.1f}{late:>7.1%}"
        f"{cuts[49]:>11.1f}{cuts[98]:>8.1f}{max(gaps):>12.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="of each start; 0 for none")
    parser.add_argument("--ratios", type=int, nargs="*", default=[1, 3], help="of pixels")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        root = Path(folder)
        build(root / "site")
        shutil.copytree(pyodide(), root / "bare")
        (root / "bare" / "index.html").write_text(_BARE)
        with chromium() as browser:
            if args.runs:
                _starts(browser, server, root, args.runs)
            print(f"{'':<12} ratio    fps   late  median ms  p99 ms  longest gap")
            for ratio in args.ratios:
                for rules in (Calculation.build(), Commander.build()):
                    _frames(browser, server, rules, ratio)


if __name__ == "__main__":
    main()

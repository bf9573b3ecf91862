"""Serves a built site on localhost, and plays it in a browser through its elements."""

import functools
import gzip
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Locator,
    Page,
    sync_playwright,
)

from game.core.session import Session
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import DRAW, HAND, TRANSFERS, Calculation
from game.solitaires.calculation.table import taps
from game.solitaires.commander.encounter_map.standard import foregone
from game.solitaires.commander.rules import KEEP, Commander, split_move
from game.storage.codes.contents import Shared
from game.storage.codes.writing import write_code

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 180_000  # On a crowded machine a start has taken over a minute.
_FLAGS = ("--disable-quic", "--disable-background-networking", "--disable-component-update")
_TITLE_BAR = (120, 20)  # A point where a tap means nothing.
_SETTLE_MS = 450  # The game ignores a press that comes too soon after a change of screen.
# By the game's clock, which stands still while a busy machine gives it no frames.
# It says whether a target, if one is named, was there throughout.
_PAUSE = """async ([ms, id]) => {
    const frame = () => new Promise(requestAnimationFrame);
    for (let last = await frame(), now; ms > 0; last = now) {
        ms -= Math.min(100, (now = await frame()) - last);
        if (id && !document.querySelector(`[data-target='${id}']`)) return false;
    }
    return true;
}"""

# One call, where a locator makes several. It finds nothing if the target is yet to come.
_BOX = "id => document.querySelector(`[data-target='${id}']`)?.getBoundingClientRect().toJSON()"


# Both browsers can wait in the page itself. It gives up at once if the game stops with an error.
_WAIT = """async ([selector, words, patience]) => {
    const has = (selector, words = "") =>
        [...document.querySelectorAll(selector)].some(e => e.textContent.includes(words));
    for (const end = Date.now() + patience; !has(selector, words); ) {
        if (Date.now() > end || has("#cover button:not([hidden])")) return false;
        await new Promise(done => setTimeout(done, 30));
    }
    return true;
}"""
_KEPT = """async () => (await Promise.all((await caches.keys()).map(
    async name => (await (await caches.open(name)).keys()).map(({ url }) => url)
))).flat()"""


class _Files(SimpleHTTPRequestHandler):
    """A plain file server, which notes each file that it sends."""

    server: "Server"

    def handle_one_request(self) -> None:
        self.close_connection = True
        if not self.server.offline:
            super().handle_one_request()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # Or a browser might seem to work offline.
        super().end_headers()

    def guess_type(self, path: Any) -> str:
        known = not self.server.careless or path.endswith((".html", ".js"))
        return super().guess_type(path) if known else "application/octet-stream"

    def translate_path(self, path: str) -> str:
        found = super().translate_path(path)
        missing = self.server.careless and not Path(found).exists()
        return super().translate_path("/index.html") if missing else found

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.server.sent.append(Path(source.name))
        super().copyfile(source, outputfile)

    def log_message(self, *_: object) -> None:
        """It is quiet."""


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder: Path, careless: bool = False) -> None:
        """A careless one knows few types, and answers for a missing file with its front page."""
        self.careless, self.offline = careless, False
        self.sent: list[Path] = []
        handler = functools.partial(_Files, directory=folder)
        super().__init__(("127.0.0.1", 0), handler)
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """A page that is closed drops its downloads."""

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


def compressed_size(paths: list[Path]) -> int:
    """As a server that uses gzip would send them."""
    return sum(min(len(data := path.read_bytes()), len(gzip.compress(data, 6))) for path in paths)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        raise FileNotFoundError("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*_FLAGS, "--disable-gpu"])
        yield browser
        browser.close()


class Visitor:
    """One tab, used by touch. Targets are found by their ids."""

    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page: Page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.between_taps_ms = 70  # Any quicker is taken for a worn panel's chatter.
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", self._note)
        self.page.goto(address)
        self.wait_for_start()

    def _note(self, message: ConsoleMessage) -> None:
        """Chromium logs each request that fails for want of a connection, handled or not."""
        if message.type == "error" and "net::ERR_" not in message.text:
            self.errors.append(message.text)

    def _wait_for(self, selector: str, words: str = "", ms: int = PATIENCE_MS // 4) -> None:
        found = self.page.evaluate(_WAIT, [selector, words, ms])
        assert not self.errors, self.errors
        assert found, f"no {selector} {words} among {self.screen}"

    def wait_for_start(self) -> None:
        self._wait_for("[data-target]", ms=PATIENCE_MS)

    def reload(self) -> None:
        self.page.reload()
        self.wait_for_start()

    def follow(self, link: str) -> None:
        self.page.evaluate("link => location.hash = link", link)

    def target(self, name: str) -> Locator:
        return self.page.locator(f'[data-target="{name}"]')

    def sees(self, name: str) -> None:
        self._wait_for(f'[data-target="{name}"]')

    def reads(self, words: str) -> None:
        self._wait_for("#targets > p, #news > p", words)

    def speaks(self, code: str) -> None:
        self._wait_for(f"html[lang={code}]")

    @property
    def screen(self) -> list[list[str | None]]:
        """Each target's id, label and value."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("[data-target]")].map(
                e => [e.dataset.target, e.ariaLabel, e.getAttribute("aria-description")]
            )"""
        )

    def touch(self, name: str) -> None:
        """Tap a target at once, and wait for the frame that answers."""
        while not (box := self.page.evaluate(_BOX, name)):
            self.sees(name)
        assert box["width"], f"{name} is out of sight"
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.pause(self.between_taps_ms)

    def pause(self, ms: int) -> None:
        self.page.evaluate(_PAUSE, [ms, None])

    def _look(self) -> None:
        self.pause(_SETTLE_MS)

    def tap(self, *names: str) -> None:
        """Tap each target once it has stayed on screen for long enough to be taken in."""
        for name in names:
            while not self.page.evaluate(_PAUSE, [_SETTLE_MS, name]):
                self.sees(name)
            self.touch(name)

    def deal(self, session: Session[Any]) -> None:
        """From the menu, deal the cards of a game by their number."""
        self.tap(f"set up {session.rules.game}")
        if session.rules.game == "calculation":
            self.tap("step full")  # A newcomer starts with fewer ranks.
        self.tap("custom", "deal no.")
        self._look()
        for digit in str(session.deal):
            self.touch(f"key {digit}")
        self.tap("done")
        self.sees("hint")

    def play(
        self, game: Session[Any], start: int = 0, stop: int | None = None, watching: bool = False
    ) -> None:
        """Make some of a game's moves, at a table that has its deal."""
        self._look()
        last = ""
        for before, move in list(zip(game.line, game.moves, strict=False))[start:stop]:
            if isinstance(game.rules, Calculation) and game.rules.certain_finish(before.view):
                return  # The game plays the rest by itself.
            if not _is_automatic(game.rules, before.view, move):
                for name in _taps_for(game.rules, before.view, move):
                    # Any sooner would be half of a double tap, or a late press on Skip.
                    wary = name == last or isinstance(game.rules, Commander)
                    (self.tap if wary else self.touch)(name)
                    last = name
                if move != DRAW and move not in TRANSFERS and not watching:
                    self.page.touchscreen.tap(*_TITLE_BAR)  # This cuts the fight short.
                    self.pause(self.between_taps_ms)

    @property
    def kept(self) -> list[str]:
        """The addresses of what the browser has for use with no connection."""
        return self.page.evaluate(_KEPT)

    def wait_until(self, condition: Callable[[], object]) -> None:
        end = time.monotonic() + PATIENCE_MS / 2000
        while not condition():
            assert time.monotonic() < end, "it never happened"
            self.pause(100)

    def wait_until_kept(self, *names: str) -> None:
        """Until the site would work offline, with a file for each of these names among the rest."""
        self.wait_until(lambda: self.page.evaluate("!!navigator.serviceWorker.controller"))
        self.wait_until(lambda: all(map(" ".join(self.kept).__contains__, names)))


def link_to(game: Session[Any], challenge: bool = False) -> str:
    """What follows the site's address."""
    return f"#{write_code(Shared(game.record, challenge))}"


def _is_automatic(rules: Any, view: Any, move: str) -> bool:
    unasked = foregone(rules, view.shown()) if isinstance(rules, Commander) else None
    return move in (unasked, *rules.follow_up(view, auto_draw=False, auto_finish=False))


def _taps_for(rules: Any, view: Any, move: str) -> list[str]:
    if move == DRAW:
        return ["stock"]
    if move not in TRANSFERS:
        return [*(f"card {card}" for card in split_move(move)[1]), "keep" if move == KEEP else "go"]
    source, target = TRANSFERS[move]
    if isinstance(taps.tap(Books(rules, view, {}, {}), None, target), taps.Play):
        return [str(target)]
    return [
        str(target),
        str(target) if target.kind == "w" else "hand" if source == HAND else str(source),
    ]

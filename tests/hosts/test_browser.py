"""The browser host's Python half, against a stand-in for the page. See also tests/browser."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game.hosts.browser.keys import named_key
from game.hosts.browser.painter import Painter
from game.hosts.browser.tab import Tab
from game.storage.data_folder import EXPORTS
from game.storage.settings import Settings
from game.ui import routes
from game.ui.kit import pictures
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.input.events import Key
from game.ui.scenes.common.dialog import Dialog
from tests.storage.playing import SAMPLES, won
from tools.playing.bare_host import BareHost
from tools.web.packages import unpinned


class Page:
    """Holds bitmaps as the real one does, and fails on any that is used out of its time."""

    def __init__(self):
        self.bitmaps = {}

    def measure(self, words, font, px):
        return len(words) * px // 2

    def paint(self, orders):
        added, placings, _, dropped = json.loads(orders)
        for number, order in added:
            used = re.findall(r'"Bitmap", \[\d+, \d+\], (\d+)', json.dumps(order))
            assert set(map(int, used)) <= self.bitmaps.keys()
            self.bitmaps[number] = order[1][0] * order[1][1] * 4
        assert all(isinstance(p[0], list) or p[0] in self.bitmaps for p in placings or ())
        for number in dropped:
            del self.bitmaps[number]
        return True

    def describe(self, screen):
        self.screen = json.loads(screen)

    def download(self, path):
        self.downloaded = Path(path).read_bytes()

    def __getattr__(self, name):
        return lambda *args: None


def test_the_pages_bitmaps_stay_bounded():
    page = Page()
    painter = Painter(page)
    for number in range(400):
        frame = Frame(Box(0, 0, 800, 480), 0, Settings(), BareHost.measure)
        frame.backdrop()
        frame.panel(Box(0, 0, 300 + number, 400))
        frame.text(str(number), frame.box)
        painter.paint(frame)
    assert sum(page.bitmaps.values()) < 25e6 < 400 * 300 * 400 * 4


def test_the_page_draws_every_kind_of_picture():
    script = Path(__file__).parents[2] / "game" / "hosts" / "browser" / "static" / "pictures.js"
    drawn = set(re.findall(r"^  (\w+)\(context", script.read_text("utf-8"), re.MULTILINE))
    kinds = {kind.__name__ for kind in pictures.Picture.__args__}
    assert drawn == kinds - {"Drawing", "Shade", "Photo"}  # Only a kiosk has photos.


def test_a_tab_offers_only_what_a_browser_can_do(data_dir):
    page = Page()
    tab = Tab(page, str(data_dir), [], "https://example.org/odds/", can_fill_screen=False)
    tab.resize(1170, 2532, 3, False)

    def targets():
        return [each for each in page.screen["elements"] if isinstance(each, list)]

    def ids(*pressed):
        for name in pressed:
            tab.reach(name, True)
        tab.turn(0)
        return {name for name, *_ in targets()}

    assert "settings" in ids("more") and not {"quit", "full screen"} & ids()
    assert all(min(box[2:]) >= 44 for _, box, _ in targets())
    tab.app.open(routes.Share(won().record))
    shown = ids() | ids("more")
    assert "replay file" in shown and not {"mp4", "gif"} & shown
    tab.app.stack.home()
    for seconds in (0.2, 0.4):  # Any sooner, More would have been pressed twice.
        tab.turn(seconds)
    ids("more", "settings", "backup", "save backup")
    for seconds in (0.6, 0.8):
        tab.turn(seconds)
    assert page.downloaded and str(data_dir) not in json.dumps(page.screen)
    assert not any((data_dir / EXPORTS).iterdir())
    tab.app.close()


def test_dropped_files_are_deleted_once_they_have_been_read(data_dir, tmp_path):
    tab = Tab(Page(), str(data_dir), [], "https://example.org/odds/", can_fill_screen=False)
    tab.resize(390, 844, 1, False)
    backup = Path(shutil.copy(SAMPLES / "backup-v1.oddsbackup", tmp_path))
    (photo := tmp_path / "photo.jpg").write_bytes(bytes(1000))
    for path in (backup, photo):
        tab.drop(str(path))
    for step in range(600):
        tab.turn(step / 60)
        if isinstance(tab.app.stack.top, Dialog):
            tab.signal("BACK")
        if len(tab.app.stack.scenes) == 1:
            break
    tab.turn(step / 60)
    assert (tab.app.store.library.count(), backup.exists(), photo.exists()) == (4, False, False)
    tab.app.close()


@pytest.mark.parametrize(
    ("event", "key"),
    [
        (("ArrowLeft", "ArrowLeft", False, False), Key("left")),
        (("Z", "KeyZ", True, True), Key("ctrl+shift+z")),
        (("z", "KeyY", False, False), Key("z")),  # QWERTZ
        (("я", "KeyZ", False, False), Key("z")),
        (("&", "Digit1", False, False), Key("1")),  # AZERTY
        (("-", "Digit6", False, False), Key("6", "-")),
        (("!", "Digit1", False, True), None),
        (("Tab", "Tab", False, True), Key("shift+tab")),
        (("F5", "F5", False, False), None),
        (("Shift", "ShiftLeft", False, True), None),
    ],
)
def test_keys_have_the_desktops_names(event, key):
    assert named_key(*event) == key


def test_every_library_that_the_browser_needs_is_pinned():
    assert unpinned() == [], "run python -m tools.web --pin, or list it as desktop-only"

"""A new solitaire takes a rules module, a table and a registry line, and nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PLAY = """
from pathlib import Path
from game.cli.main import main
from tools.checks.audit import faults
from tools.playing.driver import Driver, desktop_app

for size in ((800, 480), (360, 640)):
    with Driver(desktop_app(size, Path(f"data{size[0]}"))) as driver:
        def tap(*names):
            for name in names:
                driver.tap(name)
                driver.skip(0.5)
                assert not faults(driver.app.frame), (name, faults(driver.app.frame))

        tap("set up guess", "turns 1", "play", "teach me", "higher", "play", "lower")
        driver.skip(3)
        assert "You turned 2 cards" in driver.words
        tap("replay", "back", "menu")
        for page in ("daily", "replays", "scores", "help"):
            tap(page, "back")

assert main(["history", "--export", "out", "--data-dir", "data800"]) == 0
replay = str(next(Path("out").glob("*guess*")))
assert main(["verify", replay]) == main(["export", replay, "last.png"]) == 0
assert main(["kiosk", "--check"]) == 0
"""


def test_a_third_game_is_played_saved_and_watched(tmp_path):
    for folder in ("game", "tools", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(HERE / "third_game" / "rules.py", tmp_path / "game" / "rules" / "guess.py")
    shutil.copytree(HERE / "third_game" / "table", tmp_path / "game" / "ui" / "tables" / "guess")
    registry = tmp_path / "game" / "rules" / "__init__.py"
    source = registry.read_text("utf-8").replace("Commander)", "Commander, Guess)")
    registry.write_text(f"from game.rules.guess import Guess\n{source}", "utf-8")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, env=environment, check=True)

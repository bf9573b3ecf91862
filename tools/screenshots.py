"""Renders every scene at every size, and lists any faults of layout."""

import argparse
import json
import os
import tempfile
from pathlib import Path

from game.cli.arguments import window_size
from tools.audit import faults
from tools.tour import SIZES, WALKS, tour


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("walks", nargs="*", metavar="WALK", help=f"any of {', '.join(WALKS)}")
    parser.add_argument("--size", action="append", type=window_size, metavar="WxH")
    parser.add_argument("--settings", type=json.loads, default={}, metavar="JSON")
    parser.add_argument("--out", type=Path, default=Path("screenshots"), metavar="FOLDER")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    args.out.mkdir(parents=True, exist_ok=True)
    for size in args.size or SIZES:
        for walk in args.walks or WALKS:
            with tempfile.TemporaryDirectory() as data_dir:
                for name, driver in tour(walk, size, Path(data_dir), **args.settings):
                    path = args.out / f"{name}-{size[0]}x{size[1]}.png"
                    driver.picture(path)
                    print(path, *faults(driver.app.frame), sep="\n    ")


if __name__ == "__main__":
    main()

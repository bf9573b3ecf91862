"""Builds the game as a static web site. It needs Node.js, with npm."""

import argparse
import sys
from pathlib import Path

from tools.web.packages import BuildError, pin
from tools.web.site import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.web", description=__doc__)
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("out", nargs="?", type=Path, metavar="OUT", help="the folder to build in")
    task.add_argument("--pin", action="store_true", help="pin the libraries that are not yet")
    args = parser.parse_args()
    try:
        if args.pin:
            pin()
        else:
            build(args.out)
            print(f"Built {args.out}. To try it: python -m http.server -b localhost -d {args.out}")
    except (BuildError, OSError) as error:
        sys.exit(f"tools.web: {error}")


if __name__ == "__main__":
    main()

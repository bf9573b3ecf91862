"""Fuzzes one of our parsers, under caps on time and memory. Needs the fuzz extra."""

import argparse
import sys
import tempfile
from pathlib import Path

import atheris

_SECONDS_AN_INPUT, _MEGABYTES = 10, 1024


def main() -> None:
    # Atheris sees only into what is imported under it, and `tools` has imported the rules already.
    for name in [name for name in sys.modules if name.partition(".")[0] == "game"]:
        del sys.modules[name]
    with atheris.instrument_imports(include=["game"]):  # To the end: some load at their first use.
        _fuzz()


def _fuzz() -> None:
    from game.solitaires import catalogue

    catalogue.install()
    from tools.checks.fuzz_targets import TARGETS

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    target = TARGETS[args.target]
    corpus = Path(tempfile.mkdtemp(prefix="longodds-fuzz-"))  # It keeps any input that fails.
    for number, seed in enumerate(target.seeds()):
        (corpus / str(number)).write_bytes(seed)
        target.run(seed)  # Or the first imports would count against an input's time.
    flags = {
        "max_total_time": args.seconds,
        "timeout": _SECONDS_AN_INPUT,
        "rss_limit_mb": _MEGABYTES,
        "max_len": target.longest,
        "seed": args.seed,
        "artifact_prefix": f"{corpus}/",
    }
    options = [f"-{name}={value}" for name, value in flags.items()]
    atheris.Setup([sys.argv[0], str(corpus), *options], target.run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()

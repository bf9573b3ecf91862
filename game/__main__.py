"""Entry point for `python -m game` and for the frozen app."""

import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        # Without this, each worker of a frozen build would start the whole game again.
        multiprocessing.freeze_support()

    from game.cli.main import main

    sys.exit(main())

"""How the system's own programs are started."""

import os
import sys

_HOMEBREW = ("/opt/homebrew/bin", "/usr/local/bin")


def system_environment() -> dict[str, str]:
    """What a program would have in a terminal, which the stand-alone app does not."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # The app's own libraries may be too old for it, and Finder's PATH lacks Homebrew.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        if sys.platform == "darwin":
            environment["PATH"] = ":".join([*os.get_exec_path(), *_HOMEBREW])
    return environment

"""Runs the tests and the frozen build on a Python for Windows, under Wine.

It needs wine, micromamba, GNU ld, Xvfb, openbox and xdotool.
Arguments that it does not know go to pytest.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.checks.requirements import ROOT, requirements
from tools.playing.xserver import running, wait_for_window, x_screen, xdotool

HOME = ROOT / "build" / "wine"
PYTHON, PREFIX = HOME / "python", HOME / "prefix"
_PYTHON_EXE = PYTHON / "python.exe"
_VERSION = "3.12"
# pip reads a requirement's markers for the system that it runs on, and so would miss these.
_WINDOWS_ONLY = ("colorama", "tzdata", "pefile", "pywin32-ctypes")
_EXPORTS = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Under Wine, Python does not start if one of its streams is an ordinary file.
_PIPES = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
_MOST_TRIES = 12
_DEVICES = """
from game.hosts.desktop.audio import Audio
from game.hosts.desktop.display import Display
print("scale", Display((900, 600)).density)
audio = Audio(report=print)
audio.play("tap", 1)
audio.close()
"""


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


_SETTINGS = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b",
    "WINEPATH": ";".join(map(_windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
}


def wine(*command: str | Path, quiet: bool = False, **variables: str) -> str:
    """Gives what the program printed."""
    lines, environment = [], os.environ | _SETTINGS | variables
    with subprocess.Popen(
        ["wine", *command], env=environment, cwd=ROOT, errors="replace", **_PIPES
    ) as process:
        for line in process.stdout:
            lines.append(line)
            print("" if quiet else line, end="", flush=True)
    if process.returncode:
        sys.exit(f"{command[0]} failed\n{''.join(lines) if quiet else ''}")
    return "".join(lines)


def _install_python() -> None:
    create = ["micromamba", "create", "-qy", "-p", PYTHON, "-c", "conda-forge"]
    subprocess.run([*create, "--platform", "win-64", f"python={_VERSION}"], check=True)
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # Windows could not tell it from Lib.
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()  # Wine 8 cannot answer its queries.


def _install_libraries() -> None:
    folder = PYTHON / "Lib" / "site-packages"
    wanted = [f"{each.name}{each.specifier}" for each in requirements("test")]
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--upgrade"]
    target = ["--platform", "win_amd64", "--python-version", _VERSION, "--only-binary", ":all:"]
    subprocess.run(
        [*pip, "--target", folder, *target, *wanted, "pyinstaller", *_WINDOWS_ONLY], check=True
    )
    # Wine 8 has no CopyFile2, and Python copies files by itself if it sees none.
    lines = _windows_path(ROOT), "import _winapi; del _winapi.CopyFile2"
    (folder / "wine.pth").write_text("\n".join(lines))


def _make_prefix() -> None:
    """Wine 8 also lacks ProcessPrng, which libraries written in Rust need."""
    wine("winecfg", "-v", "win10", quiet=True)
    (exports := HOME / "bcryptprimitives.def").write_text(_EXPORTS)
    library = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    subprocess.run(["ld", "-mi386pep", "--shared", "-e", "0", exports, "-o", library], check=True)


def set_up() -> None:
    """It is done again whenever pyproject.toml's libraries change."""
    stamp, wanted = HOME / "requirements.txt", "\n".join(map(str, requirements("test")))
    if stamp.exists() and stamp.read_text() == wanted:
        return
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    _install_python()
    _install_libraries()
    _make_prefix()
    stamp.write_text(wanted)


def try_devices() -> None:
    """The tests have SDL's dummy drivers, so this tries Windows's own, at a scaling of 150%."""
    dots = "/v", "LogPixels", "/t", "REG_DWORD", "/d", "144", "/f"
    with x_screen((1280, 720)) as screen:
        wine("reg", "add", r"HKCU\Control Panel\Desktop", *dots, quiet=True)
        found = wine(_PYTHON_EXE, "-c", _DEVICES, DISPLAY=screen["DISPLAY"])
    assert "scale 1.5" in found


def freeze() -> Path:
    places = ["--workpath", "build/wine/work", "--distpath", "build/wine/dist"]
    wine(_PYTHON_EXE, "-m", "PyInstaller", "-y", "--log-level=WARN", *places, "build.spec")
    app = HOME / "dist" / "longodds"
    shutil.copy(PYTHON / "ucrtbase.dll", app)  # Windows has its own, and Wine's lacks some calls.
    return app


def try_app(app: Path) -> None:
    """Its workers must simulate, and its window must take a move and store it."""
    program = app / "longodds.exe"
    wine(program, "simulate", "commander", "--games", "300000", "--jobs", "2")
    with x_screen((1280, 720)) as screen, tempfile.TemporaryDirectory() as folder:
        data = "--data-dir", _windows_path(Path(folder))
        del screen["SDL_VIDEODRIVER"]
        command = ["wine", app / "Long Odds.exe", "play", "calculation", "--deal", "7", *data]
        with running(command, env=screen | _SETTINGS | {"WINEPATH": ""}, **_PIPES) as game:
            wait_for_window(screen)
            for _ in range(_MOST_TRIES):
                xdotool(screen, "key", "--delay", 1000, "space", "1")
                history = json.loads(wine(program, "history", "--json", *data, quiet=True))
                if sum(played["moves"] for played in history["games"]) >= 2:
                    break
            else:
                sys.exit("The window stored no move.")
            xdotool(screen, "key", "alt+F4")
            assert game.wait(60) == 0
    print(f"{program} simulated, played and quit cleanly.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--only", choices=("tests", "app"))
    args, for_pytest = parser.parse_known_args()
    set_up()
    if args.only != "app":
        wine(_PYTHON_EXE, "-m", "pytest", "-p", "no:cacheprovider", *for_pytest)
        try_devices()
    if args.only != "tests":
        try_app(freeze())


if __name__ == "__main__":
    main()

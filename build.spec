"""`pyinstaller build.spec` makes the one-folder app in dist/, on Linux, Windows or macOS."""

import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH)  # noqa: F821 (PyInstaller provides it)
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from game.core.languages import LANGUAGES  # noqa: E402
from tools.checks.requirements import requirements  # noqa: E402
from tools.web.languages import locale_data  # noqa: E402

ICONS = ROOT / "assets" / "icon"
ICON = {"win32": ICONS / "longodds.ico", "darwin": ICONS / "longodds.icns"}.get(sys.platform)
# Commands, tables and engines are imported by name, where PyInstaller cannot see them.
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "game").rglob("*.py")
    if path.stem != "__main__"
]
UNUSED = ["tkinter", "setuptools", "pkg_resources", "numba", "ssl", "_ssl", "readline", "PIL._avif"]
UNUSED += ["pygments", "markdown_it", "pydoc_data"]  # Of rich, only the progress bar is used.
# A newer Linux's graphics drivers will not load beside the builder's copies of these.
SYSTEM_LIBRARIES = ("libstdc++.so.6", "libgcc_s.so.1")

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=MODULES,
    excludes=UNUSED,
    optimize=2,  # Docstrings would take megabytes.
    datas=[
        (str(ROOT / "assets"), "game/assets"),
        (str(ROOT / "packaging"), "packaging"),
        (str(ROOT / "LICENSE"), "."),
        (str(ROOT / "docs" / "credits.md"), "."),
        # A library's metadata holds its licence, except that pygame-ce's is among its docs.
        *collect_data_files("pygame", includes=["docs/generated/LGPL.txt"]),
        *(entry for library in requirements() for entry in copy_metadata(library.name, recursive=True)),
    ],
)
# Babel has data for a thousand locales, of which the game's languages need a few.
LOCALES = {Path(name).name for language in LANGUAGES.values() for name in locale_data(language)}


def needed(name):
    if name.is_relative_to("uniseg/docs"):  # 10 MB of web pages, which its hook collects.
        return False
    if "sboms" in name.parts:  # They list the tools that built each wheel.
        return False
    return name.parent.name != "locale-data" or name.name in LOCALES


analysis.datas = [entry for entry in analysis.datas if needed(Path(entry[0]))]
archive = PYZ(analysis.pure)


def slimmed(name, source, kind):
    """Drop Python's and chardet's debug symbols. Stripping a wheel's patched library can break it."""
    own = Path(source).is_relative_to(sys.base_prefix) and "site-packages" not in source
    if sys.platform != "linux" or kind == "SYMLINK" or not (own or name.startswith("chardet")):
        return name, source, kind
    copy = Path(workpath, Path(name).name)  # noqa: F821 (PyInstaller provides it)
    subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
    return name, str(copy), kind


def program(name, console):
    icon = str(ICON) if ICON else None
    return EXE(
        archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


programs = [program("longodds", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either has a console or cannot print, so there is one of each.
    programs.append(program("Long Odds", console=False))
binaries = [slimmed(*entry) for entry in analysis.binaries if entry[0] not in SYSTEM_LIBRARIES]
folder = COLLECT(*programs, binaries, analysis.datas, name="longodds", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Long Odds.app",
        icon=str(ICON),
        version=__version__,
        bundle_identifier="org.longodds.game",
        info_plist={"NSHighResolutionCapable": True},
    )

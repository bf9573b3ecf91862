"""Unpacks a library when it is first imported, so that the menu need not wait for it."""

import site
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipfile import ZipFile

# What the menu does not need of the standard library, in archives with a list of the names in each.
STDLIB_FOR_LANGUAGES, REST_OF_STDLIB = "standard-library-languages", "standard-library"


class Unpacker:
    def __init__(self, folder: str) -> None:
        """The folder has a zip file for each name that can be imported."""
        self._folder = Path(folder)
        self._standard = {
            name: part
            for part in (STDLIB_FOR_LANGUAGES, REST_OF_STDLIB)
            for name in (self._folder / f"{part}.txt").read_text().split()
        }

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        archive = self._folder / f"{name}.zip"
        if name in self._standard:
            sys.path.append(str(archive.with_stem(self._standard[name])))
        elif archive.exists():
            libraries = site.getsitepackages()[0]
            with ZipFile(archive) as library:
                library.extractall(libraries)
            archive.unlink()
            for later in (self._folder / name).glob("*"):  # Data that is fetched when it is opened.
                Path(libraries, name, later.name).symlink_to(later)
            # Not `invalidate_caches`: that imports modules, which would come back through here.
            sys.path_importer_cache.pop(libraries, None)
        else:
            return None
        return PathFinder.find_spec(name)


def unpack_on_import(folder: str) -> None:
    sys.meta_path.append(Unpacker(folder))

"""`longodds backup`: saves the player's whole record as one file, or adds such files to it."""

import argparse
from pathlib import Path

from game.cli.arguments import add_data_dir
from game.cli.progress import share_bar
from game.cli.record import open_record
from game.cli.streams import complain
from game.storage.backup import Brought
from game.storage.store import Store
from game.storage.text import FileError, printable


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    save = actions.add_parser("save", help="write the whole record as one file")
    save.add_argument("file", type=Path, metavar="FILE", help="a new file, or a backup to replace")
    load = actions.add_parser("load", help="add backups from this or any earlier release")
    load.add_argument("files", type=Path, nargs="+", metavar="FILE", help="a backup")
    for action in (save, load):
        add_data_dir(action)


def run(args: argparse.Namespace) -> int:
    with open_record(args.data_dir) as store:
        if args.action == "load":
            loaded = [_load(store, path) for path in args.files]
            return 0 if all(loaded) else 1
        with share_bar("Saving") as report:
            lost = store.save_backup(args.file, report)
        games = _counted(store.library.count(), "game")
        print(f"Saved {games}, with all progress and settings, to {printable(args.file)}")
    if lost:
        complain(f"{printable(args.file)}: left out {_counted(lost, 'damaged row')}")
    return int(bool(lost))


def _load(store: Store, path: Path) -> bool:
    try:
        with share_bar("Loading") as report:
            brought = store.load_backup(path, report)
    except FileError as error:
        complain(error)
        return False
    print(f"{printable(path)}: {_in_words(brought)}")
    if brought.unreadable:
        complain(f"{printable(path)}: left out {_counted(brought.unreadable, 'damaged row')}")
    return not brought.unreadable


def _in_words(brought: Brought) -> str:
    if not brought.facts:
        return "nothing new"
    games, rules = _counted(brought.games, "game"), _counted(brought.house_rules, "set")
    listed = f"{games}, " * bool(brought.games)
    listed += f"{rules} of house rules, " * bool(brought.house_rules)
    return f"added or brought up to date {listed}{'and ' if listed else ''}progress and settings"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"

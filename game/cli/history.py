"""`longodds history`: the stored games, as a table, as JSON or as replay files."""

import argparse
import json
from pathlib import Path

from game.cli.progress import progress_bar
from game.cli.record import note_shown, open_record
from game.cli.streams import complain
from game.storage.replay_file import export_replay
from game.storage.rules_data import rules_to_data
from game.storage.store import StorageError, Store, Summary

_ROW = "{:>6}  {:<16}  {:<11}  {:<20}  {:>9}  {:<7}  {:>6}  {:>5}  {:>7}  {}"
_HEADINGS = ("Id", "Played", "Game", "Rules", "Deal", "Status", "Score", "Moves", "Time", "Notes")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--export", type=Path, metavar="FOLDER", help="write each game there as a replay file"
    )


def run(args: argparse.Namespace) -> int:
    with open_record(args.data_dir) as store:
        games = list(store.library)
        files = _export(store, games, args.export) if args.export else {}
    if args.json:
        print(json.dumps({"games": [_as_data(game, files.get(game.id)) for game in games]}))
    elif args.export:
        print(f"Wrote {len(files):,} replay file{'' if len(files) == 1 else 's'}.")
    elif games:
        # Printed row by row: a table library would take a minute over 100,000 games.
        print(_ROW.format(*_HEADINGS))
        for game in games:
            print(_ROW.format(*_as_cells(game)).rstrip())
    else:
        print("No games yet.")
    return 1 if args.export and len(files) < len(games) else 0


def _export(store: Store, games: list[Summary], folder: Path) -> dict[int, Path]:
    files, in_play = {}, []
    with progress_bar("Exporting", len(games)) as advance:
        for game in games:
            try:
                record = store.record(game.id)
            except StorageError as error:
                complain(f"game {game.id}: {error}")
            else:
                files[game.id] = export_replay(folder, f"{game.id:06}-{game.rules.game}", record)
                if game.status == "playing" and not (game.assisted or game.abandoned):
                    in_play.append(record)
            advance(1)
    note_shown(store, in_play)  # The other games' cards are known already.
    return files


def _as_data(game: Summary, file: Path | None) -> dict[str, object]:
    return {
        "id": game.id,
        **rules_to_data(game.rules),
        "deal": game.deal and game.deal.as_data,
        "daily": game.daily and game.daily.isoformat(),
        "status": game.status,
        "score": game.score,
        "moves": game.moves,
        "elapsed_ms": game.elapsed_ms,
        "played": game.when.isoformat(timespec="seconds"),
        "assisted": game.assisted,
        "favourite": game.favourite,
        "imported": game.imported,
        "abandoned": _given_up(game),
    } | ({"file": str(file)} if file else {})


def _given_up(game: Summary) -> bool:
    return game.abandoned and not game.imported and game.status == "playing"


def _as_cells(game: Summary) -> tuple[object, ...]:
    minutes, seconds = divmod(game.elapsed_ms // 1000, 60)
    notes = {
        "daily": game.daily,
        "assisted": game.assisted,
        "favourite": game.favourite,
        "imported": game.imported,
        "abandoned": _given_up(game),
    }
    return (
        game.id,
        f"{game.when:%Y-%m-%d %H:%M}",
        game.rules.title,
        f"{game.rules.name}, {game.rules.difficulty_label}",
        str(game.deal or "-"),
        game.status.value,
        game.score,
        game.moves,
        f"{minutes}:{seconds:02}",
        ", ".join(note for note, applies in notes.items() if applies),
    )

"""Write samples of the newest database and backup. Run it only while they are unreleased."""

import datetime
import random
import shutil
import tempfile
from pathlib import Path

from game.core.daily import daily_rules
from game.core.deals import Deal
from game.core.record import Record
from game.core.rules import View
from game.engine.engines import engine_of
from game.match.dealer import Dealer, Start
from game.match.match import Match
from game.match.modes import VISIT
from game.match.spoilers import reveal
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.rules import Commander
from game.storage import backup_file
from game.storage.journal import schema, topics
from game.storage.settings import Settings
from game.storage.store import DATABASE_NAME, Store
from tools.playing.inline_worker import InlineWorker

SAMPLES = Path(__file__).parents[2] / "tests" / "samples"
NOON = datetime.datetime(2027, 3, 10, 12)


def fill(store: Store) -> None:
    dealer = Dealer(store, InlineWorker(), engine_of, random.Random(1))
    calculation, commander = Calculation.build(), Commander.build()

    def play(start: Start, moves: int) -> Match[View]:
        match = dealer.begin(start, Settings())
        while len(match.session.moves) < moves and not match.over:
            match.tick(1)
            match.play(match.session.rules.legal_moves(match.session.view)[0])
        return match

    daily = play(dealer.daily(daily_rules(commander.game, store.today()), store.today()), 99)
    daily.undo()
    chosen = play(dealer.chosen(calculation, Deal(7)), 4)
    chosen.toggle_meter()
    chosen.hint()
    play(Start(Record.dealt(commander, Deal(8)), VISIT), 1)
    reveal(store, [Record.dealt(calculation, Deal(2027))])
    answer = {"puzzle": "aces-7-3-1-9-2C", "difficulty": 900, "solved": True, "kind": "daily"}
    store.notes.add(topics.PUZZLES, answer | {"day": str(store.today()), "rush": None}, play=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Store.open(Path(folder), NOON.timestamp) as store:
            fill(store)
            store.save_backup(SAMPLES / f"backup-v{backup_file.VERSION}.oddsbackup")
        shutil.copy(Path(folder, DATABASE_NAME), SAMPLES / f"database-v{schema.VERSION}.db")


if __name__ == "__main__":
    main()

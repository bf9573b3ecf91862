"""The ways into the theatre."""

from collections.abc import Sequence

from game.core.record import Record
from game.engine import jobs
from game.engine.advice import Verdict
from game.engine.registry import require_engine
from game.ui.app import App
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.waiting import Waiting
from game.ui.scenes.theatre.demonstrations import EngineShow, SolverShow
from game.ui.scenes.theatre.player import Playlist
from game.ui.scenes.theatre.revealing import reveal
from game.ui.scenes.theatre.review import Reviewer

_NO_WIN = {
    Verdict.UNWINNABLE: (
        "It could not be won",
        "The solver looked at the hidden cards, and proved that no way of playing wins this deal.",
    ),
    Verdict.UNKNOWN: (
        "The solver cannot tell",
        "It looked at the hidden cards, but ran out of search before it found a win or proved "
        "that there is none.",
    ),
}


def watch(app: App, records: Sequence[Record], loop: bool = False) -> None:
    app.push(Playlist(app, records, loop))


def review(app: App, record: Record) -> None:
    reveal(app, record)
    app.push(Reviewer(app, record))


def watch_engine(app: App, record: Record) -> None:
    reveal(app, record)
    app.push(EngineShow(app, record))


def show_solution(app: App, record: Record) -> None:
    def show(found: jobs.Demonstration) -> None:
        if found.record:
            app.push(SolverShow(app, found.record, found.start))
        else:
            app.push(Dialog(app, *_NO_WIN[found.verdict]))

    reveal(app, record)
    job = app.worker.submit(jobs.solution_record, require_engine(record.rules), record)
    app.push(Waiting(app, "The solver is looking at the hidden cards", job, show))

"""High scores, statistics and the daily deal, empty and then full."""

from collections.abc import Iterator

from game.core.deals import Deal
from game.core.record import Record
from game.core.session import Session
from game.rules.commander import Commander
from game.ui import routes
from tools.driver import Driver


def walk(driver: Driver) -> Iterator[str]:
    app, rules = driver.app, Commander.build()
    driver.tap("scores")
    driver.settle()
    yield "scores-empty"
    for number, initials in enumerate(("ACE", "WWW", "JO", "KAT", "MAX", "ZED", "B", "LIV"), 1):
        session = Session(Record.dealt(rules, Deal(number)))
        while moves := rules.legal_moves(session.view):
            session.play(moves[0])
        saved = app.store.begin(session)
        saved.sync(1000)
        app.store.scores.sign(saved.id, initials)
    routes.scores(app, rules, False, 4)
    driver.settle()
    yield "scores"

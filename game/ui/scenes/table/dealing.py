"""Every way in which a game begins, and whether it counts as assisted."""

import datetime
from functools import partial
from typing import Any

from game.core.deals import Deal, daily_deal, random_deal
from game.core.errors import LongOddsError
from game.core.record import Aid, Record
from game.core.rules import AnyRules
from game.core.session import Session
from game.core.text import tr
from game.engine import jobs
from game.storage.daily import daily_rules
from game.ui.boards.games import engine_of, guide_for
from game.ui.boards.guide import Tutorial
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes import routes
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.common.waiting import Waiting
from game.ui.scenes.scene import Context
from game.ui.scenes.table.spoilers import spoil
from game.ui.scenes.table.table import Table
from game.ui.scenes.table.tutorial import TutorialTable


def sit_down(app: Context, route: routes.ToTable) -> None:
    match route:
        case routes.NewGame(rules, offer_lesson):
            (play_first if offer_lesson else play_new)(app, rules)
        case routes.ChosenDeal(rules, deal):
            play_chosen(app, rules, deal)
        case routes.DailyDeal(rules, day):
            play_daily(app, rules, day)
        case routes.Retry(record, day):
            retry(app, record, day)
        case routes.PlayFrom(record):
            play(app, record)
        case routes.Resume(game_id):
            resume(app, game_id)
        case routes.Lesson(tutorial, rules):
            teach(app, tutorial, rules)


def play(app: Context, record: Record, daily: datetime.date | None = None) -> None:
    """Sit down to a record, which may have moves already. Cards seen before make it assisted."""
    if app.store.has_seen(record):
        record = record if record.assisted else record.with_aid(Aid.SEEN)
        spoil(app, record)
    session: Session[Any] = Session(record)
    app.home(Table(app, app.store.begin(session, daily, resumable=not app.venue.public)))


def play_new(app: Context, rules: AnyRules) -> None:
    engine = engine_of(rules)
    if not (engine and app.settings.winnable_only):
        play(app, Record.dealt(rules, random_deal(app.random)))
        return

    def found(deal: Deal | None) -> None:
        if deal:
            play_chosen(app, rules, deal)
        else:
            words = "None turned up under these rules. Ease them, or turn off Winnable deals only."
            app.push(Dialog(app, "No winnable deal", words))

    job = app.worker.submit(jobs.winnable_deal, engine, rules, app.random.getrandbits(64))
    app.push(Waiting(app, "The solver is looking for a winnable deal", job, found))


def play_first(app: Context, rules: AnyRules) -> None:
    """A new game, by way of the tutorial if the player has not yet been offered it and wants it."""
    tutorial, offered = guide_for(rules.game).tutorial_for(rules), app.settings.tutorials_offered
    if tutorial.id in offered:
        play_new(app, rules)
        return

    def answer(learn: bool) -> None:
        app.change_settings(tutorials_offered=(*offered, tutorial.id))
        if learn:
            teach(app, tutorial, rules)
        else:
            play_new(app, rules)

    buttons = [
        Button("just play", tr("Just play"), partial(answer, False)),
        Button("teach me", tr("Teach me"), partial(answer, True), colour=GOLD),
    ]
    words = "A lesson at the table takes about a minute."
    app.push(Dialog(app, f"New to {tutorial.title}?", words, buttons, dismiss=None))


def teach(app: Context, tutorial: Tutorial, rules: AnyRules | None = None) -> None:
    """Give a lesson, and then deal a game under `rules` if there are any."""
    app.push(TutorialTable(app, tutorial, partial(play_new, app, rules) if rules else None))


def play_chosen(app: Context, rules: AnyRules, deal: Deal) -> None:
    play(app, Record.dealt(rules, deal).with_aid(Aid.CHOSEN))


def play_daily(app: Context, rules: AnyRules, day: datetime.date) -> None:
    """Only today's deal can be clean: another day's is a chosen deal."""
    record = Record.dealt(rules, daily_deal(day))
    if rules != daily_rules(rules.game):
        play_chosen(app, rules, daily_deal(day))
    else:
        play(app, record if day == app.store.today() else record.with_aid(Aid.CHOSEN), day)


def retry(app: Context, record: Record, daily: datetime.date | None = None) -> None:
    play(app, record.afresh(Aid.RETRY), daily)


def resume(app: Context, game_id: int) -> None:
    try:
        app.home(Table(app, app.store.resume(game_id)))
    except LongOddsError as error:
        app.home(Dialog(app, "Cannot continue", str(error)))

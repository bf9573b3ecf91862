import re

import pytest

from game.core.deals import Deal
from game.core.percent import percent
from game.core.record import Record
from game.core.rules import Status
from game.core.session import Session
from game.engine.advice import Verdict
from game.engine.jobs import Demonstration
from game.engine.review import review
from game.rules.commander import Commander
from game.ui.boards.games import engine_of
from game.ui.scenes import routes
from tests.ui.theatre_games import short_game
from tools.checks.tour.theatre import careless_siege
from tools.playing.positions import played


def test_a_review_leads_to_the_turning_point_and_a_retry_from_there(driver):
    session = careless_siege()
    *_, expected = review(engine_of(session.rules), session.record)
    position = expected.turning_point
    driver.app.open(routes.Review(session.record))
    driver.wait(0.05)
    assert "Reviewing" in driver.words
    driver.settle()
    assert f"Accuracy {percent(expected.accuracy)}".upper() in driver.words.upper()
    shown = re.search(r"CHOICES −(\d+)% LUCK \+(\d+)%.* win chance of (\d+)%", driver.words)
    cost, luck, start = map(int, shown.groups())
    assert start - cost + luck == 0 < cost <= 100
    driver.tap("turning point")
    driver.settle()
    assert "blunder" in driver.words
    assert driver.app.scene.annotations().move == expected.decisions[position].best_move
    driver.tap("report", "retry from there")
    retry = driver.app.scene.session
    assert (retry.moves, retry.assisted) == (session.moves[:position], True)


@pytest.mark.parametrize("cards", [0, 4])
def test_any_calculation_replay_can_be_reviewed(driver, cards):
    driver.app.open(routes.Watch([short_game(cards=cards)]))
    driver.tap("review")
    driver.settle()
    assert "Unfinished" in driver.words
    driver.tap("close")
    driver.press("home")
    assert "Win chance" in driver.words


@pytest.mark.parametrize("route", [routes.Review, routes.WatchEngine, routes.ShowSolution])
def test_leaving_stops_the_work(driver, route):
    driver.app.open(route(careless_siege().record))
    assert driver.app.worker.busy
    driver.app.scene.back()
    assert not driver.app.worker.busy


def test_the_engine_plays_the_deal_to_its_end_and_gives_reasons(driver):
    record = played(Commander.build(), Status.WON).record
    driver.app.open(routes.WatchEngine(record))
    driver.press("space")
    driver.skip(1)
    driver.press(".", ".")
    driver.settle()
    assert "weakest ally" in driver.words
    game = driver.app.scene.playback.session
    assert (game.deck, game.assisted) == (record.deck, True)
    assert game.view.status is not Status.PLAYING


def test_show_me_how_starts_where_the_game_went_wrong_and_wins(driver):
    lost = careless_siege()
    driver.app.open(routes.ShowSolution(lost.record))
    driver.settle()
    playback = driver.app.scene.playback
    assert "sees the hidden cards" in driver.words
    assert playback.session.moves[: playback.cursor] == lost.moves[: playback.cursor] != ()
    assert playback.session.view.status is Status.WON


def test_show_me_how_says_when_no_play_wins(driver):
    rules = Commander.build(options={"boss_multiplier": 1000})
    session = Session(Record.dealt(rules, Deal(1)))
    while moves := rules.legal_moves(session.view):
        session.play(moves[0])
    driver.app.open(routes.ShowSolution(session.record))
    driver.settle()
    assert "could not be won" in driver.words


def test_show_me_how_says_when_the_solver_cannot_tell(driver, monkeypatch):
    unknown = Demonstration(Verdict.UNKNOWN)
    monkeypatch.setattr("game.engine.jobs.solution_record", lambda engine, record: unknown)
    driver.app.open(routes.ShowSolution(short_game()))
    driver.settle()
    assert "cannot tell" in driver.words

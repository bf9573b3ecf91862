"""The course on screen, the page of progress, and the menu's next thing."""

import time
from functools import partial

import pytest

from game.core.deals import Deal
from game.core.games import GAMES
from game.core.record import Record
from game.core.rules import Status
from game.core.session import Session
from game.solitaires.calculation.engine.steps import STEPS
from game.solitaires.calculation.engine.taught import taught_move
from game.storage.store import Store
from game.ui import routes
from game.ui.boards.screens import stages_of
from game.ui.scenes.learn import lesson
from game.ui.scenes.table.table import Table
from tools.playing import hands
from tools.playing.driver import Driver, desktop_app
from tools.playing.pupil import work_until

STAGES = {stage.id: stage for stage in stages_of(GAMES)}


@pytest.fixture
def driver(driver):
    driver.app.host.show = lambda frame: False  # Painting is the slow part, and is toured.
    return driver


def finish(driver, *stages):
    for stage in stages:
        for each in STAGES[stage].lessons:
            driver.app.store.lessons.finish(each.id, 3)
    driver.app.stack.home()


def win(store, step, deal):
    session, jobs = Session(Record.dealt(step.rules, Deal(deal))), {}
    while found := taught_move(step.rules, session.view, jobs):
        session.play(found.move)
        jobs = found.jobs
    assert session.view.status is Status.WON
    store.begin(session).sync(1000)


def suggested(driver):
    driver.tap("next thing")
    scene = driver.app.stack.top
    driver.app.stack.home()
    return scene


def test_a_first_launch_leads_to_a_win_that_is_kept(driver, data_dir):
    driver.press("up")
    assert driver.app.screen.frame.default == "next thing"
    driver.tap("next thing")
    work_until(driver, lambda tutor: tutor.done)
    assert driver.app.stack.top.match.won
    driver.skip(5)
    assert "Stage 1 of 7" in driver.words
    driver.tap("play")
    assert driver.app.stack.top.session.rules == STEPS[0].rules
    assert not driver.app.stack.top.session.assisted
    with Driver(desktop_app((360, 640), data_dir)) as later:
        assert later.app.store.lessons.stars() == {"first-win": 3}
        assert suggested(later).tutor.lesson is STAGES["ladders"].lessons[0]


@pytest.mark.parametrize(
    ("stage", "device"),
    [
        ("nearest", hands.with_pad),
        ("loops", hands.with_keys),
        ("changes", hands.with_pad),
        ("changes", None),
        ("Siege", None),
    ],
)
def test_lessons_by_pad_keys_and_finger(driver, stage, device):
    driver.finger = True
    press = partial(device, driver) if device else driver.tap
    press("learn")
    press(f"stage {stage.lower()}")
    for _ in range(2):
        work_until(driver, lambda tutor: tutor.done, press)
        driver.skip(1)
        press("next")
    assert driver.app.store.lessons.stars() == {each.id: 3 for each in STAGES[stage].lessons[:2]}


def test_a_safe_move_off_the_rule_is_taken_back_at_no_cost_and_the_best_stars_stay(driver):
    store = driver.app.store
    driver.tap("learn", "stage nearest", "next")
    driver.skip(1)
    session, before = driver.app.stack.top.session, driver.app.stack.top.session.view
    driver.tap("hint")
    for pile, words in (("w1", "#4 on #7 can work"), ("w3", "#4 on #6 can work")):
        driver.tap(pile)
        driver.settle()
        assert words in driver.words
        driver.tap("try again")
        assert session.view == before
    store.lessons.finish("near-one", 3)
    driver.tap("w2")
    assert driver.app.stack.top.tutor.stars == 2 and store.lessons.stars() == {"near-one": 3}


def test_a_card_is_held_only_with_the_job_that_is_asked_for(driver):
    finish(driver, "jobs")
    driver.tap("learn", "stage jobs", "skip", "skip", "next")
    driver.skip(1)
    tutor = driver.app.stack.top.tutor
    driver.tap("w1")
    assert not tutor.done and "Not that" in driver.words
    driver.tap("f3", "w1")
    assert tutor.done and tutor.stars == 3


def test_no_empty_pile_has_a_number_before_the_lesson_that_explains_it(driver):
    lessons = [(stage, n) for stage in STAGES.values() for n in range(len(stage.lesson_ids))]
    for stage, number in lessons:
        sitting = lesson.Sitting(stage, [False] * len(stage.lesson_ids), None)
        driver.app.stack.home(lesson.LessonTable(driver.app, sitting, number))
        driver.skip(0.25)
        if "Counts as" in driver.words:
            break
    assert stage.lesson_ids[number] == "near-empty"


def test_taps_meant_for_a_game_that_finishes_itself_never_reach_the_sheet(driver):
    driver.tap("learn", "stage calculation")
    table = driver.app.stack.top
    work_until(driver, lambda tutor: tutor.done)
    assert "The rest go home by themselves." in driver.words
    for _ in range(8):
        driver.skip(0.8)
        driver.tap(driver.app.screen.frame.box.centre)
    assert driver.app.stack.top is table
    driver.skip(2)
    assert "next stage" in driver.ids


@pytest.mark.parametrize(("move", "sound"), [("fight 10H", "refuse"), ("fight 7D", "hint")])
def test_a_lesson_gives_no_verdict_before_the_last_card_turns(driver, monkeypatch, move, sound):
    driver.tap("learn", "stage siege", "skip")
    driver.settle()
    heard, table = [], driver.app.stack.top
    monkeypatch.setattr(driver.app, "sound", heard.append)
    table.play(move)
    driver.skip(0.1)
    assert table.board.in_suspense and sound not in heard
    assert not {"next", "try again"} & set(driver.ids)
    while table.board.in_suspense:
        assert sound not in heard
        driver.skip(0.1)
    driver.settle()
    assert sound in heard and {"next", "try again"} & set(driver.ids)


def test_a_skipped_lesson_fills_no_bar(driver, monkeypatch):
    shares = []
    monkeypatch.setattr(lesson, "meter", lambda frame, box, share, colour: shares.append(share))
    driver.tap("learn", "stage ladders", "skip")
    work_until(driver, lambda tutor: tutor.done)
    driver.skip(1)
    driver.tap("next")
    assert shares[-3:] == [0, 1, 0]


def test_a_lessons_game_shows_no_score_is_continued_and_counts_nowhere(driver):
    driver.tap("next thing", "stock", "hand")
    driver.skip(0.3)
    assert "+50" not in driver.words and "combo" not in driver.words.lower()
    driver.tap("back", "next thing")
    assert driver.app.stack.top.session.moves == ("draw", "d-f1")
    work_until(driver, lambda tutor: tutor.done)
    store = driver.app.store
    assert not (store.library.count() or store.unfinished())
    assert not store.statistics.by_rules("calculation")


def test_a_double_tap_on_next_does_not_cost_a_hint(driver):
    driver.tap("learn", "stage nearest")
    driver.skip(1)
    right_end = driver.target("next").box.cut_right(20)[0].centre
    driver.tap(right_end, right_end)
    assert driver.app.stack.top.tutor.slips == 0
    driver.skip(1)
    driver.tap(right_end)
    assert driver.app.stack.top.tutor.slips == 1


def test_the_lesson_is_offered_once_and_then_one_tap_deals(driver):
    driver.tap("play calculation", "teach me", "skip")
    assert isinstance(driver.app.stack.top, Table)
    driver.tap("menu", "main menu", "play calculation")
    assert not driver.app.stack.top.session.assisted


def test_a_move_that_was_not_asked_for_is_refused_with_a_word(driver):
    driver.tap("next thing", "stock")
    asked = driver.words
    driver.tap("w1")
    assert len(driver.app.stack.top.session.moves) == 1
    assert len(driver.words) > len(asked)


def test_the_next_thing_follows_the_stored_games(driver):
    win(driver.app.store, STEPS[0], 1)
    driver.app.stack.home()
    assert suggested(driver).tutor.lesson is STAGES["ladders"].lessons[0]
    driver.tap("progress")
    assert driver.app.screen.frame.default == "goal full"
    finish(driver, *STAGES)
    suggested(driver)
    assert driver.app.preferences.usual_rules("calculation") == STEPS[3].rules


def test_seven_wins_in_ten_open_classic_which_begins_with_its_idea(driver):
    for wins, deal in enumerate((1, 2, 3, 5, 8, 26, 63)):
        driver.tap("progress")
        assert driver.app.screen.frame.default == "goal full"
        assert driver.target("goal full").value.startswith(f"{wins} win")
        driver.tap("back")
        win(driver.app.store, STEPS[3], deal)
    driver.app.stack.home()
    assert "Next step: Classic" in driver.words
    driver.tap("next thing")
    work_until(driver, lambda tutor: tutor.done)
    driver.skip(1)
    driver.tap("next", "play")
    assert driver.app.stack.top.session.rules.preset == "classic"


def test_the_streak_counts_games_and_lessons(driver, data_dir):
    with Store.open(data_dir, lambda: time.time() - 86400) as yesterday:
        win(yesterday, STEPS[0], 1)
    finish(driver, "jobs")
    driver.tap("progress")
    assert driver.target("daily").value.startswith("2 ")
    assert driver.target("learn").value.startswith("1 ")


def test_a_clean_win_of_the_full_game_says_where_the_path_stands(driver):
    win(driver.app.store, STEPS[3], 1)
    driver.app.open(routes.NewGame(STEPS[3].rules, offer_lesson=False))
    table, jobs = driver.app.stack.top, {}
    while found := taught_move(table.session.rules, table.session.view, jobs):
        table.play(found.move)
        table.board.hurry()
        jobs = found.jobs
    driver.settle()
    driver.skip(4)
    assert "Full game: 2 of 2 won" in driver.words

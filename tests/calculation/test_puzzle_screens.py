import random
import time

import pytest

from game.core.observation import Observation
from game.solitaires.calculation.course import mistakes
from game.solitaires.calculation.engine.fatal import fatal_move
from game.solitaires.calculation.engine.points import main_point
from game.solitaires.calculation.engine.puzzles import Theme, read_puzzles
from game.solitaires.calculation.engine.simulation import new_game
from game.solitaires.calculation.puzzles.attempts import Kind, attempts
from game.solitaires.calculation.puzzles.rating import FIRST_RATING, standing
from game.solitaires.calculation.puzzles.serving import note_answer
from game.solitaires.calculation.routes import DailyPuzzle, RatedPuzzles, Rush
from game.solitaires.calculation.rules import Calculation
from game.solitaires.calculation.words.puzzles import THEMES
from game.storage.store import Store
from game.ui import routes
from tools.checks.tour.puzzles import answer, make
from tools.playing.hands import by_dragging, by_pressing, with_keys, with_pad


def sit(driver, wanted=None):
    driver.app.open(RatedPuzzles())
    scene = driver.app.stack.top
    if wanted:
        scene.quiz.set_puzzle(next(filter(wanted, read_puzzles())))
    driver.settle()
    return scene


@pytest.mark.parametrize("press", [with_keys, with_pad, None])
def test_a_solved_puzzle_tells_its_theme_and_leaves_no_trace_among_games(driver, press):
    scene, store = sit(driver), driver.app.store
    puzzle = scene.quiz.puzzle
    move = main_point(puzzle).move
    assert THEMES[puzzle.theme] not in driver.words
    if press:
        by_pressing(driver, move, lambda name: press(driver, name))
    else:
        by_dragging(driver, move)
    assert "Solved" in driver.words and THEMES[puzzle.theme] in driver.words
    assert standing(store).rating > FIRST_RATING
    driver.press("space")
    assert scene.quiz.puzzle is not puzzle
    driver.tap("back")
    assert (list(store.library), store.unfinished()) == ([], [])
    assert not store.has_seen(puzzle.record)


def test_every_good_answer_is_accepted(driver):
    scene = sit(driver, lambda each: len(each.answers) > 1)
    for move in scene.quiz.puzzle.answers:
        make(driver, move)
        assert "Solved" in driver.words
        driver.tap("try again")
    assert len(attempts(driver.app.store)) == 1


def test_a_wrong_answer_shows_its_loop_and_a_second_try_is_not_rated(driver):
    scene = sit(driver, lambda each: each.proved)
    answer(driver, right=False)
    driver.settle()
    assert "That loses" in driver.words and scene.quiz.annotations().loop
    assert THEMES[scene.quiz.puzzle.theme] not in driver.words
    after_the_miss = standing(driver.app.store)
    driver.tap("try again")
    answer(driver, right=True)
    assert standing(driver.app.store) == after_the_miss
    assert after_the_miss.rating < FIRST_RATING


def test_a_wrong_answer_with_no_proof_shows_its_cost(driver):
    scene = sit(driver, lambda each: not each.proved)
    for move in scene.session.rules.legal_moves(scene.session.view):
        make(driver, move)
        driver.settle()
        if "Too risky" in driver.words:
            break
        driver.tap("try again")
    assert "win chance falls from" in driver.words


def test_asking_for_the_answer_is_a_miss_and_leaving_skips_nothing(driver):
    puzzle = sit(driver).quiz.puzzle
    driver.tap("back")
    scene = sit(driver)
    assert scene.quiz.puzzle is puzzle
    driver.tap("answer")
    assert scene.quiz.annotations().move in puzzle.answers
    found = standing(driver.app.store)
    assert (found.solved, len(attempts(driver.app.store))) == (0, 1)


def test_picking_up_the_drawn_card_is_not_an_answer(driver):
    scene = sit(driver, lambda each: each.theme is Theme.HOLD_BACK)
    driver.tap("hand")
    assert scene.quiz.right is None


def test_marks_made_in_a_puzzle_outlast_a_wrong_answer(driver):
    scene = sit(driver, lambda each: each.held > 5 and each.proved)
    driver.press("j")
    for key in "qwer":
        if not scene.session.step.noted():
            driver.press(key)
    marks = scene.session.step.noted()
    assert marks and scene.quiz.right is None
    answer(driver, right=False)
    driver.tap("try again")
    assert scene.session.step.noted().items() >= marks.items()


def test_the_daily_puzzle_counts_once(driver):
    for right in (True, False):
        driver.app.open(DailyPuzzle())
        answer(driver, right)
        driver.tap("back")
    found = standing(driver.app.store)
    assert (found.daily, len(attempts(driver.app.store))) == (True, 1)


def test_one_press_too_many_after_a_right_answer_does_not_end_the_rush(driver):
    driver.app.open(Rush())
    driver.tap("start")
    table = driver.app.stack.top
    answer(driver, right=True)
    assert (
        table.quiz.right and driver.app.screen.frame.default == "next" and "stop" not in driver.ids
    )


def test_a_rush_ends_with_its_time_and_the_clock_waits_during_a_miss(driver):
    driver.app.open(Rush())
    driver.tap("start")
    rush = driver.app.stack.top.quiz.round.rush
    for _ in range(2):
        answer(driver, right=True)
        driver.skip(1.5)
    answer(driver, right=False)
    left = rush.seconds_left
    driver.skip(3)
    assert rush.seconds_left == left < 180
    driver.tap("next")
    rush.seconds_left = 1
    driver.skip(1.5)
    assert "A new best!" in driver.words
    assert standing(driver.app.store).best_rush == 2

    driver.tap("start")
    for _ in range(3):
        answer(driver, right=False)
        driver.tap("next")
    assert "Out of lives" in driver.words
    assert standing(driver.app.store).best_rush == 2


@pytest.mark.parametrize("page", ["puzzles", "progress"])
def test_the_daily_puzzle_and_the_rush_are_on_both_pages_and_a_miss_gets_no_tick(driver, page):
    driver.tap(page, "rush", "back", "daily puzzle", "answer", "back")
    assert driver.target("daily puzzle").value.startswith("Missed")
    driver.tap("daily puzzle")
    answer(driver, right=True)
    driver.tap("back")
    assert driver.target("daily puzzle").value.startswith("Missed")


def test_a_weak_theme_is_shown_and_leads_to_its_puzzles(driver):
    store = driver.app.store
    for theme, solved in ((Theme.RUN, False), (Theme.LOOP, True)):
        for puzzle in [each for each in read_puzzles() if each.theme is theme][:3]:
            note_answer(store, puzzle, solved, Kind.RATED, store.today())
    driver.tap("progress")
    assert [name for name in driver.ids if name.startswith("theme")] == ["theme run"]
    driver.tap("theme run")
    for _ in range(3):
        assert driver.app.stack.top.quiz.puzzle.theme is Theme.RUN
        driver.tap("answer", "next")


def lost_game(seed):
    generator = random.Random(seed)
    game = new_game(Calculation(preset="aces", ranks=7, piles=3), generator)
    while moves := game.rules.legal_moves(game.view):
        game.play(generator.choice(moves))
    return game


def test_a_fatal_move_comes_back_as_a_puzzle(driver):
    game = lost_game(1)
    driver.app.open(routes.PlayFrom(game.branch(game.line[-2])))
    driver.settle()
    driver.app.stack.home()
    driver.tap("puzzles")
    assert driver.app.screen.frame.default == "own"
    driver.tap("own")
    puzzle = driver.app.stack.top.quiz.puzzle
    assert game.moves[: len(puzzle.moves)] == puzzle.moves
    make(driver, game.moves[len(puzzle.moves)])
    assert driver.app.stack.top.quiz.right is False
    driver.tap("try again")
    answer(driver, right=True)
    driver.tap("next")
    assert "own" not in driver.ids and "From your lost games" in driver.words
    assert len(attempts(driver.app.store)) == 0


def test_a_missed_one_waits_ever_longer_and_a_solved_one_is_gone(data_dir):
    puzzle, now, days = fatal_move(Observation.of(lost_game(1)), {}).puzzle, [time.time()], []
    with Store.open(data_dir, lambda: now[0]) as store:
        for _ in range(2):
            mistakes.note_mistake(store, puzzle)
        [note] = store.notes.of("calculation mistake")
        for name in ("rules", "seen", "moves", "answers", "theme"):
            store.notes.add("calculation mistake", note.data | {"id": name, name: "x"})
        for day in range(40):
            if due := mistakes.next_due(store):
                assert due.puzzle == puzzle
                days.append(day)
                mistakes.note_answer(store, puzzle, solved=len(days) == 4)
            now[0] += 86_400
    assert days == [0, 1, 4, 11]

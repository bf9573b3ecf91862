"""Giving cards their jobs at a real table, and what the table and the coach make of them."""

import json
import random
from itertools import product

import pytest

from game.core.cards import parse_card, parse_cards
from game.core.record import Entry, Record
from game.core.session import Session
from game.engine.engines import engine_of
from game.match.dealer import Dealer, Start
from game.match.modes import FREE
from game.solitaires.calculation.engine.loops import marked_loop
from game.solitaires.calculation.engine.marks import Books, marks_at
from game.solitaires.calculation.rules import DRAW, Calculation
from game.storage.replay_file import parse_replay, replay_text
from game.ui.scenes.table.table import Table
from tools.checks.audit import faults
from tools.playing import hands
from tools.playing.positions import scattered

RULES = Calculation.build()
NINE, TEN, QUEEN, SIX = map(parse_card, ("9H", "TS", "QC", "6D"))
HELD = (DRAW, "d-w1", DRAW, "d-w1", DRAW, "d-w2")


def clean_game(driver, moves=HELD, cards="9H TS QC 6D"):
    app, record = driver.app, Record(RULES, RULES.deck_starting(parse_cards(cards)))
    dealer = Dealer(app.store, app.worker, engine_of, app.random)
    match = dealer.begin(Start(record, FREE), app.settings)
    app.stack.home(Table(app, match))
    for move in moves:
        driver.app.stack.top.play(move)
    driver.app.stack.top.board.hurry()
    driver.settle()
    return match.session


def marks(session):
    return marks_at(RULES, session.step)


def hold(driver, *places):
    """Draw and hold, for each (foundation, pile)."""
    for foundation, pile in places:
        driver.tap("stock", foundation, pile)
    driver.skip(0.5)


def tag_of(driver, number):
    """The middle of the tag with this number, as against the same number beside the ladders."""
    piles = [driver.target(f"w{pile}").box for pile in range(1, 5)]
    labels = (label for label in driver.app.screen.frame.labels if label.text == number)
    return next(it.box.centre for it in labels if any(p.contains(it.box.centre) for p in piles))


@pytest.mark.parametrize("how", ["taps", "drag", "keys", "pad"])
def test_a_card_is_held_with_its_job_in_one_gesture(driver, how):
    session = clean_game(driver, (DRAW,))
    if how == "taps":
        driver.tap("f2", "w3")
    elif how == "drag":
        driver.drag("f2", "w3")
    elif how == "keys":
        driver.press("w", "3")
    else:
        driver.pad("x", "x")
        hands.with_pad(driver, "w3")
    assert (session.moves, marks(session)) == ((DRAW, "d-w3"), {NINE: 1})
    assert "9 for By 2s #5" in driver.target("w3").value
    assert not session.assisted
    driver.tap("undo")
    assert session.moves == (DRAW,) and driver.target("f2").on


def test_a_pad_steps_quickly_through_jobs_but_a_double_draw_chooses_none(driver):
    clean_game(driver, ())
    driver.hasty = True
    driver.pad("x", "x")
    assert not any(driver.target(f"f{number}").on for number in range(1, 5))
    driver.skip(0.5)
    driver.pad("x", "x", "x")
    assert driver.target("f3").on


def test_a_card_dropped_on_a_foundation_that_wants_it_later_takes_that_job(driver):
    session = clean_game(driver, ())
    driver.tap("stock")
    driver.drag("hand", "f2")
    assert "By 2s wants a 3, not a 9" in driver.words  # Nothing has been marked yet.
    driver.tap("f1", "w1", "stock")
    driver.drag("hand", "f2")
    driver.tap("w2")
    driver.skip(0.5)
    hands.by_dragging(driver, "w1-f3")
    assert marks(session) == {NINE: 2, TEN: 1}


def test_a_player_who_ignores_jobs_logs_no_mark_and_is_asked_nothing(driver):
    session = clean_game(driver, (), "9H 9S 9C 9D")
    for pile in ("w1", "w2", "w3", "w4"):
        driver.tap("stock", pile)
    assert len(session.log) == len(session.moves) == 8


def test_the_last_free_rung_is_given_without_a_tap(driver):
    clean_game(driver, (), "9H 9S 9C 9D")
    hold(driver, ("f1", "w1"), ("f2", "w2"), ("f3", "w3"))
    driver.tap("stock", "w4")
    assert "By 4s #3" in driver.target("w4").value


def test_a_loop_is_foretold_and_can_still_be_made_in_a_clean_game(driver):
    session = clean_game(driver, (), "9H TS")
    hold(driver, ("f1", "w1"))
    driver.tap("stock", "f1")
    assert "Loop" in driver.words
    assert ["loop" in driver.target(pile).value for pile in ("w1", "w2")] == [True, False]
    driver.tap("w1")
    driver.settle()
    assert "On By 1s, the 10 waits for the 9, which lies under it." in driver.words
    assert not session.assisted and not faults(driver.app.screen.frame)


def test_a_loop_is_foretold_exactly_when_the_choice_makes_one():
    rules, dice, foretold = Calculation.build("aces", {"ranks": 7}), random.Random(1), []
    for deal in range(1, 13):
        for view in (step.view for step in scattered(rules, deal).line if step.view.hand):
            some = {card: dice.randrange(4) for card in view.seen if dice.random() < 0.6}
            if (books := Books(rules, view, some, {})).loop:
                continue
            for (job, safe), pile in product(books.holds.items(), range(4)):
                after = rules.after(view, f"d-w{pile + 1}")
                made = marked_loop(rules, after, {**books.ladders, view.hand: job.ladder})
                assert (pile in safe) == (made is None)
                foretold.append(pile not in safe)
    assert 50 < sum(foretold) < len(foretold) - 50


def test_taking_a_promised_rung_foretells_the_loop_that_its_card_is_left_with(driver):
    clean_game(driver, (), "4H 2S KC 2C 2D 2H")
    hold(driver, ("f4", "w1"))  # By 4s needs the 4 long before its 2.
    driver.press("d", "1", "1", "j", "q", "d", "1", "1")
    hold(driver, ("f2", "w2"), ("f3", "w3"))
    driver.tap("stock")
    assert driver.target("f1").value.startswith("That makes a loop.")
    assert "2 would loop" in driver.words


@pytest.mark.parametrize("how", ["drag", "grid"])
def test_a_card_that_was_buried_with_no_tag_is_pointed_out_and_can_get_one(driver, how):
    session = clean_game(driver, (DRAW, "d-w1"))
    hold(driver, ("f1", "w1"))
    assert "The 9 on pile 1 has no tag" in driver.words
    if how == "drag":
        driver.drag((tag_of(driver, "#10")[0], driver.target("w1").box.y + 10), "f2")
    else:
        grid = driver.target("ladders").box
        nines = (it.box.centre for it in driver.app.screen.frame.labels if it.text == "9")
        driver.tap(next(filter(grid.contains, reversed([*nines]))), "f2")
    assert marks(session) == {NINE: 1, TEN: 0}
    assert "has no tag" not in driver.words


def test_a_tag_waits_for_its_card_to_land(driver):
    clean_game(driver, (DRAW,))
    driver.tap("f2")
    driver.skip(0.5)
    for kind in ("down", "up"):
        driver.point(kind, "w3")
    assert "#5" not in shown_on(driver, "w3")
    driver.skip(0.5)
    assert "#5" in shown_on(driver, "w3")


def shown_on(driver, name):
    box, labels = driver.target(name).box, driver.app.screen.frame.labels
    return [label.text for label in labels if box.contains(label.box.centre)]


@pytest.mark.parametrize("how", ["tap", "drag", "key", "pad"])
@pytest.mark.parametrize(("pile", "ladder", "number"), [("w1", 3, "#13"), ("w2", 1, "#12")])
def test_one_press_gives_the_job_that_a_pile_shows(driver, how, pile, ladder, number):
    """It is the highest with no loop, though on pile 1 the 10's #4 and #10 are nearer to the #5."""
    session = clean_game(driver, (), "9H 9S TS")
    hold(driver, ("f2", "w1"), ("f4", "w2"))
    driver.tap("stock")
    driver.settle()
    assert number in shown_on(driver, pile) and number in driver.target(pile).value
    assert not faults(driver.app.screen.frame)
    {
        "tap": lambda: driver.tap(pile),
        "drag": lambda: driver.drag("hand", pile),
        "key": lambda: driver.press(pile[1]),
        "pad": lambda: hands.with_pad(driver, pile),
    }[how]()
    assert marks(session)[TEN] == ladder and not session.assisted


def test_covering_a_card_that_fits_names_its_own_job_and_urges_no_other(driver):
    session = clean_game(driver, (), "4H 9S")
    hold(driver, ("f4", "w1"))
    driver.tap("stock", "w1")
    assert "Tap again to cover the 4. It fits now, but is kept for By 4s #5." in driver.words
    driver.tap("w1")
    assert session.moves[-2:] == (DRAW, "d-w1")


def test_a_promised_rung_is_named_and_its_card_goes_there_unasked(driver):
    session = clean_game(driver, (), "5H 3S 5C")
    driver.tap("stock", "f2", "w2", "stock", "f2")
    driver.settle()
    assert "5 from pile 2" in driver.words
    driver.tap("w2")
    assert session.moves[-1] == "w2-f2"  # It fitted By 4s too.
    driver.tap("undo", "stock", "f2")
    assert session.moves[-1] == "w2-f2"  # So did the card in hand.


def test_the_prompt_does_not_urge_a_card_that_is_kept_for_another_ladder(driver):
    clean_game(driver, (DRAW, "d-w1"), "4H")
    assert "The 4 fits a foundation" in driver.words
    driver.tap("ladders", "f4")
    assert "fits a foundation" not in driver.words and "Tap the stock" in driver.words
    driver.tap("ladders", "f3")
    assert "The 4 on pile 1 is due on By 3s" in driver.words


def test_a_card_kept_for_another_ladder_is_not_played_by_choosing_a_job(driver):
    session = clean_game(driver, (), "4H 9S")
    hold(driver, ("f4", "w1"), ("job f3", "w1"))
    assert session.moves == (DRAW, "d-w1", DRAW, "d-w1") and marks(session)[parse_card("9S")] == 2


@pytest.mark.parametrize("size", [(360, 640), (800, 480)])
@pytest.mark.parametrize("taps", [["f3"], ["w1", "f3"], ["job f3", "f3"]])
def test_a_card_kept_for_another_ladder_is_played_by_the_usual_taps(driver, size, taps):
    driver.resize(size)
    session = clean_game(driver, (), "4H 9S")
    hold(driver, ("f4", "w1"))
    driver.tap("stock")
    driver.settle()
    assert not faults(driver.app.screen.frame)
    driver.tap(*taps)
    assert session.moves[-1] == "w1-f3"


def test_two_cards_that_fit_a_free_rung_are_a_choice_even_if_one_is_marked(driver):
    session = clean_game(driver, (), "4H 4S")
    hold(driver, ("f4", "w1"))
    driver.tap("stock", "f3")
    assert session.moves[-1] == DRAW
    driver.tap("w1")
    assert session.moves[-1] == "w1-f3"


def test_a_card_that_fits_twice_has_both_numbers_on_the_foundations(driver):
    clean_game(driver, (DRAW, "d-f1", DRAW), "2H 3S")
    for name, number in (("f1", "#3"), ("f2", "#2")):
        assert number in shown_on(driver, name)


@pytest.mark.parametrize("how", ["finger", "keys", "pad"])
def test_a_buried_card_is_marked_with_a_card_in_hand(driver, how):
    session = clean_game(driver, (*HELD, DRAW))
    if how == "finger":
        nine = next(it.box for it in driver.app.stack.top.board.sprites.poses if it.card == NINE)
        driver.tap("ladders", (nine.cx, nine.y + 5), "f2")
    elif how == "keys":
        driver.press("j", "1", "1", "w")
    else:
        for name in ("ladders", "w1", "w1", "f2"):
            hands.with_pad(driver, name)
    assert marks(session) == {NINE: 1}
    driver.tap("w3")
    assert session.moves[-1] == "d-w3"


def test_one_drag_of_a_tag_changes_or_exchanges_jobs_and_one_undo_takes_it_back(driver):
    session, other = clean_game(driver, (), "9H 9S 6D 8C"), parse_card("9S")
    hold(driver, ("f1", "w1"), ("f2", "w2"), ("f3", "w1"))
    driver.tap("stock")
    driver.drag(tag_of(driver, "#9"), "f3")
    assert marks(session) == {NINE: 2, other: 1, SIX: 2}
    driver.drag(tag_of(driver, "#8"), tag_of(driver, "#5"))
    assert marks(session) == {NINE: 1, other: 2, SIX: 2}
    driver.tap("undo")
    assert marks(session) == {NINE: 2, other: 1, SIX: 2}
    driver.tap("redo")
    assert marks(session) == {NINE: 1, other: 2, SIX: 2}
    assert len(session.moves) == 7 and not session.assisted


def test_marks_are_stored_and_are_undone_with_their_move(driver):
    session = clean_game(driver)
    driver.press("j", "e", "d", "3", "j", "3", "q", "z", "x")
    assert marks(session) == {QUEEN: 2, SIX: 0}
    stored = driver.app.store.record(driver.app.stack.top.match.id)
    assert marks(Session(stored)) == marks(session)
    assert parse_replay(replay_text(stored)).log == stored.log and not stored.assisted
    driver.press("z", "z")
    assert (marks(session), len(session.moves)) == ({QUEEN: 2}, 7)


def test_written_marks_mean_what_they_always_did():
    """The later of two marks takes a rung, and a senseless one does nothing."""
    twin = parse_card("TH")
    deck = RULES.deck_starting([TEN, twin])
    written = json.loads(replay_text(Record(RULES, deck, tuple(map(Entry, HELD[:4])))))
    texts = ["undo", "TH-f2", "10s - F2", "TH-f3", "undo", "KD-f1", "TS-f12", "", 7]
    written["marks"] = [*({"mark": mark, "after": 4} for mark in texts), None, {"mark": "TS"}]
    assert marks(Session(parse_replay(json.dumps(written)))) == {TEN: 1}


def coach(driver):
    driver.app.preferences.change(coach=True)
    driver.app.stack.top.resumed()
    driver.settle()


def test_only_the_coach_points_out_the_nearest_number(driver):
    clean_game(driver, (), "QC JD")
    hold(driver, ("f1", "w1"))
    driver.tap("stock")
    driver.settle()
    assert "To here" not in driver.words
    coach(driver)
    assert "The jack is #13 on By 3s" in driver.words and "To here" in driver.words
    assert driver.app.stack.top.board.next_tap("d-w2") == "w2"


def test_the_coach_points_out_a_change_of_job(driver):
    session = clean_game(driver, (), "9H TS")
    hold(driver, ("f1", "w1"), ("f1", "w1"))
    coach(driver)
    assert "To avoid a loop" in driver.words
    for _ in range(4):
        if tap := driver.app.stack.top.board.next_tap(None):
            driver.tap(tap)
    driver.settle()
    assert set(marks(session).values()) != {0} and "loop" not in driver.words


def test_a_drawn_card_whose_only_job_is_next_goes_there_with_no_question(driver):
    session = clean_game(driver, (), "2H 2S 2C 2D")
    hold(driver, ("f2", "w1"), ("f3", "w2"), ("f4", "w3"))
    driver.tap("stock", "f1")
    assert session.moves[-1] == "d-f1"

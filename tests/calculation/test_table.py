import pytest

from game.core.rules import Status
from game.solitaires.calculation.rules import DRAW, Calculation
from game.ui import routes
from game.ui.kit.pictures import Shade
from tests.ui.tables import sit
from tools.checks.audit import faults
from tools.playing.positions import longest_pile, marked, played, until

RULES = Calculation.build()
TWO_ON_PILE = [DRAW, "d-w1", DRAW]

# The first cards, the moves so far, the taps, and the moves that they make.
TAPS = {
    "the stock draws": ("2H", [], ["stock"], [DRAW]),
    "a card that fits one foundation is played": ("2H", [DRAW], ["hand"], ["d-f1"]),
    "a card that fits none waits for a choice": ("KH", [DRAW], ["hand"], []),
    "and then goes to the pile chosen": ("KH", [DRAW], ["hand", "w3"], ["d-w3"]),
    "a card that fits two waits": ("2H 3C", [DRAW, "d-f1", DRAW], ["hand"], []),
    "and may go to either": ("2H 3C", [DRAW, "d-f1", DRAW], ["hand", "f2"], ["d-f2"]),
    "or to a pile": ("2H 3C", [DRAW, "d-f1", DRAW], ["hand", "w2"], ["d-w2"]),
    "a foundation takes the one card that fits": ("2H KC", TWO_ON_PILE, ["f1"], ["w1-f1"]),
    "a foundation that two fit waits": ("2H 2C", TWO_ON_PILE, ["f1"], []),
    "for the pile": ("2H 2C", TWO_ON_PILE, ["f1", "w1"], ["w1-f1"]),
    "or for the hand": ("2H 2C", TWO_ON_PILE, ["f1", "hand"], ["d-f1"]),
    "with no card drawn a top card is played": ("2H", [DRAW, "d-w1"], ["w1"], ["w1-f1"]),
    "or offered two ways": ("3H 2C", [*TWO_ON_PILE, "d-f1"], ["w1", "f2"], ["w1-f2"]),
    "a pile holds the drawn card": ("KH QC", TWO_ON_PILE, ["w1"], ["d-w1"]),
    "unless its top card fits": ("2H QC", TWO_ON_PILE, ["w1"], []),
    "which can then be played": ("2H QC", TWO_ON_PILE, ["w1", "f1"], ["w1-f1"]),
    "or covered": ("2H QC", TWO_ON_PILE, ["w1", "w1"], ["d-w1"]),
    "a second tap puts the lights out": ("2H 2C", TWO_ON_PILE, ["f1", "f1", "w1"], []),
}


@pytest.mark.parametrize(("cards", "before", "taps", "made"), TAPS.values(), ids=TAPS)
def test_taps(driver, cards, before, taps, made):
    session = sit(driver, RULES, cards, before)
    driver.tap(*taps)
    assert list(session.moves) == before + made


def test_refusals_say_why(driver):
    session = sit(driver, RULES, "KH QC", TWO_ON_PILE)
    driver.tap("stock")
    assert "Place the drawn card" in driver.words
    driver.drag("hand", "f2")
    assert "By 2s wants a 3, not a queen" in driver.words
    driver.drag("w1", "w2")
    assert "only move to a foundation" in driver.words
    assert list(session.moves) == TWO_ON_PILE


def test_the_table_shows_next_ranks_and_cards_left(driver):
    sit(driver, RULES, "2H", [DRAW, "d-f1"])
    assert [
        label.text for label in driver.app.screen.frame.labels if label.text.startswith("Next")
    ] == [
        "Next 3",
        "Next 3",
        "Next 4",
        "Next 5",
    ]
    assert "LEFT 47" in driver.words


def test_shortcuts(driver):
    session = sit(driver, RULES, "2H KC")
    driver.press("space", "q", "d", "4", "z", "z", "x")
    assert session.moves == (DRAW, "d-f1", DRAW)


def test_auto_draw_is_taken_back_with_the_move_before_it(driver):
    driver.app.preferences.change(auto_draw=True)
    session = sit(driver, RULES, "KH QC")
    driver.tap("stock", "w1")
    assert list(session.moves) == TWO_ON_PILE
    driver.tap("undo")
    assert session.moves == (DRAW,)


@pytest.mark.parametrize("wanted", [True, False])
def test_auto_finish(driver, wanted):
    won = played(RULES, Status.WON)
    driver.app.preferences.change(auto_finish=wanted)
    driver.app.open(routes.PlayFrom(won.branch(won.line[-4])))
    driver.app.stack.top.play(won.moves[-3])
    assert (driver.app.stack.top.session.view.status is Status.WON) == wanted


def test_a_hint_gives_a_reason_and_marks_the_game_assisted(driver):
    session = sit(driver, RULES, "KH")
    driver.tap("stock")
    assert not session.assisted
    driver.tap("hint")
    driver.settle()
    assert session.assisted
    assert session.log[-1].move == "hint"
    assert "king" in driver.words.lower()
    assert "No foundation wants" not in driver.words


def test_the_meter_shows_a_chance_and_marks_the_game_assisted(driver):
    session = sit(driver, RULES, "KH", [DRAW])
    assert "%" not in driver.words
    driver.tap("odds")
    driver.settle()
    assert "%" in driver.words
    assert session.assisted


def test_a_proved_loss_offers_the_way_back(driver):
    driver.app.open(routes.PlayFrom(longest_pile()))
    driver.settle()
    assert "lost the game" in driver.words
    driver.tap("go back")
    driver.settle()
    assert 0 < len(driver.app.stack.top.session.moves) < 90
    assert "can no longer be won" not in driver.words


def test_no_loss_is_announced_in_a_winnable_position(driver):
    won = played(RULES, Status.WON)
    for stock in (30, 15, 3):
        driver.app.open(routes.PlayFrom(until(won, lambda view, stock=stock: view.stock == stock)))
        driver.settle()
        assert "can no longer be won" not in driver.words


def test_the_coach_tags_cards_and_warns_of_a_blunder(driver):
    driver.app.preferences.change(coach=True, reduced_motion=True)
    session = sit(driver, RULES.changed(piles=3))
    untagged = driver.words.count("By ")
    while "Careful" not in driver.words and session.view.stock:
        driver.press("space")
        driver.app.worker.wait()
        driver.app.stack.top.play("d-w1")
        driver.wait(0.2)
    assert session.view.stock
    driver.tap("undo")
    driver.settle()
    assert driver.words.count("By ") > untagged


@pytest.mark.parametrize("size", [(360, 640), (800, 480), (1080, 1920), (2560, 1080)])
@pytest.mark.parametrize("large_print", [False, True])
def test_the_longest_pile_can_be_read_and_played(driver, size, large_print):
    driver.app.preferences.change(large_print=large_print, reduced_motion=True)
    driver.resize(size)
    driver.app.open(routes.PlayFrom(longest_pile()))
    table, room = driver.app.stack.top, driver.app.screen.frame.box
    assert all(pose.box.bottom <= room.bottom for pose in table.board.sprites.poses)
    driver.tap("spread w2")
    frame = driver.app.screen.frame
    cover = max(n for n, item in enumerate(frame.items) if isinstance(item.picture, Shade))
    assert len(frame.items) - cover > 47
    driver.tap("close")
    driver.drag("hand", "w2")
    assert len(table.session.view.wastes[1]) == 48


def test_a_swipe_pans_a_table_that_is_too_wide(driver):
    driver.app.preferences.change(large_print=True)
    driver.resize((360, 640))
    session = sit(driver, RULES, "KH", [DRAW])
    assert driver.target("w4").box.right > 360
    x, y = driver.target("w3").box.centre
    driver.drag((x, y), (x - 150, y))
    assert driver.target("w4").box.right <= 360
    assert session.moves == (DRAW,)


def test_left_handed_moves_the_stock_across(driver):
    sit(driver, RULES)
    assert driver.where("stock")[0] > driver.where("f4")[0]
    driver.app.preferences.change(left_handed=True)
    assert driver.where("stock")[0] < driver.where("f1")[0] < driver.where("f4")[0]


@pytest.mark.parametrize("size", [(360, 640), (800, 480)])
def test_every_tag_of_a_pile_of_thirteen_can_be_read_on_the_smallest_screens(driver, size):
    driver.resize(size)
    game = marked(Calculation.build(), 4)
    driver.app.open(routes.PlayFrom(until(game, lambda view: len(view.wastes[1]) == 13)))
    driver.settle()
    frame, pile, grid = driver.app.screen.frame, *(driver.target(n).box for n in ("w2", "ladders"))
    tags = [it for it in frame.labels if it.text[0] == "#" and pile.contains(it.box.centre)]
    named = [it for it in frame.labels if it.text[-1] == "1" and grid.contains(it.box.centre)]
    assert len(tags) == 13 and not faults(frame)
    assert min(label.box.h for label in tags + [it for it in named if it.text[0] != "#"]) >= 10

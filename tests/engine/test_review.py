import pytest

from game.core.rules import Status
from game.engine.advice import Advice
from game.engine.commander.engine import CommanderEngine
from game.engine.review import Grade, Judgement, Review, grade_move, review
from game.rules import Commander
from game.wording import say
from tests.rules.tables import play, stacked

LEVEL_1 = Commander.build(options={"level": 1})
# Spades double. Giving up Q♠ for the ace leaves 15, too little for the K♠ that comes next.
CARDS = "KC QS AD KS"


def reviewed(session):
    *_, result = review(CommanderEngine(), session.record)
    return result


def judged(chance, best_chance):
    return grade_move(Advice("best", best_chance, chances={"best": best_chance, "x": chance}), "x")


@pytest.mark.parametrize(
    ("chance", "grade"),
    [
        (0.95, Grade.BEST),
        (0.897, Grade.BEST),
        (0.89, Grade.GOOD),
        (0.86, Grade.INACCURACY),
        (0.79, Grade.MISTAKE),
        (0.69, Grade.BLUNDER),
    ],
)
def test_a_grade_follows_from_the_chance_given_up(chance, grade):
    assert judged(chance, 0.9).grade is grade


def test_throwing_away_a_modest_chance_is_a_blunder_but_not_a_slim_one():
    assert judged(0.005, 0.08).grade is Grade.BLUNDER
    assert judged(0.02, 0.08).grade is Grade.INACCURACY
    assert judged(0.0, 0.01).grade is Grade.GOOD


def test_a_forced_move_and_a_choice_between_equals_are_not_graded():
    assert grade_move(Advice("draw", 0.9, chances={"draw": 0.9}), "draw") is None
    assert judged(0.0, 0.0) is None


def test_many_easy_moves_do_not_hide_a_fatal_one():
    perfect = Judgement("x", Grade.BEST, 0.9, "x", 0.9, None)
    decisions = dict.fromkeys(range(9), perfect)
    assert Review(Status.WON, (), (0.9,), decisions).accuracy == 1
    spoilt = Review(Status.LOST, (), (0.9, 0), decisions | {9: judged(0.0, 0.9)})
    assert (spoilt.accuracy, spoilt.turning_point) == (pytest.approx(0.45), 9)
    assert say(spoilt.summary).startswith("Lost by choices: from a win chance of 90%")


def test_the_turning_point_is_the_move_that_ended_all_hope_before_a_larger_mistake():
    decisions = {2: judged(0.14, 0.29), 4: judged(0.0, 0.14)}
    assert Review(Status.LOST, (), (0.3,), decisions).turning_point == 4


def test_progress_climbs_to_one_before_the_review_arrives():
    *progress, result = review(
        CommanderEngine(), stacked(LEVEL_1, CARDS, "advance, fight, keep").record
    )
    assert progress == [0.25, 0.5, 0.75, 1]
    assert len(result.chances) == len(result.moves) + 1


def test_a_bad_swap_is_the_turning_point():
    result = reviewed(stacked(LEVEL_1, CARDS, "advance, fight, swap QS AD, advance, fight"))
    assert (result.status, result.turning_point, list(result.decisions)) == (Status.LOST, 2, [2])
    assert (result.decisions[2].best_move, result.decisions[2].is_fault) == ("keep", True)
    assert result.chances[0] + result.luck + result.choice == pytest.approx(0, abs=0.02)


def test_a_bad_draw_is_not_a_blunder():
    result = reviewed(stacked(LEVEL_1, "9C 8S 2D KS", "advance, fight, keep, advance, fight"))
    assert (result.status, result.turning_point, result.accuracy) == (Status.LOST, None, 1)
    assert result.luck < 0
    assert say(result.summary).startswith("Bad luck")


def test_a_grade_does_not_depend_on_the_cards_that_came_later():
    moves = "advance, fight, swap QS AD, advance"
    unlucky, lucky = (stacked(LEVEL_1, cards, moves) for cards in (CARDS, "KC QS AD 2C"))
    assert reviewed(unlucky).decisions == reviewed(lucky).decisions != {}


def test_only_the_final_line_of_play_is_reviewed():
    session = stacked(LEVEL_1, CARDS, "advance, fight, keep")
    direct = reviewed(session)
    assert reviewed(play(session, "undo, swap QS AD, hint, undo, keep")) == direct


def test_a_game_with_no_moves_has_nothing_to_grade():
    result = reviewed(stacked(LEVEL_1, CARDS))
    assert (result.accuracy, result.turning_point, result.decisions) == (None, None, {})
    assert say(result.summary).startswith("Unfinished")

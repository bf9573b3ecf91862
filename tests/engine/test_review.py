import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.rules import Status
from game.engine.advice import Advice
from game.engine.jobs import review
from game.engine.moments import Critique
from game.engine.review import Grade, Judgement, Review, Upshot, grade_move
from game.solitaires.calculation.engine.engine import CalculationEngine
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.engine.engine import CommanderEngine
from game.solitaires.commander.rules import Commander
from game.wording.review import summed_up
from tests.rules.tables import dealt, play, play_out, stacked

LEVEL_1 = Commander.build(options={"level": 1})
# Spades double. Giving up Q♠ for the ace leaves 15, too little for the K♠ that comes next.
CARDS = "KC QS AD KS"


def plain(status, moves, chances, decisions):
    return Review(status, moves, chances, decisions, Critique(chances, {}, ()))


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
    assert plain(Status.WON, (), (0.9,), decisions).accuracy == 1
    spoilt = plain(Status.LOST, (), (0.9, 0), decisions | {9: judged(0.0, 0.9)})
    assert (spoilt.accuracy, spoilt.turning_point) == (pytest.approx(0.45), 9)
    assert summed_up(spoilt.summary).startswith("Lost by choices: from a win chance of 90%")


def test_the_turning_point_is_the_move_that_ended_all_hope_before_a_larger_mistake():
    decisions = {2: judged(0.14, 0.29), 4: judged(0.0, 0.14)}
    assert plain(Status.LOST, (), (0.3,), decisions).turning_point == 4


def test_progress_climbs_to_one_before_the_review_arrives():
    *progress, result = review(
        CommanderEngine(), stacked(LEVEL_1, CARDS, "advance, fight, keep").record
    )
    assert [step.share for step in progress] == [n / 8 for n in range(1, 9)]
    assert progress[4].chances == result.critique.chances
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
    assert summed_up(result.summary).startswith("Bad luck")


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
    assert summed_up(result.summary).startswith("Unfinished")


def story(status, chances, *decisions):
    return plain(status, (), chances, dict(enumerate(decisions))).summary.upshot


def test_a_chance_that_is_given_up_twice_costs_no_more_than_there_was():
    twice = plain(Status.LOST, (), (0.9, 0.3, 0.95, 0), {0: judged(0.3, 0.9), 2: judged(0, 0.95)})
    assert (twice.choice, twice.luck) == pytest.approx((-0.95, 0.05))


@given(st.lists(st.tuples(st.floats(0, 1), st.floats(0, 1)), min_size=1), st.sampled_from(Status))
def test_choices_and_luck_lead_from_the_start_to_the_end_by_possible_steps(turns, status):
    made = {n: judged(best * kept, best) for n, (best, kept) in enumerate(turns)}
    end = {Status.WON: 1, Status.LOST: 0, Status.PLAYING: 0.5}[status]
    chances = (*(best for best, _ in turns), end)
    result = plain(status, (), chances, {n: each for n, each in made.items() if each})
    start, summary = chances[0], result.summary
    assert start + result.choice + result.luck == pytest.approx(end)
    assert round(100 * start) + summary.choice_points + summary.luck_points == 100 * end
    assert -max(chances) <= result.choice <= 0
    assert -100 <= summary.choice_points <= 0 and -100 <= summary.luck_points <= 100


def test_a_careless_game_of_calculation_adds_up():
    session = play_out(dealt(Calculation.build(), 210993418), lambda moves: moves[-1])
    *_, result = review(CalculationEngine(), session.record)
    assert -1 <= result.choice < 0 and result.summary.upshot is Upshot.LOST_BY_CHOICES
    assert result.chances[0] + result.choice + result.luck == pytest.approx(0)


def test_only_accurate_decisions_are_praised():
    assert story(Status.WON, (0.5, 1), judged(0.499, 0.501)) is Upshot.WELL_PLAYED
    assert story(Status.WON, (0.5, 1)) is Upshot.WON
    assert story(Status.WON, (0.04, 1), judged(0.02, 0.04)) is Upshot.WON
    slip = judged(0.5, 0.9)
    assert story(Status.WON, (0.9, 1), slip) is Upshot.WON_DESPITE_A_SLIP
    assert story(Status.WON, (0.9, 1), slip, slip) is Upshot.WON_DESPITE_SLIPS


def test_a_game_that_was_frittered_away_is_not_bad_luck():
    small = judged(0.48, 0.5)
    assert story(Status.LOST, (0.5, 0), small) is Upshot.BAD_LUCK
    assert story(Status.LOST, (0.5, 0), *[small] * 20) is Upshot.LOST_BY_CHOICES

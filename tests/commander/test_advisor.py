import random
from dataclasses import replace
from fractions import Fraction
from itertools import islice, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.observation import Observation
from game.core.rules import State, Status
from game.engine.advice import Verdict, estimate
from game.engine.jobs import review
from game.engine.simulation import simulate
from game.solitaires.commander.engine import advisor
from game.solitaires.commander.engine.advisor import advise
from game.solitaires.commander.engine.engine import CommanderEngine
from game.solitaires.commander.engine.proof import hopeless_encounter
from game.solitaires.commander.engine.solver import solve
from game.solitaires.commander.engine.survey import level_odds
from game.solitaires.commander.rules import Commander, Phase
from game.wording.review import summed_up
from tests.commander import games
from tests.rules.tables import dealt, stacked

STANDARD = Commander.build(None, {"level": 2})
SIEGE = Commander.build("siege", {"level": 2})


def hint(session):
    return advise(Observation.of(session))


@settings(max_examples=20)
@given(games.house_rules(), st.integers(0, 10**6))
def test_advice_is_whole_and_consistent_under_any_rules(rules, seed):
    generator = random.Random(seed)
    for session in games.positions(rules, games.shuffled_decks(seed, 1)[0], games.safe):
        if session.view.status is Status.PLAYING and generator.random() > 0.3:
            continue
        advice, legal = hint(session), rules.legal_moves(session.view)
        assert list(advice.chances) == legal
        assert 0 < len(str(advice.reason)) <= 110
        if legal:
            assert advice.chances[advice.move] == advice.win_chance == max(advice.chances.values())
            assert all(0 <= chance <= 1 for chance in advice.chances.values())
        else:
            assert (advice.move, advice.win_chance) == (None, session.view.status is Status.WON)
        assert not (advice.proved_lost and advice.win_chance)


def test_advice_depends_neither_on_hidden_cards_nor_on_earlier_questions():
    first = stacked(SIEGE, "KS QS 9S 4H 2C", "advance")
    second = stacked(SIEGE, "KS QS 9S 4H JS", "advance")
    before = hint(first)
    advisor._advise.cache_clear()
    hint(stacked(SIEGE, "KS QS 9S 4H 2C", "advance,fight"))
    assert hint(second) == before


@given(games.house_rules(), st.integers(0, 10**6))
def test_no_position_that_can_be_won_is_proved_lost(rules, seed):
    for deck in games.shuffled_decks(seed, 3):
        for session in games.positions(rules, deck, games.safe):
            if session.view.status is Status.PLAYING and hopeless_encounter(rules, session.view):
                assert solve(rules, session.state).verdict is Verdict.UNWINNABLE


def exact_chance(rules, view):
    """Best blind play, by trying every move against every order of the cards it turns."""
    if view.status is not Status.PLAYING:
        return Fraction(view.status is Status.WON)
    return max(exact_chance_after(rules, view, move) for move in rules.legal_moves(view))


def exact_chance_after(rules, view, move):
    state = State(rules.deck_starting(view.seen), view)
    turned = len(games.after(rules, state, move).view.seen) - len(view.seen)
    ends = [
        games.after(rules, replace(state, deck=view.seen + cards), move).view
        for cards in permutations(state.unseen, turned)
    ]
    return sum(exact_chance(rules, end) for end in ends) / len(ends)


def test_the_last_hold_back_is_worked_out_exactly():
    rules = Commander.build("siege", {"level": 3, "groups": [3, 3, 3, 3, 3, 1]})
    rules = rules.changed(enemy_double="none", boss_multiplier=4)
    lasts = (
        (session.view, hint(session))
        for deck in games.shuffled_decks(2, 400)
        for session in games.positions(rules, deck)
        if session.view.encounter == 6 and session.view.phase is Phase.FIGHT
    )
    view, advice = next(each for each in lasts if len(set(each[1].chances.values())) > 3)
    for move in islice(advice.chances, 0, None, 2):
        assert advice.chances[move] == pytest.approx(exact_chance_after(rules, view, move))


@pytest.mark.parametrize("rules", [STANDARD, SIEGE], ids=["standard", "siege"])
def test_chances_at_the_deal_average_to_the_win_rate(rules):
    chances = sorted(hint(dealt(rules, number)).win_chance for number in range(1, 61))
    (tally,) = simulate([rules], 20_000, "engine")
    assert sum(chances) / 60 == pytest.approx(tally.win_rate, abs=0.07)
    assert chances[0] < 0.05 and chances[-1] > 0.6


@pytest.mark.parametrize("rules", [STANDARD, SIEGE], ids=["standard", "siege"])
def test_the_best_swap_keeps_the_chance_that_it_promised(rules):
    session = stacked(rules, "KS QS 2S 4H JS", "advance,fight")
    advice = hint(session)
    assert advice.move == "swap 2S JS"
    assert str(advice.reason) == "Swap your weakest ally, 2♠, for J♠: the party gains 18."
    ranked = [advice.chances[move] for move in ("swap QS 4H", "keep", "swap 2S JS")]
    assert ranked[0] < ranked[1] < ranked[2]
    session.play(advice.move)
    assert hint(session).win_chance == advice.win_chance


def test_a_hold_back_names_its_cards_and_its_risk():
    advice = hint(stacked(SIEGE, "KS TS 9S 2H", "advance"))
    # The king alone loses only to the queen of spades, one of 48 unseen cards.
    assert str(advice.reason).endswith(
        "every ally to add 38 to the siege. You still win 98% of the time."
    )
    assert str(hint(stacked(SIEGE, "KS TS 9S JH", "advance")).reason) == (
        "Hold back 10♠ to add 20 to the siege. You still beat any hidden card."
    )
    assert advice.chances["fight"] < advice.win_chance


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        (STANDARD, "advance", "cannot get past encounter 1."),
        (SIEGE, "advance", "your party cannot get past encounter 1."),
        (STANDARD.changed(boss_offset=100), "", "your party cannot get past the boss."),
    ],
)
def test_a_lost_run_is_proved_lost_with_its_cause(rules, moves, reason):
    advice = hint(stacked(rules, "2C 3C 2S KH QH", moves))
    assert advice.proved_lost and advice.win_chance == 0
    assert str(advice.reason).endswith(reason)


def reviewed(session):
    return list(review(CommanderEngine(), session.record))[-1]


def test_a_review_blames_the_cards_for_a_lost_fight():
    found = reviewed(stacked(STANDARD, "9C 8C 7S KS QS", "advance,fight"))
    assert summed_up(found.summary).startswith("Bad luck") and found.choice == 0


def test_a_review_blames_the_player_for_a_bad_swap():
    moves = "advance,fight,swap QS 2H,advance,fight"
    found = reviewed(stacked(STANDARD, "KS QS 5S 2H JS TS 9S", moves))
    assert found.turning_point == 2 and found.decisions[2].best_move == "swap 5S JS"


def test_a_review_blames_the_player_for_a_rash_hold_back():
    found = reviewed(stacked(SIEGE, "9H KS QS 8D 5C", "advance,fight QS KS"))
    assert summed_up(found.summary).startswith("Lost by choices") and found.turning_point == 1


def test_a_sample_that_is_all_wins_or_all_losses_is_no_certainty():
    easy = Commander.build(None, {"level": 6, "groups": [-5] * 6, "boss_multiplier": 0})
    assert hint(stacked(easy, "KS QS JS TS 9S 8S 7S")).win_chance == estimate(1) < 1
    bleak = hint(stacked(Commander.build("literal", {"level": 3}), "AC 2C 3C 2D"))
    assert not bleak.proved_lost and bleak.win_chance == estimate(0) > 0
    assert next(level_odds(STANDARD.changed(boss_multiplier=1000)))[2] > 0


@given(games.house_rules(), st.integers(0, 10**6))
@settings(max_examples=10)
def test_a_chance_of_none_or_all_is_borne_out_by_the_cards(rules, seed):
    for session in games.positions(rules, games.shuffled_decks(seed, 1)[0], games.safe):
        for move, chance in list(hint(session).chances.items())[:3]:
            if chance in (0, 1):
                verdict = solve(rules, games.after(rules, session.state, move)).verdict
                assert (verdict is Verdict.WINNABLE) == chance

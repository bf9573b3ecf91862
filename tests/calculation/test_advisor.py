import random
import re
from dataclasses import replace
from functools import cache, reduce

import pytest

from game.core.cards import a_rank
from game.core.observation import Observation
from game.core.record import Record
from game.core.rules import State, Status
from game.core.session import Session
from game.engine.advice import estimate
from game.solitaires.calculation.engine.advisor import advise, forget
from game.solitaires.calculation.engine.batches import run_together
from game.solitaires.calculation.engine.engine import CalculationEngine
from game.solitaires.calculation.engine.explain import plan_of
from game.solitaires.calculation.engine.network import network_for
from game.solitaires.calculation.engine.proof import PlanSearch
from game.solitaires.calculation.engine.simulation import engine_game, play_chunk
from game.solitaires.calculation.rules import DRAW, TARGETS, TRANSFERS
from tests.calculation.games import VARIANTS, advised_game, endgame, variant_name
from tests.rules.tables import dealt, play_out

ACES = VARIANTS[0]
RANK_NAMED = {a_rank(rank).split()[1]: rank for rank in range(1, 14)}


@cache
def games():
    """A game under each set of rules: by turns careful and careless."""
    return [advised_game(rules, 3, 0.4 * (number % 2)) for number, rules in enumerate(VARIANTS)]


def positions():
    for session, given in games():
        for step, advice in zip(session.line, given, strict=False):
            yield session.rules, step.view, advice


def test_every_legal_move_has_a_chance_and_the_hint_has_the_best():
    for rules, view, advice in positions():
        assert sorted(advice.chances) == sorted(rules.legal_moves(view))
        assert advice.chances[advice.move] == max(advice.chances.values()) == advice.win_chance
        assert 0 <= min(advice.chances.values()) <= advice.win_chance <= 1
        assert 0 < len(str(advice.reason)) <= 110


def test_the_plan_gives_each_loose_card_a_foundation_that_still_needs_it():
    for rules, view, advice in positions():
        loose = {card for pile in view.wastes for card in pile} | {view.hand} - {None}
        assert set(plan_of(advice)) == (loose if advice.win_chance > estimate(0) else set())
        places = {(card.rank, foundation) for card, foundation in plan_of(advice).items()}
        assert len(places) == len(plan_of(advice))
        for rank, foundation in places:
            assert rank in rules.sequences[foundation][len(view.foundations[foundation]) :]


def test_reasons_are_true():
    checked = set()
    for rules, view, advice in positions():
        reason = str(advice.reason)
        for name, step in re.findall(r"The (\w+) fits By (\d)s now", reason):
            assert view.wanted(int(step) - 1) == RANK_NAMED[name]
            checked.add("fits")
        if advice.move == DRAW:
            assert not (reason.startswith("No waste card fits") and any(view.plays()))
            continue
        source, target = TRANSFERS[advice.move]
        card = view.top(source)
        if said := re.search(r"Keep the (\w+) for By (\d)s, which needs (\w+) other", reason):
            foundation, wait = int(said[2]) - 1, int(said[3].replace("one", "1"))
            coming = rules.sequences[foundation][len(view.foundations[foundation]) :]
            assert RANK_NAMED[said[1]] == card.rank == coming[wait]
            assert plan_of(advice)[card] == foundation
            checked.add("keep")
        if said := re.search(r"The (\w+) under it goes to By (\d)s later", reason):
            under = view.top(target)
            assert (under.rank, plan_of(advice)[under]) == (RANK_NAMED[said[1]], int(said[2]) - 1)
            checked.add("under")
        if said := re.search(r"The (\w+) can follow it", reason):
            assert RANK_NAMED[said[1]] == (card.rank + target.number) % 13 + 1
            checked.add("follow")
        if plan_of(advice) and target not in TARGETS:
            assert view.wanted(plan_of(advice)[card]) != card.rank, (
                "held a card that it means to play"
            )
    assert checked == {"fits", "keep", "under", "follow"}


def test_a_lost_game_stays_lost_and_still_plays_what_fits():
    lost = [(view, advice) for _, view, advice in positions() if advice.proved_lost]
    assert any(any(view.plays()) for view, _ in lost)
    for view, advice in lost:
        assert advice.win_chance == 0
        assert ("-f" in advice.move) == any(view.plays())
    for _, given in games():
        proofs = [advice.proved_lost for advice in given]
        assert proofs == sorted(proofs)


def test_a_finished_game_has_no_move():
    endings = set()
    for session, _ in games():
        advice, won = advise(Observation.of(session)), session.view.status is Status.WON
        assert (advice.move, advice.win_chance, advice.proved_lost) == (None, won, not won)
        endings.add(won)
    assert endings == {True, False}


def test_reordering_unseen_cards_never_changes_an_answer():
    """Each answer is also worked out from nothing, so the cache cannot be what makes them agree."""
    generator = random.Random(1)
    for session, given in games():
        for length in generator.sample(range(len(given)), 2):
            step = session.line[length]
            unseen = generator.sample(step.state.unseen, step.view.stock)
            other = Session(Record(session.rules, (*step.view.seen, *unseen), step.entries()))
            forget()
            assert advise(Observation.of(other)) == given[length]


def some_stock_wins(rules, state, lost):
    """Try every move and every order of the stock, by the real rules."""
    view = state.view
    key = (tuple(map(len, view.foundations)), tuple(sorted(view.wastes)), view.hand)
    key += (frozenset(state.unseen),)
    if view.status is not Status.PLAYING or key in lost:
        return view.status is Status.WON
    for move in rules.legal_moves(view):
        for turn in range(view.stock if move == DRAW else 1):
            before = State((*view.seen, *state.unseen[turn:], *state.unseen[:turn]), view)
            after = reduce(rules.evolve, rules.decide(before, move), before)
            if some_stock_wins(rules, after, lost):
                return True
    lost.add(key)
    return False


@pytest.mark.parametrize("rules", VARIANTS, ids=variant_name)
def test_a_loss_is_proved_exactly_when_no_stock_can_win(rules):
    verdicts = set()
    for seed in range(8):
        generator = random.Random(seed)
        session = endgame(rules, generator, left=9)
        while session.view.stock > 2:
            session.play(DRAW)
            session.play(f"d-w{generator.randint(1, rules.piles)}")
        for move in (DRAW, "d-w1"):
            advice = advise(Observation.of(session))
            assert advice.proved_lost != some_stock_wins(rules, session.state, set())
            verdicts.add(advice.proved_lost)
            session.play(move)
    assert verdicts == {True, False}


def test_the_simulator_plays_the_moves_of_the_hint_button():
    for careful, _ in games()[::2]:
        rules = careful.rules
        twins = [Session(replace(careful.record, log=())) for _ in range(2)]
        run_together(network_for(rules), [engine_game(rules, twin) for twin in twins])
        for twin in twins:
            assert twin.moves == careful.moves[: len(twin.moves)]
            assert advise(Observation.of(twin)).win_chance == (careful.view.status is Status.WON)


def test_the_engine_beats_the_rules_of_thumb_and_chance():
    engine, method, tips, chance = (
        play_chunk(ACES, player, 1, 0, 10).wins for player in CalculationEngine.players
    )
    assert engine >= 9 > tips >= chance == 0
    assert engine >= method > tips


def test_a_simulation_is_the_same_however_it_is_cut_up():
    whole = play_chunk(ACES, "tips", 1, 200, 10)
    parts = [play_chunk(ACES, "tips", 1, first, 1) for first in range(200, 210)]
    assert whole == sum(parts[1:], parts[0])
    assert 0 < whole.wins < whole.games


def test_a_chance_is_zero_only_once_the_loss_is_proved(monkeypatch):
    def hopeless_advice():
        forget()
        session = play_out(dealt(ACES, 1), lambda moves: "d-w1" if "d-w1" in moves else moves[-1])
        given = (advise(Observation.of(session, length)) for length in range(90))
        return [advice for advice in given if advice.win_chance <= estimate(0)]

    assert any(advice.proved_lost and advice.win_chance == 0 for advice in hopeless_advice())
    monkeypatch.setattr(PlanSearch.__init__, "__defaults__", (0,))  # No budget for a proof.
    unproved = hopeless_advice()
    forget()
    assert unproved and not any(advice.proved_lost for advice in unproved)
    assert all(min(advice.chances.values()) > 0 for advice in unproved)

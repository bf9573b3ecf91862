import json
import pickle
import random
from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from game.cli.engine import answer
from game.core.cards import DECK, parse_cards
from game.core.observation import Observation
from game.core.record import Record
from game.core.rules import State, Status
from game.core.session import Session
from game.engine.advice import Verdict
from game.engine.engines import require_engine
from game.engine.jobs import review
from game.solitaires.commander.campaign.engine.advisor import advise
from game.solitaires.commander.campaign.engine.players import PLAYERS, step
from game.solitaires.commander.campaign.rules.notation import ROADS
from game.solitaires.commander.campaign.rules.rules import Campaign, Campaign2
from game.solitaires.commander.campaign.rules.sums import fight_sums
from game.solitaires.commander.campaign.rules.view import Phase
from game.solitaires.commander.campaign.rules.wagers import road_chance
from tests.campaign.stage import staged
from tests.rules.tables import dealt

RULES = Campaign.build()
SHORT = Campaign2.build(options={"regions": 1})
ENGINE = require_engine(RULES)


def played(number, player):
    session, generator = dealt(RULES, number), random.Random(number)
    while session.view.status is Status.PLAYING:
        session.play(PLAYERS[player](session.view, generator))
    return session


@pytest.fixture(scope="module")
def games():
    return [played(number, player) for number in range(1, 7) for player in ("tips", "engine")]


def can_win(state):
    if state.view.status is not Status.PLAYING:
        return state.view.status is Status.WON
    return any(can_win(step(state, move)) for move in RULES.legal_moves(state.view))


def test_a_hint_is_what_the_simulator_plays_and_has_a_reason():
    session = played(1, "engine")
    for length, move in enumerate(session.moves):
        advice = pickle.loads(pickle.dumps(ENGINE.advise(Observation.of(session, length))))
        assert advice.move == move
        assert list(advice.chances) == RULES.legal_moves(session.line[length].view)
        assert advice.win_chance == max(advice.chances.values())
        assert str(advice.reason).endswith(".")


def test_an_observation_rebuilds_every_view_and_says_nothing_of_the_unseen_cards(games):
    generator = random.Random(0)
    for session in games[:3]:
        for length, each in enumerate(session.line):
            observation = Observation.of(session, length)
            assert observation.views()[-1] == each.view
            assert sorted(observation.seen) == sorted(each.view.cards())
            unseen = generator.sample(each.state.unseen, len(each.state.unseen))
            twin = Session(Record(RULES, (*each.view.seen, *unseen), each.entries()))
            assert (Observation.of(twin), twin.view) == (observation, each.view)


def test_a_map_cannot_be_worked_out_before_its_boss_is_turned():
    state = dealt(RULES, 1).state
    decks = ((*state.view.seen, boss) for boss in state.unseen)
    lands = [step(State(deck, state.view), "advance").view.land for deck in decks]
    assert len({land.forks for land in lands}) == len(lands)


def test_seen_and_moves_are_enough_for_the_protocol(games):
    session = games[0]
    for length in range(0, len(session.line), 3):
        observation = Observation.of(session, length)
        request = {"game": "commander", "rules": "campaign", "moves": observation.moves}
        request["seen"] = list(map(str, observation.seen))
        reply = answer(json.dumps(request).encode())
        assert reply["move"] == ENGINE.advise(observation).move


def test_a_roads_chance_is_the_share_of_real_fights_won(games):
    session = max(games, key=lambda game: game.view.encounter)
    forks = [n for n, each in enumerate(session.line) if each.view.phase is Phase.FORK]
    for length in forks[5::3]:
        state = session.line[length].state
        for road, move in enumerate(ROADS):
            chance = road_chance(state.view, road)
            decks = [(*state.view.seen, *pair) for pair in combinations(state.unseen, 2)]
            fights = [step(replace(state, deck=deck), move).view for deck in decks]
            assert chance == sum(fight_sums(view).won for view in fights) / len(fights)


def test_once_every_card_is_turned_hints_and_the_solver_agree_with_trying_everything(games):
    results = set()
    for session in games:
        for length, each in enumerate(session.line):
            if len(each.view.seen) == len(DECK):
                wins, advice = can_win(each.state), ENGINE.advise(Observation.of(session, length))
                assert (advice.win_chance, advice.proved_lost) == (wins, not wins)
                verdict = ENGINE.solve(RULES, each.state).verdict
                assert verdict is (Verdict.WINNABLE if wins else Verdict.UNWINNABLE)
                results.add(wins)
    assert results == {True, False}


@pytest.mark.parametrize("deal", [126, 220])
def test_a_forced_win_that_needs_an_unlikely_move_is_found(deal):
    session = dealt(RULES, deal)
    while len(session.view.seen) < len(DECK):
        session.play(PLAYERS["tips"](session.view, None))
    while (advice := advise(session.view)).move:
        assert advice.win_chance == 1
        session.play(advice.move)
    assert session.view.status is Status.WON


def test_a_lost_run_is_reviewed_and_the_solver_shows_how_to_win_it():
    session = played(2, "random")
    *_, result = review(ENGINE, session.record)
    assert (result.status, result.choice < -0.2) == (Status.LOST, True)
    assert all(str(made.reason) for made in result.decisions.values())
    solution = ENGINE.solve(RULES, session.line[0].state)
    assert dealt(RULES, 2, ",".join(solution.moves)).view.status is Status.WON


def test_skill_and_level_show_in_the_win_rate():
    def rate(player, level=1):
        return ENGINE.play_chunk(RULES.changed(level=level), player, 0, 0, 30).win_rate

    best = rate("engine")
    assert rate("random") < 0.05
    assert best >= 0.5
    assert best - 0.2 >= max(rate("greedy"), rate("engine", 6))


def test_a_simulation_is_the_same_however_it_is_cut():
    parts = [ENGINE.play_chunk(RULES, "random", 7, first, 10) for first in (0, 10)]
    assert parts[0] + parts[1] == ENGINE.play_chunk(RULES, "random", 7, 0, 20)


def exact_chance(view):
    """By trying every move against every unseen card."""
    if view.status is not Status.PLAYING:
        return float(view.status is Status.WON)
    unseen = [card for card in DECK if card not in view.seen]
    return max(
        mean(
            exact_chance(step(State((*view.seen, card), view), move).view)
            for card in (unseen if move == "fight" else unseen[:1])
        )
        for move in RULES.legal_moves(view)
    )


@pytest.mark.parametrize(("banners", "hearts"), [("", 3), ("flame owl", 3), ("bee", 2), ("fox", 1)])
def test_the_chance_at_a_last_boss_with_a_card_face_down_is_exact(banners, hearts):
    unseen = parse_cards("AC 4C 7D TH KH 7S")
    view = staged(
        SHORT,
        enemies="6D 9C 5H",
        tactics="2C 2S"[: 11 - 3 * hearts],
        twist="drums",
        banners=banners,
        hearts=hearts,
    )
    view = view.but(seen=tuple(card for card in DECK if card not in unseen))
    assert 0 < advise(view).win_chance == pytest.approx(exact_chance(view))


def test_hints_for_the_second_edition_are_blind_explained_and_what_the_simulator_plays():
    generator = random.Random(0)
    for number, commander in enumerate(("ranger", "herald"), 1):
        session = dealt(SHORT.changed(commander=commander, regions=number), number)
        while session.view.status is Status.PLAYING:
            advice = pickle.loads(pickle.dumps(ENGINE.advise(Observation.of(session))))
            assert advice.move == PLAYERS["engine"](session.view, generator)
            assert list(advice.chances) == RULES.legal_moves(session.view)
            request = {"game": "commander", "rules": "campaign-2", "options": session.rules.options}
            request |= {"seen": list(map(str, session.view.seen)), "moves": session.moves}
            reply = answer(json.dumps(request).encode())
            assert (reply["move"], reply["reason"]) == (advice.move, str(advice.reason))
            session.play(advice.move)


def test_the_solver_wins_a_second_edition_run_that_careless_play_loses():
    solution = ENGINE.solve(SHORT, dealt(SHORT, 3).state)
    assert dealt(SHORT, 3, ",".join(solution.moves)).view.status is Status.WON


def test_skill_shows_in_the_second_edition():
    rates = [
        ENGINE.play_chunk(Campaign2.build(), player, 0, 0, 40).win_rate
        for player in ("random", "tips", "engine")
    ]
    assert rates[0] < 0.1 < rates[1] < rates[2]

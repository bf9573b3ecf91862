import json
import random
from collections import Counter

import pytest

from game.cli.main import main
from game.core.cards import rank_name
from game.core.observation import Observation
from game.core.session import Session
from game.solitaires.calculation.engine.advisor import advise
from game.solitaires.calculation.engine.loops import explain_loss
from game.solitaires.calculation.engine.method import Table
from game.solitaires.calculation.engine.points import point_of
from game.solitaires.calculation.engine.puzzles import PUZZLES, PuzzlesError, Theme, read_puzzles
from game.solitaires.calculation.rules import HAND, TRANSFERS, Calculation
from game.solitaires.calculation.words.puzzles import THEMES, point_words, question
from tools.puzzles.mine import mine


def test_there_are_enough_and_of_every_kind():
    puzzles = read_puzzles()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 1000
    assert 2 * sum(puzzle.proved for puzzle in puzzles) >= len(puzzles)
    assert {puzzle.theme for puzzle in puzzles} | {Theme.PLAY} == set(Theme) == set(THEMES)
    assert {puzzle.rules.ranks for puzzle in puzzles} == {7, 11, 13}
    for kinds in (Counter(p.theme for p in puzzles), Counter(p.rules.ranks for p in puzzles)):
        assert max(kinds.values()) < 0.45 * len(puzzles)


def check_point(puzzle, move):
    """Each claim that the words make, against the cards."""
    rules, view, point = puzzle.rules, puzzle.view, point_of(puzzle, move)
    (source, target), words = TRANSFERS[move], point_words(point)
    card, under, after = view.top(source), view.top(target), rules.after(view, move)
    wrong = [TRANSFERS[it] for it in rules.legal_moves(view) if it not in puzzle.answers]
    assert Table.of(rules, after, point.jobs) and point.card == card
    assert all(rank_name(each.rank) in words for each in (card, point.other) if each)
    if point.theme is Theme.UNCOVER:
        assert source != HAND and (point.other, point.ladder) == (view.hand, target.number)
        assert not any(it.startswith("d-") for it in puzzle.answers)
        return point.theme
    assert (source, target.kind) == (HAND, "w")
    if point.theme is Theme.HOLD_BACK:
        assert (HAND, ("f", point.ladder)) in wrong and point.pile == target.number
    elif point.theme is Theme.NEW_JOB:
        assert point.other in view.wastes[point.pile] if point.other else point.pile == target[1]
    elif point.theme is Theme.EMPTY_PILE:
        assert point.other == under and (not under or any(not view.top(to) for _, to in wrong))
    else:
        assert (point.other, point.ladder) == (under, point.jobs[card])
        ladder = rules.sequences[point.ladder]
        follows = ladder.index(under.rank) == ladder.index(card.rank) + 1
        assert point.theme is not Theme.RUN or (follows and point.jobs[under] == point.ladder)
    return point.theme


def test_every_puzzle_is_a_real_choice_and_its_words_are_true_of_it():
    for puzzle in read_puzzles():
        view, asked = puzzle.view, question(puzzle)
        legal = puzzle.rules.legal_moves(view)
        assert (view.seen, view.hand) == (puzzle.seen, puzzle.hand)
        assert set() < set(puzzle.answers) < set(legal)
        assert rank_name(view.hand.rank) in asked and ("loses" in asked) == puzzle.proved
        assert ("waste card" in asked) == any(move.startswith("w") for move in legal)
        assert not asked.startswith("Which pile") or all("d-w" in move for move in legal)
        assert puzzle.theme in {check_point(puzzle, move) for move in puzzle.answers}


def test_a_sample_of_the_proofs_holds():
    for puzzle in random.Random(1).sample([p for p in read_puzzles() if p.proved], 30):
        rules, view = puzzle.rules, Session(puzzle.record).view
        for move in rules.legal_moves(view):
            is_lost = explain_loss(rules, rules.after(view, move), {}) is not None
            assert is_lost == (move not in puzzle.answers)


@pytest.mark.parametrize("proved", [True, False])
def test_the_engine_finds_the_answers_of_a_sample_blind(proved):
    for puzzle in random.Random(2).sample([p for p in read_puzzles() if p.proved == proved], 2):
        advice = advise(Observation(puzzle.rules, puzzle.seen, puzzle.moves))
        for move, chance in advice.chances.items():
            cost = advice.win_chance - chance
            assert cost <= 0.03 if move in puzzle.answers else cost >= 0.15


def test_the_miner_finds_proved_puzzles():
    rules = Calculation(preset="aces", ranks=7, piles=3)
    found = [puzzle for n in range(12) for puzzle in mine((rules, f"puzzles/aces/7/3/1/{n}"))]
    assert found
    for puzzle in found:
        for move in rules.legal_moves(puzzle.view):
            is_lost = explain_loss(rules, rules.after(puzzle.view, move), {}) is not None
            assert is_lost == (move not in puzzle.answers)


def test_a_listed_puzzle_is_an_engine_request(capsys):
    assert main(["puzzles", "--json"]) == 0
    first = json.loads(capsys.readouterr().out)["puzzles"][0]
    rules = Calculation.build(first["rules"], first["options"])
    assert (rules, first["game"]) == (read_puzzles()[0].rules, "calculation")
    assert len(first["seen"]) == first["moves"].count("draw")


def test_a_damaged_file_is_named(tmp_path):
    (tmp_path / "cut.gz").write_bytes(PUZZLES.read_bytes()[:1000])
    with pytest.raises(PuzzlesError, match="cut"):
        read_puzzles(tmp_path / "cut.gz")

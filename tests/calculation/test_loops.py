"""The loops that explain a loss, and the review that names where it began."""

import json
import random

from game.cli.main import main
from game.core.observation import Observation
from game.engine.jobs import review
from game.solitaires.calculation.engine.advisor import advise
from game.solitaires.calculation.engine.engine import CalculationEngine
from game.solitaires.calculation.engine.loops import Link, explain_loss, is_proved_lost, marked_loop
from game.solitaires.calculation.engine.simulation import new_game
from game.solitaires.calculation.engine.slips import Idea, slip
from game.solitaires.calculation.engine.taught import taught_move
from game.solitaires.calculation.rules import Calculation
from game.solitaires.calculation.words.loops import loop_sentence
from game.solitaires.calculation.words.method import slip_words
from game.storage.replay_file import write_replay
from tests.rules.tables import play, stacked

SHORT = Calculation(preset="aces", ranks=7, piles=3)
FULL = Calculation(preset="aces")


def lost_positions(games):
    """Of each game of random moves, the first position that is proved lost, and the last."""
    for seed in range(games):
        generator, views = random.Random(seed), []
        game = new_game(SHORT, generator)
        while moves := SHORT.legal_moves(game.view):
            game.play(generator.choice(moves))
            if not views and is_proved_lost(SHORT, game.view):
                views.append(game.view)
        yield from (*views, game.view) if views else ()


def check_links(view, loop):
    for member, following in zip(loop.members, (*loop.members[1:], loop.members[0]), strict=True):
        ladder, rung = member.job
        assert SHORT.sequences[ladder][rung] == member.card.rank
        assert rung >= len(view.foundations[ladder])
        [pile] = [pile for pile in view.wastes if member.card in pile]
        if member.link is Link.WAITS_FOR:
            assert following.job.ladder == ladder and following.job.rung < rung
        else:
            assert following.card in pile[pile.index(member.card) + 1 :]


def test_every_proved_loss_has_a_true_loop():
    views = [view for view in lost_positions(60) if not view.hand]
    assert len(views) > 60
    for view in views:
        check_links(view, explain_loss(SHORT, view, {}))


def test_a_loop_keeps_to_the_players_marks():
    for view in (view for view in lost_positions(25) if not view.hand):
        loop = explain_loss(SHORT, view, {})
        assert explain_loss(SHORT, view, loop.jobs).jobs.items() <= loop.jobs.items()


def test_marks_can_make_a_loop_in_a_game_that_is_not_lost():
    game = stacked(FULL, "3C 9D", "draw,d-w1,draw,d-w1")
    three, nine = game.view.wastes[0]
    assert explain_loss(FULL, game.view, {three: 0, nine: 0}) is None
    assert marked_loop(FULL, game.view, {three: 0, nine: 3}) is None
    loop = marked_loop(FULL, game.view, {three: 0, nine: 0})
    assert loop_sentence(loop) == "On By 1s, the 9 waits for the 3, which lies under it."


def test_two_cards_of_one_rank_in_a_loop_are_told_apart():
    game = stacked(FULL, "5C 6C 3D 6D", "draw,d-w1,draw,d-w1,draw,d-w2,draw,d-w2")
    loop = marked_loop(FULL, game.view, dict(zip(game.view.seen, (0, 1, 1, 0), strict=True)))
    sentence = loop_sentence(loop)
    assert "6 (By 1s)" in sentence and "6 (By 2s)" in sentence and "5 (" not in sentence


def test_each_rule_is_named_when_it_is_broken():
    def broken(cards, moves, ladders, move):
        view = stacked(FULL, cards, moves).view
        jobs = dict(zip(view.seen, ladders, strict=False))
        found = slip(FULL, view, jobs, move, taught_move(FULL, view, jobs).move)
        assert slip_words(found).endswith(".")
        return found.rule, found.idea

    two_cards = "draw,d-w1,draw"
    assert broken("2C 2D", two_cards, [0], "d-f1") == (1, Idea.PROMISED)
    assert broken("2C", "draw", [], "d-w1") == (2, Idea.FITS)
    assert broken("9C 7D", two_cards, [0], "d-w2") == (3, Idea.NEARER)
    assert broken("9C KD", two_cards, [0], "d-w1") == (3, Idea.NEARER)
    assert broken("2C 9D", two_cards, [0], "d-w1") == (2, Idea.DUE)
    assert broken("2C 9D", two_cards, [1], "w1-f1") == (1, Idea.OTHER_JOB)


def reviewed(game):
    *_, result = review(CalculationEngine(), game.record)
    return result


def test_neither_the_method_nor_the_hints_are_blamed():
    game, jobs = new_game(SHORT, random.Random(3)), {}
    while taught := taught_move(SHORT, game.view, jobs):
        jobs = taught.jobs
        game.play(taught.move)
    hinted = new_game(SHORT, random.Random(4))
    while move := advise(Observation.of(hinted)).move:
        hinted.play(move)
    for method in (reviewed(game).critique, reviewed(hinted).critique):
        assert (method.costs, method.moments, method.chances[-1]) == ({}, (), 1)


def test_a_loose_move_shows_long_before_the_engine_minds_and_without_peeking():
    game = stacked(FULL, "6C 7D 8H 9S", "draw,d-w1,draw,d-w2,draw,d-w3,draw,d-w4")
    result = reviewed(game)
    assert result.chances[-1] > 0.9
    assert result.critique.chances[-1] < result.critique.chances[0] - 0.2
    assert result.critique.costs and result.critique.moments[0].position in result.critique.costs
    twin = stacked(FULL, "6C 7D 8H 9S KS KD KH", ",".join(game.moves))
    assert reviewed(twin).critique == result.critique


def test_the_command_names_the_fatal_move_and_its_loop(tmp_path, capsys):
    game = new_game(SHORT, random.Random(1))
    while not is_proved_lost(SHORT, game.view):
        play(game, "draw,d-w1")
    write_replay(path := tmp_path / "game.json", game.record)
    assert main(["review", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    last = data["moments"][-1]
    assert (last["number"], last["fatal"]) == (len(game.moves), True)
    assert len(data["method_chances"]) == len(data["win_chances"])
    assert main(["review", str(path)]) == 0
    assert last["loop"]["reason"] in capsys.readouterr().out

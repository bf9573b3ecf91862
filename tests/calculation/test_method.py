"""The method and the tips, against plain readings of their rules played on the real table."""

import json
import random
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

import pytest

from game.cli.main import main
from game.solitaires.calculation.engine.loops import is_proved_lost
from game.solitaires.calculation.engine.method import Table, method_wins
from game.solitaires.calculation.engine.simulation import new_game, play_chunk
from game.solitaires.calculation.engine.solver import solve
from game.solitaires.calculation.engine.steps import STEPS, odds
from game.solitaires.calculation.engine.taught import table_for, taught_move
from game.solitaires.calculation.engine.tips import tip, tips_win
from game.solitaires.calculation.rules import EVERY_SIZE, Calculation
from game.solitaires.calculation.words.method import taught_words

SIZES = [
    Calculation(preset="aces"),
    Calculation(preset="classic", ranks=11, piles=3),
    Calculation(preset="aces", ranks=7, piles=6),
]


def has_loop(rules, piles):
    graph = {(n, rung): {(n, rung - 1)} for n in range(4) for rung in range(1, rules.ranks)}
    for pile in piles:
        for under, over in pairwise(pile):
            graph[under].add(over)
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        return True
    return False


def by_the_book(rules, view, jobs):
    """Rules 2 and 3, and no loop: (move, the ladder of the card that moves), or None."""
    piles = [
        [(jobs[card], rules.sequences[jobs[card]].index(card.rank)) for card in pile]
        for pile in view.wastes
    ]
    if has_loop(rules, piles):
        return None
    for number, pile in enumerate(piles, 1):
        if pile and pile[-1][1] == len(view.foundations[pile[-1][0]]):
            return f"w{number}-f{pile[-1][0] + 1}", pile[-1][0]
    choices = []
    for ladder, sequence in enumerate(rules.sequences):
        rung, height = sequence.index(view.hand.rank), len(view.foundations[ladder])
        if rung < height or any((ladder, rung) in pile for pile in piles):
            continue
        if rung == height:
            choices.append((-1, rung, 0, (0, ladder), 0, f"d-f{ladder + 1}"))
        for number, pile in enumerate(piles, 1):
            if not has_loop(rules, [*piles, [*pile[-1:], (ladder, rung)]]):
                under, top = pile[-1] if pile else (4, rules.ranks - 1)
                choices.append(
                    (abs(top - rung), -rung, -top, (not pile, ladder), under, f"d-w{number}")
                )
    return (min(choices)[-1], min(choices)[3][1]) if choices else None


def one_change_away(rules, view, jobs):
    held = [card for pile in view.wastes for card in pile]
    for card in held:
        for ladder, sequence in enumerate(rules.sequences):
            if ladder != jobs[card] and card.rank in sequence[len(view.foundations[ladder]) :]:
                owners = [c for c in held if (c.rank, jobs[c]) == (card.rank, ladder)]
                yield jobs | {card: ladder} | dict.fromkeys(owners, jobs[card])


def finds_a_place(rules, view, jobs):
    while (found := by_the_book(rules, view, jobs)) and found[0].startswith("w"):
        view = rules.after(view, found[0])
    return bool(found)


@pytest.mark.parametrize("rules", SIZES, ids=lambda rules: rules.caption)
def test_the_quick_method_is_the_one_in_the_book_and_its_wins_are_real(rules):
    changes = 0
    for seed in range(4):
        game, jobs = new_game(rules, random.Random(seed)), {}
        while taught := taught_move(rules, game.view, jobs):
            view = game.view
            held = {card: taught.jobs[card] for pile in view.wastes for card in pile}
            jobs = {card: jobs[card] for card in held}
            if taught.changed:
                changes += 1
                assert not by_the_book(rules, view, jobs)
                assert held in one_change_away(rules, view, jobs)
                assert finds_a_place(rules, view, held)
            else:
                assert held == jobs
            if view.hand:
                assert (taught.move, taught.ladder) == by_the_book(rules, view, held)
            assert taught_words(taught).endswith(".")
            game.play(taught.move)
            jobs = taught.jobs
        if game.view.hand:
            others = one_change_away(rules, game.view, jobs)
            assert not any(finds_a_place(rules, game.view, each) for each in (jobs, *others))
        assert method_wins(rules, [card.rank for card in game.deck]) == (game.view.status == "won")
    assert changes or rules.piles > 3


def test_any_marks_are_completed_without_a_loop_unless_the_game_is_lost():
    rules, generator, kept = SIZES[1], random.Random(1), 0
    for _ in range(12):
        game = new_game(rules, generator)
        while True:
            view = game.view
            held = [card for pile in view.wastes for card in pile]
            marks = {card: generator.randrange(4) for card in held if generator.random() < 0.3}
            if not (table := table_for(rules, view, marks)):
                assert is_proved_lost(rules, view, 10**6)
                break
            jobs = table.jobs(view)
            assert Table.of(rules, view, jobs)
            assert table_for(rules, view, jobs).jobs(view) == jobs
            kept += bool(marks) and marks.items() <= jobs.items()
            game.play(generator.choice(rules.legal_moves(view)))
    assert kept > 20


def test_the_quick_tips_win_the_games_that_they_win_on_the_table():
    rules, results = Calculation(preset="aces", ranks=7, piles=3), set()
    for seed in range(20):
        game = new_game(rules, random.Random(seed))
        while move := tip(rules, game.view):
            game.play(move)
        results.add(game.view.status)
        assert tips_win(rules, [card.rank for card in game.deck]) == (game.view.status == "won")
    assert results == {"won", "lost"}


def test_the_method_wins_over_92_full_games_in_100(capsys):
    flags = ["--player", "method", "--games", "2000", "--jobs", "1", "--json"]
    assert main(["simulate", "calculation", *flags]) == 0
    assert json.loads(capsys.readouterr().out)["results"][0]["win_rate"] > 0.92


def test_the_steps_get_harder():
    first, *_, full, last = next(odds([step.rules for step in STEPS]))
    assert first.tips.win_rate > 0.6 > 0.1 > full.tips.win_rate
    assert first.method.win_rate > full.method.win_rate > last.method.win_rate


def test_hints_and_the_solver_win_at_the_new_sizes():
    smallest = [rules for rules in EVERY_SIZE if rules.ranks == 5]
    for rules in (*smallest, Calculation(preset="classic", ranks=11, piles=6)):
        assert play_chunk(rules, "engine", 1, 0, 2).wins == 2
        game = new_game(rules, random.Random(1))
        game.play("draw")
        game.play(f"d-w{rules.piles}")
        for move in solve(rules, game.state).moves:
            game.play(move)
        assert game.view.status == "won"


def test_what_the_screen_uses_needs_no_numpy():
    modules = "game.solitaires.calculation.additions, game.solitaires.calculation.engine.puzzles"
    code = f"import sys, {modules}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_way_out_is_the_first_of_all_changes_that_gives_the_card_a_place():
    def has_place(table, rank):
        table = table.copy()
        table.settle()
        return table.nearest(rank)

    generator, found = random.Random(1), []
    for _ in range(150):
        table = Table.bare(Calculation.build("classic", {"piles": 3}))
        for rank in generator.sample(table.stock(), len(table.stock())):
            table.settle()
            if not table.nearest(rank):
                first = next((it for it in table.changes() if has_place(it, rank)), None)
                way = table.way_out(rank)
                assert (way and way.piles) == (first and first.piles)
                found.append(bool(way))
            if not (table := table.after([rank])):
                break
    assert 20 < sum(found) < len(found)

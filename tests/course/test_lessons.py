"""Every lesson, played through the rules: right answers work, and the failures shown are real."""

import random

import pytest

from game.core.errors import IllegalMoveError
from game.core.games import GAMES
from game.core.rules import Status
from game.core.session import Session
from game.course.standing import stage_stars
from game.course.tutor import match_for
from game.solitaires.calculation.course import judging
from game.solitaires.calculation.course.settings import laid_out
from game.solitaires.calculation.course.tasks import (
    ChangeJob,
    Clear,
    Follow,
    Guided,
    Nearest,
    Place,
    Play,
    Tidy,
)
from game.solitaires.calculation.engine.loops import Link, is_proved_lost, jobs_left
from game.solitaires.calculation.engine.marks import Books
from game.solitaires.calculation.rules import DRAW, transfer
from game.solitaires.commander.course.lessons import Survive
from game.storage.store import Store
from game.ui.boards.screens import stages_of
from tests.course.exact import chance

STAGES = stages_of(GAMES)
LESSONS = {lesson.id: lesson for stage in STAGES for lesson in stage.lessons}
TUTORS = {name: stage.tutor() for stage in STAGES for name in stage.lesson_ids}
_RELEASED = """
    first-win ladder-read ladder-ahead ladder-under job-own job-promised job-give back-before
    back-close back-run back-level pile-last pile-keep pile-choose pile-game loop-deep loop-across
    loop-trace change-tag change-see change-play longer-courts longer-game full-spare full-tags
    full-alone
"""
CLEARLY = 0.15  # The least by which a refused move must be worse than an accepted one.


def with_task(*kinds):
    return [name for name, each in LESSONS.items() if any(type(t) in kinds for t in each.tasks)]


@pytest.fixture
def sit(data_dir):
    with Store.open(data_dir) as store:
        yield lambda name, kept=False: TUTORS[name](
            LESSONS[name], match_for(LESSONS[name], store, None, kept)
        )
        assert store.library.count() == 0


def do_as_told(tutor):
    if tutor.showing and not tutor.has_more_to_show:
        assert tutor.task.doomed and len(tutor.showing.about.loop.members) == 4
        check_loop(tutor)
        assert chance(tutor.session.rules, tutor.session.view) == 0
        tutor.try_again()
    elif not tutor.listening:
        tutor.go_on()
    else:
        answer = tutor.task.answer(tutor.position)
        if job := getattr(answer.about, "job", None):
            tutor.mark(dict([job]))
        if answer.move:
            tutor.play(answer.move)


def reach(tutor, *kinds):
    while type(tutor.task) not in kinds:
        do_as_told(tutor)
    return tutor


def see_it_fail(tutor):
    while tutor.has_more_to_show:
        tutor.go_on()


def check_loop(tutor):
    """Each link of the loop on show is true of the cards as they lie."""
    view, sequences = tutor.session.view, tutor.session.rules.sequences
    members = tutor.showing.about.loop.members
    for one, other in zip(members, (*members[1:], members[0]), strict=True):
        assert sequences[one.job.ladder][one.job.rung] == one.card.rank
        assert one.job.rung >= len(view.foundations[one.job.ladder])
        if one.link is Link.WAITS_FOR:
            assert other.job.ladder == one.job.ladder and other.job.rung < one.job.rung
        else:
            (pile,) = (pile for pile in view.wastes if one.card in pile)
            assert pile.index(one.card) < pile.index(other.card)


def test_ids_are_unique_and_the_words_are_brief():
    assert len(LESSONS) == sum(len(stage.lessons) for stage in STAGES)
    assert {lesson.id for stage in STAGES for lesson in stage.tutor().lessons} == set(LESSONS)
    assert len({stage.id for stage in STAGES}) == len(STAGES)
    said = [w for each in LESSONS.values() for w in (each.moral, *(t.words for t in each.tasks))]
    assert max(map(len, said)) <= 85


@pytest.mark.parametrize("name", LESSONS)
def test_the_right_answers_earn_three_stars(sit, name):
    tutor = sit(name)
    while not tutor.done:
        do_as_told(tutor)
    assert tutor.stars == 3
    assert tutor.match.won or not tutor.task.free
    assert tutor.session.view.status is not Status.LOST


@pytest.mark.parametrize("name", with_task(Place, Clear))
def test_every_good_move_is_accepted_and_every_refusal_is_shown_losing(sit, name):
    tutor = reach(sit(name), Place, Clear)
    rules, task, seen, refused = tutor.session.rules, tutor.task, set(), []

    def explore(path):
        def replayed():
            again = reach(sit(name), Place, Clear)
            for move in path:
                again.play(move)
            return again

        now = replayed().position
        if (key := (now.view.wastes, now.view.hand, tuple(map(len, now.view.foundations)))) in seen:
            return
        seen.add(key)
        best = chance(rules, now.view)
        for move in rules.legal_moves(now.view):
            trying, worth = replayed(), chance(rules, now.after(move).view)
            trying.play(move)
            if trying.showing:
                refused.append(move)
                assert worth <= best - CLEARLY, (path, move)
                see_it_fail(trying)
                check_loop(trying)
                assert chance(rules, trying.session.view) == 0
                trying.try_again()
                assert trying.listening and trying.stars == 2
                assert trying.position.state == now.state or task.free
            else:
                assert worth > (0 if task.free else best - CLEARLY), (path, move)
                if not trying.done:
                    explore((*path, move))

    explore(())
    assert refused or name == "ladder-read"


@pytest.mark.parametrize("name", with_task(Nearest))
def test_only_the_nearest_number_is_accepted_and_no_move_is_better(sit, name):
    now, accepted = reach(sit(name), Nearest).position, []
    rules, hand = now.rules, now.view.hand
    taken = {(card.rank, ladder) for card, ladder in now.marks.items()}
    for job in (j for j in jobs_left(rules, now.view, hand) if (hand.rank, j.ladder) not in taken):
        for move in rules.legal_moves(now.view):
            tutor = reach(sit(name), Nearest)
            tutor.mark({hand: job.ladder})
            tutor.play(move)
            if tutor.showing:
                lost = judging.is_lost(tutor.position)
                assert tutor.words and not tutor.may_keep and tutor.doubts != lost
                see_it_fail(tutor)
                tutor.try_again()
                assert tutor.position.marks.get(hand) is None and tutor.stars == 3 - lost
            else:
                accepted.append((move, job.ladder))
    taught = judging.taught(now)
    alike = [f"d-w{n}" for n, pile in enumerate(now.view.wastes, 1) if not pile]
    moves = alike if taught.move in alike else [taught.move]
    assert accepted == [(move, taught.ladder) for move in moves]
    assert chance(rules, now.after(taught.move).view) == pytest.approx(chance(rules, now.view))


@pytest.mark.parametrize("name", with_task(ChangeJob, Tidy))
def test_just_one_change_of_job_will_do_and_the_hint_recovers_from_any_other(sit, name):
    now, good = reach(sit(name), ChangeJob, Tidy).position, set()
    books = Books(now.rules, now.view, now.marks, {})
    for card in books.piles:
        for job in books.rungs(card):
            tutor = reach(sit(name), ChangeJob, Tidy)
            task = tutor.task
            tutor.mark(changes := books.change(card, job))
            if tutor.done or tutor.task is not task:
                good.add(frozenset(changes.items()))
            for _ in range(6):
                if not tutor.done:
                    do_as_told(tutor)
            assert tutor.done
    assert len(good) == 1


@pytest.mark.parametrize("name", with_task(Survive))
def test_a_commander_choice_is_refused_only_if_it_loses_and_is_the_worse(sit, name):
    asked = reach(sit(name), Survive)
    now, rules, kept, refused = asked.position, asked.session.rules, [], []
    for move in asked.task.allowed(now):
        tutor, after = reach(sit(name), Survive), now.after(move).view
        tutor.play(move)
        assert bool(tutor.showing) == (tutor.session.view.status is Status.LOST)
        # A fight can be lost at once only to the worst hidden card, so the choice needed no luck.
        assert not rules.siege or rules.enemy_value(after, after.enemies[-1]) == 26
        (refused if tutor.showing else kept).append(rules.party_total(after) + after.siege_total)
        if tutor.showing:
            assert tutor.words
            tutor.try_again()
            assert tutor.position == now
    assert min(kept) > max(refused)


def test_no_words_of_the_first_game_offer_a_move_that_loses(sit):
    """The table's own prompt, which shows when the tutor is silent, offers every card that fits."""
    generator, cautions = random.Random(1), 0
    for _ in range(25):
        tutor = sit("first-win")
        while not (tutor.done or tutor.showing):
            now, task = tutor.position, tutor.task
            plays = [transfer(*play) for play in now.view.plays()]
            offered = task.allowed(now) if type(task) is Guided else [] if tutor.words else plays
            assert not any(task.judge(now, move).failure for move in offered)
            cautions += tutor.words.startswith("Look ahead")
            moves = [move for move in plays if move in task.allowed(now)] or task.allowed(now)
            tutor.play(generator.choice(moves))
    assert cautions


def test_the_course_has_one_game_to_follow_and_old_stars_carry_over():
    assert with_task(Follow) == ["longer-game"]
    released = _RELEASED.split()
    stages = [stage for stage in STAGES if stage.rules.game == "calculation"]
    assert sum(len(stage.lesson_ids) for stage in stages) <= len(released)
    assert [stage_stars(it, dict.fromkeys(released, 2)) for it in stages] == [2] * 7 + [0, 0]
    heirs = {old for stage in stages for olds in stage.replaced.values() for old in olds}
    assert set(released) <= heirs | set(LESSONS)


@pytest.mark.parametrize("name", ["first-win", "longer-game"])
def test_a_game_that_is_left_goes_on_with_its_task_its_tags_and_its_slips(sit, name):
    tutor = sit(name, kept=True)
    for _ in range(3):
        for _ in range(13):
            do_as_told(tutor)
        tutor.hint()
        tutor.match.close()
        again = sit(name, kept=True)
        if again.task.read:  # Words that no move has followed are said again.
            again.go_on()
        assert (again.position, again.task, again.slips) == (
            tutor.position,
            tutor.task,
            tutor.slips,
        )
        tutor = again
    assert tutor.slips or tutor.task.pointed
    while not tutor.done:
        do_as_told(tutor)
    assert not sit(name, kept=True).session.moves


def test_a_game_left_on_a_losing_move_goes_on_from_before_it(sit):
    tutor = sit("full-alone", kept=True)
    while not tutor.showing:
        before = tutor.session.moves
        tutor.play("d-w1" if tutor.session.view.hand else DRAW)
    see_it_fail(tutor)
    assert sit("full-alone", kept=True).session.moves == before


@pytest.mark.parametrize("name", ["longer-game", "full-alone"])
def test_a_careless_player_is_stopped_only_when_lost_and_is_led_to_a_win(sit, name):
    tutor, generator, losses = reach(sit(name), Play), random.Random(3), 0
    while not tutor.done:
        if tutor.may_keep:
            tutor.keep()
        elif tutor.showing:
            see_it_fail(tutor)
            check_loop(tutor)
            assert is_proved_lost(tutor.session.rules, tutor.session.view, 10**6)
            tutor.try_again()
            losses += 1
        elif losses < 2:
            tutor.play(generator.choice(tutor.task.allowed(tutor.position)))
        else:
            do_as_told(tutor)
    assert tutor.match.won and losses == 2


def test_a_loose_move_is_queried_without_a_look_at_the_stock(sit):
    tutor = reach(sit("longer-game"), Play)
    queried = 0
    for _ in range(40):
        now = tutor.position
        other = judging.Position(now.rules, reordered(now.state), now.marks)
        for move in set(tutor.task.allowed(now)) - {DRAW}:
            verdict = tutor.task.judge(now, move)
            assert verdict == tutor.task.judge(other, move)
            queried += verdict.doubtful
        if queried:
            break
        do_as_told(tutor)
    assert queried


def position(*layout):
    session = Session(laid_out(*layout))
    return judging.Position(session.rules, session.step.state, session.step.noted())


def test_a_card_played_on_the_higher_number_is_told_the_lower():
    now = position("5 4 3 2", "/ /", "6")  # The 6 fits #6, #7, #5 and #4.
    assert "lower number, #4 on By 4s" in judging.departure(now, "d-f3")


def test_the_drawn_card_may_be_played_before_one_that_is_due_but_may_not_cover_it():
    now = position("4 3 7 6", "3+3 / /", "5")
    assert not judging.departure(now, "d-f2")
    assert "should have gone first" in judging.departure(now, "d-w1")


def test_no_tag_is_shown_before_jobs_are_taught(sit):
    names = [name for stage in STAGES[:3] for name in stage.lesson_ids]
    assert [sit(name).about.tagged for name in names] == [False] * 4 + [True] * 3


def reordered(state):
    drawn = len(state.view.seen)
    return type(state)((*state.deck[:drawn], *reversed(state.deck[drawn:])), state.view)


def test_a_move_that_was_not_asked_for_changes_nothing(sit):
    tutor = sit("first-win")
    tutor.play(DRAW)
    with pytest.raises(IllegalMoveError):
        tutor.play("d-w1")
    assert tutor.session.moves == (DRAW,)

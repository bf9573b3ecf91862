"""The game as a screen reader is given it, with no host."""

import re

import pytest

from game.core.cards import SUIT_SYMBOLS, parse_cards
from game.core.games import GAMES
from game.core.record import Record
from game.solitaires.calculation.rules import Calculation
from game.storage.store import Store
from game.ui import routes
from game.ui.app import App
from game.ui.boards.card_names import card_name
from game.ui.boards.screens import stages_of
from game.ui.kit.input.events import Reached
from game.ui.reading.description import speakable
from tools.playing.bare_host import BareHost
from tools.playing.by_ear import follow_lesson, play_out
from tools.playing.listener import Listener

STAGES = stages_of(("calculation", "commander"))
SHORT = Calculation.build("aces", {"ranks": 7})


@pytest.fixture
def ear(data_dir):
    app = App(BareHost((800, 480)), Store.open(data_dir))
    app.random.seed(1)
    app.stack.home()
    with Listener(app) as listener:
        yield listener


def deal(ear, rules):
    ear.app.open(routes.NewGame(rules, offer_lesson=False))
    return ear.listen()


def everything(ear):
    controls = (f"{each.label} {each.value}" for each in ear.controls.values())
    return " ".join([*ear.transcript, *ear.lines, *controls])


@pytest.mark.parametrize("preset", [None, "standard", "siege", "campaign"])
def test_a_game_is_finished_by_ear_and_no_unseen_card_is_named(ear, preset):
    deal(ear, GAMES["commander"].build(preset) if preset else SHORT)
    session, click = ear.app.stack.top.session, ear.click

    def checked(name):
        heard = click(name)
        said = everything(ear)

        assert heard and not any(card_name(card) in said for card in session.state.unseen)
        assert not set(said) & set(SUIT_SYMBOLS.values())
        return heard

    ear.click = checked
    result = play_out(ear)
    assert result.startswith("You win!" if ear.app.stack.scenes[-2].match.won else "Not this time.")
    assert f"Score: {session.view.score:,}" in result


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.id)
def test_the_course_is_finished_by_ear(ear, stage):
    ear.click("learn")
    ear.click(f"stage {stage.id.lower()}")
    for _ in range(1500):
        if ear.app.store.lessons.stars().keys() >= set(stage.lesson_ids):
            break
        assert follow_lesson(ear), ear.transcript[-3:]
    assert ear.app.store.lessons.stars().keys() == set(stage.lesson_ids)


def test_the_reading_keys_tell_the_table_and_change_nothing(ear):
    deal(ear, SHORT)
    session = ear.app.stack.top.session
    for key in ("space", "1", "1", "space"):
        ear.ask(key)
    view, moves = session.view, len(session.log)
    assert card_name(view.hand) in ear.ask("f2")
    assert re.match(rf"Pile 1: {view.wastes[0][-1].rank}\. Pile 2: Empty", ear.ask("f3"))
    assert ear.ask("f4").startswith("By 1s wants a 2. By 2s wants a 3.")
    assert "By 3s: Wants a 4, then 7, 3, 6, 2, 5." in (ladders := ear.ask("f4"))
    assert ear.ask("f8") == ladders
    assert "Left: 24" in ear.ask("f9")
    assert len(session.log) == moves


def test_jobs_and_their_loops_are_announced_before_the_card_is_held(ear):
    rules = Calculation.build()
    ear.app.open(routes.PlayFrom(Record(rules, rules.deck_starting(parse_cards("9H TS")))))
    ear.listen()
    *_, held, drawn, chosen = map(ear.ask, "dq1dq")
    assert "The 9 on pile 1 is kept for By 1s #9." in held
    assert "Its jobs: By 1s #10, By 2s #12, By 3s #4, By 4s #13." in drawn
    assert "Piles where it makes a loop: 1." in chosen


def test_a_refusal_is_announced_every_time_and_a_still_table_is_silent(ear):
    deal(ear, SHORT)
    assert ear.ask("q") == ear.ask("q") == "By 1s wants a 2, and none is free."
    ear.ask("space")
    heard = len(ear.transcript)
    ear.wait(3)
    assert ear.app.stack.top.match.elapsed_ms > 2000 and len(ear.transcript) == heard


def test_an_automatic_draw_comes_with_the_move_and_undo_is_told(ear):
    ear.app.preferences.change(auto_draw=True)
    deal(ear, SHORT)
    if ear.controls["hand"].value == "Empty":
        ear.ask("space")
    ear.ask("2")
    assert re.match(r"The \d to pile 2\. Drew the \d\.", ear.transcript[-1])
    assert ear.ask("z").startswith("Taken back.")


def test_a_hint_names_its_move_and_a_notice_is_read(ear):
    deal(ear, SHORT)
    ear.ask("space")
    assert re.search(r"Suggested: The \d to (pile \d|By \ds)\.", ear.ask("h") + ear.listen())
    ear.app.screen.notify("The disk is full.")
    assert ear.listen() == "The disk is full."


def test_a_page_of_help_is_read_whole_though_it_scrolls(ear):
    ear.app.open(routes.Help())
    ear.listen()
    heard = ear.click("page rules")
    assert ear.app.screen.frame.panes
    for topic in ear.app.stack.top._pages["rules"].topics:
        assert speakable(topic.shown(**ear.app.stack.top._fields)[1]) in heard


def test_a_reader_moves_the_focus_and_steps_a_slider(ear):
    ear.app.open(routes.Settings())
    ear.listen()
    before = ear.controls["music"].share
    ear.send(Reached("music", steps=-1))
    assert ear.screen.focus == "music"
    assert ear.controls["music"].share == pytest.approx(before - 0.1)
    assert ear.controls["theme night"].value == "Theme" and ear.lines[0] == "Settings"


def test_symbols_are_spoken_by_name():
    said = speakable("Swap 10♥ for Q♠ · ♣ counts double, with A♦ 2♣")
    assert said == (
        "Swap 10 of hearts for queen of spades, clubs counts double, "
        "with ace of diamonds, 2 of clubs"
    )

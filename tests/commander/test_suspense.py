"""Two decks that differ only in a hidden card look and sound alike until it turns."""

import re

import pytest

from game.core.cards import parse_card, parse_cards
from game.core.deals import Deal
from game.core.record import Entry, Record
from game.core.rules import Status
from game.core.session import Session
from game.match.ghost import Ghost
from game.solitaires.commander.campaign.rules.rules import Campaign2
from game.solitaires.commander.campaign.rules.wagers import wager
from game.solitaires.commander.rules import Commander
from game.storage.store import Store
from game.ui import routes
from game.ui.app import App
from game.ui.reading.narrator import Narrator
from tests.ui.theatre_games import thumbnail
from tools.playing.bare_host import BareHost
from tools.playing.driver import Driver, desktop_app
from tools.playing.listener import Listener
from tools.playing.positions import played

LEVEL_2 = {"level": 2}


def twins(rules, seen, moves, good, bad):
    decks = (rules.deck_starting((*seen, card)) for card in (good, bad))
    return [Record(rules, deck, tuple(map(Entry, moves))) for deck in decks]


def first_fight(preset):
    good, bad = parse_cards("2D KD")
    return twins(Commander.build(preset, LEVEL_2), parse_cards("KS 3C 9H QH"), (), good, bad)


def boss():
    won = played(Commander.build(), Status.WON)
    seen = won.view.seen[:-1]
    bosses = [card for card in sorted(won.deck) if card not in seen]
    return twins(won.rules, seen, won.moves[:-2], bosses[0], bosses[-1])


def campaign():
    for number in range(1, 50):
        session = Session(Record.dealt(Campaign2.build(), Deal(number)))
        while not session.view.face_down:
            session.play(session.rules.legal_moves(session.view)[0])
        if (odds := wager(session.view)).chance % 1:
            cards = (pick(odds.worth, key=odds.worth.get) for pick in (min, max))
            return twins(session.rules, session.view.seen, session.moves, *cards)
    raise AssertionError


GAMES = {
    "standard": lambda: first_fight("standard"),
    "siege": lambda: first_fight("siege"),
    "boss": boss,
    "campaign": campaign,
}


def witnessed(record, folder, **settings):
    """All that is drawn, offered, played and spoken, up to the frame that shows the last card."""
    hidden = Session(record)
    while hidden.moves[-1:] != ("fight",) or len(hidden.log) == len(record.log):
        hidden.play(hidden.rules.legal_moves(hidden.view)[0])
    card, log = hidden.view.seen[-1], []
    with Driver(desktop_app((800, 480), folder), rate=20) as driver:
        app = driver.app
        app.host.show = lambda frame: False
        app.host.play = lambda name, volume: log.append(name)
        app.preferences.change(chance_meter=True, **settings)
        app.open(routes.PlayFrom(record))
        narrator, board = Narrator(app), app.stack.top.board
        while card not in [pose.card for pose in board.sprites.poses]:
            frame = app.screen.frame
            offered = [(target.id, target.label, target.value) for target in frame.targets]
            log.append((frame.items, offered, frame.default, frame.music, narrator.look()))
            if not board.busy and driver.seconds % 1 < 0.05:
                driver.press("h")
                app.worker.wait()
                driver.wait(0.1)
                log.append(driver.words)
                driver.press("space")
            driver.send()
            assert driver.seconds < 20
    return log


def comparable(log):
    """Each app has a typesetter of its own, so pictures are compared by how they are written."""
    return [re.sub(r"0x\w+", "", repr(entry)) for entry in log]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_nothing_at_the_table_tells_the_last_card_early(tmp_path, game, reduced_motion):
    won, lost = (
        comparable(witnessed(record, tmp_path / str(number), reduced_motion=reduced_motion))
        for number, record in enumerate(GAMES[game]())
    )
    assert len(won) == len(lost) and "'roll'" in won
    assert [number for number, entry in enumerate(won) if entry != lost[number]] == []


def advanced():
    return [Session(Record(r.rules, r.deck, (Entry("advance"),))) for r in first_fight("standard")]


def test_a_thumbnail_does_not_show_the_last_card(driver):
    frame = driver.app.screen.frame
    one, other = (thumbnail(game.record, frame) for game in advanced())
    assert one == other


def test_a_ghost_waits_until_the_player_has_turned_the_last_card():
    _, player = advanced()
    rival = Session(player.record)
    rival.play("fight", 10)
    assert rival.view.seen[-1] == parse_card("KD") and rival.view.status is Status.LOST
    ghost = Ghost(rival.record)
    assert ghost.beside(player.step, 9000).view.status is Status.PLAYING
    player.play("fight")
    assert ghost.beside(player.step, 9000).view.status is Status.LOST


def test_a_reader_hears_the_count_the_odds_and_then_the_outcome(data_dir):
    app = App(BareHost((800, 480)), Store.open(data_dir))
    app.stack.home()
    with Listener(app) as ear:
        ear.app.open(routes.PlayFrom(first_fight("standard")[0]))
        ear.listen()
        before, after = ear.click("go"), ear.click("go")
    assert re.search(r"You have 34\..*Scouts, with 24.*face down.*62% of the time.*Turn it", before)
    assert "2 of diamonds" not in before and "Won" not in before
    assert after.startswith("The hidden card was the 2 of diamonds. Won, 34 against 26.")

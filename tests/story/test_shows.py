"""Stories on screen: the theatre, the highlights, the library and the channel."""

import gc
from functools import cache

import pytest

from game.core.rules import Status
from game.core.session import Session
from game.engine.worker import Job
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.rules import Commander
from game.storage.codes.contents import Shared
from game.storage.codes.writing import write_code
from game.storage.replay_file import read_replay
from game.storage.showcase import FOLDER, shipped_games
from game.storage.store import Store
from game.story.story import kept_story, story_from
from game.ui import routes
from game.ui.app import App
from game.ui.broadcast.highlights import Highlights
from game.ui.broadcast.show import Show
from game.ui.venue import Venue
from tests.ui.theatre_games import keep, short_game
from tools.assets.replays import by_engine
from tools.checks.tour.sharing import play_on
from tools.playing.bare_host import BareHost
from tools.playing.positions import played, shipped_replays, story_of
from tools.playing.user import User


@pytest.fixture
def user(data_dir):
    app = App(BareHost((1280, 720)), Store.open(data_dir))
    app.stack.home()
    app.random.seed(1)
    with User(app) as user:
        yield user


@cache
def shipped():
    return {name: (record, story_of(record)) for name, record in shipped_replays().items()}


def march(status):
    games = (by_engine(Commander.build(), deal) for deal in range(1, 99))
    return next(game for game in games if game.view.status is status and len(game.moves) > 7)


def watch(user, record, **options):
    user.app.open(routes.Watch([record], **options))
    user.app.worker.wait()
    user.skip(0.1)
    return user.app.stack.top


def test_the_shipped_replays_have_the_stories_that_they_were_chosen_for():
    titles = {name: str(story.title) for name, (_, story) in shipped().items()}
    assert len(titles) == len(list(FOLDER.iterdir()))
    assert min(shipped()["2-commander"][1].chances) < 0.1 and "Won from" in titles["2-commander"]
    assert titles["5-commander-level-6"] == "Lost to the boss by 1 point"
    assert "banner" in titles["7-campaign"] and titles["1-calculation"].startswith("Won")


def test_the_index_of_the_shipped_replays_is_current():
    """`python -m tools.assets.replays --index` remakes it."""
    for name, (record, status, score, story) in shipped_games().items():
        view = Session(read_replay(FOLDER / f"{name}.longodds")).view
        assert (status, score) == (view.status, view.score) and Session(record).view == view
        kept, told = story_from(story), shipped()[name][1]
        assert kept.chances == pytest.approx(told.chances) and str(kept.title) == str(told.title)
        assert [str(it.remark) for it in kept.beats] == [str(it.remark) for it in told.beats]


def test_highlights_last_from_15_to_45_seconds_and_show_the_weightiest_moment_and_the_end():
    others = [short_game(cards=0), short_game(), played(Commander.build(), Status.LOST).record]
    for record, story in [*shipped().values(), *((each, story_of(each)) for each in others)]:
        now, said = [0.0], set()
        reel = Highlights(record, story, lambda now=now: now[0])
        while not reel.over and now[0] < 60:
            now[0] += 0.05
            reel.update()
            said.add(reel.caption.words)
        assert 15 <= now[0] <= 45 and reel.playback.at_end
        assert {str(story.moments[0].remark), str(story.beats[-1].remark)} <= said


def test_a_first_viewing_looks_the_same_whichever_way_the_game_will_end(user):
    won = march(Status.WON)
    deck, turned = list(won.deck), len(won.line[6].view.seen)
    deck[turned:] = sorted(deck[turned:], reverse=True)
    lost = Session(won.branch(won.line[6]))
    lost = Session(type(won.record)(won.rules, tuple(deck), lost.record.log[:-1], won.deal))
    while moves := lost.rules.legal_moves(lost.view):
        lost.play(moves[0])
    assert lost.view.status is Status.LOST and len(lost.moves) < len(won.moves)
    views = []
    for game in (won, lost):
        show = watch(user, game.record).programme.show
        seen = [user.words]
        for _ in range(6):
            user.press(".")
            user.skip(9)
            timeline = user.target("timeline")
            seen.append((user.words, timeline.value, timeline.share))
        assert str(show.story.title) not in str(seen) and "TO WIN THE GAME" in user.words
        views.append((seen, user.app.stack.top.programme.marks()))
        user.tap("back")
    assert views[0] == views[1]


def test_the_bar_waits_for_the_blow_and_the_title_for_the_end(user):
    game = march(Status.LOST)
    show = watch(user, game.record).programme.show
    user.press("end", ",")
    user.skip(0.5)
    before = show.swing.after
    user.press("space")
    while not show.playback.board.in_suspense:
        user.skip(0.05)
    assert show.swing.after == before and str(show.story.beats[-1].remark) not in user.words
    user.skip(12)
    assert show.swing.after == 0 and str(show.story.title) in user.words


def test_a_loop_is_shown_large_and_the_bar_moves_only_with_a_remark_or_a_cut():
    record, story = shipped()["4-calculation-three-piles"]
    now, chains, swings = [0.0], set(), set()
    reel = Highlights(record, story, lambda: now[0])
    while not reel.over:
        now[0] += 0.05
        reel.update()
        for beat in reel.beats:
            if beat.start <= reel.playback.shown < beat.end and not beat.build_up:
                assert reel.swing.after == story.chances[beat.start]
        if reel.spotlight:
            swings.add(reel.caption.swing)
        if reel.close_up:
            chains.add((tuple(reel.caption.cards), tuple(reel.caption.links)))
    assert chains == {(story.beats[-1].culprits, ("waits for", "lies under"))}
    assert swings == {(story.chances[it.start], story.chances[it.end]) for it in reel.beats}
    assert reel.caption.words == "No card can move."


def test_a_viewer_of_siege_is_not_asked_to_tap(user):
    game = by_engine(Commander.build("siege"), 3)
    watch(user, game.record)
    user.press(".")
    user.skip(9)
    assert "to win this fight" in user.words and "Tap allies" not in user.words


def test_ones_own_unfinished_game_has_no_chance_anywhere_and_stays_clean(user):
    own = keep(user, short_game())
    user.tap("replays", "watch 0", "watch")
    user.settle()
    assert "TO WIN THE GAME" not in user.words
    user.tap("highlights")
    user.skip(20)
    assert "Unfinished" in user.words and "chance" not in user.words.lower()
    store = user.app.store
    assert store.library.summary(own).story is None and not store.resume(own).session.assisted


class Films:
    """A host's films, which the test finishes when it likes."""

    def __init__(self):
        self.orders, self.job = [], Job(self.withdraw)

    def __call__(self, order):
        self.orders.append(order)
        return self.job

    def withdraw(self):
        self.orders.clear()


def at_a_win(user):
    user.app.host.film = films = Films()
    won = played(Commander.build(), Status.WON)
    user.app.open(routes.PlayFrom(won.branch(won.line[-2])))
    session = user.app.stack.top.session
    play_on(user)
    user.skip(8)
    user.settle()
    return films, story_of(session.record)


def test_a_win_has_its_title_and_one_tap_plays_its_highlights_and_makes_their_film(user):
    films, story = at_a_win(user)
    assert str(story.title) in user.words and not films.orders
    user.tap("film")
    user.skip(9)
    (order,) = films.orders
    assert order.highlights and order.story == story and order.path.suffix == ".mp4"
    assert user.target("save film").label == "Making the film"
    films.job.done = True
    user.skip(45)
    assert "Saved" in user.words and "copy path" in user.ids
    user.tap("dismiss")
    assert str(story.title) in user.words and len(films.orders) == 1


def test_leaving_the_highlights_keeps_their_film_and_only_watching_makes_none(user):
    films, _ = at_a_win(user)
    user.press("h")
    user.skip(9)
    assert not films.orders
    user.tap("save film", "back")
    assert films.orders and "Making the film" in user.words
    user.tap("cancel")
    assert not films.orders and "new deal" in user.ids


def test_a_clean_picture_has_controls_only_for_a_while_after_input(user):
    playback = watch(user, march(Status.WON).record, clean=True).playback
    assert user.ids == [] and user.app.watched
    user.tap((20, 20))  # Where Back is about to be.
    assert "timeline" in user.ids and playback.playing
    user.skip(7)
    assert user.ids == []
    user.point("move", (300, 200))
    user.skip(0.1)
    assert "timeline" in user.ids


def test_the_library_tells_each_story_once_and_can_put_the_best_first(user):
    store, games = user.app.store, [by_engine(Commander.build(), deal) for deal in range(1, 5)]
    ids = [keep(user, game.record) for game in games]
    user.tap("replays", "game commander", "best")
    user.settle()
    stories = [kept_story(store.library.summary(each).story) for each in ids]
    assert stories == [story_of(game.record) for game in games]
    best = sorted(stories, key=lambda story: -story.interest)
    assert best != stories[::-1]
    for place, story in enumerate(best):
        assert user.target(f"watch {place}").value.startswith(str(story.title))
    user.tap("watch 0")
    assert user.app.stack.top.programme.show.story == best[0]


@pytest.mark.parametrize("has_library", [True, False])
def test_the_channel_goes_on_names_the_computer_and_keeps_nothing(user, has_library):
    app = user.app
    app.venue = Venue(offered=(Commander.build(options={"level": 1}),))
    for name in shipped_replays():
        app.store.showcase.delete(name)
    own = march(Status.LOST)
    if has_library:
        keep(user, own.record)
    user.tap("replays", "channel")
    deals = []
    while len(deals) < 5:
        user.skip(0.2)
        if programme := getattr(app.stack.top, "programme", None):
            programme.playback.speed = 16
            if programme.record.deal not in deals[-1:]:
                deals.append(programme.record.deal)
                assert ("Played by the computer" in user.words) == (deals[-1] != own.deal)
                assert user.ids == []
    assert (own.deal in deals) == has_library and len(set(deals)) >= 3
    gc.collect()
    assert (
        sum(
            isinstance(each, Show) and each.playback.clock() == app.clock.now
            for each in gc.get_objects()
        )
        == 1
    )
    assert app.store.library.count() == has_library


def test_a_link_names_its_sender_and_its_house_rules_can_be_read_and_kept(user):
    rules = Commander.build("standard", {"boss_multiplier": 2, "ties_win": True})
    record = played(rules, Status.WON).record
    user.app.open(routes.OpenLink(write_code(Shared(record, by="ADA"))))
    user.skip(0.5)
    assert "Played by ADA" in user.words
    user.tap("options", "help", "page rules")
    assert "2 × 3 × its rank" in user.words and "A tie wins too." in user.words
    user.app.open(routes.OpenLink(write_code(Shared(record, challenge=True, by="ADA"))))
    user.skip(0.5)
    assert "A challenge from ADA" in user.words
    user.tap("house rules")
    assert user.app.stack.top.draft.rules == rules
    user.tap("back")
    assert "accept" in user.ids


def test_a_review_draws_its_graph_and_title_before_its_grades(user):
    game = played(Calculation.build("aces", {"ranks": 7}), Status.LOST)
    user.app.open(routes.Review(game.record))
    title = str(story_of(game.record).title)
    while title not in user.words:
        user.send()
    assert "Reviewing" in user.words


def test_a_film_is_made_even_if_its_highlights_are_left_before_the_story_is_told(user):
    user.app.host.film = films = Films()
    user.app.open(
        routes.Watch([played(Commander.build(), Status.WON).record], highlights=True, filmed=True)
    )
    user.app.stack.top.back()
    assert len(films.orders) == 1 and "Making the film" in user.words

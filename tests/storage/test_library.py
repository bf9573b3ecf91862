import random
import sqlite3
from contextlib import closing
from itertools import product

from game.core.rules import Status
from game.storage.library import Filter
from game.storage.store import DATABASE_NAME
from tests.storage.playing import dealt, keep, lost, play, won


def test_every_page_of_every_filter_matches_a_plain_search(store):
    chance = random.Random(1)
    with closing(sqlite3.connect(store.folder / DATABASE_NAME, isolation_level=None)) as sql:
        for number in range(80):
            session = chance.choice([won, lost, lambda n: play(dealt(number=n + 1), 3)])(
                number % 30
            )
            if chance.random() < 0.2:
                game_id = store.add_replay(session.record)
            else:
                game_id = keep(store, session).id
            store.library.set_favourite(game_id, chance.random() < 0.3)
            if chance.random() < 0.1:
                store.library.delete(game_id)
            # Gaps in the ids spread these few games over many blocks.
            sql.execute("UPDATE sqlite_sequence SET seq = seq + ?", (chance.randrange(300),))
    games = list(store.library)
    assert len(games) > 50
    assert games == sorted(games, key=lambda game: -game.id)
    either = (None, True, False)
    for values in product((None, "commander"), (None, *Status), either, either, either):
        only = Filter(*values)
        wanted = [
            game
            for game in games
            for traits in [(game.rules.game, game.status, game.favourite, game.assisted)]
            if all(a in (None, b) for a, b in zip(only, (*traits, game.imported), strict=True))
        ]
        assert store.library.count(only) == len(wanted)
        for offset in range(0, len(wanted) + 7, 7):
            assert store.library.page(offset, 9, only) == wanted[offset : offset + 9]


def test_counts_follow_a_game_as_it_ends_and_is_deleted(store, other):
    saved = keep(store, play(dealt(), 2))
    play(saved.session)
    saved.sync(1)
    assert [other.library.count(Filter(status=status)) for status in Status] == [0, 0, 1]
    assert other.library.delete(saved.id)
    assert not other.library.delete(saved.id)
    assert (store.library.count(), store.library.summary(saved.id)) == (0, None)

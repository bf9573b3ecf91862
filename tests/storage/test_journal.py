"""Three devices, one with two windows, play and carry backups about in a seeded order."""

import datetime
import os
import random
from contextlib import ExitStack, suppress

import pytest

from game.core.deals import Deal
from game.core.record import Record
from game.match import spoilers
from game.match.dealer import Dealer, Start
from game.storage.settings import Settings
from game.storage.store import StorageError, Store
from tests.storage.playing import COMMANDER, NOTHING, Clock, carry, full_disk, house, query, rebuild
from tools.playing.inline_worker import InlineWorker

DERIVED = ("games", "blocks", "days", "scores")


class Window:
    def __init__(self, store, clock, chance):
        self.store, self.clock, self.chance, self.match = store, clock, chance, None
        self.dealer = Dealer(store, InlineWorker(), lambda _: None, chance)

    def any_game(self):
        return self.chance.choice([game.id for game in self.store.library] or [0])

    def any_deal(self):
        """There are few, so that tries at one deal meet."""
        return Record.dealt(COMMANDER, Deal(self.chance.randint(1, 12)))

    def sit_down(self):
        daily = self.dealer.daily(COMMANDER, self.store.today())
        self.match = self.dealer.begin(
            self.chance.choice([Start(self.any_deal()), daily]), Settings()
        )

    def resume(self):
        with suppress(StorageError):
            waiting = [game.id for game in self.store.unfinished()] or [0]
            self.match = self.dealer.resume(self.chance.choice(waiting), Settings())

    def move(self):
        if not self.match or self.match.over:
            self.sit_down()
        match = self.match
        for _ in range(self.chance.choice([1, 2, 9])):
            if not match.over:
                match.tick(self.chance.choice([0.5, 6]))
                match.play(self.chance.choice(match.session.rules.legal_moves(match.session.view)))

    def undo(self):
        if self.match and self.match.can_undo:
            self.match.undo()

    def think(self):
        if self.match:
            self.match.tick(20)

    def give_up(self):
        if self.match and not self.match.over:
            self.match.give_up()

    def star(self):
        self.store.library.set_favourite(self.any_game(), self.chance.random() < 0.7)

    def sign(self):
        self.store.scores.sign(self.any_game(), self.chance.choice("ABC"))

    def delete(self):
        self.store.library.delete(self.any_game())

    def look(self):
        spoilers.reveal(self.store, [self.any_deal()])

    def learn(self):
        self.store.lessons.finish(self.chance.choice("ab"), self.chance.randint(1, 3))

    def shelve(self):
        self.store.shelf.keep(house(self.chance.choice("AB"), self.chance.randint(4, 6)))

    def jump(self):
        self.clock.skip(days=self.chance.choice([-400, -1, 1, 1, 400]))


ACTS = [Window.move] * 8 + [Window.resume] * 3
ACTS += [Window.sit_down, Window.undo, Window.think, Window.give_up, Window.star, Window.sign]
ACTS += [Window.delete, Window.look, Window.learn, Window.shelve, Window.jump]


def shown(store):
    """All that a player can see, less the numbers that each device gives its games."""
    tables = [(rules, kind) for rules in store.scores.rule_sets() for kind in (False, True)]
    figures = [
        pair for kind in (False, True) for pair in store.statistics.by_rules("commander", kind)
    ]
    return {
        "library": [(game._replace(id=0), store.record(game.id)) for game in store.library],
        "unfinished": [game._replace(id=0) for game in store.unfinished()],
        "figures": [(rules, f.streak, f.best_streak, f.series()) for rules, f in figures],
        "calendar": {day: tried[1:] for day, tried in store.daily.calendar("commander").items()},
        "scores": [[score[:-1] for score in store.scores.table(*table)] for table in tables],
        "days": store.statistics.days_played(),
        "stars": store.lessons.stars(),
        "shelf": [(rules, rules.house_name) for rules in store.shelf.all()],
    }


def assert_rebuilding_changes_nothing(store):
    before = {table: set(query(store, f"SELECT * FROM {table}")) for table in DERIVED}
    rebuild(store)
    for table, rows in before.items():
        changed = rows ^ set(query(store, f"SELECT * FROM {table}"))
        assert not changed, sorted(map(str, changed))


def play_about(windows, chance):
    for _ in range(150):
        window = chance.choice(windows)
        for each in windows:
            each.clock.now += datetime.timedelta(seconds=7)
        luck = chance.random()
        if luck < 0.12:
            source = chance.choice(windows).store
            carry(source, window.store)
            assert luck > 0.03 or carry(source, window.store) == NOTHING
        elif luck < 0.17:
            with full_disk(window.store):
                for act in chance.sample(ACTS, 3):
                    act(window)
        elif luck < 0.2:
            assert_rebuilding_changes_nothing(window.store)
        else:
            chance.choice(ACTS)(window)


@pytest.mark.parametrize("seed", range(4))
def test_devices_with_the_same_facts_show_the_same_record(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "urandom", random.Random(seed).randbytes)
    chance, clocks = random.Random(seed), {name: Clock() for name in "abcde"}
    with ExitStack() as stack:
        stores = [stack.enter_context(Store.open(tmp_path / n, clocks[n])) for n in "abcade"]
        play_about([Window(s, clocks[s.folder.name], chance) for s in stores[:4]], chance)
        devices, newcomers = stores[:3], stores[4:]
        for newcomer in newcomers:
            for device in chance.sample(devices, 3):
                carry(device, newcomer)
        for device in devices:
            carry(chance.choice(newcomers), device)
            assert carry(chance.choice(newcomers), device) == NOTHING
        expected = shown(newcomers[0])
        assert len(expected["library"]) > 10
        for store in stores:
            assert shown(store) == expected
            assert_rebuilding_changes_nothing(store)
        clean = [record.deck for game, record in expected["library"] if not game.assisted]
        assert len(clean) == len(set(clean)), "a deck has two clean games"

import pickle
import random
import re
from gettext import NullTranslations
from itertools import product

import pytest

from game.core import families
from game.core.cards import Card
from game.core.errors import IllegalMoveError
from game.core.games import GAMES
from game.core.observation import Observation
from game.core.remarks import both, remark
from game.engine.engines import require_engine
from game.engine.review import Summary, Upshot
from game.solitaires.calculation.rules import Calculation
from game.solitaires.commander.rules import Commander
from game.storage.house_rules import house_rules_text
from game.storage.replay_file import replay_text
from game.storage.rules_data import rule_set, rules_to_data
from game.wording.review import summed_up
from tests.rules.tables import PRESETS, dealt, stacked


class Capitals(NullTranslations):
    """A language in which any small letter is English that got past the translator."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[a-z]", lambda found: found[1] or found[0].upper(), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def translate(monkeypatch):
    return lambda: monkeypatch.setattr("game.core.text.catalogue", lambda _: Capitals())


@pytest.mark.parametrize("preset", ["aces", "standard", "siege", "campaign", "campaign-2"])
def test_every_word_of_a_hint_is_translated_as_it_is_shown(preset, translate):
    game = GAMES["calculation" if preset == "aces" else "commander"]
    rules = game.build(preset, {"ranks": 5, "piles": 3} if preset == "aces" else {})
    engine, generator, reasons = require_engine(rules), random.Random(1), []
    for deal in range(1, 4):
        session = dealt(rules, deal)
        while (advice := engine.advise(Observation.of(session))).move:
            reasons.append(pickle.loads(pickle.dumps(advice.reason)))
            session.play(generator.choice([advice.move, generator.choice(list(advice.chances))]))
    translate()
    for words in map(str, reasons):
        assert words.isupper() and words.endswith("."), words


def test_every_word_of_a_summary_is_translated(translate):
    translate()
    for facts in product(Upshot, [0.001, 0.5, 1.0], [0, -1, -7], [0, -1, 7]):
        words = summed_up(Summary(*facts))
        assert words.isupper() and words.endswith("."), words


def test_a_figure_is_written_by_its_kind_or_by_its_field():
    fields = {
        "card": 13,
        "ally": Card(8, "H"),
        "share": 0.001,
        "others": [remark("A"), remark("B")],
    }
    said = both(remark("{card} {ally}", **fields), remark("{share}: {others}.", **fields))
    assert str(said) == "king 8♥ under 1%: A, B."


def test_a_review_is_summed_up_in_one_sentence():
    assert summed_up(Summary(Upshot.BAD_LUCK, 0.4, -1, -39)) == (
        "Bad luck: from a win chance of 40%, the choices cost 1 percentage point and the cards "
        "cost 39 percentage points."
    )


@pytest.mark.parametrize(
    ("rules", "cards", "moves"),
    [
        (Calculation.build(), "KH", "draw, d-f1"),
        (Calculation.build(), "KH", "draw, draw"),
        (Calculation.build(), "KH", "undo"),
        (Calculation.build(options={"piles": 3}), "KH", "draw, d-w4"),
        (Commander.build(), "KH", "keep"),
        (Commander.build("siege"), "KH", "advance, fight KH"),
        (Commander.build("siege"), "KH QH JH TH", "advance, fight 2C"),
    ],
)
def test_refusals_are_translated(rules, cards, moves, translate):
    translate()
    with pytest.raises(IllegalMoveError) as refusal:
        stacked(rules, cards, moves)
    assert str(refusal.value).isupper()


def test_the_names_of_rules_are_translated_and_nothing_stored_is(translate):
    houses = [Commander.build(options={"boss_offset": offset}) for offset in (1, 2)]

    def stored(rules):
        replay = replay_text(dealt(rules, 1).record)
        return replay, house_rules_text(rules), rule_set(rules), rules_to_data(rules)

    in_english = [stored(rules) for rules in (*PRESETS, *houses)]
    translate()
    assert [stored(rules) for rules in (*PRESETS, *houses)] == in_english
    assert all(rules.caption.isupper() for rules in (*PRESETS, *houses))
    names = families.names(families.by_family(houses, "commander"))
    assert list(names.values()) == ["HOUSE RULES", "HOUSE RULES 2"]

import json

import pytest

from game.cli.main import main
from game.core.deals import Deal
from tests.storage.playing import CALCULATION, SAMPLES


def deck(capsys, *words):
    assert main(["deal", *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)["deck"]


def test_text_and_json_give_the_cards_in_draw_order(capsys):
    cards = [str(card) for card in CALCULATION.deck(Deal(7))]
    assert deck(capsys, "calculation", "--deal", "7") == cards
    assert main(["deal", "calculation", "--deal", "7"]) == 0
    assert capsys.readouterr().out.split() == cards


def test_daily_pysol_and_house_rule_deals(capsys):
    house = ["commander", "--rules", str(SAMPLES / "house-rules-v1.toml")]
    assert deck(capsys, *house, "--deal", "daily") == deck(capsys, "commander", "--deal", "daily")
    pysol = deck(capsys, "calculation", "--rules", "classic", "--deal", "pysol:1")
    assert [card[0] for card in pysol[:5]] == list("J29J5")


@pytest.mark.parametrize(
    ("words", "rules", "number"),
    [
        ("commander --deal daily:2026-12-31", "standard", 20261231),
        ("commander --deal daily:2027-01-01", "siege", 343762993),
        ("commander --deal daily:2027-01-01 --rules campaign", "campaign", 343762993),
        ("calculation --deal daily:2027-01-01", "aces", 20270101),
    ],
)
def test_a_day_names_a_deal_and_its_rules(capsys, words, rules, number):
    game = words.split()[0]
    assert main(["deal", *words.split(), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["rules"], report["deal"]) == (rules, number)
    assert report["options"].get("level", 3) == (1 if rules == "campaign" else 3)
    assert report["deck"] == deck(capsys, game, "--deal", str(number))


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("commander", 2, "--deal"),
        ("commander --deal 0", 2, "not a deal"),
        ("commander --deal daily:2027-13-01", 2, "year, month and day"),
        ("calculation --deal pysol:1", 2, "classic"),
        ("commander --deal 1 --rules missing.toml", 1, "missing.toml: cannot read"),
    ],
)
def test_mistakes(capsys, words, code, cause):
    assert main(["deal", *words.split()]) == code
    out, err = capsys.readouterr()
    assert out == "" and cause in err

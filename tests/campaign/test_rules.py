import random
from dataclasses import replace
from functools import partial

import pytest

from game.core.cards import DECK, parse_cards
from game.core.errors import IllegalMoveError, NotationError, RulesError
from game.core.games import GAMES
from game.core.rules import Status
from game.solitaires.commander.campaign.engine.players import PLAYERS, play
from game.solitaires.commander.campaign.rules.content.first_banners import OAK
from game.solitaires.commander.campaign.rules.rules import Campaign
from game.solitaires.commander.campaign.rules.sums import (
    party_sums,
    road_sums,
)
from game.solitaires.commander.campaign.rules.view import Phase
from game.solitaires.commander.rules import Commander
from tests.campaign.stage import after, staged, totals
from tests.rules.tables import stacked

RULES = Campaign.build()


fight = partial(staged, RULES)


@pytest.fixture(scope="module")
def runs():
    generator = random.Random(1)
    starts = (RULES.start(generator.sample(DECK, 52)) for _ in range(30))
    return [
        [state.view for _, state in play(start, PLAYERS["greedy"], generator)] for start in starts
    ]


def test_the_campaign_is_a_preset_of_commander_that_starts_at_level_one():
    assert GAMES["commander"].build(" Campaign ") == Campaign(preset="campaign", level=1)
    assert GAMES["commander"].build("siege") == Commander.build("siege")
    with pytest.raises(RulesError, match="did you mean 'campaign'"):
        GAMES["commander"].build("campain")


def test_the_highest_of_three_cards_commands_and_the_next_two_are_tactics():
    view = stacked(RULES, "4S QH 8C 2D 3D").view
    assert (view.party, view.tactics) == (parse_cards("QH 8C 4S"), parse_cards("2D 3D"))
    assert (view.double_suit, view.hearts) == ("H", 3)


def test_the_leader_of_the_road_not_taken_guards_the_boss():
    session = stacked(RULES, "4S QH 8C 2D 3D KC 9D 5S 7C", "advance")
    session.play(f"banner {session.view.land.offer[0]}")
    session.play("advance")
    assert session.view.leaders == parse_cards("9D 5S")
    assert road_sums(session.view, 1).theirs.total == 5 + 15
    session.play("road 2")
    assert (session.view.enemies, session.view.camp) == (parse_cards("5S 7C"), parse_cards("KC 9D"))


@pytest.mark.parametrize(("regions", "theirs"), [(1, 11 + 15), (2, 33 + 20), (3, 55 + 80)])
def test_each_region_multiplies_its_enemies(regions, theirs):
    assert totals(fight(enemies="5D 3S", region=regions)) == (40, theirs)


@pytest.mark.parametrize(
    ("banner", "party", "gain"),
    [
        ("crown", "QS JH 4S", 9),
        ("mouse", "QS 6H 5S", 20),
        ("scales", "QS TH 5S", 6),
        ("rose", "QS 8H 4D", 6),
        ("raven", "QS 8H 4C", 9),
        ("twins", "QS 4H 4S", 15),
        ("ladder", "QS JH 9D", 9),
        ("rainbow", "QS 8H 4S", 10),
        ("owl", "QS 8H 4S", 30),
        ("bear", "QS 8H 4S", 12),
    ],
)
def test_a_banner_adds_what_it_says(banner, party, gain):
    made = partial(fight, party, tactics="2C 2H", hearts=2)
    assert totals(made(banners=banner))[0] - totals(made())[0] == gain


def test_banners_combine_and_the_double_suit_doubles_them():
    view = fight("QS 4H 4S", banners="mouse scales twins")
    assert party_sums(view).values[2] == (4 + 10 + 6 + 5) * 2


def test_the_banners_that_wait_for_their_moment():
    assert totals(fight(banners="lion"))[0] == 40
    assert totals(fight(banners="lion", twist="silence"))[0] == 85
    assert totals(fight(banners="jester", enemies="KD TC"))[1] == 8 + 10 + 15
    assert totals(after(fight(banners="fox", tactics="2S"), "tactic 2S"))[0] == 55
    assert after(fight(banners="wolf"), "fight").training == 2
    anchored = after(fight(banners="anchor", tactics="2C 2H"), "fight, swap 8H 5D")
    assert anchored.tactics == parse_cards("2C 2H 8H")
    assert after(fight(phase=Phase.BANNER, offer=(OAK,), hearts=1), "banner oak").hearts == 4


@pytest.mark.parametrize(
    ("twist", "expected"),
    [
        ("silence", (40, 23)),
        ("frost", (37, 23)),
        ("glare", (28, 23)),
        ("envy", (34, 23)),
        ("cage", (32, 23)),
        ("drums", (40, 25)),
        ("mirror", (40, 31)),
    ],
)
def test_a_twist_does_what_it_says(twist, expected):
    assert totals(fight(twist=twist)) == expected


def test_each_suit_is_a_tactic_and_their_order_makes_no_difference():
    view = fight(tactics="2C 2D 2S")
    assert totals(after(view, "tactic 2C")) == (64, 23)
    assert totals(after(view, "tactic 2D")) == (43, 20)
    assert totals(after(view, "tactic 2S")) == (40, 13)
    one, other = after(view, "tactic 2S, tactic 2D"), after(view, "tactic 2D, tactic 2S")
    assert totals(one) == totals(other) == (43, 10)
    assert after(fight(tactics="2H", hearts=1), "tactic 2H").hearts == 2
    assert totals(after(fight(enemies="5D", tactics="3D", twist="silence"), "tactic 3D")) == (
        40,
        20,
    )


def test_each_place_gives_what_it_says():
    assert totals(fight(place="hill"))[0] == 55
    assert after(fight(place="spring", hearts=2), "fight").hearts == 3
    assert after(fight(place="spring"), "fight").hearts == 3
    assert party_sums(after(fight(place="tower"), "fight")).total == 44
    market = after(fight(place="market"), "fight, take 5D, take 3C")
    assert (market.phase, market.tactics) == (Phase.MARCH, parse_cards("5D 3C"))
    assert after(fight(), "fight, take 5D").phase is Phase.MARCH


def test_a_tie_loses_a_heart_and_the_prize_and_the_last_heart_ends_the_run():
    tied = fight(enemies="KD QC")
    lost = after(tied, "fight")
    assert (lost.hearts, lost.status, RULES.legal_moves(lost)) == (2, Status.PLAYING, ["advance"])
    assert after(replace(tied, hearts=1), "fight").status is Status.LOST


def test_a_boss_is_fought_again_without_its_strongest_guard_and_then_makes_room():
    view = after(fight(enemies="5D 9S KC 3C", twist="silence"), "fight, advance")
    assert (view.hearts, view.enemies, view.encounter) == (2, parse_cards("5D KC 3C"), 5)
    assert after(view, "fight, recruit KC").party == parse_cards("QS 8H 4S KC")


@pytest.mark.parametrize(
    ("view", "moves", "message"),
    [
        (fight(), "road 1", "Fight this encounter first"),
        (fight(), "tactic 2C", "not one of your tactics"),
        (fight(tactics="2H"), "tactic 2H", "all your hearts"),
        (fight(tactics="2C 2S", twist="silence"), "tactic 2C, tactic 2S", "one tactic"),
        (fight(), "fight, recruit 5D", "party is full"),
        (fight(), "fight, swap QS 5D", "commander is never swapped"),
        (fight(tactics="2C 2H"), "fight, take 5D", "cannot hold another"),
        (fight(tactics="2C 2H"), "fight, trade 2C 5D", "cannot hold another"),
    ],
)
def test_a_refusal_says_why(view, moves, message):
    with pytest.raises(IllegalMoveError, match=message):
        after(view, moves)


def test_moves_are_read_as_people_type_them():
    typed = ["Road2", " BANNER Oak", "tactic 10♠", "swap 4c  qh"]
    assert [RULES.read_move(move) for move in typed] == [
        "road 2",
        "banner oak",
        "tactic TS",
        "swap 4C QH",
    ]
    with pytest.raises(NotationError, match="did you mean 'raven'"):
        RULES.read_move("banner ravn")


def test_a_won_run_turns_every_card_and_no_side_ever_has_more_than_five(runs):
    won = [views[-1] for views in runs if views[-1].status is Status.WON]
    assert won
    assert {(len(view.seen), view.encounter) for view in won} == {(52, 15)}
    assert max(max(len(v.party), len(v.enemies), len(v.camp)) for views in runs for v in views) == 5


def test_maps_differ_by_deal_and_no_twist_or_banner_comes_twice(runs):
    assert len({views[0].land.forks for views in runs}) == len(runs)
    for *_, end in runs:
        assert len({land.twist for land in end.lands}) == len(end.lands)
        assert len(set(end.banners)) == len(end.banners)

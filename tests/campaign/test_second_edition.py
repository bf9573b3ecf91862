import datetime
import random
from functools import partial

import pytest

from game.core.cards import DECK, parse_card, parse_cards
from game.core.daily import all_dailies, daily_deal, daily_rules
from game.core.errors import IllegalMoveError, RulesError
from game.core.games import GAMES
from game.core.rules import State, Status
from game.solitaires.commander.campaign.engine.players import PLAYERS, play, step
from game.solitaires.commander.campaign.fights import count_of
from game.solitaires.commander.campaign.rules.content.commanders import COMMANDERS
from game.solitaires.commander.campaign.rules.content.editions import EDITIONS, SECOND
from game.solitaires.commander.campaign.rules.rules import Campaign2
from game.solitaires.commander.campaign.rules.sums import fight_sums
from game.solitaires.commander.campaign.rules.traits import Sign
from game.solitaires.commander.campaign.rules.view import Phase
from game.solitaires.commander.campaign.rules.wagers import wager
from game.solitaires.commander.campaign.words.names import level_rule, name_of, rule_of
from game.solitaires.commander.campaign.words.teaching import lesson
from game.storage.codes.contents import Shared, pack, unpack
from tests.campaign.stage import after, staged, totals
from tests.rules.tables import dealt, stacked

RULES = Campaign2.build()
fight = partial(staged, RULES)
BANNERS = {banner.id: banner for banner in SECOND.banners}
AMOUNT = {name: banner.amount for name, banner in BANNERS.items()}


@pytest.fixture(scope="module")
def runs():
    """The states of runs by every commander, at every level."""
    generator, found = random.Random(2), []
    for number in range(60):
        rules = RULES.changed(level=1 + number % 6, commander=[*COMMANDERS][number % 5])
        start = rules.start(generator.sample(DECK, len(DECK)))
        player = PLAYERS["tips" if number % 3 else "random"]
        found.append([state for _, state in play(start, player, generator)])
    return found


def more(count, percent):
    return count + count * percent // 100


def test_its_options_are_a_level_a_length_and_a_commander():
    assert RULES.options == {"level": 1, "regions": 3, "commander": "knight"}
    chosen = GAMES["commander"].build("campaign-2", {"regions": "1", "commander": " Herald"})
    assert (chosen.is_house, chosen.name) == (False, "Short run · Herald")
    with pytest.raises(RulesError, match="unknown Commander option"):
        GAMES["commander"].build("campaign", {"regions": 1})


def test_the_highest_three_of_five_cards_march_and_the_others_are_tactics():
    view = stacked(RULES, "2D 4S 9C QH 8C").view
    assert (view.party, view.tactics) == (parse_cards("QH 9C 8C"), parse_cards("4S 2D"))


@pytest.mark.parametrize(("training", "times"), [(0, 3), (69, 3), (70, 4), (205, 10)])
def test_enemies_rise_to_meet_a_party_that_is_far_ahead(training, times):
    marsh = after(fight(twist="silence", training=training), "fight, keep, advance").land.terrain
    assert marsh.amount == times and f"×{times}" in rule_of(marsh)


def test_what_a_tower_gives_is_doubled_with_the_commander():
    assert totals(after(fight(enemies="2D", place="tower"), "fight"))[0] == 40 + 2 * 5


def test_the_odds_are_the_share_of_unseen_cards_with_which_the_fight_is_won(runs):
    wagers = [state.view for states in runs for state in states if state.view.face_down]
    for view in wagers[::12]:
        unseen = [card for card in DECK if card not in view.seen]
        won = [c for c in unseen if step(State((*view.seen, c), view), "fight").view.fights[-1].won]
        assert [
            card for card, value in wager(view).worth.items() if value < wager(view).margin
        ] == won
        assert wager(view).chance == len(won) / len(unseen)


def test_a_card_is_seen_only_after_its_fight_and_every_step_of_a_count_adds_up(runs):
    for states in runs[::4]:
        for state in (state for state in states if state.view.face_down):
            hidden = state.unseen[0]
            assert hidden not in state.view.cards()
            fought = step(state, "fight").view
            assert fought.seen == (*state.view.seen, hidden)
            sides = fight_sums(state.view, hidden)
            assert tuple(count_of(side).total for side in sides) == fought.fights[-1][:2]


def test_at_least_eight_cards_are_unseen_when_every_boss_needs_every_try():
    rules = RULES.changed(commander="ranger")
    state, unseen = rules.start(DECK), []
    while (view := state.view).status is Status.PLAYING:
        move = rules.legal_moves(view)[0 if view.phase is not Phase.PRIZE else -1]
        if view.face_down:
            unseen.append(len(state.unseen))
            wins = not view.at_boss or view.hearts == 1
            hearts = view.hearts if view.at_boss else view.most_hearts
            view = view.but(training=9999 if wins else -9999, hearts=hearts, banners=(), growth=())
        state = step(State(state.deck, view.but(training=view.training * view.face_down)), move)
    assert (state.view.status, len(unseen), min(unseen)) == (Status.WON, 18, 9)
    assert not any(trait.hearts for trait in (*SECOND.banners, *COMMANDERS.values()))
    assert not any(tactic.mends for tactic in SECOND.tactics.values())


@pytest.mark.parametrize(
    ("banner", "party", "gain"),
    [
        ("owl", "QS 8H 4S", 5 * 2 * AMOUNT["owl"]),
        ("bear", "QS 8H 4S", 5 * AMOUNT["bear"]),
        ("twins", "QS 4H 4S", 12),
        ("ant", "QS 6H 5S", 10 * (AMOUNT["ant"] - 1)),
        ("clover", "QS 7H TS", 7),
        ("sun", "QS 8H TC", 10 * AMOUNT["sun"] // 100),
        ("lizard", "QS 8H 4C", 4 * (AMOUNT["lizard"] - 1)),
        ("horse", "QS 8H 4S", 24 * AMOUNT["horse"] // 100),
        ("turtle", "QS 7H 4S", 7 * (AMOUNT["turtle"] - 1)),
        ("rainbow", "QS 8H 4S", 40 * 2 * AMOUNT["rainbow"] // 100),
        ("swan", "QS 8C 4S", 40 * AMOUNT["swan"] // 100),
        *((name, "QS 8H 4S", 0) for name in ("swan", "anchor", "feather", "lion", "fox", "oak")),
    ],
)
def test_a_banner_adds_what_it_says(banner, party, gain):
    made = partial(fight, party, tactics="2C 2H", hearts=2)
    assert totals(made(banners=banner))[0] - totals(made())[0] == gain


def test_the_banners_that_wait_for_their_moment():
    for name in ("anchor", "feather"):
        assert totals(fight(banners=name))[0] == more(40, AMOUNT[name])
    assert totals(fight(banners="lion", twist="silence"))[0] == more(40, AMOUNT["lion"])
    assert totals(after(fight(banners="fox", tactics="2S"), "tactic 2S"))[0] == more(
        40, AMOUNT["fox"]
    )


def test_the_banners_that_weaken_enemies():
    def lost(banner):
        made = partial(fight, enemies="KS")
        return totals(made(), "JS")[1] - totals(made(banners=banner), "JS")[1]

    assert (lost("jester"), lost("lantern"), lost("snake")) == (8 * AMOUNT["jester"], 13 + 33, 13)


@pytest.mark.parametrize(
    ("banner", "moves", "hidden", "grows"),
    [
        ("wolf", "fight", "AC", 1),
        ("wolf", "fight", "KS", 0),
        ("oak", "fight", "AC", 1),
        ("oak", "tactic 2S, fight", "AC", 0),
        ("bee", "tactic 2S, tactic 2C, fight", "AC", 1),
        ("dice", "fight", "AC", 1),
        ("dice", "tactic 2S, tactic 2C, fight", "AC", 0),
        ("flame", "fight", "KS", 1),
        ("flame", "fight", "AC", 0),
    ],
)
def test_a_banner_grows_when_it_says_and_then_counts(banner, moves, hidden, grows):
    view = after(fight(enemies="5D", tactics="2C 2S", banners=banner), moves, hidden)
    assert (view.growth, totals(view)[0] > 40) == ((grows,), bool(grows))


def test_what_is_added_is_multiplied_and_a_repeat_is_shown_as_its_own_step():
    ours = fight_sums(fight("QS 8H 4S", banners="ant bell parrot mouse")).ours
    steps = [(change.cause.id, change.step[0]) for change in count_of(ours).cards[-1].changes]
    added = [(name, Sign.PLUS) for name in ("parrot", "bell", "mouse", "bell")]
    assert steps == [*added, ("double-suit", Sign.TIMES), ("ant", Sign.TIMES)]
    assert ours.values[2] == (4 + 4 * AMOUNT["mouse"]) * 2 * AMOUNT["ant"]
    assert (
        totals(after(fight(banners="hourglass", tactics="2C"), "tactic 2C"))[0]
        == 40 + 24 * AMOUNT["hourglass"]
    )


def test_every_banner_is_seen_to_act_in_some_count(runs):
    views = [state.view for states in runs for state in states if state.view.face_down]
    for banner in SECOND.banners:
        raised = (view.but(banners=(banner, BANNERS["rose"]), growth=(1, 0)) for view in views)
        notes = (
            note for view in raised for side in fight_sums(view, DECK[12]) for note in side.notes
        )
        assert any(source is banner for _, source, _, _ in notes), banner


def test_each_tactic_changes_the_count_and_its_odds_are_known_before_it_is_played():
    view = fight(enemies="KD", tactics="2C 2D 2H 2S")
    ours, theirs = totals(view, "TC")
    rally = 5 * SECOND.tactics["H"].amount
    changes = {"2C": (24, 0), "2D": (0, -theirs + 30), "2H": (rally, 0), "2S": (0, -15)}
    for card, (to_ours, to_theirs) in changes.items():
        played = after(view, f"tactic {card}")
        assert totals(played, "TC") == (ours + to_ours, theirs + to_theirs)
        assert wager(view, parse_card(card)) == wager(played)
        assert wager(played).chance > wager(view).chance


def test_a_full_hand_drops_a_tactic_for_a_beaten_card():
    won = after(fight(enemies="5D", tactics="2C 2H"), "fight")
    assert after(won, "trade 2C AC").tactics == parse_cards("2H AC")
    with pytest.raises(IllegalMoveError, match="not one of your tactics"):
        after(won, "trade 8H AC")
    with pytest.raises(IllegalMoveError, match="has room"):
        after(fight(enemies="5D", tactics="2C"), "fight, trade 2C AC")


def test_a_win_at_the_shrine_gives_a_banner_in_place_of_a_prize():
    won = after(fight(enemies="2D", place="shrine"), "fight")
    assert RULES.legal_moves(won) == [f"banner {banner.id}" for banner in won.land.shrine]
    raised = after(won, "banner crown")
    assert (raised.banners, raised.phase, raised.enemies) == ((BANNERS["crown"],), Phase.MARCH, ())


def test_a_boss_is_tried_again_with_a_new_card_and_without_its_strongest_guard():
    again = after(fight(enemies="5D 9S 3C", twist="silence"), "fight, advance", "KS")
    assert (again.hearts, again.enemies, again.face_down) == (2, parse_cards("5D 3C"), True)
    assert parse_card("KS") not in wager(again).worth


def test_each_commander_bends_one_rule():
    def led(name, **more):
        return staged(RULES.changed(commander=name), enemies="KD", hearts=1, **more)

    last_road = after(
        led("knight", roads=(0, 0, 0), camp=parse_cards("2D")), "fight, keep, advance"
    )
    assert (last_road.hearts, after(last_road, "fight, advance", "KS").hearts) == (2, 1)
    assert [after(led(name), "fight").hearts for name in ("knight", "gambler")] == [1, 2]
    hands = {
        name: RULES.changed(commander=name).start(DECK).view.most_tactics for name in COMMANDERS
    }
    assert hands == {"knight": 2, "ranger": 3, "gambler": 2, "empress": 2, "herald": 1}
    plain, doubled = (totals(led(name, party="QS 8C 4H"), "2C") for name in ("knight", "empress"))
    assert doubled == (plain[0] + 8, plain[1] + 6)
    session = dealt(RULES.changed(commander="herald"), 1, "advance")
    for _ in range(2):
        session.play(RULES.legal_moves(session.view)[0])
    assert (len(set(session.view.banners)), session.view.phase) == (2, Phase.MARCH)


def test_each_region_has_one_shrine_and_no_banner_is_offered_twice_at_once(runs):
    for *_, end in runs:
        assert len(set(end.view.banners)) == len(end.view.banners)
        for land in end.view.lands:
            assert sum(fork.count(SECOND.shrine) for fork in land.forks) == 1
            assert land is not end.view.lands[0] or not any(place.heals for place in land.forks[0])
            assert not set(land.offer) & set(land.shrine)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=str)
def test_everything_has_its_own_name_and_a_rule_of_a_dozen_words(edition):
    traits = [
        *edition.banners,
        *edition.places,
        *edition.twists,
        *edition.tactics.values(),
        *COMMANDERS.values(),
    ]
    assert len({trait.id for trait in traits}) == len(set(map(name_of, traits))) == len(traits)
    lines = [*map(rule_of, traits), *map(level_rule, edition.levels)]
    assert max(len(line.split()) for line in lines) <= 12
    assert len(set(lines)) == len(lines)


def test_only_the_first_region_of_the_first_level_teaches(runs):
    lines = [state.view for states in runs for state in states if lesson(state.view)]
    taught = [view for view in lines if "last heart" not in lesson(view)]
    assert {view.hearts for view in lines if view not in taught} == {1}
    assert {(view.level, len(view.lands)) for view in taught} == {(1, 1)}
    assert {view.phase for view in taught} == set(Phase) - {Phase.MARCH}


def test_a_code_carries_a_run_with_its_commander():
    session = dealt(RULES.changed(commander="empress", regions=2, level=3), 5)
    while session.view.status is Status.PLAYING:
        session.play(PLAYERS["tips"](session.view, None))
    assert unpack(pack(Shared(session.record))).record == session.record


def test_the_daily_run_is_short_has_its_own_cards_and_is_won_by_the_rules_of_thumb():
    heroes = set()
    for day in (datetime.date(2027, 1, number) for number in range(1, 6)):
        rules, deal = (
            daily_rules("commander", day, "campaign-2"),
            daily_deal("commander", day, "campaign-2"),
        )
        assert (rules.regions, rules.level) == (1, 1)
        assert daily_rules("commander", day).preset == "siege"
        assert len({deal for _, deal in all_dailies(day)}) == 3
        *_, (_, end) = play(rules.start(rules.deck(deal)), PLAYERS["tips"], None)
        assert end.view.status is Status.WON
        heroes.add(rules.commander)
    assert heroes == set(COMMANDERS)

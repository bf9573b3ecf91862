"""What the campaign's board shows of a wager, and of all that bears on one."""

import random
from functools import cache
from itertools import chain, combinations, count, pairwise

import pytest

from game.core.deals import Deal
from game.core.percent import percent
from game.core.record import Record
from game.core.session import Session
from game.solitaires.commander.campaign.engine.options import tactic_sets
from game.solitaires.commander.campaign.fights import chance_with_tactics, count_of, outcomes
from game.solitaires.commander.campaign.rules.moves import after
from game.solitaires.commander.campaign.rules.rules import Campaign, Campaign2
from game.solitaires.commander.campaign.rules.sums import boss_sums, fight_sums, party_sums
from game.solitaires.commander.campaign.rules.view import Phase
from game.solitaires.commander.campaign.rules.wagers import road_chance, wager
from game.solitaires.commander.campaign.screens import choices
from game.solitaires.commander.campaign.screens.art import faces
from game.solitaires.commander.campaign.words.names import rule_of
from game.solitaires.commander.fights import unseen_cards
from game.ui import routes


@cache
def run(edition, deal):
    session, dice = Session(Record.dealt(edition.build(), Deal(deal))), random.Random(deal)
    while legal := session.rules.legal_moves(session.view):
        session.play(choices.obvious(session.view) or dice.choice(legal))
    return session


def find(wanted, edition=Campaign2):
    """The first decision of any run that is as wanted."""
    for session in (run(edition, deal) for deal in count(1)):
        for step in session.line[:-1]:
            if wanted(step.view) and not choices.foregone(step.view):
                return session.branch(step)
    raise AssertionError


def sit_at(driver, wanted, edition=Campaign2):
    driver.app.host.show = lambda frame: False
    driver.app.open(routes.PlayFrom(find(wanted, edition)))
    driver.skip(0.6)
    return driver.app.stack.top.session


def texts(driver):
    return [label.text for label in driver.app.screen.frame.labels]


def test_a_tactic_shows_the_odds_before_and_after_it(driver):
    def helps(view):
        return view.face_down and view.tactics and 0 < wager(view).chance < odds_with(view) < 1

    def odds_with(view):
        return wager(view, view.tactics[0]).chance

    session = sit_at(driver, helps)
    before, promised = percent(wager(session.view).chance), percent(odds_with(session.view))
    assert {before, f"{before} → {promised}"} <= set(texts(driver))
    driver.press("a", "space")
    driver.catch_up()
    assert promised in texts(driver) and session.view.face_down


def test_a_road_shows_what_the_tactics_in_hand_could_make_of_its_odds(driver):
    def saved(view):
        return view.leaders and road_chance(view, 0) == 0 < chance_with_tactics(view, 0)

    view = sit_at(driver, saved, Campaign).view
    met, wins = after(view, "road 1"), []
    for followers in combinations(unseen_cards(view.seen), view.land.terrain.followers):
        fight = met.but(enemies=met.enemies + followers)
        wins.append(any(wager(fight, *cards).chance for cards in tactic_sets(fight)))
    assert {"0%", f"{percent(sum(wins) / len(wins))} with tactics"} <= set(texts(driver))


def test_the_map_shows_the_party_under_the_twist_and_a_tap_explains_anything(driver):
    def weakened(view):
        return view.leaders and boss_sums(view).ours.total < party_sums(view).total

    view = sit_at(driver, weakened).view
    assert f"You {boss_sums(view).ours.total}" in texts(driver)
    explained = {f"raised {banner.id}": banner for banner in view.banners}
    explained |= {"boss": view.land.twist, "fork 3": view.land.forks[2][1]}
    for target, trait in explained.items():
        driver.tap(target)
        assert rule_of(trait) in driver.words


def test_a_banner_is_seen_to_act_in_every_count(driver):
    def acts(view, side):
        count, raised = count_of(side), {banner.id for banner in view.banners}
        changes = chain(count.changes, *(each.changes for each in count.cards))
        return {change.step for change in changes if change.cause.id in raised}

    session = sit_at(driver, lambda v: v.leaders and v.fights and acts(v, party_sums(v)))
    driver.tap("road 1", "go")
    wanted = acts(session.view, fight_sums(session.view).ours)
    while driver.app.stack.top.board.busy:
        wanted -= set(texts(driver))
        driver.skip(0.05)
    assert not wanted


def test_k_skips_a_prize_when_that_is_the_gold_button(driver):
    session = sit_at(driver, lambda view: choices.obvious(view) == "keep")
    made = len(session.moves)
    driver.press("k")
    assert session.moves[made] == "keep"


def test_a_market_does_not_offer_a_tactic_to_a_full_hand(driver):
    sit_at(driver, lambda v: v.prizes == 2 and len(v.tactics) == v.most_tactics, Campaign)
    assert "Your prize: recruit an enemy." in driver.words and "take" not in driver.ids


@pytest.mark.parametrize("edition", [Campaign, Campaign2])
def test_a_runs_figures_agree_with_its_rules_and_no_neighbours_share_a_face(edition):
    for session in (run(edition, deal) for deal in range(1, 9)):
        found = outcomes(session.line).values()
        assert [
            (each.after.ours.total, each.after.theirs.total, each.chance) for each in found
        ] == [(fought.ours, fought.theirs, fought.chance) for fought in session.view.fights]
        for view in (step.view for step in session.line if step.view.phase is Phase.PRIZE):
            for side in (view.party, view.enemies):
                assert all(one != other for one, other in pairwise(map(faces(view).get, side)))


def test_a_total_with_bonuses_shows_its_working_and_the_hidden_card_its_multiplier(driver):
    view = sit_at(
        driver, lambda v: v.face_down and count_of(fight_sums(v).ours).changes and v.lands[1:]
    ).view
    ours, times = count_of(fight_sums(view).ours), 3 * view.land.terrain.amount
    steps = {change.step for change in ours.changes}
    assert {str(sum(fight_sums(view).ours.values)), *steps, str(ours.total), f"×{times}"} <= set(
        texts(driver)
    )
    driver.tap("ours")
    assert all(change.cause.name in driver.words for change in ours.changes)


def test_the_gold_button_never_throws_away_a_fight_that_a_tactic_could_win(driver):
    def lost_without(view):
        return view.face_down and wager(view).chance == 0 < wager(view, *view.tactics).chance

    session = sit_at(driver, lambda view: lost_without(view) and not view.at_boss)
    places = {name: driver.where(name) for name in driver.ids if name.startswith("tactic")}
    driver.tap("go")
    driver.catch_up()
    assert session.view.played
    assert all(driver.where(name) == places[name] for name in places if name in driver.ids)

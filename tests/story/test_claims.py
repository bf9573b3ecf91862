"""Each sentence of a story is checked against the game, by a count of the test's own."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from game.core.cards import DECK
from game.core.record import Entry, Record
from game.core.rules import Status
from game.core.session import Session
from game.solitaires.calculation.engine.loops import PATIENT, can_be_won
from game.solitaires.calculation.rules import HAND, Calculation, Moved
from game.solitaires.commander.campaign.rules.events import BannerRaised
from game.solitaires.commander.campaign.rules.rules import Campaign, Campaign2
from game.solitaires.commander.campaign.rules.sums import fight_sums
from game.solitaires.commander.rules import Commander, Fought
from game.story.story import kept_story
from game.story.tellers import teller_of
from tools.assets.replays import by_engine, by_method
from tools.playing.positions import scattered, shipped_replays, story_of, wandering

SHORT = Calculation.build("aces", {"ranks": 7, "piles": 3})


def told(session):
    return session, story_of(session.record)


@cache
def calculations():
    games = [by_method(SHORT, deal) for deal in range(1, 9)]
    return [told(game) for game in games + [scattered(SHORT, deal) for deal in range(1, 13)]]


@cache
def marches():
    games = [by_engine(Commander.build(), deal) for deal in range(1, 7)]
    games.append(by_engine(Commander.build("siege"), 3))
    games += [Session(wandering(Commander.build(), seed)) for seed in range(4)]
    return [told(game) for game in [*games, Session(wandering(Commander.build("siege"), 3))]]


@cache
def campaigns():
    short = Campaign2.build(options={"regions": 1})
    games = [by_engine(short, deal) for deal in range(1, 7)]
    return [told(game) for game in [*games, Session(wandering(Campaign.build(), 1))]]


def every_game():
    return calculations() + marches() + campaigns()


def moved(step):
    return next((event for event in step.events if isinstance(event, Moved)), None)


def test_beats_come_in_order_and_a_title_quotes_the_true_extreme():
    for session, story in every_game():
        edges = [edge for beat in story.beats for edge in (beat.start, beat.end)]
        assert edges == sorted(edges) and edges[-1] < len(session.line) == len(story.chances)
        won, (message, figures, _) = session.view.status is Status.WON, story.title
        assert story.chances[-1] == won and 0 <= story.interest <= 1
        assert message.startswith(("Won", "Beat")) == won
        for quoted in (figures[name] for name in ("chance", "rough") if name in figures):
            assert quoted == (min if won else max)(story.chances)
        assert kept_story(json.loads(json.dumps(story.as_data()))) == story


def test_a_story_kept_by_another_release_or_damaged_is_told_again():
    data = marches()[0][1].as_data()
    assert [kept_story(each) for each in (["0.1", *data[1:]], data[:3], None, "x")] == [None] * 4


def test_the_move_that_is_blamed_is_the_first_after_which_no_cards_could_win():
    lost = [(game, story) for game, story in calculations() if game.view.status is Status.LOST]
    assert len(lost) > 5 and sum(bool(story.beats[-1].links) for _, story in lost) > 3
    for game, story in lost:
        beat, figures = story.beats[-1], story.title.figures
        dead = story.chances.index(0)
        before, after = game.line[dead - 1], game.line[dead]
        assert beat.start < dead <= beat.end
        piles = game.line[beat.end].view.wastes
        for card, link, other in zip(
            beat.culprits, beat.links, beat.culprits[1:] + beat.culprits[:1], strict=False
        ):
            pile = next(pile for pile in piles if card in pile)
            assert link.message == "waits for" or other in pile[pile.index(card) + 1 :]
        assert can_be_won(SHORT, before.view, PATIENT) is True
        assert can_be_won(SHORT, after.view, PATIENT) is False
        move = moved(after)
        assert figures["card"] == (move.card if move else after.view.hand).rank
        assert ("no safe place" in story.title.message) == (move is None)
        if "other" in beat.remark.figures:
            pile = after.view.wastes[move.target.number]
            assert pile[-1] == move.card and beat.culprits[1] in pile[:-1]
        assert "pile" not in figures or str(move.target) == f"w{figures['pile']}"


def test_a_run_names_the_cards_that_go_home_and_a_burial_the_cards_that_meet():
    kinds = set()
    for game, story in calculations():
        for beat in story.beats:
            steps, (message, figures, _) = game.line[beat.start + 1 : beat.end + 1], beat.remark
            kinds.add(message.split()[0])
            if beat.cards:
                assert [(moved(s).card, moved(s).target.kind) for s in steps] == [
                    (card, "f") for card in beat.cards
                ]
                assert figures["count"] == len(steps) == beat.build_up.figures["count"]
                assert ("wins" in message) == (steps[-1].view.status is Status.WON)
            elif "buries" in message:
                pile = steps[-1].view.wastes[moved(steps[-1]).target.number]
                assert (figures["card"], figures["count"]) == (pile[-1].rank, len(pile) - 1)
                assert all(source != HAND for source, _ in steps[0].view.plays())
                assert story.chances[beat.end] < story.chances[beat.start]
            elif "straight home" in message:
                assert moved(steps[-1]).target.kind == "f"
                assert story.chances[beat.end] > story.chances[beat.start]
    assert {"A", "Trouble:", "The"} <= kinds


def test_the_cards_said_to_be_waiting_can_follow_the_awaited_rank_home():
    def longest(view):
        plays = (SHORT.after(view, f"{source}-{target}") for source, target in view.plays())
        return max((1 + longest(after) for after in plays), default=0)

    said = 0
    for game, _ in calculations():
        for position, step in enumerate(game.line):
            if (aside := teller_of(game).aside(position)) and aside.figures:
                hand = [step.view.hand] if step.view.hand else []
                coming = [*hand, *step.state.unseen]
                card = next(card for card in coming if card.rank == aside.figures["a_card"])
                assert longest(replace(step.view, hand=card)) > aside.figures["count"]
                said += 1
    assert said > 10


def fought_with(game, end, card):
    """The fight that was decided at a position, had this card been face down."""
    deck, place = list(game.deck), len(game.line[end].view.seen) - 1
    other = deck.index(card)
    deck[place], deck[other] = card, deck[place]
    return Session(Record(game.rules, tuple(deck), tuple(map(Entry, game.moves[:end]))))


def test_the_outs_and_the_margin_of_a_fight_are_those_of_playing_it_with_each_card():
    counted = 0
    for game, story in marches():
        for beat in (beat for beat in story.beats if beat.build_up):
            fight = next(e for e in game.line[beat.end].events if isinstance(e, Fought))
            gap = abs(fight.party_total - fight.enemy_total)
            assert beat.remark.figures.get("margin", 0) == gap
            assert bool(re.search("won|falls|ties win", beat.remark.message)) == fight.won
            unseen = [card for card in DECK if card not in game.line[beat.end].view.seen[:-1]]
            wins = sum(fought_with(game, beat.end, card).view.outcome.won for card in unseen)
            message, figures, _ = beat.build_up
            if fight.held:
                assert (figures["chance"], beat.cards) == (wins / len(unseen), fight.held)
            elif figures:
                outs = wins if "save" in message else len(unseen) - wins
                assert (figures["count"], figures["of"]) == (outs, len(unseen))
                counted += 1
            else:
                assert wins == (0 if "save" in message else len(unseen))
    assert counted > 10


def test_a_campaign_tells_its_own_fights_and_banners():
    for game, story in campaigns():
        for beat in story.beats:
            step, figures = game.line[beat.end], beat.remark.figures
            if "feeds" in beat.remark.message:
                assert not step.view.fights[-1].won
            elif beat.build_up:
                fight = step.view.fights[-1]
                assert figures.get("margin", 0) == abs(fight.ours - fight.theirs)
                assert figures.get("chance", fight.chance) == fight.chance
            else:
                raised = next(event for event in step.events if isinstance(event, BannerRaised))
                assert figures["name"] == raised.banner.name


@pytest.mark.parametrize("deal", [1, 2])
def test_the_chance_before_a_fight_is_blind_to_its_last_card(deal):
    game = by_engine(Commander.build(), deal)
    unseen = [card for card in DECK if card not in game.line[2].view.seen]
    chances = {story_of(fought_with(game, 2, card).record).chances[:2] for card in unseen[::16]}
    assert len(chances) == 1


def test_a_run_that_is_put_down_to_a_banner_loses_its_last_fight_without_it():
    game = Session(shipped_replays()["7-campaign"])
    figures, view = story_of(game.record).title.figures, game.line[-2].view
    kept = [
        each
        for each in zip(view.banners, view.growth, strict=True)
        if each[0].name != figures["name"]
    ]
    banners, growth = zip(*kept, strict=True)
    without = fight_sums(view.but(banners=banners, growth=growth), game.view.turned)
    assert not without.won and game.view.fights[-1].ours - without.ours.total >= figures["gain"]

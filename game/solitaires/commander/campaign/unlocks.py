"""What the player has opened, worked out from their finished runs, with or without help."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.core.errors import LongOddsError
from game.core.percent import percent
from game.core.record import Record
from game.core.rules import Status
from game.core.session import Session
from game.core.text import number, phrase
from game.solitaires.commander.campaign.rules.content import commanders
from game.solitaires.commander.campaign.rules.content.commanders import KNIGHT
from game.solitaires.commander.campaign.rules.content.editions import SECOND
from game.solitaires.commander.campaign.rules.rules import LEVELS, Campaign, Campaign2
from game.solitaires.commander.campaign.rules.traits import Banner, Hero, Region
from game.solitaires.commander.campaign.rules.view import CampaignView
from game.storage.store import Store

SHORT, FULL = 1, len(Region)


class Feat(NamedTuple):
    rule: str  # A `phrase`, whose field is the goal.
    goal: float
    measure: Callable[[CampaignView], float]  # Of one run. More is better.
    written: Callable[[float], str] = lambda measure: number(round(measure))


FEATS: dict[Hero, Feat] = {
    commanders.RANGER: Feat(
        phrase("Beat a boss."),
        1,
        lambda end: any(fought.boss and fought.won for fought in end.fights),
    ),
    commanders.GAMBLER: Feat(
        phrase("Win a fight at odds of {goal} or less."),
        0.7,
        lambda end: 1 - end.longest_odds,
        lambda against: percent(1 - against),
    ),
    commanders.EMPRESS: Feat(
        phrase("Count {goal} in one fight."), 600, lambda end: end.biggest_count
    ),
    commanders.HERALD: Feat(
        phrase("Raise {goal} banners in one run."), 6, lambda end: len(end.banners)
    ),
}


@lru_cache(maxsize=512)
def _end_of(record: Record) -> CampaignView:
    view: CampaignView = Session(record).view
    return view


class Standing:
    """It reads the store once. `without` is a game to leave out, to see what that one opened."""

    def __init__(self, store: Store, without: int | None = None) -> None:
        self._store, self._without = store, without
        played = [
            (figures.latest, rules, figures.won)
            for assisted in (False, True)
            for rules, figures in store.statistics.by_rules(Campaign.game, assisted)
            if isinstance(rules, Campaign)
        ]
        played.sort(key=itemgetter(0), reverse=True)
        self._played = [*{rules: 0 for _, rules, _ in played if isinstance(rules, Campaign2)}]
        self._won = {rules for _, rules, wins in played if wins}

    def _ends(self, only_wins: bool = False) -> Iterator[CampaignView]:
        """Each run is replayed only when it is reached."""
        for rules in self._played:
            for game in self._store.statistics.finished(rules):
                if game.id != self._without and (game.status is Status.WON or not only_wins):
                    with suppress(LongOddsError):
                        yield _end_of(self._store.record(game.id))

    @cached_property
    def locked(self) -> dict[Hero, float]:
        """Each commander who is not yet open, with the best try at their feat."""
        best = dict.fromkeys(FEATS, 0.0)
        for end in self._ends():
            tries = {hero: max(so_far, FEATS[hero].measure(end)) for hero, so_far in best.items()}
            if not (
                best := {hero: most for hero, most in tries.items() if most < FEATS[hero].goal}
            ):
                break
        return best

    @property
    def nearest(self) -> Hero | None:
        return max(self.locked, key=lambda hero: self.locked[hero] / FEATS[hero].goal, default=None)

    @cached_property
    def banners_won_with(self) -> set[Banner]:
        found: set[Banner] = set()
        for end in self._ends(only_wins=True):
            found.update(end.banners)
            if len(found) == len(SECOND.banners):
                break
        return found

    def highest_won(self, hero: Hero, regions: int = FULL) -> int:
        """In a run of at least that length. The first edition's wins are the Knight's."""
        ladder = (rules for rules in self._won if (rules.hero or KNIGHT) is hero)
        return max((rules.level for rules in ladder if rules.regions >= regions), default=0)

    def highest_open(self, hero: Hero, regions: int = FULL) -> int:
        return min(self.highest_won(hero, regions) + 1, LEVELS[-1])

    def run_for(self, hero: Hero, regions: int = FULL) -> Campaign2:
        """At the highest level that is open."""
        level = self.highest_open(hero, regions)
        return Campaign2.build(options={"level": level, "regions": regions, "commander": hero.id})

    def next_run(self) -> Campaign2:
        """Short until one has been won, and with the open commander who was last played."""
        heroes = (rules.hero for rules in self._played if rules.hero not in self.locked)
        return self.run_for(next(heroes, KNIGHT), FULL if self._won else SHORT)

"""A campaign as a story: the fights that hung on a card, and the banner that carried the party."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from game.core.remarks import Remark, remark, remark_n
from game.core.rules import Status
from game.core.text import listed, tr
from game.solitaires.commander.bouts import Bout, title_of
from game.solitaires.commander.campaign.fights import count_of
from game.solitaires.commander.campaign.rules import events
from game.solitaires.commander.campaign.rules.sums import party_sums
from game.solitaires.commander.campaign.rules.traits import Banner
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase
from game.solitaires.commander.campaign.words.names import best_of, name_of
from game.solitaires.commander.fights import Count
from game.story.story import Beat
from game.story.teller import Teller

_MOVES_AN_ENCOUNTER = 6
_COMEBACK = 0.1
_CARRIED = 0.9  # The weight of a beat about the banner that won the game.


class CampaignTeller(Teller[CampaignView]):
    def teaser(self) -> Remark:
        return remark_n(
            "Can this party beat {count} boss before its hearts run out?",
            "Can this party beat {count} bosses before its hearts run out?",
            self.steps[0].view.regions,
        )

    def summary(self) -> list[str]:
        end = self.session.view
        if self.status is Status.PLAYING:
            return []
        banners = tr("Banners: {names}.", names=listed(map(name_of, end.banners)))
        return [banners, " · ".join(f"{label}: {value}" for label, value in best_of(end))]

    def full_length(self) -> int:
        return _MOVES_AN_ENCOUNTER * self.steps[0].view.encounters

    def aside(self, position: int) -> Remark | None:
        view = self.steps[position].view
        return remark_n(
            "Region {number} of {regions}, with {count} heart left.",
            "Region {number} of {regions}, with {count} hearts left.",
            view.hearts,
            number=max(1, len(view.lands)),
            regions=view.regions,
        )

    @cached_property
    def _battles(self) -> dict[int, events.Battled]:
        found = ((end, event) for end, step in enumerate(self.steps) for event in step.events)
        return {end: event for end, event in found if isinstance(event, events.Battled)}

    @cached_property
    def _bouts(self) -> list[Bout]:
        bouts = []
        for end, battle in self._battles.items():
            start, view = end - 1, self.steps[end].view
            while self.steps[start].view.phase is Phase.FIGHT and start not in self._battles:
                start -= 1
            boss, sides = view.fights[-1].boss, battle.sides
            figures = *battle.wager.odds, sides.margin, sides.won
            number = len(view.lands) % view.regions if boss else view.encounter
            bouts.append(Bout(start, end, number, boss, *figures))
        return bouts

    @cached_property
    def _best_banner(self) -> tuple[Banner, int] | None:
        """The banner that added most to the party in the last fight, and how much."""
        added, banners = Counter[Banner](), {it.id: it for it in self.session.view.banners}
        ours = count_of(self._battles[max(self._battles)].sides.ours) if self._battles else Count()
        sums = [(it.card.rank, it.changes) for it in ours.cards]
        for before, changes in (*sums, (Count(ours.cards).total, ours.changes)):
            for cause, _, value in changes:
                if cause.id in banners:
                    added[banners[cause.id]] += value - before
                before = value
        return next(((banner, n) for banner, n in added.most_common(1) if n > 0), None)

    def beats(self, chances: Sequence[float]) -> Iterator[Beat]:
        found = [
            self._feeding(beat, bout)
            for bout in self._bouts
            if (beat := bout.beat(chances, self.steps[bout.end].view.status is not Status.PLAYING))
        ]
        best = self._best_banner
        for end, step in enumerate(self.steps):
            for event in step.events:
                if isinstance(event, events.BannerRaised):
                    carried = self.status is Status.WON and best and event.banner is best[0]
                    said = self._raised(event.banner, end)
                    found.append(Beat(end - 1, end, _CARRIED if carried else 0, None, said))
        return iter(sorted(found, key=lambda beat: beat.start))

    @cached_property
    def _losses_fed(self) -> list[int]:
        """The positions after the lost fights that made the best banner grow."""
        best = self._best_banner
        return [
            bout.end
            for bout in self._bouts
            for event in self.steps[bout.end].events
            if isinstance(event, events.Grew) and not bout.won and best and event.banner is best[0]
        ]

    def _feeding(self, beat: Beat, bout: Bout) -> Beat:
        """A loss that fed the banner says so, and in a win the last of them is a moment."""
        if bout.end not in self._losses_fed or not self._best_banner:
            return beat
        said = remark(
            "Lost, but each loss feeds the {name} banner: {number} so far.",
            name=self._best_banner[0].name,
            number=self._losses_fed.index(bout.end) + 1,
        )
        telling = self.status is Status.WON and bout.end == self._losses_fed[-1]
        return beat._replace(remark=said, weight=max(beat.weight, _CARRIED * telling))

    def _raised(self, banner: Banner, end: int) -> Remark:
        before, after = (party_sums(step.view).total for step in self.steps[end - 1 : end + 1])
        if after <= before:
            return remark("The party raises the {name} banner.", name=banner.name)
        return remark(
            "The {name} banner lifts the party from {before} to {after}.",
            name=banner.name,
            before=before,
            after=after,
        )

    def title(self, chances: Sequence[float], beats: Sequence[Beat]) -> Remark:
        best = self._best_banner
        decisive = best and 0 < self._bouts[-1].margin <= best[1]
        if self.status is Status.WON and best and decisive and min(chances) > _COMEBACK:
            return remark(
                "Won by the {name} banner, which added {gain}", name=best[0].name, gain=best[1]
            )
        return title_of(self.status, self._bouts, chances)

"""A march as a story: the fights that hung on a card, and the recruits that mattered."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from game.core.remarks import Remark, remark
from game.core.rules import Status
from game.solitaires.commander.bouts import Bout, title_of
from game.solitaires.commander.fights import outcomes
from game.solitaires.commander.rules import BOSS, Commander, CommanderView, Phase, Recruited
from game.story.story import Beat
from game.story.teller import Teller

GREAT_GAIN = 12  # What a recruit must add to the party to be worth a word.
_COSTLY = 0.05


class CommanderTeller(Teller[CommanderView]):
    @property
    def _rules(self) -> Commander:
        assert isinstance(self.session.rules, Commander)
        return self.session.rules

    def teaser(self) -> Remark:
        total = self._rules.party_total(self.steps[0].view)
        return remark("Can a party worth {total} win seven fights in a row?", total=total)

    def full_length(self) -> int:
        return 3 * BOSS - 1  # A march, a fight and a choice, but no choice after the boss.

    def aside(self, position: int) -> Remark | None:
        view = self.steps[position].view
        number = view.encounter + (view.phase is Phase.MARCH)
        if number == BOSS:
            return remark("Only the boss is left.")
        return remark("Fight {number} of {fights}.", number=number, fights=BOSS)

    @cached_property
    def _bouts(self) -> list[Bout]:
        return [
            Bout(
                end - 2,
                end,
                self.steps[end].view.encounter % BOSS,
                fight.before.boss,
                sum(out.wins for out in fight.before.outs),
                len(fight.before.outs),
                fight.margin,
                fight.won,
            )
            for end, fight in outcomes(self._rules, self.steps).items()
        ]

    def beats(self, chances: Sequence[float]) -> Iterator[Beat]:
        """Of the recruits, only the best can be a moment: a second would say nothing new."""
        beats = [*self._beats(chances)]
        joins = sorted((beat for beat in beats if beat.culprits), key=lambda beat: beat.weight)
        return (beat._replace(weight=0) if beat in joins[:-1] else beat for beat in beats)

    def _beats(self, chances: Sequence[float]) -> Iterator[Beat]:
        for bout in self._bouts:
            if beat := bout.beat(chances, self.steps[bout.end].view.status is not Status.PLAYING):
                yield self._with_wager(beat, bout)
            if bout.end + 1 < len(self.steps) and (choice := self._choice(bout.end, chances)):
                yield choice

    def _with_wager(self, beat: Beat, bout: Bout) -> Beat:
        """Until the move is made, the table shows the odds with nobody held back."""
        fight = self.steps[bout.end].view.outcome
        if not (fight and fight.held):
            return beat
        said = remark(
            "To save {saved} for the boss, they hold back and fight at {chance}.",
            saved=sum(self._rules.ally_value(self.steps[0].view, card) for card in fight.held),
            chance=bout.chance,
        )
        return beat._replace(build_up=said, cards=fight.held)

    def _choice(self, start: int, chances: Sequence[float]) -> Beat | None:
        """The chance before a choice counts on the best one, so it falls only after a poor one."""
        view, end = self.steps[start].view, start + 1
        swap = next((e for e in self.steps[end].events if isinstance(e, Recruited)), None)
        if (cost := chances[start] - chances[end]) >= _COSTLY:
            best = max(view.enemies, key=lambda card: self._rules.ally_value(view, card))
            return Beat(start, end, cost, None, remark("A better swap was there."), (best,))
        if swap and (gain := self._rules.gain(view, swap.ally, swap.recruit)) >= GREAT_GAIN:
            said = remark(
                "The {card} joins, and the party gains {gain}.", card=swap.recruit.rank, gain=gain
            )
            return Beat(start, end, gain / 100, None, said, (), (swap.recruit,))
        return None

    def title(self, chances: Sequence[float], beats: Sequence[Beat]) -> Remark:
        return title_of(self.status, self._bouts, chances)

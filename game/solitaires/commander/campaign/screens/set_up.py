"""Commander's set-up: a tab for each quick march, and one for the campaign."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.core.rules import AnyRules, Status
from game.core.text import number, tr
from game.solitaires.commander.campaign.daily import DAILY_RUN
from game.solitaires.commander.campaign.rules.content.commanders import COMMANDERS, KNIGHT
from game.solitaires.commander.campaign.rules.rules import LEVELS, Campaign, Campaign2
from game.solitaires.commander.campaign.rules.traits import Hero
from game.solitaires.commander.campaign.screens.heroes import draw_hero, feat_words
from game.solitaires.commander.campaign.unlocks import FULL, SHORT, Standing
from game.solitaires.commander.campaign.words.names import level_rule, name_of, rule_of
from game.ui import routes
from game.ui.boards.screens import guide_of
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import Between, Column, Drawn, Fill, Grid, Panel, Part, Row, Sized
from game.ui.kit.theme import CYAN, GOLD, LARGE, NORMAL, PINK, SMALL, mix
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import Segmented
from game.ui.kit.widgets.text import Paragraph, Said, Text, Title
from game.ui.scenes.menu.custom import Custom
from game.ui.scenes.menu.set_up import SetUp

_MOST_MARCHES = 4  # Any more are left to Custom.
_DAILY = 0  # Among the lengths of a run.


class _Custom(Custom):
    """The campaign's levels stay shut here too, until they are opened."""

    @cached_property
    def _standing(self) -> Standing:
        return Standing(self.app.store)

    def _playable(self, rules: AnyRules) -> dict[int, AnyRules]:
        levels = super()._playable(rules)
        if not isinstance(rules, Campaign):
            return levels
        highest = self._standing.highest_open(rules.hero or KNIGHT, rules.regions)
        return {level: each for level, each in levels.items() if level <= highest}


class Runs(SetUp):
    daily: AnyRules | None = None  # While these are set, Play opens today's run under them.
    _looked_at: Hero | None = None  # A locked commander, whose feat is on show.

    @cached_property
    def _standing(self) -> Standing:
        return Standing(self.app.store)

    @cached_property
    def _marches(self) -> list[AnyRules]:
        return [rules for rules in self.offered if not isinstance(rules, Campaign2)][:_MOST_MARCHES]

    @cached_property
    def choices(self) -> Sequence[AnyRules]:
        if not any(isinstance(rules, Campaign2) for rules in self.offered):
            return []
        standing = self._standing
        heroes = [hero for hero in COMMANDERS.values() if hero not in standing.locked]
        tops = [standing.run_for(hero, regions) for hero in heroes for regions in (SHORT, FULL)]
        runs = [top.changed(level=level) for top in tops for level in LEVELS[: top.level]]
        return [*runs, *self._marches]

    def _custom(self) -> Custom:
        return _Custom(self.app, self.chosen)

    def _play(self) -> None:
        app, today = self.app, self.app.store.today()
        if not self.daily:
            super()._play()
        elif waiting := app.store.daily.unfinished(self.daily.game, self.daily).get(today):
            app.open(routes.Resume(waiting))
        else:
            app.open(routes.DailyDeal(self.daily, today))

    def _pick(self, rules: AnyRules) -> None:
        self._looked_at = self.daily = None
        self.chosen.change(rules)

    def _pick_length(self, hero: Hero, regions: int) -> None:
        if regions == _DAILY:
            self._looked_at, self.daily = None, DAILY_RUN.rules_on(self.app.store.today())
        else:
            self._pick(
                self._standing.run_for(KNIGHT if hero in self._standing.locked else hero, regions)
            )

    def _pick_hero(self, hero: Hero, regions: int) -> None:
        if hero in self._standing.locked:
            self._looked_at = hero
        else:
            self._pick(self._standing.run_for(hero, regions))

    def _draw_choices(self, frame: Frame, box: Box, chosen: AnyRules) -> None:
        run = self._standing.next_run()
        kinds = {rules.preset: rules for rules in (*self._marches, run)}
        names = {preset: rules.name for preset, rules in kinds.items()}
        names[run.preset] = tr("Campaign")
        tabs = Segmented("kind", names, chosen.preset, lambda name: self._pick(kinds[name]), PINK)
        if isinstance(chosen, Campaign2):
            page = self._campaign(frame, chosen)
        else:
            about = Paragraph(tr(chosen.presets[chosen.preset].summary), colour=frame.theme.muted)
            picture = Said(Drawn(guide_of(chosen).draw_tile), "")
            page = Column(picture, Title(chosen.caption, colour=PINK), about)
        Column(tabs, Fill(Panel(page, (8, 8), border=PINK))).draw(frame, box)

    def _campaign(self, frame: Frame, chosen: Campaign2) -> Part:
        rules = self.daily if isinstance(self.daily, Campaign2) else chosen
        labels = {SHORT: tr("Short run"), FULL: tr("Full run"), _DAILY: tr("Daily run")}
        if not self.app.venue.offers(routes.Daily):
            del labels[_DAILY]
        length = _DAILY if self.daily else rules.regions
        lengths = Segmented("run", labels, length, partial(self._pick_length, chosen.hero), CYAN)
        heroes = [Drawn(self._draw_hero, hero, rules) for hero in COMMANDERS.values()]
        shown, locked = self._looked_at or rules.hero, self._standing.locked
        if self._looked_at:
            note = Paragraph(feat_words(shown, locked[shown]), colour=GOLD)
        else:
            note = Paragraph(self._about(rules), colour=frame.theme.muted)
        words = Column(Paragraph(rule_of(shown), LARGE), note, gap=0, place="middle")
        if frame.portrait:
            return Column(
                self._portraits(heroes), Between(words, 84, 110), lengths, self._levels(rules)
            )
        foot = Row(Fill(lengths, 48), Fill(self._levels(rules), 52), gap=12)
        return Column(Grid(heroes, len(heroes), 6), Between(words, 48, 64), foot, gap=6)

    @staticmethod
    def _portraits(heroes: Sequence[Part]) -> Part:
        rows = (Fill(Row(*map(Fill, some), gap=6)) for some in (heroes[:2], heroes[2:]))
        return Column(*rows, gap=6)

    def _about(self, rules: Campaign2) -> str:
        if self.daily:
            tried = self.app.store.daily.calendar(rules.game, rules).get(self.app.store.today())
            if tried and tried.status is not Status.PLAYING:
                return tr("Your first try today scored {score}.", score=number(tried.score))
            return tr("Today everybody has this commander and the same cards.")
        if rules.level > LEVELS[0]:
            added = level_rule(rules.edition.levels[rules.level - 1])
            return tr("Level {level} adds: {rule}", level=rules.level, rule=added)
        if rules.regions == SHORT:
            return tr("One region and its boss, in about three minutes.")
        return tr("Three regions and their bosses. A win opens this commander's next level.")

    def _levels(self, rules: Campaign2) -> Part:
        buttons = [self._level(rules, level) for level in LEVELS]
        return Sized(Row(Sized(Text(tr("Level"), SMALL), w=40), *buttons, gap=2), h=TOUCH)

    def _level(self, rules: Campaign2, level: int) -> Button:
        is_open = not self.daily and level <= self._standing.highest_open(rules.hero, rules.regions)
        pick = partial(self._pick, rules.changed(level=level)) if is_open else None
        on, label = level == rules.level, tr("Level {level}", level=level)
        colour = PINK if on else None
        return Button(
            f"level {level}", label, pick, None, colour, str(level), on=on, value=number(level)
        )

    def _draw_hero(self, frame: Frame, box: Box, hero: Hero, rules: Campaign2) -> None:
        theme, name, chosen = frame.theme, f"commander {hero.id}", hero is rules.hero
        best = None if chosen else self._standing.locked.get(hero)
        lit = name in frame.attention or hero is self._looked_at
        edge = PINK if chosen else theme.text if lit else theme.line
        fill = mix(theme.raised, PINK, 0.3 * chosen) if best is None else theme.panel
        frame.panel(box, fill, edge, line=3 if chosen else 1.2)
        ink = None if best is None else theme.muted
        portrait = Drawn(draw_hero, hero, best is not None)
        Column(portrait, Title(name_of(hero), SMALL, ink), gap=2).draw(frame, box.inset(5, 6))
        if won := self._standing.highest_won(hero):
            star = Box.around((box.right - 17, box.y + 17), 24, 24)
            frame.icon("star", star, GOLD)
            frame.text(number(won), star.moved(0, 22), NORMAL, GOLD)
        about = rule_of(hero) if best is None else f"{rule_of(hero)} {feat_words(hero, best)}"
        pick = partial(self._pick_hero, hero, rules.regions)
        frame.add(
            Target(name, Role.RADIO, name_of(hero), box, pick, value=about, on=chosen, clicks=True)
        )

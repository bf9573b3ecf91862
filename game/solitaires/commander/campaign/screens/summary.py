"""A run's summary: its build, its best moments, and the reason for another."""

from game.core.text import listed, tr
from game.solitaires.commander.campaign.rules.rules import LEVELS, Campaign
from game.solitaires.commander.campaign.rules.traits import Hero
from game.solitaires.commander.campaign.rules.view import CampaignView, Phase
from game.solitaires.commander.campaign.screens.art import draw_trait
from game.solitaires.commander.campaign.screens.heroes import draw_hero, feat_words
from game.solitaires.commander.campaign.unlocks import FULL, Standing
from game.solitaires.commander.campaign.words.names import best_of, name_of, rule_of
from game.solitaires.commander.encounter_map.companion import MarchCompanion
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Between, Column, Drawn, Panel, Part, Row, Sized
from game.ui.kit.theme import CYAN, GOLD, NORMAL, PINK
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.controls import Figures
from game.ui.kit.widgets.text import Paragraph, Said
from game.ui.scenes.table.companion import Lead


class RunSummary(MarchCompanion[CampaignView]):
    _led: tuple[CampaignView, Lead] | None = None

    @property
    def tells_of_loss(self) -> bool:
        """In a fight, a loss is about to show itself anyway."""
        return super().tells_of_loss and self.match.session.view.phase is not Phase.FIGHT

    def lead(self) -> Lead:
        end = self.match.session.view
        if not self._led or self._led[0] is not end:  # An undo can lead to another end.
            self._led = end, self._sum_up(end)
        return self._led[1]

    def _sum_up(self, end: CampaignView) -> Lead:
        rules = self.match.session.rules
        assert isinstance(rules, Campaign)
        if not self.app.venue.offers(routes.Progress):  # Its players are strangers to each other.
            return Lead(picture=build(end))
        standing, before = Standing(self.app.store), Standing(self.app.store, self.match.id)
        opened = [hero for hero in before.locked if hero not in standing.locked]
        if opened:
            words = tr("You have unlocked: {commanders}.", commanders=listed(map(name_of, opened)))
            news = _news(
                opened[0], f"{words} {rule_of(opened[0])}" if len(opened) == 1 else words, False
            )
        elif hero := standing.nearest:
            news = _news(hero, feat_words(hero, standing.locked[hero]), True)
        else:
            news = None
        return Lead(
            picture=Column(build(end), news, gap=4), action=self._onward(rules, standing, opened)
        )

    def _onward(self, rules: Campaign, standing: Standing, opened: list[Hero]) -> Button | None:
        """With none, the gold button deals the same kind of run again."""
        won, full = self.match.won, rules.regions == FULL
        if won and full and rules.hero and rules.level < LEVELS[-1]:
            label, run = tr("Next level"), rules.changed(level=rules.level + 1)
        elif opened:
            label, run = (
                tr("Play as {commander}", commander=name_of(opened[0])),
                standing.run_for(opened[0]),
            )
        elif self.match.mode.day or not rules.hero or (won and not full):
            run = standing.next_run()
            label = tr("Full run") if run.regions == FULL else tr("Short run")
        else:
            return None
        return Button(
            "next run", label, self.app.link(routes.SetUp(rules.game, run)), "flag", keys="n"
        )


def build(end: CampaignView) -> Part:
    """It names no card, so that a daily run's can be shown to those who have yet to play."""
    figures = [
        (*figure, colour) for figure, colour in zip(best_of(end), (CYAN, PINK), strict=False)
    ]
    pictures = Said(Drawn(_draw_build, end), listed(map(name_of, end.lasting)))
    return Column(Between(pictures, 40, 76), Between(Figures(figures), 36, 48), gap=4)


def _draw_build(frame: Frame, box: Box, end: CampaignView) -> None:
    cells = box.at_most(box.h * 0.92 * len(end.lasting), box.h).columns(len(end.lasting) or 1, 2)
    for trait, cell in zip(end.lasting, cells, strict=False):
        draw_trait(trait, frame, cell)


def _news(hero: Hero, words: str, locked: bool) -> Part:
    portrait = Sized(Drawn(draw_hero, hero, locked), 44, 44)
    text = Paragraph(words, NORMAL, None if locked else GOLD, "left")
    return Panel(Row(portrait, text), (8, 3), border=None if locked else GOLD)

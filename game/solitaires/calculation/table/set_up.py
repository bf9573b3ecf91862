"""Calculation's set-up: its steps, from the short game to the expert's."""

from collections.abc import Sequence
from functools import partial

from game.core.cards import Card
from game.core.families import variant
from game.core.percent import percent
from game.core.rules import AnyRules
from game.core.text import listed, tr, trn
from game.engine.advice import estimate
from game.solitaires.calculation.engine.steps import STEPS, Odds, Step, odds
from game.solitaires.calculation.rules import FOUNDATIONS
from game.ui import routes
from game.ui.boards.board import Stat
from game.ui.kit.art.cards import ASPECT
from game.ui.kit.frame import Align, Frame
from game.ui.kit.geometry import GAP, TOUCH, Box
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import Column, Drawn, Fill, Row, Sized
from game.ui.kit.theme import CYAN, INK, NORMAL, SMALL, chance_colour, faded, mix
from game.ui.kit.widgets.controls import Figures
from game.ui.kit.widgets.text import Paragraph, Text, Title
from game.ui.scenes.menu.set_up import SetUp
from game.ui.scenes.scene import Context

_SUITS = "SHCDS"


class Steps(SetUp):
    def __init__(self, app: Context, route: routes.SetUp) -> None:
        super().__init__(app, route)
        rows = [step.rules for step in STEPS]
        self._odds = self.jobs.submit(odds, rows) if self.choices else None

    @property
    def choices(self) -> Sequence[AnyRules]:
        allowed = {variant(rules) for rules in self.offered}
        return [step.rules for step in STEPS if variant(step.rules) in allowed]

    def _draw_choices(self, frame: Frame, box: Box, chosen: AnyRules) -> None:
        words = tr("How often a player wins by the tips alone, and by the method. Help has both.")
        note = Paragraph(words, SMALL, frame.theme.muted)
        Column(Drawn(self._draw_steps, chosen), note, gap=6).draw(frame, box)

    def _draw_steps(self, frame: Frame, box: Box, chosen: AnyRules) -> None:
        cells = (box.rows if frame.portrait else box.columns)(len(STEPS), GAP)
        for number, (step, cell) in enumerate(zip(STEPS, cells, strict=True)):
            if not frame.portrait:  # A flight of steps.
                cell = cell.cut_top((len(STEPS) - 1 - number) * box.h * 0.05)[1]
            self._draw_step(frame, cell, number, step.rules == chosen)

    def _draw_step(self, frame: Frame, box: Box, number: int, chosen: bool) -> None:
        step, theme = STEPS[number], frame.theme
        known = self._odds.value if self._odds else None
        name, found = f"step {step.id}", known[number] if known else None
        if chosen:
            frame.glow(box, faded(CYAN, 0.5))
        fill = mix(theme.panel, CYAN, 0.18) if chosen else None
        edge = CYAN if chosen or name in frame.attention else None
        frame.panel(box, fill, edge, line=2.5 if chosen else 1.2)
        align: Align = "left" if frame.portrait else "centre"
        deck = Drawn(_draw_deck, step, _SUITS[number], chosen)
        title, size = (
            Title(tr(step.name), NORMAL, None, align),
            Text(_size(step), SMALL, theme.muted, align),
        )
        words, rates = Column(title, size, gap=0, place="middle"), _rates(found)
        figures = Sized(Figures(rates), h=TOUCH)
        if frame.portrait:
            Row(Sized(deck, w=min(box.h / ASPECT, 52)), Fill(words, 1.3), Fill(figures)).draw(
                frame, box.inset(10, 6)
            )
        else:
            Column(deck, words, figures).draw(frame, box.inset(8))
        said = listed(f"{rate.label} {rate.value}" for rate in rates)
        pick, value = partial(self.chosen.change, step.rules), f"{_size(step)}. {said}"
        target = Target(name, Role.RADIO, tr(step.name), box, pick, value=value, on=chosen)
        target.clicks = True
        frame.add(target, str(number + 1))


def _size(step: Step) -> str:
    count = step.rules.ranks * FOUNDATIONS
    cards = trn("{count} card", "{count} cards", count)
    return f"{cards} · {step.rules.difficulty_label}"


def _draw_deck(frame: Frame, box: Box, step: Step, suit: str, chosen: bool) -> None:
    """The deck's highest card, which has a tick if the step is chosen."""
    width = min(box.w, box.h / ASPECT, 120)
    card = box.centred(width, width * ASPECT)
    frame.card(Card(step.rules.ranks, suit), card)
    if chosen:
        badge = Box.around((card.right - 3, card.bottom - 8), 22, 22)
        frame.panel(badge, CYAN, INK, 11, 1.5)
        frame.icon("check", badge.inset(5), INK)


def _rates(found: Odds | None) -> list[Stat]:
    tallies = (found.tips, found.method) if found else (None, None)
    return [
        Stat(label, percent(estimate(tally.win_rate)), chance_colour(tally.win_rate))
        if tally
        else Stat(label, "…")
        for label, tally in zip((tr("Tips"), tr("Method")), tallies, strict=True)
    ]

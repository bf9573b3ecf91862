"""Choosing a game's rules, size, difficulty and deal, each by itself."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from game.core.deals import LAST_DEAL, PYSOL_DIGITS, Deal, parse_deal
from game.core.errors import NotationError, RulesError
from game.core.families import at_each_difficulty, at_usual_size, difficulty, variant
from game.core.options import Number, NumberChoice
from game.core.percent import percent
from game.core.rules import AnyRules
from game.core.text import number, tr
from game.engine.engines import engine_of
from game.engine.worker import Job
from game.ui import routes
from game.ui.boards.screens import guide_of
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import TOUCH, Box
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.input.targets import Role, Target
from game.ui.kit.layout import (
    SPACE,
    Between,
    Column,
    Drawn,
    Fill,
    Grid,
    Panel,
    Part,
    Row,
    Scrolled,
    Sized,
)
from game.ui.kit.theme import HEADING, INK, NORMAL, SMALL, mix
from game.ui.kit.widgets.buttons import Button, Buttons, MainButton
from game.ui.kit.widgets.controls import Segmented, Switch
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Icon, Paragraph, Title
from game.ui.scenes.common.actions import help_button
from game.ui.scenes.common.keypad import DIGITS, Keypad
from game.ui.scenes.scene import Context, Scene


@dataclass
class Chosen:
    """The rules that both pages of set-up show, and that Play deals."""

    rules: AnyRules
    remember: Callable[[AnyRules], object] | None = None

    def change(self, rules: AnyRules) -> None:
        self.rules = rules
        if self.remember:
            self.remember(rules)


class Custom(Scene):
    def __init__(self, app: Context, chosen: Chosen) -> None:
        super().__init__(app)
        self._chosen, game = chosen, chosen.rules.game
        known = [*app.venue.rules_for(game), *(r for r in app.store.shelf.all() if r.game == game)]
        self._choices = list({(variant(r), r.house_name): at_usual_size(r) for r in known}.values())
        self._scroll = Scroll()
        self._odds: Job[dict[int, float | None]] | None = None
        base = next((r for r in self._choices if variant(r) == variant(self.rules)), None)
        if base is None:
            self._choices.append(base := at_usual_size(self.rules))
        self._choose(base)

    @property
    def rules(self) -> AnyRules:
        return self._chosen.rules

    def _choose(self, base: AnyRules) -> None:
        self._base, self._guide = base, guide_of(base)
        sized = base.changed(**{k: v for k, v in self.rules.options.items() if k in base.sizes})
        self._start_from(self._playable(sized).get(difficulty(self.rules), sized))

    def _playable(self, rules: AnyRules) -> dict[int, AnyRules]:
        return at_each_difficulty(rules)

    def _resize(self, name: str, value: int) -> None:
        self._start_from(self.rules.changed(**{name: value}))

    def _start_from(self, rules: AnyRules) -> None:
        self._chosen.change(rules)
        self.jobs.cancel()
        if job := self._guide.difficulty_odds:
            self._odds = self.jobs.submit(job, [rules, *self._playable(rules).values()][-1])

    def _ask_for_deal(self, pysol: bool) -> None:
        def accept(digits: str) -> None:
            if not pysol and not int(digits):
                raise NotationError(
                    tr("Deals are numbered from 1 to {last}.", last=number(LAST_DEAL))
                )
            self.app.open(routes.ChosenDeal(self.rules, parse_deal("pysol:" * pysol + digits)))

        title = tr("PySolFC deal number") if pysol else tr("Deal number")
        longest = PYSOL_DIGITS if pysol else len(str(LAST_DEAL))
        note = tr("A number always gives the same cards. A chosen deal counts as assisted.")
        self.app.stack.push(Keypad(self.app, title, DIGITS, longest, accept, note))

    def _extras(self) -> list[Button]:
        rules = self.rules
        ours, theirs = (partial(self._ask_for_deal, pysol) for pysol in (False, True))
        buttons = [Button("deal no.", tr("Deal no."), ours, "keypad")]
        with suppress(RulesError):
            rules.deck(Deal(1, pysol=True))
            buttons.append(Button("pysolfc no.", tr("PySolFC no."), theirs, "keypad"))
        return buttons

    def draw(self, frame: Frame) -> None:
        app, rules = self.app, self.rules
        widest = 600 if frame.portrait else 1120
        room = page(frame, tr(rules.title), self.back, [help_button(app, rules)], widest, 540)
        presets = [Between(Drawn(self._draw_preset, each), 56, 100) for each in self._choices]
        listed = Column(Grid(presets, 1), Drawn(self._draw_picture), gap=0)
        sizes = [
            self._size(k)
            for k in rules.option_kinds
            if k.name in rules.sizes and isinstance(k, NumberChoice)
        ]
        on, note = app.settings.winnable_only, tr("Found by a solver. Counts as assisted.")
        flip = partial(app.preferences.change, winnable_only=not on)
        winnable = Switch("winnable deals only", tr("Winnable deals only"), on, flip, note)
        left = Column(Scrolled(listed, self._scroll, squeeze=True), *sizes)
        right = Column(
            Drawn(self._draw_difficulty),
            winnable if engine_of(rules) else None,
            Buttons(self._extras()),
            MainButton(Button("play", tr("Play"), app.link(routes.NewGame(rules)), "play")),
        )
        room = room.at_most(room.w, 900)
        if frame.portrait:
            Column(left, Sized(right, h=max(310, room.h * 0.5)), gap=10).draw(frame, room)
        else:
            Row(Fill(left, 48), Fill(right, 52), gap=32 if frame.roomy else 18).draw(frame, room)

    def _size(self, kind: NumberChoice) -> Part:
        colour, chosen = self._guide.colour, getattr(self.rules, kind.name)
        labels = {value: number(value) for value in kind.choices}
        row = Segmented(kind.name, labels, chosen, partial(self._resize, kind.name), colour)
        return Column(Sized(Title(tr(kind.label), SMALL, colour), h=22), row, gap=2)

    def _draw_picture(self, frame: Frame, box: Box) -> None:
        if box.h > 110:
            with frame.spoken_as("", box):
                self._guide.draw_tile(frame, box.inset(8, 12))

    def _draw_preset(self, frame: Frame, box: Box, rules: AnyRules) -> None:
        theme, colour, about = frame.theme, self._guide.colour, self._about(rules)
        chosen, name = rules is self._base, f"rules {self._choices.index(rules)} {rules.preset}"
        fill = mix(theme.panel, colour, 0.18) if chosen else None
        edge = colour if chosen or name in frame.attention else None
        frame.panel(box, fill, edge, line=2 if chosen else 1.2)
        mark, words = Row(Icon(None, side=24), SPACE, gap=10).boxes(frame, box.inset(10, 3))
        frame.panel(mark.centred(24, 24), colour if chosen else theme.raised, theme.muted, 12)
        if chosen:
            frame.icon("check", mark.centred(14, 14), INK)
        title, summary = (
            Title(rules.name, NORMAL, align="left"),
            Paragraph(about, SMALL, theme.muted, "left"),
        )
        Column(title, summary, gap=2, place="middle").draw(frame, words)
        choose = partial(self._choose, rules)
        frame.add(
            Target(name, Role.RADIO, rules.name, box, choose, value=about, on=chosen, clicks=True)
        )

    def _about(self, rules: AnyRules) -> str:
        if not rules.is_house:
            return tr(rules.presets[rules.preset].summary)
        return tr("Your own rules, from the Lab.")

    def _draw_difficulty(self, frame: Frame, box: Box) -> None:
        rules, theme = self.rules, frame.theme
        kind = next(k for k in rules.option_kinds if k.name == rules.difficulty)
        assert isinstance(kind, Number)
        odds = (self._odds.value or {}) if self._odds else None
        label, playable, levels = tr(kind.label), self._playable(rules), []
        if odds is not None:
            label = tr("{difficulty} and chance to win", difficulty=label)
        for value in range(kind.low, kind.high + 1):
            changed, chance = playable.get(value), (odds or {}).get(value)
            colour = self._guide.colour if changed == rules else None
            action, key = partial(self._chosen.change, changed) if changed else None, str(value)
            button = Button(f"{kind.name} {key}", key, action, None, colour, key, on=bool(colour))
            words = percent(chance) if chance is not None else "…" if changed else "–"
            under = None if odds is None else Title(words, SMALL, colour)
            levels.append(Column(Between(Drawn(button.draw, HEADING), TOUCH, 74), under, gap=2))
        content = Column(
            Title(label, SMALL, self._guide.colour),
            Sized(Row(*levels, gap=5), w=110 * len(levels)),
            Between(Paragraph(tr(self._guide.difficulty_note), colour=theme.muted), 14, 28),
            gap=6 if frame.roomy else 2,
            place="middle",
        )
        Panel(content, (8, 4)).draw(frame, box)

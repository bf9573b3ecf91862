"""The Balance Lab: options on one side, and what they do to the odds on the other."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.text import tr, trc
from game.solitaires.commander.lab import saving
from game.solitaires.commander.lab.balancing import Balancing
from game.solitaires.commander.lab.charts import Charts, problem
from game.solitaires.commander.lab.draft import Draft
from game.solitaires.commander.lab.options import Options
from game.solitaires.commander.lab.shelf import Shelf
from game.solitaires.commander.lab.surveys import Surveys
from game.solitaires.commander.rules import Commander
from game.ui import routes
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.layout import Column, Drawn, Fill, Part, Row, Sized
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets.buttons import HEIGHT, Button
from game.ui.kit.widgets.page import page
from game.ui.scenes.common.actions import more_button
from game.ui.scenes.common.dialog import Dialog
from game.ui.scenes.scene import Context, Scene


class Lab(Scene):
    def __init__(self, app: Context, rules: Commander | None = None) -> None:
        super().__init__(app)
        usual = app.preferences.usual_rules(Commander.game)
        start = rules or (usual if isinstance(usual, Commander) else Commander.build())
        self.draft = Draft.of(start)
        self._safe = self.draft.options  # The options that the Lab opened with can be had again.
        self._earlier: list[Draft] = []
        self._last_name = start.house_name
        self._surveys = Surveys(app.worker)
        self._options = Options(app, self._adopt)
        self._charts = Charts(self._choose_level)
        self._show(self.draft)

    def closed(self) -> None:
        self._surveys.want()

    def update(self) -> None:
        if self._charts.follow(self.draft, self._surveys.of(self.draft), self.app.clock.now):
            self.app.screen.redraw()

    def back(self) -> None:
        draft, leave = self.draft, self.app.stack.pop
        if draft.name or draft.options in (self._safe, draft.plain.options):
            leave()
            return
        keep = self._tools()[0]._replace(colour=GOLD, icon=None)
        words = tr("These rules have not been kept.")
        buttons = [Button("leave", tr("Leave"), leave), keep]
        self.app.stack.push(Dialog(self.app, tr("Leave?"), words, buttons, tr("Stay")))

    def open(self, rules: Commander) -> None:
        self._adopt(Draft.of(rules))

    def _show(self, draft: Draft) -> None:
        self.draft, self._last_name = draft, draft.name or self._last_name
        self._surveys.want(draft, draft.plain)

    def _adopt(self, draft: Draft) -> None:
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._show(draft)
            self.app.sound("tap")

    def _undo(self) -> None:
        self._show(replace(self._earlier.pop(), level=self.draft.level))

    def _choose_level(self, level: int) -> None:
        self._show(replace(self.draft, level=level))

    def _if_playable(self, action: Callable[[Commander], object]) -> None:
        if rules := self.draft.rules:
            action(rules)
        else:
            self.app.sound("refuse")
            self.app.stack.push(Dialog(self.app, tr("Change this first"), self.draft.problem))

    def _play(self, rules: Commander) -> None:
        self.app.preferences.remember_rules(rules)
        self.app.open(routes.NewGame(rules))

    def _balance(self, rules: Commander) -> None:
        def use(found: Commander) -> None:
            if found != rules:
                self.open(replace(found, house_name=""))

        self.app.stack.push(Balancing(self.app, rules, use))

    def _keep(self, rules: Commander) -> None:
        def kept(named: Commander) -> None:
            self._show(Draft.of(named))
            self.app.screen.notify(tr("{name} is kept under My rules.", name=named.house_name))

        saving.name_and_keep(self.app, rules, self._last_name, kept)

    def _share(self, rules: Commander) -> None:
        def kept(named: Commander) -> None:
            self._show(Draft.of(named))
            saving.offer_file(self.app, named)

        if rules.house_name:
            saving.keep(self.app, rules, kept)
        else:
            saving.name_and_keep(self.app, rules, self._last_name, kept)

    def _tools(self) -> list[Button]:
        return [
            Button(
                "keep",
                trc("save these rules", "Keep"),
                partial(self._if_playable, self._keep),
                "star",
                keys=("ctrl+s",),
            ),
            Button("share", tr("Share"), partial(self._if_playable, self._share), "share"),
            Button(
                "my rules",
                tr("My rules"),
                lambda: self.app.stack.push(Shelf(self.app, self.open)),
                "cards",
            ),
        ]

    def draw(self, frame: Frame) -> None:
        title = tr("Lab") if frame.box.w < 440 else tr("Balance Lab")
        keep, *others = self._tools()
        tools = [keep, more_button(self.app, frame, others)]
        room = page(frame, title, self.back, tools, 700 if frame.portrait else 1320, 720)
        controls = Column(self._options.part(frame, self.draft), self._buttons())
        charts = Drawn(self._draw_charts)
        if frame.portrait:
            Column(Sized(charts, h=clamp(room.h * 0.48, 310, 480)), controls, gap=6).draw(
                frame, room
            )
        else:
            side = Sized(controls, w=clamp(room.w * 0.4, 330, 440))
            Row(side, charts, gap=24 if frame.roomy else 14).draw(frame, room)

    def _draw_charts(self, frame: Frame, box: Box) -> None:
        draft, surveys = self.draft, self._surveys
        survey = surveys.of(draft)
        rates = self._charts.rates(frame, draft, survey, surveys.of(draft.plain))
        if draft.problem:
            endings = problem(
                tr("Level {level} cannot be played", level=draft.level), draft.problem
            )
        elif error := surveys.error(draft):
            endings = problem(tr("No odds"), error)
        else:
            endings = self._charts.endings(draft.level, survey.tallies.get(draft.level))
        Column(Fill(Drawn(rates.draw), 63), Fill(Drawn(endings.draw), 37), gap=6).draw(frame, box)

    def _buttons(self) -> Part:
        undo = self._undo if self._earlier else None
        balance, play = (partial(self._if_playable, act) for act in (self._balance, self._play))
        fix = Button(
            "balance it for me", tr("Balance it for me"), balance, keys=("b", "pad y"), plain=True
        )
        label = tr("Play level {level}", level=self.draft.level)
        row = Row(
            Button("undo", tr("Undo"), undo, "undo", keys=("z", "ctrl+z", "pad lb"), bare=True),
            Fill(fix, 53),
            Fill(Button("play", label, play, None, GOLD, ("p", "pad start")), 47),
            gap=6,
        )
        return Sized(row, h=HEIGHT)

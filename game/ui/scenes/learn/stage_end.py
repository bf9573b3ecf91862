"""The end of a stage: its stars, and where to go from here."""

from functools import partial

from game.core.families import variant
from game.core.rules import View
from game.core.text import number, tr
from game.course.lessons import MOST_STARS
from game.course.stage import Stage
from game.course.standing import stage_stars
from game.course.tutor import Tutor
from game.ui import routes
from game.ui.boards.screens import guide_for
from game.ui.kit.effects import confetti
from game.ui.kit.frame import Frame
from game.ui.kit.layout import Drawn, Padded, Sized
from game.ui.kit.theme import GOLD, LARGE, SMALL
from game.ui.kit.widgets.buttons import Button, Buttons, MainButton
from game.ui.kit.widgets.page import show_sheet
from game.ui.kit.widgets.text import Headline, Paragraph, Text
from game.ui.scenes.learn.stars import draw_stars
from game.ui.scenes.scene import Context, Scene

_TOO_FEW_TO_COUNT = 2


class StageEnd(Scene):
    overlay = True

    def __init__(
        self, app: Context, stage: Stage, tutor: Tutor[View], then: routes.ToTable | None
    ) -> None:
        super().__init__(app)
        self._stage, self._tutor, self._then = stage, tutor, then
        kept = app.venue.offers(routes.Course)
        self._stars = stage_stars(stage, app.store.lessons.stars()) if kept else tutor.stars
        stages = guide_for(stage.rules.game).stages
        place, total = stages.index(stage) + 1, sum(not each.later for each in stages)
        self._place = tr("Stage {number} of {total}", number=number(place), total=number(total))
        self._counted = kept and place <= total and total > _TOO_FEW_TO_COUNT
        self._following = next(iter(stages[place:]), None) if kept else None
        rules = stage.rules
        if variant(rules) not in map(variant, app.venue.offered):
            rules = app.preferences.usual_rules(rules.game)
        self._table = then or routes.NewGame(rules, offer_lesson=False)

    def back(self) -> None:
        self.app.stack.pop()
        self.app.stack.pop()

    def _go(self, route: routes.Route) -> None:
        self.back()
        self.app.open(route)

    def _play(self) -> None:
        if isinstance(self._table, routes.NewGame):
            self.app.preferences.remember_rules(self._table.rules)
        self._go(self._table)

    def _buttons(self) -> tuple[Button, list[Button]]:
        any_deal = isinstance(self._table, routes.NewGame)
        label = tr("Play on your own") if any_deal else tr("Play this deal")
        play = Button("play", label, self._play, "play")
        others = [Button("done", tr("Done"), self.back)]
        if self._stage.practise or not self._following:
            return play, others
        go_on = partial(self._go, routes.Lesson(self._following))
        label = tr("Next: {stage}", stage=tr(self._following.title))
        onward = Button("next stage", label, go_on, "forward")
        return (play, [*others, onward]) if self._then else (onward, [*others, play])

    def draw(self, frame: Frame) -> None:
        won = self._tutor.match.won
        if won:
            confetti(frame, self.opened)
        headline = tr("You win!") if won else tr("Well done!") if self._stars else tr("Good start!")
        said = tr(self._tutor.lesson.moral)
        if not self._stars:
            said = tr("Finish the lessons that you skipped to earn this stage's stars.")
        note = Text(tr("Fewer mistakes and hints earn more stars."), SMALL, frame.theme.muted)
        main, beside = self._buttons()
        show_sheet(
            frame,
            Headline(headline, GOLD, self.opened),
            Text(self._place, SMALL, frame.theme.muted) if self._counted else None,
            Sized(Drawn(draw_stars, self._stars, self.opened + 0.3), h=62),
            note if 0 < self._stars < MOST_STARS else None,
            Padded(Paragraph(said, LARGE), (0, 12)),
            MainButton(main),
            Buttons(beside),
            width=500,
            border=GOLD,
        )
        frame.bind(("space",), lambda: None)  # A player may still be pressing it for the table.

"""The ways into the puzzles, as cards that say how the player stands at each."""

from contextlib import suppress

from game.core.dates import short_date
from game.core.text import number, tr, trn
from game.solitaires.calculation import routes
from game.solitaires.calculation.course.mistakes import next_due, unsolved
from game.solitaires.calculation.engine.puzzles import PuzzlesError, read_puzzles
from game.solitaires.calculation.puzzles.attempts import attempts
from game.solitaires.calculation.puzzles.rating import Standing, standing
from game.solitaires.calculation.puzzles.serving import FEWEST_TO_JUDGE, weaknesses
from game.solitaires.calculation.words.puzzles import THEMES
from game.ui.kit.frame import Frame
from game.ui.kit.input.scroll import Scroll
from game.ui.kit.layout import Column, Scrolled
from game.ui.kit.theme import CORAL, CYAN, FIRE, GREEN, PINK
from game.ui.kit.widgets.page import page
from game.ui.kit.widgets.text import Icon
from game.ui.scenes.common.figure_card import Cards, FigureCard
from game.ui.scenes.scene import Context, Scene

_WEAKEST = 2  # Themes that are shown.


class PuzzlePage(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._scroll = Scroll()

    def resumed(self) -> None:
        cards = puzzle_cards(self.app)
        self._first = next((it for it in cards if it.id == "own" and it.action), cards[0])
        self._first.leads, self.focus.id = True, None
        self._rest = [card for card in cards if card is not self._first]

    def draw(self, frame: Frame) -> None:
        room = page(frame, tr("Puzzles"), self.back, widest=660)
        cards = Column(self._first, Cards(self._rest), place="middle")
        Scrolled(cards, self._scroll).draw(frame, room)


def puzzle_cards(app: Context) -> list[FigureCard]:
    record = standing(app.store)
    return [_rated(app, record), _daily(app, record), _rush(app, record), *_own(app), *_weak(app)]


def _own(app: Context) -> list[FigureCard]:
    if not (waiting := unsolved(app.store)):
        return []
    due, link = sum(each.due <= app.store.today() for each in waiting), None
    remark = tr("Next on {day}", day=short_date(waiting[0].due))
    if next_due(app.store):
        remark, link = tr("Find the move that you missed"), app.link(routes.OwnPuzzles())
    figure = trn("{count} puzzle", "{count} puzzles", due or len(waiting))
    return [FigureCard("own", tr("From your lost games"), figure, remark, link, PINK)]


def _weak(app: Context) -> list[FigureCard]:
    answers, found = attempts(app.store), []
    if len(answers) >= FEWEST_TO_JUDGE:
        with suppress(PuzzlesError):  # Opening any puzzle says what is wrong.
            found = weaknesses(read_puzzles(), answers)
    return [
        FigureCard(
            f"theme {theme}",
            tr(THEMES[theme]),
            tr("{done} of {total}", done=number(solved), total=number(tried)),
            tr("A weak theme: practise it"),
            app.link(routes.RatedPuzzles(theme)),
            FIRE,
        )
        for theme, solved, tried in found[:_WEAKEST]
    ]


def _rated(app: Context, record: Standing) -> FigureCard:
    link = app.link(routes.RatedPuzzles())
    if record.rating is None:
        return FigureCard(
            "rated", tr("Puzzles"), tr("Start"), tr("Solve one to be rated"), link, GREEN
        )
    heading = tr("Puzzle rating, so far") if record.provisional else tr("Puzzle rating")
    solved = trn("{count} puzzle solved", "{count} puzzles solved", record.solved)
    return FigureCard("rated", heading, number(record.rating), solved, link, GREEN)


def _daily(app: Context, record: Standing) -> FigureCard:
    figure = {None: tr("Today"), True: tr("Solved"), False: tr("Missed")}[record.daily]
    remark = tr("One good move") if record.daily is None else tr("Another tomorrow")
    link, tick = app.link(routes.DailyPuzzle()), Icon("check", GREEN) if record.daily else None
    return FigureCard("daily puzzle", tr("Daily puzzle"), figure, remark, link, CYAN, tick)


def _rush(app: Context, record: Standing) -> FigureCard:
    best, link = (
        number(record.best_rush) if record.best_rush else tr("Start"),
        app.link(routes.Rush()),
    )
    remark = tr("Your best") if record.best_rush else tr("Beat the clock")
    return FigureCard("rush", tr("Puzzle rush"), best, remark, link, CORAL)

"""Calculation's help pages and menu tile."""

from game.core.cards import parse_cards
from game.core.text import phrase, tr, trn
from game.solitaires.calculation.course.outline import STAGES
from game.solitaires.calculation.engine.steps import pile_odds
from game.solitaires.calculation.rules import FOUNDATIONS, CalculationView, foundation_name
from game.solitaires.calculation.table import help_text, moments
from game.ui.boards.guide import Guide, WarmUp
from game.ui.kit.art.cards import ASPECT
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.mirroring import left_to_right
from game.ui.kit.theme import CYAN, FOUNDATION_COLOURS, INK

_TILE_CARDS = parse_cards("2S 3H 4C 5D")


@left_to_right
def _draw_tile(frame: Frame, box: Box) -> None:
    width = min(box.w / 4.7, box.h / 1.95)
    cells = box.at_most(width * 4.7).columns(4)
    for number, (card, cell) in enumerate(zip(_TILE_CARDS, cells, strict=True)):
        bob = frame.sway(2.6, -number / 7) * width * 0.07
        face = cell.centred(width, width * ASPECT).moved(0, bob - width * 0.14)
        frame.card(card, face, 6 - 4 * number)
        label = Box.around((cell.cx, cell.cy + width * 0.8), width * 1.04, width * 0.32)
        frame.panel(label, FOUNDATION_COLOURS[number], radius=label.h / 2)
        frame.text(foundation_name(number), label.inset(3, 0), label.h * 0.85, INK)


def _ending(view: CalculationView) -> str:
    total = FOUNDATIONS * view.ranks
    if not view.left:
        return tr("Every card is home.")
    return trn(
        "You brought {count} of the {total} cards home.",
        "You brought {count} of the {total} cards home.",
        total - view.left,
        total=total,
    )


GUIDE = Guide(
    tagline=phrase("A game of deep skill"),
    colour=CYAN,
    draw_tile=_draw_tile,
    pictures=help_text.PICTURES,
    pages=help_text.PAGES,
    help_fields=help_text.fields,
    stages=STAGES,
    ending=_ending,
    name_move=moments.name,
    any_difficulty=phrase("Any piles"),
    wins_by_difficulty=phrase("Wins by piles"),
    difficulty_note=phrase("The chances are those of a player who follows the method."),
    difficulty_odds=pile_odds,
    warm_up=WarmUp(
        phrase("Fill the four top piles, counting in 1s, 2s, 3s and 4s."),
        lambda rules: rules.changed(ranks=5, piles=4),
    ),
)

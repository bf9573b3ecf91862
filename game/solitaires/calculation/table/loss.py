"""A lost game: the move that lost it, what would have been safe, and the loop that it made."""

from game.core.cards import rank_name
from game.core.session import Session
from game.core.text import number, tr
from game.solitaires.calculation.engine.fatal import Fatal
from game.solitaires.calculation.engine.loops import Loop
from game.solitaires.calculation.rules import DRAW, TRANSFERS, CalculationView, foundation_name
from game.solitaires.calculation.table.loop_picture import draw_alone, width_alone
from game.solitaires.calculation.words.loops import loop_sentence
from game.ui.kit.layout import Drawn, Fill, Panel, Part, Row, Sized
from game.ui.kit.theme import CORAL
from game.ui.kit.widgets.text import Paragraph, Said

_PICTURE_HEIGHT = 88.0


def _named(view: CalculationView, move: str) -> str:
    source, target = TRANSFERS[move]
    card = view.top(source)
    assert card
    name = rank_name(card.rank)
    if target.kind == "f":
        # Translators: a move, which is set in a sentence after a colon or between commas.
        return tr("the {card} to {ladder}", card=name, ladder=foundation_name(target.number))
    return tr("the {card} to pile {pile}", card=name, pile=target.number + 1)


def account(session: Session[CalculationView], fatal: Fatal) -> str:
    return f"{_blame(session, fatal)} {_remedy(session, fatal)}".strip()


def _blame(session: Session[CalculationView], fatal: Fatal) -> str:
    move = _named(session.line[fatal.position].view, fatal.move)
    fields = {"number": number(fatal.position + 1), "move": move}
    if not fatal.stranded:
        return tr("Move {number} lost the game: {move}.", **fields)
    card = rank_name(fatal.stranded.rank)
    if fatal.safe is None:
        return tr("The {card} had no safe place.", card=card)
    return tr("Move {number}, {move}, left no safe place for the {card}.", card=card, **fields)


def _remedy(session: Session[CalculationView], fatal: Fatal) -> str:
    if fatal.safe == DRAW:
        return tr("It was safe to draw instead.")
    if fatal.safe:
        return tr(
            "Safe instead: {move}.", move=_named(session.line[fatal.position].view, fatal.safe)
        )
    return ""


def _why(session: Session[CalculationView], fatal: Fatal, loop: Loop) -> str:
    source, target = TRANSFERS[fatal.move]
    card = session.line[fatal.position].view.top(source)
    if not (card and target.kind == "f" and card.rank in (other.rank for other in loop.jobs)):
        return loop_sentence(loop)
    taken = tr("Another {card} needed that rung.", card=rank_name(card.rank))
    return f"{taken} {loop_sentence(loop)}"


def picture(session: Session[CalculationView], fatal: Fatal) -> Part | None:
    """The loop as it lay when it closed, beside its sentence."""
    if (loop := fatal.loop) is None:
        return None
    cards = Drawn(draw_alone, fatal.looped, loop)
    small = Sized(Said(cards, ""), width_alone(fatal.looped, loop), _PICTURE_HEIGHT)
    return Panel(Row(small, Fill(Paragraph(_why(session, fatal, loop)))), (8, 5), border=CORAL)

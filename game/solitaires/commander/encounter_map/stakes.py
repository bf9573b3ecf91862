"""What is at stake in a fight: the two totals, the chance, and the cards that could turn up."""

from itertools import accumulate

from game.core.percent import percent
from game.core.text import tr
from game.solitaires.commander.encounter_map import drama, wording
from game.solitaires.commander.encounter_map.art import draw_emblem
from game.solitaires.commander.encounter_map.layout import Layout
from game.solitaires.commander.encounter_map.outs import draw_outs
from game.solitaires.commander.encounter_map.script import OURS, THEIRS, Beat, Script
from game.solitaires.commander.encounter_map.situation import Situation
from game.solitaires.commander.fights import Change, Count, Fight
from game.ui.boards.board import Annotations
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.layout import Drawn, Part, Row, Sized
from game.ui.kit.motion import LONG_AGO, overshoot, there_and_back
from game.ui.kit.speech import Manner
from game.ui.kit.theme import (
    CORAL,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LARGE,
    NORMAL,
    WHITE,
    chance_colour,
)
from game.ui.kit.widgets.controls import figure
from game.ui.kit.widgets.text import Text, Title

_RIPPLE = 0.3  # Seconds over which the unseen cards are laid out.


def score_boxes(box: Box) -> dict[str, Box]:
    ours, middle, theirs = box.cut_bottom(box.h * 0.06)[1].columns((0.29, 0.42, 0.29), box.h * 0.2)
    return {OURS: ours, "odds": middle, THEIRS: theirs}


def draw_stakes(
    frame: Frame, layout: Layout, script: Script, beat: Beat, situation: Situation
) -> None:
    fight, outcome = situation.fight, script.outcome
    assert fight
    if frame.portrait:
        frame.panel(layout.scores.inset(-4, 0))
    before = script.beat(beat.at - 1e-6) if script.beats else beat
    cells, lift = score_boxes(layout.scores), layout.scores.h * 0.08
    lift *= there_and_back(frame.progress(beat.at, 0.18))
    hidden = beat.up < len(situation.enemies)
    over = outcome and frame.now >= script.blow
    sides = (OURS, fight.ours, tr("Your party"), CYAN), (THEIRS, fight.theirs, situation.foe, CORAL)
    for side, count, name, colour in sides:
        total, (top, under) = beat.totals[side], cells[side].rows((0.68, 0.32))
        # A lone boss is worth nothing until it has been counted, which must not show as 0.
        words = (
            str(total)
            if side == OURS
            else "?"
            if not (total or over)
            else f"{total}{'+?' * hidden}"
        )
        frame.title(words, top.moved(0, -lift * (before.totals[side] != total)), top.h, colour)
        cards = sum(beat.values.get(each.card, 0) for each in count.cards)
        if count.changes and total != cards:
            frame.still(_draw_working, under, cards, count.changes)
        else:
            frame.still(Frame.text, name, under, under.h * 0.92, colour)
    _draw_chance(frame, cells["odds"], script, beat.chance, lift * (before.chance != beat.chance))
    if outcome and outcome.before.in_doubt:
        turned = fight.theirs.cards[-1].card if frame.now >= script.blow else None
        frame.still(draw_outs, layout.outs, outcome.before.outs, len(outcome.before.outs), turned)
    elif fight.in_doubt and frame.now >= script.counted:
        age = frame.progress(script.counted if script.opens != LONG_AGO else LONG_AGO, _RIPPLE)
        frame.still(draw_outs, layout.outs, fight.outs, round(age * len(fight.outs)), None)
        drama.prepare(frame, fight.chance)
    else:
        _draw_bars(frame, layout.outs, beat, fight)


def _draw_bars(frame: Frame, box: Box, beat: Beat, fight: Fight) -> None:
    """Each side's total as a row of blocks, one for each card, which a child can compare."""
    room = box.at_most(box.h * 9, box.h * 0.62)
    whole = max(1, fight.ours.total * 1.25, *beat.totals.values())
    sides = (OURS, fight.ours, CYAN), (THEIRS, fight.theirs, CORAL)
    for row, (side, count, colour) in zip(room.rows(2, 5), sides, strict=True):
        frame.panel(row, frame.theme.panel, frame.theme.line, 6)
        with frame.clipped(row._replace(w=row.w * max(0, beat.totals[side]) / whole)):
            frame.panel(row, colour, radius=6)
        for edge in accumulate(beat.values.get(each.card, 0) for each in count.cards):
            if 0 < edge < beat.totals[side]:
                frame.panel(row._replace(x=row.x + row.w * edge / whole - 1, w=2), INK, radius=0)
    line = Box.around((room.x + room.w * beat.totals[OURS] / whole, room.cy), 3, room.h + 8)
    frame.panel(line, WHITE, radius=0)


def _draw_working(frame: Frame, box: Box, cards: int, changes: tuple[Change, ...]) -> None:
    """What the cards add up to, and then each bonus to the whole side, beside its picture."""
    terms: list[Part] = [Text(str(cards), box.h * 0.9)]
    side = min(box.h, box.w / (3 * len(changes) + 1))
    for cause, step, _ in changes:
        picture = Drawn(lambda frame, box, name: draw_emblem(frame, name, box), cause.picture)
        terms += [Text(step, box.h * 0.9, CYAN), Sized(picture, w=side)]
    wanted = Row(*terms, gap=2).across(frame).size
    if wanted > box.w * 1.5:
        steps = "".join(change.step for change in changes)
        frame.text(f"{cards}{steps}", box.inset(-6, 0), box.h * 0.9, CYAN)
    else:
        Row(*terms, gap=2, place="middle").draw(frame, box.inset(-6, 0))


def _draw_chance(frame: Frame, box: Box, script: Script, chance: float | None, lift: float) -> None:
    """The blow turns it into the verdict."""
    top, under = box.rows((0.74, 0.26))
    if (outcome := script.outcome) and frame.now >= script.blow:
        spring = overshoot(frame.progress(script.blow, 0.25))
        words = tr("Won") if outcome.won else tr("Lost")
        frame.headline(words, top, GOLD if outcome.won else CORAL, spring)
        frame.text(wording.margin(outcome), under, under.h * 1.15)
    elif chance is not None:
        frame.title(percent(chance), top.moved(0, -lift), top.h * 1.15, chance_colour(chance))
        frame.still(Frame.text, tr("to win this fight"), under, under.h * 1.15)


def draw_party_total(frame: Frame, box: Box, situation: Situation) -> None:
    """On the map, with what the chosen move would make of it."""
    party, coming, size = situation.party, situation.coming, box.h * 0.66
    line = Row(
        Title(tr("Your party: {total}", total=party.total), size, CYAN),
        Title(f"→ {coming}", size, GREEN if coming > party.total else CORAL)
        if coming != party.total
        else None,
        place="middle",
    )
    words = line.across(frame).size + box.h
    working = min(box.w - words, box.h * (1.5 + 2.6 * len(party.changes))) * bool(party.changes)
    panel = box.inset(0, 1).at_most(words + working)
    frame.panel(panel, radius=box.h / 2)
    left, right = panel.cut_left(panel.w - working)
    line.draw(frame, left)
    if working > box.h * 2:
        frame.still(_draw_working, right.inset(12, 3), Count(party.cards).total, party.changes)


def draw_message(frame: Frame, box: Box, notes: Annotations, prompt: str, scale: float) -> None:
    """Advice is framed, to stand out from the board's prompts. Filled, it would look a button."""
    frame.say(notes.message, box, Manner.LIVE)
    size = (NORMAL if frame.portrait else LARGE) * max(1, scale * 0.9)
    if notes.message:
        banner = box.inset(0, -1).at_most(frame.text_width(notes.message, size) + 40)
        frame.panel(banner, frame.theme.panel, notes.tone or CREAM, 10, 1.6)
        frame.paragraph(notes.message, banner.inset(7, 2), size, notes.tone, "centre")
    else:
        frame.paragraph(prompt, box, size, align="centre")
        frame.say(prompt, box, Manner.OPENING)


def draw_meter(frame: Frame, box: Box, chance: float | None) -> None:
    """The chance of the whole game, which is an aid."""
    label = tr("Whole game")
    frame.panel(box, radius=8)
    if chance is None:
        figure(frame, box.inset(2, 0), label, "…", frame.theme.muted)
    else:
        figure(frame, box.inset(2, 0), label, percent(chance), chance_colour(chance))
        frame.say(f"{label}: {percent(chance)}", box, Manner.LIVE)

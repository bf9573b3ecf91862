"""A race as it is shown: a line and a figure in the title bar, and a comparison at the end."""

from game.core.rules import Status, View
from game.core.text import number, tr, trn
from game.match.ghost import Ghost
from game.match.match import Match
from game.ui.boards.board import Stat
from game.ui.boards.heading import Rival
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CYAN, GOLD, GREEN
from game.ui.kit.words import clock

COMPARISON_HEIGHT = 84.0


def name_of(ghost: Ghost) -> str:
    return ghost.name or tr("Ghost")


def introduction(ghost: Ghost) -> str:
    if not ghost.name:
        return tr("Race the ghost of a game with these same cards.")
    return tr("{name} played these same cards. Can you do better?", name=ghost.name)


def rival(ghost: Ghost, theirs: View, ours: View, hide_score: bool) -> Rival:
    name, lead = name_of(ghost), ours.score - theirs.score
    if theirs.status is Status.WON:
        words = tr("{name} has won this deal", name=name)
    elif theirs.status is Status.LOST and ours.status is Status.PLAYING:
        words = tr("{name} is out", name=name)
    elif not lead:
        # Translators: having the same score.
        words = tr("Level with {name}", name=name)
    elif hide_score:
        words = tr("You lead {name}", name=name) if lead > 0 else tr("{name} leads", name=name)
    elif lead > 0:
        words = tr("You lead {name} by {points}", name=name, points=number(lead))
    else:
        words = tr("{name} leads by {points}", name=name, points=number(-lead))
    return Rival(Stat(name, number(theirs.score), CYAN), words, GREEN if lead > 0 else CYAN)


def verdict(match: Match[View], ghost: Ghost, hide_score: bool) -> str:
    name = name_of(ghost)
    wins, points, seconds = ghost.lead_of(match.session.view, match.elapsed_ms)
    ahead = (wins or points or seconds) > 0
    if not (wins or points or seconds):
        return tr("A dead heat with {name}.", name=name)
    if wins and ahead:
        return tr("You won a deal that {name} did not.", name=name)
    if wins:
        return tr("{name} won this deal.", name=name)
    if hide_score:
        return tr("You beat {name}.", name=name) if ahead else tr("{name} beat you.", name=name)
    if points and ahead:
        return trn(
            "You beat {name} by {count} point.",
            "You beat {name} by {count} points.",
            points,
            name=name,
        )
    if points:
        return trn(
            "{name} beat you by {count} point.",
            "{name} beat you by {count} points.",
            -points,
            name=name,
        )
    if ahead:
        return tr("Level on points, but you were faster than {name}.", name=name)
    return tr("Level on points, but {name} was faster.", name=name)


def draw_comparison(frame: Frame, box: Box, match: Match[View], ghost: Ghost) -> None:
    lead = ghost.lead_of(match.session.view, match.elapsed_ms)
    players = (
        (tr("You"), match.session.line, match.elapsed_ms, lead > (0, 0, 0)),
        (name_of(ghost), ghost.line, ghost.elapsed_ms, lead < (0, 0, 0)),
    )
    outcomes = {Status.WON: tr("Won"), Status.LOST: tr("Lost"), Status.PLAYING: tr("Stopped")}
    for (name, line, ms, ahead), row in zip(players, box.rows(2, 4), strict=True):
        view, colour = line[-1].view, GOLD if ahead else None
        frame.panel(row, frame.theme.raised, colour, 10)
        mark, rest = row.inset(10, 4).cut_left(20, 6)
        who, outcome, time, score = rest.columns((1.1, 0.9, 0.8, 1.3), 6)
        if ahead:
            frame.icon("crown", mark, GOLD)
        frame.title(name, who, 18, colour, "left")
        frame.text(outcomes[view.status], outcome, 19, align="left")
        if not frame.settings.hide_score:
            frame.text(clock(ms) if ms else "–", time, 19, align="right")
            frame.title(number(view.score), score, 22, colour, "right")

"""A race as it is shown: a line in the title bar, and a comparison at the end."""

from game.core.rules import Status, View
from game.core.text import number, tr, trn
from game.match.ghost import Ghost
from game.match.match import Match
from game.ui.boards.heading import Rival
from game.ui.kit.frame import Frame
from game.ui.kit.layout import SPACE, Column, Fill, Panel, Part, Row
from game.ui.kit.theme import CYAN, GOLD, GREEN, LARGE, NORMAL
from game.ui.kit.widgets.text import Icon, Text, Title
from game.ui.kit.words import clock, signature


def name_of(ghost: Ghost) -> str:
    return signature(ghost.name) or tr("Ghost")


def introduction(ghost: Ghost) -> str:
    if not ghost.name:
        return tr("Race the ghost of a game with these same cards.")
    return tr("{name} played these same cards. Can you do better?", name=name_of(ghost))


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
    return Rival(words, GREEN if lead > 0 else CYAN)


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


def comparison(frame: Frame, match: Match[View], ghost: Ghost) -> Part:
    lead = ghost.lead_of(match.session.view, match.elapsed_ms)
    players = (
        (tr("You"), match.session.line, match.elapsed_ms, lead > (0, 0, 0)),
        (name_of(ghost), ghost.line, ghost.elapsed_ms, lead < (0, 0, 0)),
    )
    outcomes = {Status.WON: tr("Won"), Status.LOST: tr("Lost"), Status.PLAYING: tr("Stopped")}
    rows, shown = [], not frame.settings.hide_score
    for name, line, ms, ahead in players:
        view, colour = line[-1].view, GOLD if ahead else None
        cells = Row(
            Icon("crown" if ahead else None, GOLD),
            Fill(Title(name, NORMAL, colour, "left"), 1.1),
            Fill(Text(outcomes[view.status], align="left"), 0.9),
            Fill(Text(clock(ms) if ms else "–", align="right") if shown else SPACE, 0.8),
            Fill(Title(number(view.score), LARGE, colour, "right") if shown else SPACE, 1.3),
            gap=6,
        )
        rows.append(Panel(cells, (10, 7), frame.theme.raised, colour))
    return Column(*rows, gap=4)

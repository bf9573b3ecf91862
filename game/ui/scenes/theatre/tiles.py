"""How the library shows one game."""

from game.core.rules import Status
from game.ui.boards.games import guide_for
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CLEAR, CORAL, CYAN, GOLD, GREEN
from game.ui.scenes.theatre.shelf import Listing
from game.ui.scenes.theatre.thumbnails import Thumbnails

PICTURE_ASPECT = 5 / 3
OUTCOMES = {
    Status.WON: ("Won", GREEN),
    Status.LOST: ("Lost", CORAL),
    Status.PLAYING: ("Unfinished", CYAN),
}


def draw_listing(frame: Frame, box: Box, listing: Listing, thumbnails: Thumbnails) -> None:
    theme, rules = frame.theme, listing.rules
    width = min(box.h * PICTURE_ASPECT, box.w * 0.5)
    left, words = box.cut_left(width, 9)
    window = left.centred(width, width / PICTURE_ASPECT)
    if picture := thumbnails.get(listing, frame.size(window)):
        frame.image(picture, window.centre)
        frame.panel(window, CLEAR, theme.line, window.h / 12)
    else:
        frame.panel(window, theme.raised, radius=window.h / 12)
        frame.icon("cards", window.centred(28, 28), theme.line)
    title, caption, result, origin = words.at_most(words.w, 92).rows(4)
    frame.title(rules.title, title, 16, guide_for(rules.game).colour, "left")
    frame.text(rules.caption, caption, 16, align="left")
    outcome, colour = OUTCOMES[listing.status]
    taken = frame.text(outcome, result, 17, colour, align="left")
    result = result.cut_left(taken.w, 7)[1]
    if frame.settings.hide_score or listing.status is Status.PLAYING:
        frame.text(f"{listing.moves} move{'s' * (listing.moves != 1)}", result, 16, align="left")
    else:
        frame.title(f"{listing.score:,}", result, 14, GOLD, "left")
    frame.text(listing.origin, origin, 15, theme.muted, align="left")

"""Games for the theatre's tests."""

from dataclasses import replace

import pygame

from game.core.deals import Deal
from game.core.record import Entry, Record
from game.core.session import Session
from game.hosts.desktop.painting.surfaces import surface_of
from game.solitaires.calculation.rules import Calculation
from game.storage.replay_file import write_replay
from game.ui.boards.board import NO_ANNOTATIONS
from game.ui.scenes.theatre.thumbnails import draw_thumbnail


def short_game(deal=1, cards=3):
    """A clean, unfinished game, with a second between moves."""
    log = tuple(Entry(move, 1000 * n) for n, move in enumerate(["draw", "d-w1"] * cards, 1))
    return Record(Calculation.build(), Calculation.build().deck(Deal(deal)), log, Deal(deal))


def with_second_thoughts():
    moves = ["draw", "d-w1", "undo", "hint", "d-w2", "draw"]
    return replace(short_game(), log=tuple(map(Entry, moves)))


def keep(driver, record):
    saved = driver.app.store.begin(Session(record))
    saved.sync(6000)
    return saved.id


def saved_as(path, record):
    write_replay(path, record)
    return path


def drop(driver, *paths):
    driver.send(*(pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths))
    driver.wait(0.2)


def thumbnail(record, beside):
    frame = beside.aside((400, 240))
    draw_thumbnail(frame, frame.box, lambda: (record, NO_ANNOTATIONS))
    return pygame.image.tobytes(surface_of(frame.items[-1].picture), "RGB")

"""Takes pygame's events, and puts right what goes wrong with drops."""

import os
import sys
from pathlib import Path

import pygame


def waiting_events() -> list[pygame.Event]:
    """One at a time, since `pygame.event.get` loses them all if it cannot decode one."""
    events: list[pygame.Event] = []
    while (event := _next_event()).type != pygame.NOEVENT:
        if events and event.type == events[-1].type == pygame.DROPTEXT:  # It comes line by line.
            events[-1].text += f"\n{event.text}"
        else:
            events.append(event)
    return events


def _next_event() -> pygame.Event:
    try:
        return pygame.event.poll()
    except SystemError as error:
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        # What was dropped is not UTF-8. The failure to decode it still holds its bytes.
        return pygame.Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))


def echoes_an_argument(event: pygame.Event) -> bool:
    """At launch, macOS offers the words of the command line as files to open."""
    if event.type != pygame.DROPFILE or sys.platform != "darwin":
        return False
    arguments = (*sys.orig_argv, *sys.argv)
    return Path(event.file).resolve() in {Path(argument).resolve() for argument in arguments}

"""What the screen's figures are set beside: pygame with no game in it.

With `window` it opens a full-screen window, fills it and prints its CPU seconds. With `cards` it
shows 52 cards sixty times a second, and prints the median frame's wall and CPU seconds.
"""

import sys
import time

import pygame

_FRAMES = 120
_CLOTH = (20, 60, 40)


def _report(*seconds: float) -> None:
    print(*seconds, flush=True)
    time.sleep(60)  # For its memory to be read.


def _time_frames(window: pygame.Window) -> None:
    screen = window.get_surface()
    card = pygame.Surface((screen.height // 7, screen.height // 5), pygame.SRCALPHA)
    pygame.draw.rect(card, "white", card.get_rect(), border_radius=card.width // 12)
    places = [(screen.width * (n % 13) // 14, screen.height * (n // 13) // 4) for n in range(52)]
    cards = [(card.copy(), place) for place in places]
    walls, cpus = [], []
    for _ in range(_FRAMES):
        wall, cpu = time.perf_counter(), time.thread_time()
        pygame.event.get()
        screen.fill(_CLOTH)
        screen.blits(cards)
        window.flip()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.thread_time() - cpu)
        time.sleep(max(0, 1 / 60 - walls[-1]))
    _report(sorted(walls)[_FRAMES // 2], sorted(cpus)[_FRAMES // 2])


def main() -> None:
    pygame.display.init()
    window = pygame.Window("Bare", pygame.display.get_desktop_sizes()[0], fullscreen_desktop=True)
    window.get_surface().fill(_CLOTH)
    window.flip()
    if sys.argv[1] == "cards":
        _time_frames(window)
    else:
        _report(time.process_time())


if __name__ == "__main__":
    main()

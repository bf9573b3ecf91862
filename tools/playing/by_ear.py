"""Players who cannot see the screen. They go by a reader's English, never by the game's state."""

import re
from collections.abc import Mapping
from typing import Protocol

_SUGGESTED = re.compile(r"Suggested: The \w+ (?:from pile (\d) )?to (pile|By) (\d)")
_KEEP_FOR = re.compile(r"Keep the (\w+) on pile (\d) for By (\d)s")
_WITH_JOB = re.compile(r"Suggested: The \w+ to pile (\d)\. Keep it for By (\d)s")
_CARD = r"\w+ of \w+"
_MOST_PRESSES = 600


class Heard(Protocol):
    label: str
    value: str


class Ear(Protocol):
    """A screen reader."""

    @property
    def controls(self) -> Mapping[str, Heard]: ...

    @property
    def lines(self) -> list[str]: ...

    def click(self, name: str) -> str:
        """Returns what is announced."""

    def listen(self) -> str:
        """Wait for the next announcement."""


def play_out(ear: Ear) -> str:
    """Play the table to its end, and return the result as it is announced."""
    for _ in range(_MOST_PRESSES):
        heard = _calculate(ear) if "stock" in ear.controls else _command(ear)
        if "Moves: " in heard:
            return heard[heard.index("You win!" if "You win!" in heard else "Not this time.") :]
        if "The game is over." in heard:
            # Why a game was lost may be told before its result.
            return next(words for _ in range(3) if "Moves: " in (words := ear.listen()))
    raise AssertionError(f"the game did not end: {ear.lines}")


def _carry(ear: Ear, source: str, target: str) -> str:
    """Tap the place to go to, and then whichever end is asked for."""
    heard = ear.click(target)
    return ear.click(target if target[0] == "w" else source) if "Lit: " in heard else heard


def _contents(place: Heard) -> str:
    """What a place holds or wants, without what is said first of jobs and loops."""
    return place.value.rpartition(". ")[2]


def _calculate(ear: Ear) -> str:
    """Play whatever fits, and hold the rest on the shortest pile."""
    values = {name: _contents(control) for name, control in ear.controls.items()}
    piles = [name for name in values if re.fullmatch(r"w\d", name)]
    for foundation in ("f4", "f3", "f2", "f1"):
        wanted = re.match(r"Wants an? (\w+)", values[foundation])
        for source in (*piles, "hand"):
            if wanted and re.match(rf"{wanted[1]}\b", values[source]):
                return _carry(ear, source, foundation)
    if values["hand"] == "Empty":
        return ear.click("stock")
    shortest = min(piles, key=lambda pile: values[pile].count(",") - (values[pile] == "Empty"))
    return _carry(ear, "hand", shortest)


def _command(ear: Ear) -> str:
    """Press the main button. While there is none, take the first offer or the strongest enemy."""
    if "go" in ear.controls:
        return ear.click("go")
    if "hurry" in ear.controls:  # A fight is playing itself out.
        return ear.listen()

    def worth(name: str) -> int:
        return int(re.findall(r"\d+", f"0 {ear.controls[name].value}")[-1])

    enemies = [name for name, each in ear.controls.items() if each.label.startswith("Enemy")]
    offers = [name for name in ear.controls if name.startswith(("banner", "road"))]
    return ear.click(max(enemies, key=worth) if enemies else (offers or ["keep"])[0])


def _card(ear: Ear, name: str) -> str:
    return next(key for key, each in ear.controls.items() if each.label.endswith(f", {name}"))


def follow_lesson(ear: Ear) -> str:
    """Take one step of a lesson: go on, or do what is suggested, or else ask for a hint."""
    if onward := [name for name in ("next", "try again") if name in ear.controls]:
        return ear.click(onward[0])
    text = " ".join(ear.lines)
    if found := _WITH_JOB.search(text):
        job = f"job f{found[2]}" if f"job f{found[2]}" in ear.controls else f"f{found[2]}"
        return ear.click(job) + ear.click(f"w{found[1]}")
    if found := _SUGGESTED.search(text):
        pile, kind, number = found.groups()
        return _carry(
            ear, f"w{pile}" if pile else "hand", f"{'f' if kind == 'By' else 'w'}{number}"
        )
    if "Suggested: Draw" in text:
        return ear.click("stock")
    if found := re.search(f"Suggested: Swap the {_CARD} for the ({_CARD})", text):
        ear.click(_card(ear, found[1]))
    elif found := re.search("Suggested: Hold back the (.*), and fight", text):
        for name in re.findall(_CARD, found[1]):
            ear.click(_card(ear, name))
    elif "Suggested: Keep" in text:
        return ear.click("go")
    elif found := _KEEP_FOR.search(text):
        return _tag(ear, found[1], f"w{found[2]}", f"f{found[3]}")
    elif "hint" in ear.controls and "Suggested: " not in text:
        return ear.click("hint")
    return ear.click("go")


def _tag(ear: Ear, rank: str, pile: str, foundation: str) -> str:
    ear.click("ladders")
    for _ in range(_MOST_PRESSES):
        if f"keep the {rank} for" in ear.click(pile):
            break
    return ear.click(foundation)

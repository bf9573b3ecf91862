"""Puts a line that has right-to-left letters into the order in which it is seen."""

import re
from itertools import groupby
from typing import NamedTuple

from game.core.cards import SUIT_SYMBOLS

MARK = "\u200f"  # Begins a line of a right-to-left paragraph, whatever the line itself holds.
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{MARK}{_LETTERS}]")
_LEFT_TO_RIGHT = re.compile(rf"[^\W\d_{_LETTERS}]")
_TERM = rf"[+−×<>#/~]?(?:[^\W{_LETTERS}]|[{''.join(SUIT_SYMBOLS.values())}])+%?"
_LINK = r"[-.,:/\\@?=&#+×÷−–'’]+|, | [-+×÷−–=/] | "
# A card, a sum, a sequence, a path or a Latin name, which must keep its own order.
_ISLAND = re.compile(f"{_TERM}(?:(?:{_LINK}){_TERM})*")
_OBJECT = "\ufffc"  # Stands for an island, as Unicode's algorithm treats an isolate.


class Stretch(NamedTuple):
    text: str  # In the order in which it is read.
    backwards: bool


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def reads_leftwards(text: str, in_such_a_language: bool) -> bool:
    """In another language, only a text with no other letters does: a name that was typed."""
    if not has_right_to_left(text):
        return False
    return in_such_a_language or text.startswith(MARK) or not _LEFT_TO_RIGHT.search(text)


def stretches(text: str, leftwards: bool) -> list[Stretch]:
    """From left to right."""
    from bidi import algorithm

    pieces, end = list[str](), 0
    for island in _ISLAND.finditer(text) if leftwards else ():
        pieces += [*text[end : island.start()], island[0]]
        end = island.end()
    pieces += text[end:]
    islands = {n for n, piece in enumerate(pieces) if leftwards and _ISLAND.fullmatch(piece)}

    storage = algorithm.get_empty_storage()
    storage.update(base_level=int(leftwards), base_dir="R" if leftwards else "L")
    plain = "".join(_OBJECT if n in islands else piece for n, piece in enumerate(pieces))
    algorithm.get_embedding_levels(plain, storage)
    for place, char in enumerate(storage["chars"]):
        char["place"] = place
        if char["type"] in ("", "BN"):  # The library drops joiners, and rejects the unassigned.
            char["type"] = char["orig"] = "NSM"
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(storage, False)

    def runs_backwards(char: dict[str, int]) -> bool:
        return bool(char["level"] % 2) and char["place"] not in islands

    found = []
    for backwards, chars in groupby(storage["chars"], runs_backwards):
        places = [char["place"] for char in chars]
        if backwards:
            places.sort()  # Reversing would put each vowel mark before its letter.
        found.append(Stretch("".join(pieces[place] for place in places), backwards))
    return found

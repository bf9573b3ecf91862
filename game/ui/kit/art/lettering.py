"""Fits and wraps text in any script, with suits drawn as shapes. Sizes are in pixels."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.ui.kit.art import direction
from game.ui.kit.art.icons import icon
from game.ui.kit.art.runs import SUITS, Typesetter, runs
from game.ui.kit.art.shapes import tint
from game.ui.kit.art.typefaces import is_wide, scale_of
from game.ui.kit.pictures import Face, Font, Layers, Picture, Placed, Text, at, drawing, size_of
from game.ui.kit.theme import BLACK, WHITE, Colour, faded, mix

LINE_HEIGHT = 1.2
_CAP_HEIGHT = 0.71  # This holds for both faces.
_SUIT_WIDTH = 0.8
_HEIGHT, _ARABIC_HEIGHT = 1.36, 1.9  # Arabic's tails and dots need a taller picture.
_ARABIC_LIFT = 0.08
_MOST_EVENED = 4  # A paragraph of more lines than this is not evened out.
_STUB = 0.35  # A last line that fills less of its room than this looks left over.
# A word keeps the space after it. A no-break space is part of a word, as are the numbers that name
# something, as in "By 1s" and "the 6 (+2)".
_WORD = re.compile(r"[^ \t]+(?:(?<=[^\W\d]) \+?\d[^ \t]*)?(?: \(\+\d[^ \t]*)? ?")
_BREAKS = (
    re.compile(r"[^ ]+ ?"),
    re.compile(r".+?(?:[/\\]|$)"),
    re.compile(r".+?(?:[-_]|$)"),
    # This parts anywhere but at a file's extension, a Japanese stop or quote, or a small kana.
    re.compile(r".\.\w{1,8}$|「?.[、。」ーっゃゅょッャュョ]*"),
)
_KANA = re.compile("[ぁ-ヿ]")
# Japanese has no spaces. A word is taken to be a run of kanji or katakana, and the hiragana after.
_IN_A_WORD = re.compile("[^、。 ][ぁ-ゖ]|[ァ-ヺー一-鿿々0-9][ァ-ヺ一-鿿]")


def _size_in(font: Font, px: int) -> int:
    return round(px * scale_of(font.file))


def _width_of(setter: Typesetter, words: str, font: Font, px: int) -> int:
    if words in SUITS:
        return round(px * _SUIT_WIDTH)
    return setter.measure(words, font, _size_in(font, px))


@lru_cache(maxsize=4096)
def width(setter: Typesetter, text: str, face: Face, px: int) -> int:
    return sum(_width_of(setter, words, font, px) for words, font in runs(setter, text, face))


@lru_cache(maxsize=2048)
def fit(
    setter: Typesetter, text: str, face: Face, px: int, least: int, room: int
) -> tuple[str, int]:
    """Shrink the text as far as `least` to fit `room`, and then cut it short."""
    while (wide := width(setter, text, face, px)) > room and px > least:
        px = max(least, min(px - 1, px * room // wide))
    if wide > room:
        text = text[: len(text) * max(0, room) // wide + 2]
        while text and width(setter, text + "…", face, px) > room:
            text = text[:-1]
        text += "…"
    return text, px


@lru_cache(maxsize=512)
def wrap(
    setter: Typesetter, text: str, face: Face, px: int, room: int, most: int = _MOST_EVENED
) -> tuple[str, ...]:
    """Up to `most` lines are evened out, rather than leave a word or two alone on the last."""

    def measure(words: str) -> int:
        return width(setter, words, face, px)

    fill = partial(_filled, text, setter.language.right_to_left, measure)
    lines = fill(room)
    if not 1 < len(lines) <= most or "\n" in text or measure(lines[-1]) > room * _STUB:
        return lines
    least = max(sum(map(measure, lines)) // len(lines), *map(measure, _unbreakable(text)))
    tries = map(fill, range(least + px, room, px))
    return next((even for even in tries if len(even) == len(lines)), lines)


def _filled(
    text: str, right_to_left: bool, measure: Callable[[str], int], room: int
) -> tuple[str, ...]:

    def fits(words: str) -> bool:
        return measure(words) <= room

    lines: list[str] = []
    for paragraph in text.split("\n"):
        leftwards = direction.reads_leftwards(paragraph, right_to_left)
        start = current = direction.MARK if leftwards else ""
        for word in _unbreakable(paragraph.removeprefix(direction.MARK)):
            *pieces, last = _pieces(word.rstrip(" "), fits, _BREAKS)
            for piece in (*pieces, last + " " * word.endswith(" ")):
                if current != start and not fits((current + piece).rstrip(" ")):
                    lines.append(current.rstrip(" "))
                    current = start
                current += piece
        lines.append(current.rstrip(" "))
    return tuple(lines)


@lru_cache(maxsize=128)
def _unbreakable(paragraph: str) -> tuple[str, ...]:
    """Return the pieces between which a line may end."""
    words = _WORD.findall(paragraph)
    if paragraph.isascii() or not any(map(is_wide, paragraph)):
        return tuple(words)
    from uniseg.linebreak import line_break_units

    units, japanese = [""], _KANA.search(paragraph)
    for unit in line_break_units("".join(words)):
        if japanese and _IN_A_WORD.fullmatch(units[-1][-1:] + unit[0]):
            unit = units.pop() + unit
        units.append(unit)
    return tuple(units[1:])


def _pieces(word: str, fits: Callable[[str], bool], breaks: Sequence[re.Pattern[str]]) -> list[str]:
    """Part a word that is too long for a line, such as a path, at the best places."""
    if not breaks or fits(word.rstrip(" ")):
        return [word]
    return [piece for part in breaks[0].findall(word) for piece in _pieces(part, fits, breaks[1:])]


@drawing
def line(setter: Typesetter, text: str, face: Face, px: int, colour: Colour) -> Picture:
    """The line's capitals are centred vertically in the picture."""
    arabic = direction.has_right_to_left(text)
    height = round(px * (_ARABIC_HEIGHT if arabic else _HEIGHT))
    lift = round(px * _ARABIC_LIFT) if arabic else 0
    baseline = round((height + px * _CAP_HEIGHT) / 2) - lift
    parts, x = [], 0
    for words, font in runs(setter, text, face):
        wide = _width_of(setter, words, font, px)
        if words in SUITS:
            pip = icon((round(px * 0.76),) * 2, SUITS[words], colour)
            parts.append(Placed(pip, (x + wide // 2, height // 2 - lift)))
        elif wide:
            run = Text((wide, height), words, font, _size_in(font, px), colour, baseline)
            parts.append(at(run, x))
        x += wide
    return Layers((max(1, x), height), parts)


@drawing
def headline(setter: Typesetter, text: str, px: int, colour: Colour, side: Colour) -> Picture:
    letters, depth = line(setter, text, Face.TITLE, px, WHITE), max(2, px // 11)
    wide, tall = size_of(letters)
    block = line(setter, text, Face.TITLE, px, side)
    shades = (WHITE, mix(colour, WHITE, 0.6), colour, mix(colour, side, 0.3), side)
    steps = range(depth, 0, -max(1, depth // 5))
    parts = (
        at(tint(letters, (faded(BLACK, 0.4),) * 2), depth, 2 * depth),
        *(at(block, step // 2, depth // 2 + step) for step in steps),
        at(tint(letters, shades), 0, depth // 2),
    )
    return Layers((wide + depth, tall + 2 * depth), parts)

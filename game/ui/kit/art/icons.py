"""Suits and icons, as paths on a grid of 100 by 100. The fonts have neither."""

from game.ui.kit.geometry import Size
from game.ui.kit.pictures import Picture, Svg, drawing
from game.ui.kit.theme import Colour, hex_code


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 1"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


SOLID = {
    "H": "M50 95C22 68 4 52 4 31C4 15 15 6 28 6C38 6 46 12 50 23C54 12 62 6 72 6C85 6 96 15 96 31"
    "C96 52 78 68 50 95Z",
    "D": "M50 1Q67 28 89 50Q67 72 50 99Q33 72 11 50Q33 28 50 1Z",
    "S": "M50 2C24 30 6 42 6 59C6 72 16 80 27 80C35 80 42 76 46 70C45 82 41 90 34 97H66"
    "C59 90 55 82 54 70C58 76 65 80 73 80C84 80 94 72 94 59C94 42 76 30 50 2Z",
    "C": _circle(50, 26, 22)
    + _circle(25, 59, 22)
    + _circle(75, 59, 22)
    + "M40 42H60L55 62C55 80 59 90 66 97H34C41 90 45 80 45 62Z",
    "play": "M26 14L86 50L26 86Z",
    "pause": "M22 16H42V84H22ZM58 16H78V84H58Z",
    "next": "M16 18L64 50L16 82ZM68 18H84V82H68Z",
    "previous": "M84 18L36 50L84 82ZM16 18H32V82H16Z",
    "star": "M50 5L63 35L96 38L71 60L78 92L50 75L22 92L29 60L4 38L37 35Z",
    "spark": "M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z",
    "crown": "M8 26L30 48L50 14L70 48L92 26L84 74H16ZM16 80H84V90H16Z",
    "shield": "M50 4L90 18V50C90 72 72 88 50 97C28 88 10 72 10 50V18Z",
    "flag": "M16 6H26V96H16ZM26 10H90L72 32L90 54H26Z",
    "flame": "M52 2C56 28 84 38 84 64C84 84 68 97 50 97C30 97 16 84 16 65C16 52 23 43 31 35"
    "C32 45 36 50 41 52C38 34 42 16 52 2Z",
    "chart": "M10 54H30V90H10ZM40 12H60V90H40ZM70 34H90V90H70Z",
    "ghost": "M14 94V42C14 -6 86 -6 86 42V94L68 80L50 94L32 80Z"
    "M28 42a8 10 0 1 0 16 0a8 10 0 1 0 -16 0ZM56 42a8 10 0 1 0 16 0a8 10 0 1 0 -16 0Z",
    "more": _circle(16, 50, 11) + _circle(50, 50, 11) + _circle(84, 50, 11),
    "up": "M14 74H86L50 20Z",
    "down": "M14 26H86L50 80Z",
}
OUTLINE = {
    "menu": "M16 24H84M16 50H84M16 76H84",
    "back": "M62 16L28 50L62 84",
    "forward": "M38 16L72 50L38 84",
    "close": "M22 22L78 78M78 22L22 78",
    "check": "M16 54L40 76L84 26",
    "plus": "M50 18V82M18 50H82",
    "minus": "M18 50H82",
    "undo": "M34 16L12 38L34 60M14 38H62C94 38 94 84 62 84H42",
    "redo": "M66 16L88 38L66 60M86 38H38C6 38 6 84 38 84H58",
    "restart": "M20 32A35 35 0 1 1 16 60M14 10V36H40",
    "cards": "M38 10H86V74H38ZM16 30V92H62",
    "hint": "M38 68C38 56 24 54 24 36C24 2 76 2 76 36C76 54 62 56 62 68ZM40 90H60",
    "expand": "M14 38V14H38M62 14H86V38M86 62V86H62M38 86H14V62",
    "shrink": "M14 38H38V14M62 14V38H86M86 62H62V86M38 86V62H14",
    "power": "M50 8V46M28 24A36 36 0 1 0 72 24",
    "help": "M28 32C28 4 72 4 72 32C72 50 50 48 50 66M50 89V90",
    "settings": "M10 28H90M10 72H90M34 12V44M66 56V88",
    "globe": "M50 10A40 40 0 1 0 50 90A40 40 0 1 0 50 10Z"
    "M50 10C26 30 26 70 50 90C74 70 74 30 50 10ZM10 50H90",
    "calendar": "M14 22H86V88H14ZM14 44H86M32 8V26M68 8V26",
    "film": "M10 18H90V82H10ZM43 38L61 50L43 62Z",
    "flask": "M34 10H66M40 10V40L16 88H84L60 40V10M30 66H70",
    "trophy": "M28 12H72V40C72 68 28 68 28 40ZM50 62V86M32 88H68M26 22H10Q10 46 28 48"
    "M74 22H90Q90 46 72 48",
    "swords": "M14 12L84 84M86 12L16 84M58 80L80 58M42 80L20 58",
    "swap": "M14 32H84M66 14L84 32L66 50M86 68H16M34 50L16 68L34 86",
    "eye": "M6 50Q50 -4 94 50Q50 104 6 50Z" + _circle(50, 50, 8),
    "search": _circle(42, 42, 29) + "M64 64L88 88",
    "gauge": "M12 76A42 42 0 1 1 88 76M50 62L68 34",
    "trash": "M14 26H86M38 24V10H62V24M24 28L30 90H70L76 28",
    "share": "M50 62V10M30 28L50 8L70 28M14 56V88H86V56",
    "import": "M50 10V60M30 42L50 62L70 42M14 60V88H86V60",
    "erase": "M34 20H92V80H34L8 50ZM50 38L72 62M72 38L50 62",
    "ladder": "M26 8V92M74 8V92M26 26H74M26 50H74M26 74H74",
    "space": "M14 48V70H86V48",
    "home": "M8 50L50 12L92 50M22 42V88H78V42",
    "keypad": "M22 22V23M50 22V23M78 22V23M22 50V51M50 50V51M78 50V51M22 78V79M50 78V79M78 78V79",
}


@drawing
def icon(size: Size, name: str, colour: Colour) -> Picture:
    paint = hex_code(colour)
    opacity = colour[3] / 255 if colour[3:] else 1
    if name in SOLID:
        shape = f'd="{SOLID[name]}" fill="{paint}"'
    else:
        shape = (
            f'd="{OUTLINE[name]}" fill="none" stroke="{paint}" stroke-width="12" '
            'stroke-linecap="round" stroke-linejoin="round"'
        )
    return Svg(size, f'<path {shape} opacity="{opacity}"/>', (0, 0, 100, 100))

"""The characters that draw lines: `+ - |` and the box-drawing ones."""

import unicodedata
from functools import cache

UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
UPRIGHT, LEVEL = UP | DOWN, LEFT | RIGHT
BOX_CHARACTERS = "".join(map(chr, range(0x2500, 0x2580)))

_TYPED = {"-": LEVEL, "=": LEVEL, "|": UPRIGHT, "+": UPRIGHT | LEVEL}
_WORDS = {"UP": UP, "DOWN": DOWN, "LEFT": LEFT, "RIGHT": RIGHT, "VERTICAL": UPRIGHT, "HORIZONTAL": LEVEL}


@cache
def arms(symbol: str) -> int:
    """The directions in which lines leave its middle. A box character's name in Unicode tells them."""
    if len(symbol) == 1 and symbol in BOX_CHARACTERS:
        return sum(_WORDS.get(word, 0) for word in set(unicodedata.name(symbol).split()))
    return _TYPED.get(symbol, 0)


@cache
def box_character(wanted: int) -> str:
    return next((symbol for symbol in BOX_CHARACTERS if wanted and arms(symbol) == wanted), "┼")

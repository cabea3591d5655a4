"""The window's colours and fonts, as CSS."""

from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from itertools import product

from mazeviz.bundle import ASSETS
from mazeviz.scene.parts import WATER
from mazeviz.style.lettering import CHINESE_FONT_FILE, FONT_FILES
from mazeviz.style.palette import MUDDY, palette
from mazeviz.style.theme import Colour, Theme, theme_for

_COPYRIGHT_AND_LICENCE = [0, 13, 14]  # in a font's table of names
_FACES = {  # by file: the family, and its weight
    FONT_FILES["regular"]: ("sans", "normal"),
    FONT_FILES["bold"]: ("sans", "bold"),
    FONT_FILES["mono"]: ("mono", "normal"),
    CHINESE_FONT_FILE: ("chinese", "normal"),
}


def colours() -> str:
    rules = []
    for is_textbook, is_dark in product((False, True), repeat=2):
        variables = " ".join(_variables(theme_for(is_dark, is_textbook)))
        rules.append(f":root{'.textbook' * is_textbook}{'.dark' * is_dark} {{ {variables} }}\n")
    return "".join(rules)


def _variables(theme: Theme) -> Iterator[str]:
    """Give a CSS variable for each colour, and one for the ink to write on it with."""
    named = {name: colour for name, colour in vars(theme).items() if isinstance(colour[0], int)}
    named |= {f"cell{at}": palette(theme)[at] for at in (*range(WATER + 1), MUDDY)}
    for name, colour in named.items():
        yield f"--{name}: {_hex(colour)}; --on-{name}: {_hex(theme.ink_on(colour))};"


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


def font_faces(characters: set[str]) -> str:
    """Return the fonts as CSS, with only the characters that are needed.

    The browser has its own for the rest.
    """
    return "".join(
        f'@font-face {{ font-family: "mazeviz {family}"; font-weight: {weight}; '
        f"src: url(data:font/woff;base64,{_subset(file, characters)}); }}\n"
        for file, (family, weight) in _FACES.items()
    )


def _subset(file: str, characters: set[str]) -> str:
    from fontTools.subset import Options, Subsetter  # slow to import
    from fontTools.ttLib import TTFont

    font, packed = TTFont(ASSETS / "fonts" / file, recalcBBoxes=False, recalcTimestamp=False), BytesIO()
    options = Options(hinting=False, layout_features=[], name_IDs=_COPYRIGHT_AND_LICENCE, desubroutinize=True)
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=map(ord, characters))
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(packed)
    return b64encode(packed.getvalue()).decode()

"""The window's colours and fonts, for the player."""

from base64 import b64encode
from collections.abc import Iterator
from itertools import product

from mazeviz.bundle import ASSETS
from mazeviz.scene.parts import LAND, UNREACHED_TINT, WATER, State
from mazeviz.session.records.storage import Data
from mazeviz.style.palette import MUDDY, palette
from mazeviz.style.theme import Colour, Theme, theme_for

_TINTED = {UNREACHED_TINT: State.UNSEEN, LAND: State.UNSEEN, WATER: State.WALL}
# These hold only Latin letters, and the browser has its own fonts for the rest. Each was made by
#   pyftsubset FONT.ttf --unicodes=20-7e,a0-ff,2013,2018-201d,2026,2212 --name-IDs=0,13,14
#     --no-hinting --layout-features= --flavor=woff
_FACES = {  # by file: the family, and its weight
    "NotoSans-Regular.subset.woff": ("sans", "normal"),
    "NotoSans-Bold.subset.woff": ("sans", "bold"),
    "NotoSansMono-Regular.subset.woff": ("mono", "normal"),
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


def cell_looks() -> dict[int, Data]:
    """Return what each place in the palette stands for."""
    return {mud + plain: _cell_look(plain, mud) for mud in (0, MUDDY) for plain in range(WATER + 1)}


def _cell_look(plain: int, mud: int) -> Data:
    return {
        "state": _TINTED.get(plain, State(min(plain, State.DONE))).name.lower(),
        "fill": f"cell{mud if plain == State.UNSEEN else plain}",
        "has_mud": bool(mud),
        "is_unreached": plain == UNREACHED_TINT,
    }


def font_faces() -> str:
    return "".join(
        f'@font-face {{ font-family: "mazeviz {family}"; font-weight: {weight}; '
        f"src: url(data:font/woff;base64,{b64encode((ASSETS / 'fonts' / file).read_bytes()).decode()}); }}\n"
        for file, (family, weight) in _FACES.items()
    )

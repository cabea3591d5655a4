"""Colours as symbols, and the roles that they usually have."""

import re

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.grids.block import Pixels
from mazeviz.formats.grids.symbols import Symbols
from mazeviz.formats.options import ENDS, Role
from mazeviz.words import Text

Rgb = tuple[int, int, int]

ALIKE = 48  # colours are one if no channel differs by more
_COLOUR = re.compile("#[0-9A-F]{6}")
_VIVID = 80
_HUES: dict[tuple[bool, ...], Role] = {(False, True, False): "start", (True, False, False): "goal"}


def spelt(colour: Rgb) -> str:
    return "#" + bytes(colour).hex().upper()


def colour_of(symbol: str) -> Rgb | None:
    return rgb(symbol) if _COLOUR.fullmatch(symbol) else None


def rgb(symbol: str) -> Rgb:
    red, green, blue = bytes.fromhex(symbol[1:])
    return red, green, blue


def brightness(colours: Pixels | Rgb) -> NDArray[np.int32]:
    """Return each colour's grey, as Pillow makes it."""
    red, green, blue = np.moveaxis(np.asarray(colours, np.int32), -1, 0)
    grey: NDArray[np.int32] = (19595 * red + 38470 * green + 7471 * blue + 2**15) >> 16
    return grey


def is_vivid(colours: Pixels | Rgb) -> NDArray[np.bool_]:
    vivid: NDArray[np.bool_] = np.ptp(colours, axis=-1) >= _VIVID
    return vivid


def _difference(first: Rgb, second: Rgb) -> int:
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


def nearest_colour(typed: str, symbols: Symbols) -> str:
    """Return the symbol for a colour such as `navy` or `#000080`. Raise ValueError if there is none."""
    colours = {symbol: colour for symbol in symbols.spellings if (colour := colour_of(symbol))}
    if not colours:
        raise ValueError(typed)
    from PIL.ImageColor import getrgb

    red, green, blue, *_ = getrgb(typed.strip())
    differences = {symbol: _difference(colour, (red, green, blue)) for symbol, colour in colours.items()}
    nearest = min(differences, key=differences.__getitem__)
    if differences[nearest] > 128:
        raise ValueError(typed)
    return nearest


def colour_symbols(cells: Pixels, is_exact: bool) -> Symbols:
    """Turn colours into symbols.

    Colours that are alike become the commonest of them. If it `is_exact`, dark and light stay apart.
    """
    red, green, blue = np.moveaxis((cells >> 5).astype(np.int16), -1, 0)
    bins = (brightness(cells) < 128) * np.int16(512) + (red << 6) + (green << 3) + blue
    examples = np.zeros((1024, 3), np.uint8)
    examples[bins] = cells
    counts = np.bincount(bins.ravel(), minlength=1024)

    def kind(colour: Rgb) -> object:
        return (brightness(colour) < 128, _hue(colour)) if is_exact else None

    leaders: dict[Rgb, object] = {}
    names = [""] * 1024
    for at in np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]:
        colour: Rgb = tuple(examples[at].tolist())
        own = kind(colour)
        alike = (each for each in leaders if _difference(each, colour) <= ALIKE and leaders[each] == own)
        leader = next(alike, colour)
        leaders[leader], names[at] = own, spelt(leader)
    return Symbols.of(names, bins)


def without_greys(symbols: Symbols, *ground: str) -> Symbols:
    """Replace greys.

    A thin line that was smoothed comes in many greys. Each becomes the nearest colour of the `ground`.
    """

    def nearest(symbol: str) -> str:
        colour = rgb(symbol)
        if is_vivid(colour):
            return symbol
        return min(ground, key=lambda each: _difference(rgb(each), colour))

    return Symbols.of(list(map(nearest, symbols.spellings)), symbols.codes)


def _hue(colour: Rgb) -> Role | None:
    """Return the end that a colour stands for. Green is for go, and red for stop."""
    return _HUES.get(tuple(channel >= 128 for channel in colour))


def colour_roles(
    symbols: Symbols, known: dict[str, Role], wall: str | None, notes: list[Text]
) -> dict[str, Role]:
    """Return roles for the colours that have none yet.

    Dark is wall, unless the drawing shows which colour is.
    """
    colours = {symbol: colour for symbol in symbols.counts if (colour := colour_of(symbol))}
    free = {symbol: colour for symbol, colour in colours.items() if symbol not in known}
    has_letters = len(colours) < len(symbols.counts)
    missing = [] if has_letters else [end for end in ENDS if end not in known.values()]
    ends = coloured_ends(free, symbols.counts, missing)
    notes += [Text("note.colour_end", colour=symbol, end=Text(f"end.{end}")) for symbol, end in ends.items()]

    ground = [symbol for symbol in colours if (known | ends).get(symbol) not in (*ENDS, "mud")]
    named = [symbol for symbol in ground if symbol in known]
    greys = {symbol: int(brightness(colours[symbol])) for symbol in ground}
    walls = {wall} if wall else {symbol for symbol in ground if greys[symbol] < 128}
    if len(ground) == 2 and named:  # naming one of two settles both
        walls = set(ground) if known[named[0]] == "floor" else set()
    elif len(ground) > 1 and len(walls) in (0, len(ground)) and not named:
        walls = {min(ground[:2], key=greys.__getitem__)}
        notes.append(Text("note.darker"))
    elif len(ground) > 2 and not wall and not named:
        notes.append(Text("note.many_colours", count=len(ground)))
    return {symbol: ends.get(symbol) or ("wall" if symbol in walls else "floor") for symbol in free}


def coloured_ends(colours: dict[str, Rgb], counts: dict[str, int], missing: list[Role]) -> dict[str, Role]:
    """Return vivid colours that one cell each has."""
    lone = [
        symbol
        for symbol, colour in colours.items()
        if counts[symbol] == 1 and (is_vivid(colour) or _hue(colour))
    ]
    ends: dict[str, Role] = {}
    for end in missing:
        fitting = [symbol for symbol in colours if _hue(colours[symbol]) == end]
        if len(fitting) == 1 and fitting[0] in lone:
            ends[fitting[0]] = end
    if len(lone) > 2:
        return ends if len(ends) == 2 else {}
    others = [symbol for symbol in lone if symbol not in ends]
    return ends | dict(zip(others, [end for end in missing if end not in ends.values()], strict=False))

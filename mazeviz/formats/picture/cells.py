"""The colour of each cell, for each way in which a picture may draw them."""

from typing import NamedTuple

import numpy as np

from mazeviz.drawings.maze import Mask, check_size
from mazeviz.formats.grids.block import Pixels
from mazeviz.formats.grids.ends import border_gaps
from mazeviz.formats.grids.geometry.rooms import with_posts
from mazeviz.formats.grids.symbols import Symbols
from mazeviz.formats.picture.colours import ALIKE, brightness, colour_symbols, is_vivid, without_greys
from mazeviz.formats.picture.lattice import Axis, Lattice

Box = tuple[slice, slice]


class Cells(NamedTuple):
    """The colour of each cell of a picture."""

    symbols: Symbols
    wall: str | None = None  # its colour, if the drawing shows that


def enlarged(pixels: Pixels, lattice: Lattice) -> Cells | None:
    return squares(pixels, lattice) if len(lattice[0].widths) == 1 else None


def squares(pixels: Pixels, lattice: Lattice) -> Cells:
    colours, _ = _inside_the_margin(pixels, lattice)
    symbols = colour_symbols(colours, is_exact=False)
    corner = symbols.spellings[symbols.codes[0, 0]]
    return Cells(symbols, corner if border_gaps(symbols.where([corner]), (2,)) else None)


def rooms(pixels: Pixels, lattice: Lattice) -> Cells | None:
    """Read a picture of rooms.

    Bands of wall and of rooms take turns. Nearly always, the walls are the thin ones.
    """
    if len(lattice[0].widths) == 1:
        return None
    colours, is_wide = _inside_the_margin(pixels, lattice)
    if all(side[0] and side[-1] for side in is_wide) and border_gaps(brightness(colours) < 128, (2,)):
        return _as_rooms(colours)
    return _as_rooms(_colours(pixels, *map(_framed, lattice, pixels.shape)))


def _as_rooms(colours: Pixels) -> Cells | None:
    """Read colours as rooms.

    The rooms are floor, but for a few marks, and some of the ways between them are walled up.
    """
    symbols = colour_symbols(colours, is_exact=False)
    codes = symbols.codes
    inside, between = codes[1::2, 1::2], np.concatenate([codes[2:-1:2, 1::2], codes[1::2, 2:-1:2]], axis=None)
    if not between.size:
        return None
    floor = np.bincount(inside.ravel()).argmax()
    wall = np.bincount(between[between != floor], minlength=1).argmax()
    others = inside[(inside != floor) & ~is_vivid(colours[1::2, 1::2])]
    if others.size > 0.05 * inside.size or floor not in between or wall == floor or wall not in between:
        return None
    wall_colour, floor_colour = symbols.spellings[wall], symbols.spellings[floor]
    return Cells(with_posts(without_greys(symbols, wall_colour, floor_colour), wall_colour), wall_colour)


def tiles(pixels: Pixels, lattice: Lattice) -> Cells | None:
    """Read the tiles between grid lines. The lines are no cells."""
    if len(lattice[0].widths) == 1:
        return None
    colours, is_wide = _inside_the_margin(pixels, lattice)
    colours = colours[np.ix_(*is_wide)]
    symbols = colour_symbols(colours, is_exact=False) if colours.size else None
    return Cells(symbols) if symbols and len(symbols.counts) > 1 else None


def walled_part(pixels: Pixels) -> Pixels | None:
    """Return what a margin surrounds, if that is a border with two gaps.

    The picture has a pixel for each cell.
    """
    dark = brightness(pixels) < 128
    if dark[0, 0] or not dark.any():
        return None
    crop = _bounds(dark)
    return pixels[crop] if border_gaps(dark[crop], (2,)) and not is_vivid(pixels).any() else None


def _framed(side: Axis, length: int) -> Axis:
    """Add the bands of a frame. A frame that touches the picture's edge shows no edge of its own there."""
    cuts, thin = side.cuts.tolist(), min(side.widths)
    first, last = side.is_wide[[0, -1]] if len(cuts) > 1 else (False, False)
    cuts = [max(0, cuts[0] - thin)] * int(first) + cuts + [min(length, cuts[-1] + thin)] * int(last)
    return Axis(np.array(cuts), (thin, max(side.widths)))


def _colours(pixels: Pixels, down: Axis, across: Axis) -> Pixels:
    """Return the middle one of nine samples from each band, unless its centre has a vivid dot."""
    check_size(*(int(side.is_wide.sum()) for side in (down, across)))

    def samples(side: Axis) -> list[np.ndarray]:
        return [(side.cuts[:-1] + share * np.diff(side.cuts)).astype(int) for share in (0.25, 0.5, 0.75)]

    nine = np.array([pixels[np.ix_(rows, cols)] for rows in samples(down) for cols in samples(across)])
    centre, middle = nine[4], np.sort(nine, axis=0)[4]
    colours: Pixels = np.where(is_vivid(centre)[..., None], centre, middle)
    return colours


def _inside_the_margin(pixels: Pixels, lattice: Lattice) -> tuple[Pixels, list[Mask]]:
    """Return the bands' colours, and for each side, which bands are wide."""
    sides = [side.extended(length) for side, length in zip(lattice, pixels.shape, strict=False)]
    colours = _colours(pixels, *sides)
    paper = pixels[0, 0]
    is_drawn = np.abs(colours.astype(np.int16) - paper).max(axis=-1) > ALIKE
    crop = np.s_[:, :]
    if brightness(paper) >= 128 and is_drawn.any():
        offcuts = [
            rest
            for side, length in zip(sides, pixels.shape, strict=False)
            for rest in (side.cuts[0], length - side.cuts[-1])
        ]
        crop = _without_blanks(is_drawn, is_even=np.ptp(offcuts) <= 2)
    return colours[crop], [side.is_wide[part] for side, part in zip(sides, crop, strict=True)]


def _without_blanks(is_drawn: Mask, is_even: bool) -> Box:
    """Return the part of a picture that is drawn on.

    With no border, the outermost cells may be blank too. An even margin then tells how many are.
    """
    rows, cols = bounds = _bounds(is_drawn)
    box = is_drawn[bounds]
    has_a_border = min(rim.mean() for rim in (box[0], box[-1], box[:, 0], box[:, -1])) > 0.6
    if has_a_border or not is_even:
        return bounds
    height, width = is_drawn.shape
    margin = min(rows.start, cols.start, height - rows.stop, width - cols.stop)
    return np.s_[margin : height - margin, margin : width - margin]


def _bounds(mask: Mask) -> Box:
    rows, cols = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]

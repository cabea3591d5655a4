"""Find the block of colours in a picture."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.drawings.maze import MAX_SIDE, Mask, MazeError, check_size
from mazeviz.formats.grids.block import Block, Excerpt, Pixels
from mazeviz.formats.options import Geometry, Options
from mazeviz.formats.picture.cells import Cells, enlarged, rooms, squares, tiles, walled_part
from mazeviz.formats.picture.colours import brightness, colour_symbols
from mazeviz.formats.picture.lattice import Lattice, edge_lengths, explains_most, lattices, of_given_cells
from mazeviz.words import Text

if TYPE_CHECKING:
    from PIL.Image import Image

_GEOMETRIES: tuple[Geometry, ...] = ("cells", "enlarged", "rooms", "table")
_FINDERS: dict[Geometry, Callable[[Pixels, Lattice], Cells | None]] = {
    "rooms": rooms,
    "table": tiles,
    "enlarged": enlarged,
}
_FEW_COLOURS = 16
_FAINTEST = 24  # of 255, the least by which a line differs from the paper
_SHOWN_SIDE = 1000
_SURELY_CELLS = 32  # pixels a side


class Bitmap(NamedTuple):
    """A picture that may show a maze."""

    image: "Image"

    @property
    def geometries(self) -> dict[Geometry, Text]:
        return {geometry: Text(f"geometry.picture.{geometry}") for geometry in _GEOMETRIES}

    def block(self, options: Options) -> Block:
        pixels = np.asarray(self.image)
        if options.geometry == "cells":
            return _of_pixels(pixels, [])
        block = _of_larger_cells(self.image, pixels, options)
        if not block and (figure := _without_captions(self.image)):
            block = _of_larger_cells(figure, np.asarray(figure), options)
        if block:
            return block
        if options.geometry == "enlarged":
            raise MazeError("read.needs_cell")
        return _of_pixels(
            pixels, [] if _has_fine_detail(_is_light(self.image)) else [Text("note.no_cells_found")]
        )

    def excerpt(self, line: int) -> Excerpt:
        return np.asarray(self.image.reduce(ceil(max(self.image.size) / _SHOWN_SIDE)))


def _is_light(image: "Image") -> Mask:
    grey = np.asarray(image.convert("L"))
    is_light: Mask = grey > (int(grey.min()) + int(grey.max())) / 2
    return is_light


def _without_captions(image: "Image") -> "Image | None":
    """Return the picture's largest part, if blank strips set it apart from smaller ones, such as a title."""
    if _has_fine_detail(_is_light(image)):
        return None
    grey = np.asarray(image.convert("L"), np.int16)
    is_drawn = np.abs(grey - grey[0, 0]) > _FAINTEST
    top, bottom = _longest_run(is_drawn.any(axis=1))
    left, right = _longest_run(is_drawn[top:bottom].any(axis=0))
    inside, in_all = is_drawn[top:bottom, left:right].sum(), is_drawn.sum()
    return image.crop((left, top, right, bottom)) if 0.6 * in_all < inside < in_all else None


def _longest_run(line: Mask) -> tuple[int, int]:
    runs = np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2).tolist()
    begin, end = max(runs, key=lambda run: run[1] - run[0], default=(0, 0))
    return begin, end


def _lattices_in(image: "Image") -> Iterator[Lattice]:
    """Give the lattices that fit a picture.

    Of a few colours, each has edges. Among many, only those between light and dark can be trusted.
    """
    colours = image.getcolors(_FEW_COLOURS)
    is_plain = colours is not None and sum(count > 1 for count, _ in colours) <= 2
    if colours:
        yield from lattices(edge_lengths(np.asarray(image.convert("L"))), is_plain)
    if not is_plain:
        yield from lattices(edge_lengths(_is_light(image)), is_plain)


def _of_larger_cells(image: "Image", pixels: Pixels, options: Options) -> Block | None:
    """Read a picture whose cells are several pixels wide.

    A `--cell` that agrees with the picture's own lines keeps them. Any other makes plain squares.
    """
    for lattice in _lattices_in(image):
        cell = round(lattice[1].period)
        for geometry, cells_in in _FINDERS.items():
            is_wanted = cell == options.cell if options.cell else options.allows(geometry)
            if is_wanted and (cells := cells_in(pixels, lattice)):
                return _block(cells, geometry, cell, is_guessed=not options.cell)
    if options.cell:
        if options.cell > min(image.size):
            raise MazeError("read.cell_too_large", cell=options.cell, width=image.width, height=image.height)
        check_size(image.height // options.cell, image.width // options.cell)
        return _of_squares(pixels, edge_lengths(_is_light(image)), options.cell)
    part = walled_part(pixels) if options.allows("enlarged") and max(image.size) <= MAX_SIDE else None
    if part is None:
        return None
    return _block(Cells(colour_symbols(part, is_exact=True)), "enlarged", 1, is_guessed=True)


def _of_squares(pixels: Pixels, lengths: list[NDArray[np.intp]], cell: int) -> Block:
    lattice = of_given_cells(lengths, cell)
    block = _block(squares(pixels, lattice), "enlarged", cell, is_guessed=False)
    if not all(
        explains_most(side.extended(len(edges)), edges) for side, edges in zip(lattice, lengths, strict=True)
    ):
        block.notes.append(Text("note.cell_misfit", cell=cell))
    return block


def _block(cells: Cells, geometry: Geometry, cell: int, is_guessed: bool) -> Block:
    rows, cols = cells.symbols.codes.shape
    check_size(rows, cols)
    notes = []
    if geometry == "rooms":
        notes.append(Text("note.rooms", rows=rows // 2, cols=cols // 2))
    elif is_guessed:
        notes.append(Text("note.picture_cells", rows=rows, cols=cols, cell=cell))
    return Block("picture", cells.symbols, geometry, (cell, cell), wall=cells.wall, notes=notes)


def _of_pixels(pixels: Pixels, notes: list[Text]) -> Block:
    rows, cols, _ = pixels.shape
    if max(rows, cols) > MAX_SIDE:
        raise MazeError("read.too_many_pixels", rows=rows, cols=cols, limit=MAX_SIDE)
    grey = brightness(pixels)
    if np.count_nonzero((grey > 96) & (grey < 160)) > 2:
        notes.append(Text("note.grey"))
    return Block("picture", colour_symbols(pixels, is_exact=True), notes=notes)


def _has_fine_detail(shades: Mask) -> bool:
    """Tell whether walls and passages are one pixel wide, as they are where a pixel is a cell."""
    middles = [
        lines[1:-1][(lines[1:-1] != lines[:-2]) & (lines[1:-1] != lines[2:])] for lines in (shades, shades.T)
    ]
    thin = np.concatenate(middles)
    is_two_toned = thin.size > 0 and thin.min() != thin.max()
    return max(shades.shape) <= _SURELY_CELLS or (is_two_toned and thin.size > shades.size / 50)

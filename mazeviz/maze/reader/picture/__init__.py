"""Find the block of colours in a picture."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.model import MAX_SIDE, MazeError, check_size
from mazeviz.maze.reader.block import Block, Pixels
from mazeviz.maze.reader.options import Geometry, Options
from mazeviz.maze.reader.picture.cells import Cells, enlarged, rooms, tiles, walled_part
from mazeviz.maze.reader.picture.colours import brightness, colour_legend, colour_symbols
from mazeviz.maze.reader.picture.decode import decoded, may_be_a_picture
from mazeviz.maze.reader.picture.lattice import Lattice, edge_lengths, lattices, of_given_cells
from mazeviz.words import Text

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["may_be_a_picture", "picture_block"]

_GEOMETRIES: dict[Geometry, Callable[[Pixels, Lattice], Cells | None]] = {
    "rooms": rooms,
    "table": tiles,
    "enlarged": enlarged,
}
_FEW_COLOURS = 16
_SHOWN_SIDE = 800
_SURELY_CELLS = 32  # pixels a side


def picture_block(data: bytes, options: Options) -> Block | None:
    """None if it is no picture. With `--start` or `--goal` but no `--cell`, a pixel is a cell."""
    image = decoded(data)
    if image is None:
        return None
    pixels = np.asarray(image)
    shades, is_plain = _shades(image)
    block = None if options.geometry == "cells" else _of_larger_cells(pixels, shades, is_plain, options)
    if block is None and options.geometry not in (None, "cells"):
        raise MazeError("read.not_drawn_so", geometry=Text(f"geometry.picture.{options.geometry}"))
    if block is None or (not options.geometry and (options.start or options.goal)):
        doubt = Text("note.may_be_enlarged", cell=block.cell) if block else None
        if block is None and not options.geometry and not _has_fine_detail(shades):
            doubt = Text("note.no_cells_found")
        block = _of_pixels(pixels, [doubt] if doubt else [])
    image.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    block.source, block.geometries = np.asarray(image), ("cells", "enlarged", "rooms", "table")
    return block


def _shades(image: "Image") -> tuple[NDArray[np.uint8], bool]:
    """What the edges are found in, and whether it is plain: two colours, but for single pixels."""
    grey, colours = np.asarray(image.convert("L")), image.getcolors(_FEW_COLOURS)
    if colours:
        return grey, sum(count > 1 for count, _ in colours) <= 2
    return (grey > (int(grey.min()) + int(grey.max())) / 2).view(np.uint8), False


def _of_larger_cells(
    pixels: Pixels, shades: NDArray[np.uint8], is_plain: bool, options: Options
) -> Block | None:
    """A `--cell` that agrees with the picture's own lines keeps them. Any other makes plain squares."""
    lengths = edge_lengths(shades)
    for lattice in lattices(lengths, is_plain):
        cell = round(lattice[1].period)
        for geometry, cells_in in _GEOMETRIES.items():
            is_wanted = cell == options.cell if options.cell else options.allows(geometry)
            if is_wanted and (cells := cells_in(pixels, lattice)):
                return _block(cells, geometry, cell, is_guessed=not options.cell)
    if options.cell:
        check_size(*(length // options.cell for length in shades.shape))
        lattice = of_given_cells(lengths, options.cell)
        cells = enlarged(pixels, lattice)
        return cells and _block(cells, "enlarged", options.cell, is_guessed=False)
    if (
        options.allows("enlarged")
        and max(shades.shape) <= MAX_SIDE
        and (part := walled_part(pixels)) is not None
    ):
        return _block(Cells(colour_symbols(part, is_exact=True)), "enlarged", 1, is_guessed=True)
    return None


def _block(cells: Cells, geometry: Geometry, cell: int, is_guessed: bool) -> Block:
    rows, cols = cells.symbols.codes.shape
    check_size(rows, cols)
    notes = []
    if geometry == "rooms":
        notes.append(Text("note.rooms", rows=rows // 2, cols=cols // 2))
    elif is_guessed:
        notes.append(Text("note.picture_cells", rows=rows, cols=cols, cell=cell))
    legend = colour_legend(cells.symbols, notes, cells.wall)
    return Block("picture", cells.symbols, geometry, cell, legend=legend, notes=notes)


def _of_pixels(pixels: Pixels, notes: list[Text]) -> Block:
    rows, cols, _ = pixels.shape
    if max(rows, cols) > MAX_SIDE:
        raise MazeError("read.too_many_pixels", rows=rows, cols=cols, limit=MAX_SIDE)
    grey = brightness(pixels)
    if np.count_nonzero((grey > 96) & (grey < 160)) > 2:
        notes.append(Text("note.grey"))
    symbols = colour_symbols(pixels, is_exact=True)
    return Block("picture", symbols, legend=colour_legend(symbols, notes), notes=notes)


def _has_fine_detail(shades: NDArray[np.uint8]) -> bool:
    """Walls and passages that are one pixel wide, as they are where a pixel is a cell."""
    middles = [
        lines[1:-1][(lines[1:-1] != lines[:-2]) & (lines[1:-1] != lines[2:])] for lines in (shades, shades.T)
    ]
    thin = np.concatenate(middles)
    is_two_toned = thin.size > 0 and thin.min() != thin.max()
    return max(shades.shape) <= _SURELY_CELLS or (is_two_toned and thin.size > shades.size / 50)

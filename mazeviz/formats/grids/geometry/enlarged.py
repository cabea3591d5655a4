"""Cells that are several characters wide, such as `██`, and perhaps several lines high."""

from dataclasses import replace

import numpy as np

from mazeviz.formats.grids.block import Block
from mazeviz.formats.grids.symbols import Codes, one_for_each
from mazeviz.formats.options import Options
from mazeviz.words import Text

_LEAST_EDGES = 8  # fewer may all fall on even columns by chance


def without_enlargement(block: Block, options: Options) -> Block | None:
    if not options.allows("enlarged"):
        return None
    symbols = block.symbols
    ground = list(symbols.counts)[:2]
    codes = np.where(symbols.where(ground), symbols.codes, np.int16(-1))
    down, across = _period(codes.T), _period(codes)
    if options.geometry:
        across = options.cell or max(2, across)
    elif across < 2 or not _is_drawn_for_the_eye(block, codes):
        return None
    is_repeated = down <= across and np.array_equal(symbols.codes[::down].repeat(down, 0), symbols.codes)
    if not is_repeated and (down > across or sum(_edges(codes.T)) < _LEAST_EDGES):
        down = 1
    rows, cols = (
        np.arange(0, length, step) for length, step in zip(codes.shape, (down, across), strict=True)
    )
    return replace(
        block,
        symbols=one_for_each(symbols, (rows, rows), (cols, cols), ground),
        geometry="enlarged",
        lines=block.lines[::down],
        period=(down, across),
        notes=[*block.notes, Text("note.enlarged", down=down, across=across)],
    )


def _edges(codes: Codes) -> list[int]:
    """Count, between each column and the next, the rows in which wall meets floor."""
    left, right = codes[:, :-1], codes[:, 1:]
    columns: list[int] = np.count_nonzero((left != right) & (left >= 0) & (right >= 0), axis=0).tolist()
    return columns


def _period(codes: Codes) -> int:
    return max(1, int(np.gcd.reduce(np.flatnonzero(_edges(codes)) + 1)))


def _is_drawn_for_the_eye(block: Block, codes: Codes) -> bool:
    """Tell whether wide cells are a picture for people.

    A judge's input may have wide corridors too. It has numbers around it, or no spaces and no border.
    """
    around, symbols = block.around, block.symbols.spellings
    if around.before or around.after or around.labelled or sum(_edges(codes)) < _LEAST_EDGES:
        return False
    has_a_border = np.mean(np.concatenate([codes[0], codes[-1], *codes.T[[0, -1]]]) == codes[0, 0]) > 0.85
    return " " in symbols or not "".join(symbols).isascii() or bool(has_a_border and "0" not in symbols)

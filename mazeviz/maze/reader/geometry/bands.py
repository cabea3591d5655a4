"""Make one cell of each rectangle of characters."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.reader.symbols import Symbols


class Bands(NamedTuple):
    """How one side is divided."""

    starts: NDArray[np.intp]
    middles: NDArray[np.intp]


def one_for_each(symbols: Symbols, rows: Bands, cols: Bands, ground: Iterable[str]) -> Symbols:
    """A cell has the symbol in its middle, unless it holds a mark: any symbol that is not of the `ground`."""
    marks = np.where(symbols.where(ground), np.int16(-1), symbols.codes)
    marks = np.maximum.reduceat(np.maximum.reduceat(marks, rows.starts), cols.starts, axis=1)
    middles = symbols.codes[np.ix_(rows.middles, cols.middles)]
    return Symbols.of(symbols.written, np.where(marks >= 0, marks, middles))

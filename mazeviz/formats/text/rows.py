"""The rows of text that hold a grid, and the symbols in them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import count

import numpy as np

from mazeviz.drawings.maze import MAX_SIDE, MazeError, check_size
from mazeviz.formats.grids.block import Around, Block, Row
from mazeviz.formats.grids.symbols import Symbols

# More lines than this cannot be one maze and the words around it.
MAX_LINES = 3 * MAX_SIDE
_MAX_SYMBOLS = 4096


def block_of(
    form: str, rows: list[Row], around: Around, split: Callable[[str], Sequence[str]] = str
) -> Block:
    """Make a block from rows.

    The width is that of most rows, so that an odd first row is the one that gets the blame.
    """
    ((width, _),) = Counter(len(split(row.text)) for row in rows[:5]).most_common(1)
    check_size(len(rows), width)
    codes = np.empty((len(rows), width), np.int16)
    code_of: dict[str, int] = defaultdict(count().__next__)
    for at, row in enumerate(rows):
        cells = split(row.text)
        if len(cells) != width:
            raise MazeError("read.ragged", line=row.line, found=len(cells), width=width)
        codes[at] = np.fromiter(map(code_of.__getitem__, cells), np.int16, width)
        if len(code_of) > _MAX_SYMBOLS:
            raise MazeError("read.no_maze")
    symbols = Symbols.of([cell.strip() or cell[:1] for cell in code_of], codes)
    return Block(form, symbols, lines=[row.line for row in rows], around=around, gaps=("", "\n"))


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def numbered_lines(text: str, first: int = 1) -> list[Row]:
    """Return the lines with their numbers, and refuse too many. Empty lines at the end count as one."""
    body = text.rstrip("\n")
    if body.count("\n") > MAX_LINES:
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    return [Row(line, content) for line, content in enumerate(text[: len(body) + 1].split("\n"), first)]

"""The corners of rooms. In a block of rooms, they are the cells whose row and column are both even."""

import numpy as np

from mazeviz.maze.reader.symbols import Symbols


def with_posts(rooms: Symbols, wall: str) -> Symbols:
    """A post stands wherever a wall ends, drawn or not. Otherwise a path would cut round that end."""
    walls = np.pad(rooms.where([wall]), 1)
    ends_here = walls[:-2, 1:-1] | walls[2:, 1:-1] | walls[1:-1, :-2] | walls[1:-1, 2:]
    codes = rooms.codes.copy()
    codes[::2, ::2][ends_here[::2, ::2]] = rooms.spellings.index(wall)
    return Symbols.of(rooms.written, codes)

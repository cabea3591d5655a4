"""Rooms in which a line of text has both a row of rooms and, as underscores, the walls below them."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.geometry.posts import with_posts
from mazeviz.maze.reader.geometry.rooms import LINES, check_rooms, note_on_rooms
from mazeviz.maze.reader.options import Options
from mazeviz.maze.reader.symbols import Symbols


class Underscored(NamedTuple):
    across: int  # characters inside a room

    def text(self, cells: list[list[str]]) -> str:
        check_rooms(cells)
        beside = [[" "] * len(cells[0]), *cells[1::2]]
        return "\n".join(map(self._line, beside, cells[::2]))

    def _line(self, beside: list[str], below: list[str]) -> str:
        bars = ["|" if cell == LINES else " " for cell in beside[::2]]
        floors = [("_" if cell == LINES else " ") * self.across for cell in below[1::2]]
        return "".join(bar + floor for bar, floor in zip(bars, [*floors, ""], strict=True))


def is_underscored(rows: list[str]) -> bool:
    return set("".join(rows)) == set("_| ") and "|" not in rows[0]


def as_underscored_rooms(block: Block, options: Options) -> Block | None:
    symbols = block.symbols
    bars, floors = symbols.where("|"), symbols.where("_")
    if not options.allows("rooms") or set(symbols.spellings) != set("_| ") or bars[0].any():
        return None
    columns = np.flatnonzero(bars.any(axis=0))
    step = int(np.gcd.reduce(np.diff(columns)))
    floor_ends = np.flatnonzero((floors[:, :-1] & ~floors[:, 1:]).any(axis=0)) + 1
    finer = int(np.gcd.reduce([step, *(floor_ends - columns[0])]))  # where a whole column has no bar
    step = finer if finer > 1 else step
    if step < 2:
        return None
    posts = np.arange(columns[0], columns[-1] + 1, step)
    walls = np.zeros((2 * len(bars) - 1, 2 * len(posts) - 1), np.int16)
    walls[1::2, ::2] = bars[1:, posts]
    walls[::2, 1::2] = floors[:, posts[:-1] + 1]
    cells = with_posts(Symbols.of([" ", LINES], walls), LINES)
    lines = [block.lines[(row + 1) // 2] for row in range(len(walls))]
    notation, notes = Underscored(step - 1), note_on_rooms(block, cells)
    return replace(
        block, symbols=cells, geometry="rooms", lines=lines, notation=notation, wall=LINES, notes=notes
    )

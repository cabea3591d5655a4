"""Walls as lines between rooms, in `+--+` or box characters. Each wall, post and room becomes a cell."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from mazeviz.maze.model import Mask, MazeError
from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.geometry.bands import Bands, one_for_each
from mazeviz.maze.reader.geometry.posts import with_posts
from mazeviz.maze.reader.geometry.strokes import DOWN, LEFT, LEVEL, RIGHT, UP, UPRIGHT, arms, box_character
from mazeviz.maze.reader.options import Options
from mazeviz.maze.reader.symbols import Symbols
from mazeviz.words import Text

LINES = "+"  # the one symbol that stands for them all
_SIDES = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1)}


class Rooms(NamedTuple):
    down: int  # lines inside a room
    across: int
    post: str  # empty for box characters

    def text(self, cells: list[list[str]]) -> str:
        check_rooms(cells)
        return "\n".join(line for row in range(len(cells)) for line in self._lines(cells, row))

    def _lines(self, cells: list[list[str]], row: int) -> Iterator[str]:
        for line in range(self.down if row % 2 else 1):
            yield "".join(self._drawn(cells, row, col, line == 0) for col in range(len(cells[row])))

    def _drawn(self, cells: list[list[str]], row: int, col: int, shows_marks: bool) -> str:
        width = self.across if col % 2 else 1
        if cells[row][col] != LINES:
            return (cells[row][col] if shows_marks else "").center(width)
        match row % 2, col % 2:
            case 0, 0:
                return self.post or box_character(_arms_at(cells, row, col))
            case 0, 1:
                return ("-" if self.post else "─") * width
            case 1, 0:
                return "|" if self.post else "│"
        return "#" * width  # a room that is solid wall


def check_rooms(cells: list[list[str]]) -> None:
    rows, cols = len(cells), len(cells[0])
    corners = product(range(0, rows, 2), range(0, cols, 2))
    lacks_a_post = any(cells[row][col] != LINES and _arms_at(cells, row, col) for row, col in corners)
    if rows % 2 == 0 or cols % 2 == 0 or min(rows, cols) == 1 or lacks_a_post:
        raise MazeError("write.not_rooms")


def _arms_at(cells: list[list[str]], row: int, col: int) -> int:
    def is_wall(row: int, col: int) -> bool:
        return 0 <= row < len(cells) and 0 <= col < len(cells[row]) and cells[row][col] == LINES

    return sum(arm for arm, (down, across) in _SIDES.items() if is_wall(row + down, col + across))


def as_rooms(block: Block, options: Options) -> Block | None:
    symbols = block.symbols
    strokes = [symbol for symbol in symbols.spellings if arms(symbol)]
    is_a_size = [numbers.values for numbers in block.around.before[:1]] == [list(symbols.codes.shape)]
    if not options.allows("rooms") or not strokes or is_a_size:
        return None
    rows = _lines_in(symbols.where(symbol for symbol in strokes if arms(symbol) != UPRIGHT))
    cols = _lines_in(symbols.where(symbol for symbol in strokes if arms(symbol) != LEVEL).T)
    if not (rows and cols and _has_a_frame(symbols.where(strokes), rows, cols)):
        return None
    if len(rows) == len(cols) == 2 and not options.geometry:  # a frame around a grid, not one room
        return None

    post = symbols.spellings[np.bincount(symbols.codes[np.ix_(rows, cols)].ravel()).argmax()]
    is_boxed = not "".join(strokes).isascii()
    drawn = {*strokes, post} - {" "}
    merged = Symbols.of([LINES if symbol in drawn else symbol for symbol in symbols.spellings], symbols.codes)
    row_bands = _bands(rows)
    cells = with_posts(one_for_each(merged, row_bands, _bands(cols), [LINES, " "]), LINES)
    return replace(
        block,
        symbols=cells,
        geometry="rooms",
        lines=[block.lines[row] for row in row_bands.middles],
        notation=Rooms(rows.step - 1, cols.step - 1, "" if is_boxed else post),
        wall=LINES,
        notes=note_on_rooms(block, cells),
    )


def note_on_rooms(block: Block, cells: Symbols) -> list[Text]:
    """With the block's own notes, but for those on its margins, which are no cells now."""
    rows, cols = cells.codes.shape
    others = [note for note in block.notes if not note.key.startswith("note.margin")]
    return [*others, Text("note.rooms", rows=rows // 2, cols=cols // 2)]


def _lines_in(is_stroke: Mask) -> range:
    """Evenly spaced, with room between them. A line that has no wall at all is among them."""
    found = np.flatnonzero(is_stroke.any(axis=1))
    step = int(np.gcd.reduce(np.diff(found)))
    return range(found[0], found[-1] + 1, step) if step > 1 else range(0)


def _has_a_frame(is_stroke: Mask, rows: range, cols: range) -> bool:
    inside = is_stroke[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    return bool(np.concatenate([inside[0], inside[-1], inside[:, 0], inside[:, -1]]).mean() > 0.3)


def _bands(lines: range) -> Bands:
    """Lines and rooms by turns. The outermost take in what is beyond them, such as an S at the entrance."""
    starts = np.array([start for line in lines for start in (line, line + 1)][:-1])
    middles = starts + np.arange(len(starts)) % 2 * ((lines.step - 1) // 2)
    starts[0] = 0
    return Bands(starts, middles)

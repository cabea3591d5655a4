"""Walls as lines between rooms, in `+--+` or box characters. Each wall, post and room becomes a cell."""

import unicodedata
from dataclasses import replace
from functools import cache

import numpy as np

from mazeviz.drawings.maze import Mask, MazeError
from mazeviz.formats.grids.block import Block
from mazeviz.formats.grids.symbols import Bands, Symbols, one_for_each
from mazeviz.formats.options import Options
from mazeviz.words import Text

LINES = "+"  # the one symbol that stands for them all
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
UPRIGHT, LEVEL = UP | DOWN, LEFT | RIGHT
BOX_CHARACTERS = "".join(map(chr, range(0x2500, 0x2580)))

_TYPED = {"-": LEVEL, "=": LEVEL, "|": UPRIGHT, "+": UPRIGHT | LEVEL}
_WORDS = {"UP": UP, "DOWN": DOWN, "LEFT": LEFT, "RIGHT": RIGHT, "VERTICAL": UPRIGHT, "HORIZONTAL": LEVEL}


@cache
def arms(symbol: str) -> int:
    """Return the directions in which lines leave its middle. A box character's name in Unicode tells them."""
    if len(symbol) == 1 and symbol in BOX_CHARACTERS:
        return sum(_WORDS.get(word, 0) for word in set(unicodedata.name(symbol).split()))
    return _TYPED.get(symbol, 0)


def with_posts(rooms: Symbols, wall: str) -> Symbols:
    """Add the posts.

    A post stands wherever a wall ends, drawn or not. Otherwise a path would cut round that end.
    """
    if wall not in rooms.spellings:  # other symbols hide every line
        raise MazeError("read.no_maze")
    walls = np.pad(rooms.where([wall]), 1)
    ends_here = walls[:-2, 1:-1] | walls[2:, 1:-1] | walls[1:-1, :-2] | walls[1:-1, 2:]
    codes = rooms.codes.copy()
    codes[::2, ::2][ends_here[::2, ::2]] = rooms.spellings.index(wall)
    return Symbols.of(rooms.written, codes)


def as_rooms(block: Block, options: Options) -> Block | None:
    symbols = block.symbols
    strokes = [symbol for symbol in symbols.spellings if arms(symbol)]
    is_a_size = [numbers.values for numbers in block.around.before[:1]] == [list(symbols.codes.shape)]
    are_cells = any(map(arms, options.wall or ""))  # to name a line as the wall says that it is a cell
    if not options.allows("rooms") or not strokes or is_a_size or are_cells:
        return None
    rows = _lines_in(symbols.where(symbol for symbol in strokes if arms(symbol) != UPRIGHT))
    cols = _lines_in(symbols.where(symbol for symbol in strokes if arms(symbol) != LEVEL).T)
    if not (rows and cols and _has_a_frame(symbols.where(strokes), rows, cols)):
        return None
    if len(rows) == len(cols) == 2 and not options.geometry:  # a frame around a grid, not one room
        return None

    post = symbols.spellings[np.bincount(symbols.codes[np.ix_(rows, cols)].ravel()).argmax()]
    drawn = {*strokes, post} - {" "}
    merged = Symbols.of([LINES if symbol in drawn else symbol for symbol in symbols.spellings], symbols.codes)
    row_bands = _bands(rows)
    cells = with_posts(one_for_each(merged, row_bands, _bands(cols), [LINES, " "]), LINES)
    return replace(
        block,
        symbols=cells,
        geometry="rooms",
        lines=[block.lines[row] for row in row_bands[1]],
        period=(rows.step, cols.step),
        wall=LINES,
        notes=note_on_rooms(block, cells),
    )


def note_on_rooms(block: Block, cells: Symbols) -> list[Text]:
    """Return the notes of a drawing of rooms.

    Those on its margins are left out, since they are no cells now.
    """
    rows, cols = cells.codes.shape
    others = [note for note in block.notes if not note.key.startswith("note.margin")]
    return [*others, Text("note.rooms", rows=rows // 2, cols=cols // 2)]


def _lines_in(is_stroke: Mask) -> range:
    """Return where the lines are. They are evenly spaced, and one may have no wall at all."""
    found = np.flatnonzero(is_stroke.any(axis=1))
    step = int(np.gcd.reduce(np.diff(found)))
    return range(found[0], found[-1] + 1, step) if step > 1 else range(0)


def _has_a_frame(is_stroke: Mask, rows: range, cols: range) -> bool:
    inside = is_stroke[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    return bool(np.concatenate([inside[0], inside[-1], inside[:, 0], inside[:, -1]]).mean() > 0.3)


def _bands(lines: range) -> Bands:
    """Divide a side into lines and rooms, by turns.

    The outermost take in what is beyond them, such as an S.
    """
    starts = np.array([start for line in lines for start in (line, line + 1)][:-1])
    middles = starts + np.arange(len(starts)) % 2 * ((lines.step - 1) // 2)
    starts[0] = 0
    return starts, middles


def as_underscored_rooms(block: Block, options: Options) -> Block | None:
    symbols = block.symbols
    bars, floors = symbols.where("|"), symbols.where("_")
    if not options.allows("rooms") or set(symbols.spellings) != set("_| ") or bars[0].any() or options.wall:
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
    notes = note_on_rooms(block, cells)
    return replace(
        block, symbols=cells, geometry="rooms", lines=lines, period=(1, step), wall=LINES, notes=notes
    )

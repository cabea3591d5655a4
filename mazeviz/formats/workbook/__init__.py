"""A maze in a sheet: its values, read as a table is, or the colours of its cells."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from mazeviz.drawings.maze import Cell, MazeError, check_size
from mazeviz.formats.grids.block import EXCERPT_LINES, EXCERPT_WIDTH, Around, Block, Excerpt
from mazeviz.formats.grids.symbols import Symbols
from mazeviz.formats.options import ENDS, Geometry, Options, Role
from mazeviz.formats.picture.colours import coloured_ends, rgb
from mazeviz.formats.text import PlainText
from mazeviz.formats.text.prose import MEANINGS, read_legend_and_ends
from mazeviz.words import Text

_GEOMETRIES: tuple[Geometry, ...] = ("cells", "numbered", "fill")
WHITE = "#FFFFFF"
FEWEST_CELLS = 3


@dataclass
class Spreadsheet:
    """The values, colours and words of one sheet."""

    values: dict[Cell, str] = field(default_factory=dict)
    fills: dict[Cell, str] = field(default_factory=dict)  # white is a cell that has only a border
    words: dict[Cell, str] = field(default_factory=dict)  # titles and remarks, which are no cells
    legend: dict[str, tuple[Role, int]] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)

    @property
    def geometries(self) -> dict[Geometry, Text]:
        return {geometry: Text(f"geometry.{geometry}") for geometry in _GEOMETRIES}

    def excerpt(self, line: int) -> Excerpt:
        cells = self.fills | self.values | self.words
        rows, cols = bounds(list(cells))
        return {r + 1: [cells.get((r, c), " ") for c in cols[:EXCERPT_WIDTH]] for r in rows[:EXCERPT_LINES]}

    def block(self, options: Options) -> Block:
        only_filled = sum(fill != WHITE and cell not in self.values for cell, fill in self.fills.items())
        is_by_fill = options.geometry == "fill" or (not options.geometry and only_filled > len(self.values))
        marks = {cell: value for cell, value in self.values.items() if value.isalpha()}
        cells = self.fills | marks if is_by_fill else self.values
        if len(cells) < FEWEST_CELLS or (is_by_fill and not self.fills):
            raise MazeError("read.empty_sheet")
        rows, cols = bounds(list(cells))
        check_size(len(rows), len(cols))
        if inside := [cell for cell in self.words if cell[0] in rows and cell[1] in cols]:
            raise MazeError("read.words_inside", cell=_range_name(*bounds(inside[:1])).partition(":")[0])
        block = self._by_fill(cells, rows, cols) if is_by_fill else self._by_values(rows, cols, options)
        block.around.legend |= self.legend
        if is_by_fill or " " in block.symbols.counts:
            block.notes.append(Text("note.sheet_range", cells=_range_name(rows, cols)))
        return replace(block, form="workbook", gaps=None, notes=block.notes + self.notes)

    def _by_values(self, rows: range, cols: range, options: Options) -> Block:
        """Read the sheet by its values. Among numbers, a start and a goal are often shown by colour alone."""
        has_letters = any(map(str.isalpha, set(self.values.values())))
        fills = {cell: fill for cell, fill in self.fills.items() if cell in self.values and not has_letters}
        counts = Counter(fills.values())
        ends = coloured_ends({colour: rgb(colour) for colour in counts}, counts, list(ENDS))
        values = self.values | {cell: ends[fill][0].upper() for cell, fill in fills.items() if fill in ends}
        table = ("\t".join(values.get((row, col), "") for col in cols) for row in rows)
        block = PlainText("\n" * rows.start + "\n".join([*table, *self.words.values()])).block(options)
        for fill, end in ends.items():
            block.notes.append(Text("note.colour_end", colour=fill, end=Text(f"end.{end}")))
        return block

    def _by_fill(self, cells: dict[Cell, str], rows: range, cols: range) -> Block:
        table = [[cells.get((row, col), WHITE) for col in cols] for row in rows]
        written, codes = np.unique(table, return_inverse=True)
        symbols = Symbols.of(written.tolist(), codes.reshape(len(rows), len(cols)).astype(np.int16))
        around = Around(prose={row + 1: words for (row, _), words in self.words.items()})
        read_legend_and_ends(around)
        return Block("workbook", symbols, "fill", lines=[row + 1 for row in rows], around=around)

    def set_the_legend_aside(self) -> None:
        """Take the legend out of the cells.

        A cell beside a word is a sample in the legend, unless it touches the maze.
        """
        near_words = {(row, col + side) for row, col in self.words for side in (-1, 0, 1)}
        rest = list((self.fills | self.values).keys() - near_words)
        rows, cols = bounds(rest, margin=1) if rest else (range(0), range(0))
        outside = {(row, col) for row, col in near_words if not (row in rows and col in cols)}
        for (row, col), word in list(self.words.items()):
            role, own_fill = _role_called(word), self.fills.pop((row, col), None)
            beside = [cell for cell in ((row, col - 1), (row, col + 1)) if cell in outside]
            samples = list(filter(None, map(self._take_out, beside)))
            is_apart = (row, col) in outside
            is_listed = samples or (row - 1, col) in self.words or (row + 1, col) in self.words
            sample = samples[0] if samples else own_fill if is_apart else None
            if role in ENDS and not (is_listed and is_apart):  # the word `Start` marks its own cell
                self.values[row, col] = str(role)[0].upper()
                del self.words[row, col]
            elif role and sample:
                self.legend[sample] = role, row + 1

    def _take_out(self, cell: Cell) -> str | None:
        value, fill = self.values.pop(cell, None), self.fills.pop(cell, None)
        return value or fill


def _role_called(word: str) -> Role | None:
    roles = (role for role, words in MEANINGS.items() if re.fullmatch(f"(?i)(?:= ?)?(?:{words})s?", word))
    return next(roles, None)


def bounds(cells: list[Cell], margin: int = 0) -> tuple[range, range]:
    (top, left), (bottom, right) = np.min(cells, axis=0).tolist(), np.max(cells, axis=0).tolist()
    return range(top - margin, bottom + 1 + margin), range(left - margin, right + 1 + margin)


def _range_name(rows: range, cols: range) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(cols[0] + 1)}{rows[0] + 1}:{get_column_letter(cols[-1] + 1)}{rows[-1] + 1}"

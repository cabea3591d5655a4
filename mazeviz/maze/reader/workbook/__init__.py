"""Find the block in a spreadsheet: its values, read as a table is, or the colours that fill its cells."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.jobs import Job
from mazeviz.maze.model import Cell, MazeError, check_size
from mazeviz.maze.reader.block import EXCERPT_LINES, EXCERPT_WIDTH, Block, Excerpt
from mazeviz.maze.reader.options import ENDS, Geometry, Options
from mazeviz.maze.reader.picture.colours import coloured_ends, rgb
from mazeviz.maze.reader.symbols import Symbols
from mazeviz.maze.reader.text import PlainText, tidy
from mazeviz.maze.reader.workbook.sheet import FEWEST_CELLS, LONGEST_CELL, WHITE, Spreadsheet, cell_range
from mazeviz.words import Text

_GEOMETRIES: tuple[Geometry, ...] = ("cells", "numbered", "fill")
_WORDS = {"START": "S", "GOAL": "G", "END": "G", "EXIT": "G"}


class Workbook(NamedTuple):
    sheet: Spreadsheet

    @property
    def geometries(self) -> dict[Geometry, Text]:
        return {geometry: Text(f"geometry.{geometry}") for geometry in _GEOMETRIES}

    def block(self, options: Options) -> Job[Block]:
        sheet = self.sheet
        is_by_fill = len(sheet.fills.keys() - sheet.values.keys()) > len(sheet.values)
        if options.geometry == "fill" or (is_by_fill and not options.geometry):
            block = _by_fill(sheet)
        else:
            block = yield from _by_values(sheet, options)
        if sheet.has_others:
            block.notes.append(Text("note.one_sheet", name=repr(sheet.name)))
        return replace(block, form="workbook", gaps=None)

    def excerpt(self, line: int) -> Excerpt:
        cells = self.sheet.fills | self.sheet.values
        rows, cols = _bounds(list(cells))
        return {
            row + 1: [cells.get((row, col), " ") for col in cols[:EXCERPT_WIDTH]]
            for row in rows[:EXCERPT_LINES]
        }


def _bounds(cells: list[Cell]) -> tuple[range, range]:
    (top, left), (bottom, right) = np.min(cells, axis=0).tolist(), np.max(cells, axis=0).tolist()
    return range(top, bottom + 1), range(left, right + 1)


def _by_values(sheet: Spreadsheet, options: Options) -> Job[Block]:
    cells = sheet.short_cells
    if len(cells) < FEWEST_CELLS:
        raise MazeError("read.empty_sheet")
    rows, cols = _bounds(cells)
    check_size(len(rows), len(cols))
    lines = [""] * (max(row for row, _ in sheet.values) + 1)
    for (row, _), value in sheet.values.items():
        if row not in rows:
            lines[row] += f"{value} "
    notes: list[Text] = []
    values = sheet.values | _marks_by_fill(sheet, cells, notes)
    lines[rows.start : rows.stop] = ["\t".join(values.get((row, col), "") for col in cols) for row in rows]
    block = yield from PlainText(tidy("\n".join(lines))).block(options)
    block.notes += notes
    if " " in block.symbols.counts:
        block.notes.append(Text("note.sheet_range", cells=cell_range(rows, cols)))
    return block


def _marks_by_fill(sheet: Spreadsheet, cells: list[Cell], notes: list[Text]) -> dict[Cell, str]:
    """Among numbers, a start and a goal are often shown by colour alone."""
    if any(sheet.values[cell].isalpha() for cell in cells):
        return {}
    fills = {cell: sheet.fills[cell] for cell in cells if cell in sheet.fills}
    counts = Counter(fills.values())
    ends = coloured_ends({colour: rgb(colour) for colour in counts}, counts, list(ENDS))
    notes += [Text("note.colour_end", colour=colour, end=Text(f"end.{end}")) for colour, end in ends.items()]
    return {cell: ends[colour][0].upper() for cell, colour in fills.items() if colour in ends}


def _by_fill(sheet: Spreadsheet) -> Block:
    """A letter in a cell counts for more than its colour. A row with a title does not widen the maze."""
    values = {cell: _WORDS.get(value.upper(), value) for cell, value in sheet.values.items()}
    letters = {cell: value for cell, value in values.items() if len(value) == 1 and value.isalpha()}
    drawn = sheet.fills | letters
    titled = {row for (row, _), value in values.items() if len(value) > LONGEST_CELL}
    extent = [cell for cell in (*drawn, *sheet.bordered) if cell[0] not in titled]
    if not sheet.fills or not extent:
        raise MazeError("read.not_drawn_so", geometry=Text("geometry.fill"))
    rows, cols = _bounds(extent)
    check_size(len(rows), len(cols))

    written, codes = np.unique(
        [[drawn.get((row, col), WHITE) for col in cols] for row in rows], return_inverse=True
    )
    symbols = Symbols.of(written.tolist(), codes.reshape(len(rows), len(cols)).astype(np.int16))
    notes = [Text("note.sheet_range", cells=cell_range(rows, cols))]
    return Block("workbook", symbols, "fill", lines=[row + 1 for row in rows], notes=notes)

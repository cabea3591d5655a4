"""Find the block in a spreadsheet: its values, read as a table is, or the colours that fill its cells."""

from dataclasses import replace

import numpy as np

from mazeviz.jobs import Job
from mazeviz.maze.model import Cell, MazeError, check_size
from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.options import Geometry, Options
from mazeviz.maze.reader.picture.colours import colour_legend, colour_of
from mazeviz.maze.reader.symbols import Symbols
from mazeviz.maze.reader.text import text_block, tidy
from mazeviz.maze.reader.workbook.sheet import Spreadsheet, cell_range, first_sheet, is_a_workbook
from mazeviz.words import Text

__all__ = ["is_a_workbook", "workbook_block"]

_GEOMETRIES: tuple[Geometry, ...] = ("cells", "numbered", "fill")
_LONGEST_CELL = 5  # characters. More is a title or a remark.
_WHITE = "#FFFFFF"
_WORDS = {"START": "S", "GOAL": "G", "END": "G", "EXIT": "G"}


def workbook_block(data: bytes, options: Options) -> Job[Block]:
    sheet = yield from first_sheet(data)
    is_by_fill = len(sheet.fills.keys() - sheet.values.keys()) > len(sheet.values)
    if options.geometry == "fill" or (is_by_fill and not options.geometry):
        block = _by_fill(sheet)
    else:
        block = yield from _by_values(sheet, options)
    if sheet.has_others:
        block.notes.append(Text("note.one_sheet", name=repr(sheet.name)))
    return replace(block, form="workbook", notation=None, geometries=_GEOMETRIES)


def _bounds(cells: list[Cell]) -> tuple[range, range]:
    (top, left), (bottom, right) = np.min(cells, axis=0).tolist(), np.max(cells, axis=0).tolist()
    check_size(bottom + 1 - top, right + 1 - left)
    return range(top, bottom + 1), range(left, right + 1)


def _by_values(sheet: Spreadsheet, options: Options) -> Job[Block]:
    cells = [cell for cell, value in sheet.values.items() if len(value) <= _LONGEST_CELL]
    if len(cells) < 3:
        raise MazeError("read.empty_sheet")
    rows, cols = _bounds(cells)
    lines = [""] * (max(row for row, _ in sheet.values) + 1)
    for (row, _), value in sheet.values.items():
        if row not in rows:
            lines[row] += f"{value} "
    lines[rows.start : rows.stop] = [
        "\t".join(sheet.values.get((row, col), "") for col in cols) for row in rows
    ]
    block = yield from text_block(tidy("\n".join(lines)), options)
    if " " in block.symbols.counts:
        block.notes.append(Text("note.sheet_range", cells=cell_range(rows, cols)))
    return block


def _by_fill(sheet: Spreadsheet) -> Block:
    """A letter in a cell counts for more than its colour."""
    values = {cell: _WORDS.get(value.upper(), value) for cell, value in sheet.values.items()}
    titled = {row for (row, _), value in values.items() if len(value) > _LONGEST_CELL}
    letters = {cell: value for cell, value in values.items() if len(value) == 1 and value.isalpha()}
    drawn = {cell: symbol for cell, symbol in (sheet.fills | letters).items() if cell[0] not in titled}
    if not sheet.fills or not drawn:
        raise MazeError("read.not_drawn_so", geometry=Text("geometry.workbook.fill"))
    rows, cols = _bounds([*drawn, *(cell for cell in sheet.bordered if cell[0] not in titled)])
    if any(row in rows for row in titled):  # a remark beside the maze
        drawn = {
            (row, col): symbol
            for (row, col), symbol in (sheet.fills | letters).items()
            if row in rows and col in cols
        }

    written = list(dict.fromkeys([_WHITE, *drawn.values()]))
    code_of = {symbol: code for code, symbol in enumerate(written)}
    codes = np.zeros((len(rows), len(cols)), np.int16)
    for (row, col), symbol in drawn.items():
        codes[row - rows.start, col - cols.start] = code_of[symbol]
    symbols = Symbols.of(written, codes)
    notes = [Text("note.sheet_range", cells=cell_range(rows, cols))]
    colours = np.array([colour_of(symbol) or (128, 128, 128) for symbol in symbols.spellings], np.uint8)
    legend = colour_legend(symbols, notes)
    lines = [row + 1 for row in rows]
    return Block(
        "workbook", symbols, "fill", lines=lines, legend=legend, notes=notes, source=colours[symbols.codes]
    )

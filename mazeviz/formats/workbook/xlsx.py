"""The values and colours of an .xlsx file, through openpyxl."""

import io
import re
import warnings
import zipfile
from itertools import product
from typing import Any

import numpy as np

from mazeviz.drawings.maze import MAX_SIDE, Cell, MazeError, check_size
from mazeviz.formats.grids.symbols import tidy
from mazeviz.formats.picture.colours import rgb, spelt
from mazeviz.formats.text.prose import is_prose
from mazeviz.formats.workbook import FEWEST_CELLS, WHITE, Spreadsheet, bounds
from mazeviz.jobs import Job
from mazeviz.words import Text

MAX_UNPACKED = 32  # megabytes
_FURTHEST = 2 * MAX_SIDE  # row or column
_THEME_COLOUR = re.compile(rb'(?:srgbClr val|lastClr)="([0-9A-Fa-f]{6})"')
# A formula whose result is the empty text has the type "str".
_FORMULA_WITH_NO_RESULT = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def first_sheet(data: bytes) -> Job[Spreadsheet]:
    """Return the one that was open when it was saved, or else the first that may hold a grid."""
    from openpyxl import load_workbook  # slow to import, and seldom needed

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED * 2**20:
            raise MazeError("read.workbook_too_large", limit=MAX_UNPACKED)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True)
        for page in sorted(book.worksheets, key=lambda page: page is not book.active):
            sheet = yield from _sheet(page)
            if len(sheet.fills | sheet.values) >= FEWEST_CELLS:
                if any(other is not page and other.max_row != 1 for other in book.worksheets):
                    sheet.notes.append(Text("note.one_sheet", name=repr(page.title)))
                return sheet
    except MazeError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each fail in their own ways
        raise MazeError("read.binary") from None
    raise MazeError("read.empty_sheet")


def _sheet(page: Any) -> Job[Spreadsheet]:
    """Read one sheet.

    Only openpyxl's parser gives merged cells and filled rows without making an object for each cell.
    """
    from openpyxl.worksheet._reader import WorkSheetParser

    sheet, styles, source = Spreadsheet(), dict[Cell, int](), page._get_source().read()
    if _FORMULA_WITH_NO_RESULT.search(source):
        raise MazeError("read.no_results")
    parser = WorkSheetParser(io.BytesIO(source), page._shared_strings, data_only=True)
    for row, cells in parser.parse():
        for cell in cells:
            _check_place(row, cell["column"])
            place, value = (row - 1, cell["column"] - 1), tidy(" ".join(str(cell["value"]).split()))
            styles[place] = cell["style_id"]
            if cell["value"] is not None and value:
                is_a_word = len(value) > 1 and type(cell["value"]) is str and is_prose(value, "")
                (sheet.words if is_a_word else sheet.values)[place] = value
        yield row / max(page.max_row or MAX_SIDE, row)
    fills = [_fill(page.parent, style) for style in range(len(page.parent._cell_styles))]
    sheet.fills = {cell: fill for cell, style in styles.items() if (fill := fills[style])}
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        _unmerge(sheet, *merged.bounds)
    sheet.set_the_legend_aside()
    _fill_bands(sheet, parser, [None if fill == WHITE else fill for fill in fills], styles)
    return sheet


def _check_place(row: int, col: int) -> None:
    if max(row, col) > _FURTHEST:
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)


def _unmerge(sheet: Spreadsheet, left: int, top: int, right: int, bottom: int) -> None:
    """Split a merged cell. Each cell takes after the first one, unless that holds words."""
    first = top - 1, left - 1
    cells = list(product(range(top - 1, min(bottom, _FURTHEST)), range(left - 1, min(right, _FURTHEST))))
    for layer in (sheet.fills, sheet.values):
        if first in layer and first not in sheet.words:
            _check_place(bottom, right)
            layer.update(dict.fromkeys(cells, layer[first]))
        else:
            for cell in layer.keys() & cells:
                del layer[cell]


def _fill_bands(sheet: Spreadsheet, parser: Any, fills: list[str | None], styled: dict[Cell, int]) -> None:
    """Fill in the rows and columns that are coloured whole.

    A whole row or column that is filled has no end, so it reaches as far as the rest of the maze.
    """
    rows, cols = {}, {}
    for row, look in parser.row_dimensions.items():
        if fill := fills[int(look.get("s", 0))]:
            rows[int(row) - 1] = fill
    for look in parser.column_dimensions.values():
        if (fill := fills[int(look.get("style", 0))]) and int(look["max"]) <= _FURTHEST:
            cols.update(dict.fromkeys(range(int(look["min"]) - 1, int(look["max"])), fill))
    cells = list(sheet.fills | sheet.values)
    if not (cells and (rows or cols)):
        return
    (some_row, some_col), titled = cells[0], {row for row, _ in sheet.words}
    cells += [(row, some_col) for row in rows.keys() - titled] + [(some_row, col) for col in cols]
    height, width = bounds(cells)
    check_size(len(height), len(width))
    for row, col in product(height, width):
        if (row, col) not in styled and (fill := rows.get(row) or cols.get(col)):
            sheet.fills[row, col] = fill


def _fill(book: Any, style: int) -> str | None:
    """Return a style's colour.

    A colour is given outright, or by its place in the theme or the book's palette, and then tinted.
    """
    look = book._cell_styles[style]
    fill, border = book._fills[look.fillId], book._borders[look.borderId].left
    blank = WHITE if border and border.style else None
    if not getattr(fill, "patternType", None):
        return blank
    colour, digits = fill.fgColor, "000000"
    if colour.type == "theme":  # its first four are stored with light and dark swapped
        digits = _THEME_COLOUR.findall(book.loaded_theme)[colour.theme ^ (colour.theme < 4)].decode()
    elif colour.type == "indexed":
        digits = [*book._colors[:64], "000000", "FFFFFF"][min(colour.indexed, 65)]
    elif colour.type == "rgb":
        digits = colour.rgb
    levels = np.array(rgb(digits[-7:].rjust(7)))
    towards = 255 if colour.tint > 0 else 0
    spelling = spelt(tuple(np.rint(levels + (towards - levels) * abs(colour.tint)).astype(int).tolist()))
    return blank if spelling == WHITE else spelling

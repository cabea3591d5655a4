"""What one sheet of an .xlsx file holds, through openpyxl."""

import io
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from typing import Any

from mazeviz.jobs import Job
from mazeviz.maze.model import MAX_SIDE, Cell, MazeError
from mazeviz.maze.reader.picture.colours import spelt

MAX_UNPACKED = 32  # megabytes
WHITE = "#FFFFFF"
LONGEST_CELL = 5  # characters
FEWEST_CELLS = 3
_FURTHEST = 2 * MAX_SIDE  # row or column
_THEME_COLOUR = re.compile(rb'(?:srgbClr val|lastClr)="([0-9A-Fa-f]{6})"')


@dataclass
class Spreadsheet:
    name: str
    values: dict[Cell, str] = field(default_factory=dict)
    fills: dict[Cell, str] = field(default_factory=dict)  # but for white
    bordered: list[Cell] = field(default_factory=list)
    has_others: bool = False

    @property
    def short_cells(self) -> list[Cell]:
        """Those with a value that is no title or remark."""
        return [cell for cell, value in self.values.items() if len(value) <= LONGEST_CELL]


def is_a_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def cell_range(rows: range, cols: range) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(cols[0] + 1)}{rows[0] + 1}:{get_column_letter(cols[-1] + 1)}{rows[-1] + 1}"


def first_sheet(data: bytes) -> Job[Spreadsheet]:
    """The one that was open when it was saved, or else the first that may hold a grid."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED * 2**20:
            raise MazeError("read.workbook_too_large", limit=MAX_UNPACKED)
        return (yield from _first_sheet(data))
    except MazeError:
        raise
    except Exception:  # zipfile, the XML parser and openpyxl each fail in their own ways
        raise MazeError("read.binary") from None


def _first_sheet(data: bytes) -> Job[Spreadsheet]:
    book, formulas = _opened(data, data_only=True), _opened(data, data_only=False)
    theme = _THEME_COLOUR.findall(book.loaded_theme or b"")
    for page in sorted(book.worksheets, key=lambda page: page is not book.active):
        sheet = yield from _sheet(page, theme)
        if _lacks_results(sheet, formulas[page.title]):
            raise MazeError("read.no_results")
        if len(sheet.short_cells) + len(sheet.fills) >= FEWEST_CELLS:
            sheet.has_others = any(
                other is not page and (other.max_row or 2) > 1 for other in book.worksheets
            )
            return sheet
    raise MazeError("read.empty_sheet")


def _opened(data: bytes, data_only: bool) -> Any:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    with warnings.catch_warnings(action="ignore"):
        return load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)


def _sheet(page: Any, theme: list[bytes]) -> Job[Spreadsheet]:
    sheet, height = Spreadsheet(page.title), page.max_row or MAX_SIDE
    looks: dict[int, tuple[str | None, bool]] = {}
    page.reset_dimensions()  # the size that the file states may be anything
    for row, cells in enumerate(page.iter_rows()):
        if len(cells) > _FURTHEST or (cells and row >= _FURTHEST):
            raise MazeError("read.too_many_lines", limit=MAX_SIDE)
        for col, cell in enumerate(cells):
            if cell.value is not None and (value := " ".join(str(cell.value).split())):
                sheet.values[row, col] = value
            if style := getattr(cell, "_style_id", 0):
                if style not in looks:
                    looks[style] = _fill(cell.fill, theme), bool(cell.border.left and cell.border.left.style)
                fill, has_a_border = looks[style]
                sheet.bordered += [(row, col)] * has_a_border
                if fill not in (None, WHITE):
                    sheet.fills[row, col] = str(fill)
        if cells:
            yield row / max(height, row + 1)
    return sheet


def _lacks_results(sheet: Spreadsheet, formulas: Any) -> bool:
    """Whether it has formulas that no spreadsheet has worked out. They would pass for empty cells."""
    formulas.reset_dimensions()
    first_rows = formulas.iter_rows(max_row=50)
    cells = [(cell.row - 1, cell.column - 1) for row in first_rows for cell in row if cell.data_type == "f"]
    return bool(cells) and sheet.values.keys().isdisjoint(cells)


def _fill(fill: Any, theme: list[bytes]) -> str | None:
    """A colour is given outright, or by its place in the theme or an old palette, and then tinted."""
    from openpyxl.styles.colors import COLOR_INDEX

    if not getattr(fill, "patternType", None):
        return None
    colour = fill.fgColor
    if colour.type == "theme":
        digits = theme[colour.theme ^ 1 if colour.theme < 4 else colour.theme].decode()  # light and dark swap
    elif colour.type == "indexed":
        digits = COLOR_INDEX[colour.indexed] if colour.indexed < len(COLOR_INDEX) else "000000"
    else:
        digits = colour.rgb if colour.type == "rgb" else "000000"
    towards = 255 if colour.tint > 0 else 0
    red, green, blue = (
        round(level + (towards - level) * abs(colour.tint)) for level in bytes.fromhex(digits[-6:])
    )
    return spelt((red, green, blue))

"""How a line is cut into cells: packed, spaced, as a spreadsheet's table, or as a drawing."""

import re
from collections import Counter
from collections.abc import Sequence

from mazeviz.maze.model import check_size
from mazeviz.maze.reader.block import Block, Row
from mazeviz.maze.reader.legend import FLOORS, WALLS
from mazeviz.maze.reader.prose import loose_numbers
from mazeviz.words import Text

_SPACED_SYMBOLS = re.compile(r"\s*+(?:(?:-?\d[\d.e+]*+|\S)(?:\s++|$))++")
_SAMPLE = 50


class Style:
    """Cells packed one to a character. The other styles differ from this one."""

    form = "packed"
    width = 0  # of the typical row

    def split(self, text: str) -> Sequence[str]:
        return text.strip()

    def could_hold(self, numbers: str) -> bool:
        """Whether a line of numbers is written as a row would be."""
        return numbers.strip().isdigit()

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if row.text.strip(" \t,;")]

    def square_up(self, block: Block) -> None:
        """Settle the margins, once the block's rows are known."""
        block.split = self.split


class Spaced(Style):
    form = "spaced"

    def split(self, text: str) -> Sequence[str]:
        return text.split()

    def could_hold(self, numbers: str) -> bool:
        return all(len(cell) == 1 for cell in numbers.split()) or len(numbers.split()) == self.width


class Table(Style):
    """Separated by tabs, commas or semicolons, where an empty cell is a cell."""

    form = "table"

    def __init__(self, separator: str, rows: list[Row]) -> None:
        self.separator = separator
        # In a grid that spells out its floor, empty cells around it are only the spreadsheet's margin.
        filled = {cell.strip(' "') for row in rows[:_SAMPLE] for cell in row.text.split(separator)}
        self.trims = bool(filled & FLOORS) or {"1", "2"} <= filled <= {"1", "2", "", "S", "G"}

    def split(self, text: str) -> Sequence[str]:
        return (text.strip(self.separator + " ") if self.trims else text).split(self.separator)

    def could_hold(self, numbers: str) -> bool:
        return self.separator in numbers

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        if self.trims:
            return super().rows_that_count(rows)
        return [row for row in rows if self.separator in row.text or row.text.strip()]


class Drawing(Style):
    """Packed, with spaces for floor, so that a row may have lost its last cells."""

    form = "drawing"

    def split(self, text: str) -> Sequence[str]:
        return text.rstrip()

    def square_up(self, block: Block) -> None:
        texts = [row.text.rstrip() for row in block.rows]
        left = min(len(text) - len(text.lstrip()) for text in texts if text)
        right = max(map(len, texts))
        check_size(len(texts), right - left)
        stated = block.before[0].values[:2] if block.before else []
        if stated[:1] == [len(texts)] and right <= stated[-1]:
            left, right = 0, stated[-1]
            check_size(len(texts), right)
        else:
            padded = all(len(row.text) == right + 1 for row in block.rows)
            left -= _keeps_margin(block, texts, left, margin=left)
            right += _keeps_margin(block, texts, right - 1, margin=int(padded))
        texts = [text.ljust(right)[left:] for text in texts]
        if len(texts) > 2 and len(texts[0].split()) > 2 and not any(text[1::2].strip() for text in texts):
            texts = [text[::2] for text in texts]
            block.notes.append(Text("note.every_second_column"))
        block.rows = [Row(row.line, text) for row, text in zip(block.rows, texts, strict=True)]


def _keeps_margin(block: Block, texts: list[str], outermost: int, margin: int) -> bool:
    """One blank column beside a drawing is floor. More is indentation, as is any outside a wall."""
    if not margin or sum(text[outermost : outermost + 1].upper() not in WALLS for text in texts) <= 1:
        return False
    block.notes.append(Text("note.margin_kept" if margin == 1 else "note.margin_dropped"))
    return margin == 1


def style_of(rows: list[Row]) -> Style:
    """The style of most rows, leaving aside lines that may be a size or coordinates."""
    rows = [row for row in rows if row.text.strip(" \t,;")]
    sure = [row for row in rows if not loose_numbers(row.text)]
    texts = [row.text for row in sure or rows]
    style = _style_for(texts, sure or rows)
    widths = Counter(len(style.split(text)) for text in texts[:_SAMPLE])
    style.width = max(widths, key=lambda width: widths[width] * width)
    return style


def _style_for(texts: list[str], rows: list[Row]) -> Style:
    for separator in ";,\t":
        trimmed = (
            texts if separator != "\t" or all("\t\t" in text for text in texts) else map(str.strip, texts)
        )
        if 2 * sum(separator in text for text in trimmed) > len(texts):
            return Table(separator, rows)
    sample = texts[:_SAMPLE]
    if 2 * sum(text.strip().isdigit() and len(text.strip()) > 1 for text in sample) >= len(sample):
        return Style()
    spells_floor = any(symbol in FLOORS or symbol.isdigit() for symbol in set("".join(sample)))
    has_spaces = any(" " in text.strip() for text in texts)
    if spells_floor and has_spaces and all(map(_SPACED_SYMBOLS.fullmatch, sample)):
        return Spaced()
    if spells_floor and not has_spaces:
        return Style()
    return Drawing() if has_spaces or len(set(map(len, texts))) > 1 or " " in "".join(texts) else Style()

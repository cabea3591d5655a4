"""How a line is cut into cells: packed, spaced, as a spreadsheet's table, or as a drawing."""

import re
from collections import Counter
from collections.abc import Sequence

from mazeviz.maze.model import check_size
from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.options import Options
from mazeviz.maze.reader.symbols import FLOORS, WALLS
from mazeviz.maze.reader.text.prose import loose_numbers
from mazeviz.maze.reader.text.rows import TextBlock
from mazeviz.words import Text

_SPACED_SYMBOLS = re.compile(r"\s*+(?:(?:-?\d[\d.e+]*+|\S)(?:\s++|$))++")
_BITS = re.compile(r"[01\s]+")
_SAMPLE = 50


class Style:
    """Cells packed one to a character. The other styles differ from this one."""

    form = "packed"
    width = 0  # of the typical row
    named: frozenset[str] = frozenset()  # the symbols that have been given roles

    def split(self, text: str) -> Sequence[str]:
        return text.strip()

    def could_hold(self, numbers: str) -> bool:
        """Whether a line of numbers is written as a row would be."""
        return numbers.strip().isdigit()

    def is_surely_a_row(self, numbers: str) -> bool:
        return False

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if row.text.strip(" \t,;")]

    def square_up(self, block: TextBlock) -> None:
        """Settle the margins, once the block's rows are known."""
        block.split = self.split


class Spaced(Style):
    form = "spaced"

    def split(self, text: str) -> Sequence[str]:
        return text.split()

    def could_hold(self, numbers: str) -> bool:
        return all(len(cell) == 1 for cell in numbers.split()) or len(numbers.split()) == self.width

    def square_up(self, block: TextBlock) -> None:
        block.split, block.gaps = self.split, (" ", "\n")


class Table(Style):
    """Separated by tabs, commas or semicolons, where an empty cell is a cell."""

    form = "table"

    def __init__(self, separator: str, sample: list[str]) -> None:
        self.separator = separator
        # In a grid that spells out its floor, empty cells around it are only the spreadsheet's margin.
        filled = {cell.strip(' "') for text in sample for cell in text.split(separator)}
        self.trims = bool(filled & FLOORS) or {"1", "2"} <= filled <= {"1", "2", "", "S", "G"}

    def split(self, text: str) -> Sequence[str]:
        return (text.strip(self.separator + " ") if self.trims else text).split(self.separator)

    def could_hold(self, numbers: str) -> bool:
        return self.separator in numbers

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        if self.trims:
            return super().rows_that_count(rows)
        return [row for row in rows if self.separator in row.text or row.text.strip()]

    def square_up(self, block: TextBlock) -> None:
        left, right, separator = 0, None, self.separator
        if self.trims:
            margin = separator + " "
            left = min(
                row.text.count(separator) - row.text.lstrip(margin).count(separator) for row in block.rows
            )
            right = max(row.text.rstrip(margin).count(separator) + 1 for row in block.rows)
        block.split = lambda text: text.split(separator)[left:right]
        block.gaps = separator + " " * (f"{separator} " in block.rows[0].text), "\n"


class Drawn(Style):
    """Packed, with spaces for floor, so that a row may have lost its last cells."""

    form = "drawing"

    def split(self, text: str) -> Sequence[str]:
        return text.rstrip()

    def is_surely_a_row(self, numbers: str) -> bool:
        """A digit that stands far in from the edge is a mark."""
        return len(numbers.strip()) == 1 and numbers.startswith("  ")

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        """Spaces as wide as the drawing are a row of floor, even as its first or last."""
        widths = {len(row.text) for row in super().rows_that_count(rows) if not loose_numbers(row.text)}
        return [row for row in rows if row.text.strip() or {len(row.text)} == widths]

    def square_up(self, block: TextBlock) -> None:
        texts = [row.text.rstrip() for row in block.rows]
        left = min(len(text) - len(text.lstrip()) for text in texts if text) if any(texts) else 0
        right = max(map(len, texts))
        check_size(len(texts), right - left)
        stated = block.around.before[0].values[:2] if block.around.before else []
        if stated[:1] == [len(texts)] and right <= stated[-1]:
            left, right = 0, stated[-1]
            check_size(len(texts), right)
        else:
            lengths = {len(row.text) for row in block.rows}
            left -= _keeps_margin(block, texts, left, margin=left)
            right += _keeps_margin(
                block, texts, right - 1, margin=lengths.pop() - right if len(lengths) == 1 else 0
            )
        texts = [text.ljust(right)[left:] for text in texts]
        if len(texts) > 2 and len(texts[0].split()) > 2 and not any(text[1::2].strip() for text in texts):
            texts, block.gaps = [text[::2] for text in texts], (" ", "\n")
            block.notes.append(Text("note.every_second_column"))
        block.rows = [Row(row.line, text) for row, text in zip(block.rows, texts, strict=True)]


class Verbatim(Drawn):
    """The space has been given a role, so each one is a cell, and none is a margin."""

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        return rows

    def square_up(self, block: TextBlock) -> None:
        width = max(len(row.text) for row in block.rows)
        block.split = lambda text: text.ljust(width)


def _keeps_margin(block: TextBlock, texts: list[str], outermost: int, margin: int) -> bool:
    """One blank column beside a drawing is floor. More is indentation, as is any outside a wall."""
    side = [text[outermost : outermost + 1] for text in texts]
    top = " ".join(texts[0].split())  # a gap between enlarged cells is several spaces wide
    gaps = [sum(symbol.upper() not in WALLS for symbol in edge) for edge in (side, top)]
    if not margin or (max(gaps) <= 1 and side[0] == side[-1] != " " and len(texts) > 2):
        return False
    block.notes.append(Text("note.margin_kept" if margin == 1 else "note.margin_dropped"))
    return margin == 1


def style_of(rows: list[Row], options: Options) -> Style:
    """The style of most rows, leaving aside lines that may be a size or coordinates."""
    texts = [row.text for row in rows if row.text.strip(" \t,;")]
    sure = [text for text in texts if not loose_numbers(text)]
    if not sure:  # a small grid of digits, in which the size and coordinates are the odd lines out
        packed = [text for text in texts if text.strip().isdigit() and len(text.strip()) > 1]
        small = [text for text in texts if max(loose_numbers(text)) <= 2 or text.strip().isdigit()]
        sure = packed if len(packed) > 1 else small or texts
    elif all(_SPACED_SYMBOLS.fullmatch(text) and len(text.split()) > 1 for text in sure[:_SAMPLE]):
        width = len(sure[0].split())
        sure += [text for text in texts[:_SAMPLE] if _BITS.fullmatch(text) and len(text.split()) == width]
    style = _style_for(sure, options)
    style.named = frozenset(symbol for _, typed in options.roles for symbol in typed.split(","))
    widths = Counter(len(style.split(text)) for text in sure[:_SAMPLE])
    style.width = max(widths, key=lambda width: widths[width] * width)
    return style


def _style_for(texts: list[str], options: Options) -> Style:
    sample, wall = texts[:_SAMPLE], options.not_floor
    for separator in ";,\t":
        # A tab beside a packed row is indentation or a slip, not an empty cell.
        counted = [text.strip() if len(text.strip()) > 1 else text for text in sample]
        if 2 * sum(separator in text for text in counted) > len(sample):
            return Table(separator, sample)
    if any(" " in symbols for _, symbols in options.roles):
        return Verbatim()
    if 2 * sum(text.strip().isdigit() and len(text.strip()) > 1 for text in sample) >= len(sample):
        return Style()
    used = "\n".join(sample).upper()
    if "P" in used and used.count(".") == 1:
        used = used.replace(".", "")  # Pacman's dot is the goal
    spells_floor = any(symbol in FLOORS or symbol.isdigit() for symbol in set(used) - set(wall))
    spells_floor |= "-1" in used.split()
    has_spaces = any(" " in text.strip() for text in texts)
    lined_up = len({tuple(map(str.isspace, text.strip())) for text in sample}) == 1
    if has_spaces and (spells_floor or (wall and lined_up)) and all(map(_SPACED_SYMBOLS.fullmatch, sample)):
        return Spaced()
    if has_spaces or (not spells_floor and (len(set(map(len, texts))) > 1 or " " in used)):
        return Drawn()
    return Style()

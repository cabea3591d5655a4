"""The ways to put cells back into text, each as a sample had them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, Protocol

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.grids.block import Block, Numbering
from mazeviz.formats.grids.geometry.rooms import BOX_CHARACTERS, DOWN, LEFT, LINES, RIGHT, UP, arms
from mazeviz.formats.grids.geometry.table import BAR, POST, is_a_rule

_SIDES = {UP: (-1, 0), DOWN: (1, 0), LEFT: (0, -1), RIGHT: (0, 1)}
SymbolRows = list[list[str]]


class Notation(Protocol):
    """A way to turn rows of symbols into text."""

    def text(self, cells: SymbolRows) -> str: ...


def notation_of(block: Block) -> Notation | None:
    """Return the notation that a block was written in, or None if its source is no text."""
    if block.gaps is None:
        return None
    drawn, (down, across) = [row.text.strip() for row in block.around.drawn], block.period
    if block.geometry == "enlarged":
        return Enlarged(down, across)
    if block.geometry == "rooms":
        post = {"-": " "}.get(drawn[0][0], drawn[0][0] if drawn[0].isascii() else "")
        return Underscored(across - 1) if "_" in drawn[0] else Rooms(down - 1, across - 1, post)
    inner: Notation = _ruled_like(drawn) if block.geometry == "table" else Joined(*block.gaps)
    return Numbered(inner, block.around.numbering) if block.around.numbering else inner


class Joined(NamedTuple):
    """A notation with fixed text between the cells and between the rows."""

    between_cells: str = ""
    between_rows: str = "\n"

    def text(self, cells: SymbolRows) -> str:
        return self.between_rows.join(map(self.between_cells.join, cells))


class Enlarged(NamedTuple):
    """A notation in which each cell is several characters wide and high."""

    down: int
    across: int

    def text(self, cells: SymbolRows) -> str:
        wide = [[cell * self.across for cell in row] for row in cells]
        return Joined().text([row for row in wide for _ in range(self.down)])


class Numbered(NamedTuple):
    """A notation with numbers for the rows and the columns."""

    inner: Notation
    numbering: Numbering

    def text(self, cells: SymbolRows) -> str:
        is_packed, (first_row, first_column, colon) = self.inner == Joined(), self.numbering
        labels = [f"{(first_row or 0) + row}{colon}" for row in range(len(cells))]
        if first_column is not None:
            columns = range(first_column, first_column + len(cells[0]))
            cells = [[str(col % 10 if is_packed else col) for col in columns], *cells]
            labels.insert(0, "")
        if first_row is None:
            return self.inner.text(cells)
        if self.inner in (Joined(), Joined(" ")):
            labels = [label.rjust(len(labels[-1])) + " " * is_packed for label in labels]
        return self.inner.text([[label, *row] for label, row in zip(labels, cells, strict=True)])


class Rooms(NamedTuple):
    """A notation that draws walls as lines between rooms."""

    down: int  # lines inside a room
    across: int
    post: str  # empty for box characters

    def text(self, cells: SymbolRows) -> str:
        _check_rooms(cells)
        return "\n".join(line for row in range(len(cells)) for line in self._lines(cells, row))

    def _lines(self, cells: SymbolRows, row: int) -> Iterator[str]:
        for line in range(self.down if row % 2 else 1):
            yield "".join(self._drawn(cells, row, col, line == 0) for col in range(len(cells[row])))

    def _drawn(self, cells: SymbolRows, row: int, col: int, shows_marks: bool) -> str:
        width = self.across if col % 2 else 1
        if cells[row][col] != LINES:
            return (cells[row][col] if shows_marks else "").center(width)
        match row % 2, col % 2:
            case 0, 0:
                return self.post or _box_character(_arms_at(cells, row, col))
            case 0, 1:
                return ("-" if self.post else "─") * width
            case 1, 0:
                return "|" if self.post else "│"
        return "#" * width  # a room that is solid wall


def _check_rooms(cells: SymbolRows) -> None:
    rows, cols = len(cells), len(cells[0])
    corners = product(range(0, rows, 2), range(0, cols, 2))
    lacks_a_post = any(cells[row][col] != LINES and _arms_at(cells, row, col) for row, col in corners)
    if rows % 2 == 0 or cols % 2 == 0 or min(rows, cols) == 1 or lacks_a_post:
        raise MazeError("write.not_rooms")


def _arms_at(cells: SymbolRows, row: int, col: int) -> int:
    def is_wall(row: int, col: int) -> bool:
        return 0 <= row < len(cells) and 0 <= col < len(cells[row]) and cells[row][col] == LINES

    return sum(arm for arm, (down, across) in _SIDES.items() if is_wall(row + down, col + across))


def _box_character(wanted: int) -> str:
    return next((symbol for symbol in BOX_CHARACTERS if wanted and arms(symbol) == wanted), "┼")


class Underscored(NamedTuple):
    """A notation that draws rooms with underscores and bars."""

    across: int  # characters inside a room

    def text(self, cells: SymbolRows) -> str:
        _check_rooms(cells)
        beside = [[" "] * len(cells[0]), *cells[1::2]]
        return "\n".join(map(self._line, beside, cells[::2]))

    def _line(self, beside: list[str], below: list[str]) -> str:
        bars = ["|" if cell == LINES else " " for cell in beside[::2]]
        floors = [("_" if cell == LINES else " ") * self.across for cell in below[1::2]]
        return "".join(bar + floor for bar, floor in zip(bars, [*floors, ""], strict=True))


class Ruled(NamedTuple):
    """A notation for a ruled table.

    Each field has lines of the sample, which are stretched to the maze's width.
    """

    row: str
    above: list[str]
    below_the_first: list[str]
    between: list[str]
    below: list[str]

    def text(self, cells: SymbolRows) -> str:
        rules = [self.above, self.below_the_first, *[self.between] * len(cells)]
        lines = []
        for row, rules_above in zip(cells, rules, strict=False):
            lines += [_stretched(rule, len(row)) for rule in rules_above]
            lines.append(self._filled(row))
        below = self.below or (self.below_the_first if len(cells) == 1 else [])
        return "\n".join(lines + [_stretched(rule, len(cells[0])) for rule in below])

    def _filled(self, cells: list[str]) -> str:
        bar: str = BAR.findall(self.row)[0]
        edge = bar if self.row.startswith(bar) else ""
        width = len(BAR.split(self.row)[-2])
        return edge + bar.join(cell.center(width) for cell in cells) + edge


def _ruled_like(drawn: list[str]) -> Ruled:
    """Return the notation of a ruled table like this one.

    A Markdown table's empty header is copied as a rule is.
    """
    rows = [at for at, line in enumerate(drawn) if not is_a_rule(line)]
    if len(rows) > 1 and len(drawn) == len(rows) + 1 and rows[1] == 2 and not BAR.sub("", drawn[0]).strip():
        del rows[0]
    first, second, third = [*rows, rows[-1], rows[-1]][:3]
    below = drawn[rows[-1] + 1 :]
    inner = drawn[second + 1 : third] if third > second else drawn[first + 1 : second] if below else []
    return Ruled(drawn[first], drawn[:first], drawn[first + 1 : second], inner, below)


def _stretched(rule: str, width: int) -> str:
    pieces = POST.split(rule)
    if len(pieces) == 1:
        return rule
    left, right = (pieces[1], pieces[-2]) if pieces[0] == "" else ("", "")
    post = pieces[3] if left else pieces[1]
    return left + post.join([pieces[2]] * width) + right

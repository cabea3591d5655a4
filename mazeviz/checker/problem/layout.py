"""How a maze is written. Reading learns a Layout, which can then write any other maze in the same form."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import Template

import numpy as np

from mazeviz.checker.problem.notations import Notation, notation_of
from mazeviz.drawings.maze import Cell, Maze, MazeError
from mazeviz.formats.grids.block import Block, Numbers, Row
from mazeviz.formats.options import ENDS, Geometry, Options, Role, Roles
from mazeviz.formats.reading import Reading
from mazeviz.formats.text.prose import LABELS
from mazeviz.formats.write import write

_END_OF: dict[str, Role] = {"S": "start", "G": "goal"}
_NUMBER = re.compile(r"-?\d+")
_DECLARED = re.compile(r"\[\d+\](\s*)\[(\d+)\](?=\s*=)")
# What a sample that has only walls, or only floor, would use for the other.
_WALL_BESIDE = {"0": "1", "1": "2"}
_FLOOR_BESIDE = {"0": "1", "1": "0", "2": "1"}


@dataclass(frozen=True)
class Layout:
    """The form in which a maze is written: its symbols, and what stands before and after them."""

    form: str
    geometry: Geometry
    cell: int  # characters, or pixels, from one cell to the next
    roles: Roles  # of each symbol in the source
    written: Mapping[Role, str]  # the symbol to write for each role that has one
    notation: Notation | None  # None unless the source is text
    head: str  # this and the tail have fields, such as ${rows} and ${start_col}
    tail: str
    counts_from: int
    is_across_first: bool = False  # its coordinates give the column, then the row

    @property
    def options(self) -> Options:
        """The options that read a text in this layout, with nothing left to guess about its symbols."""
        roles = tuple((role, symbol) for symbol, role in self.roles.items())
        return Options(
            read_as="maze",
            roles=roles,
            geometry=self.geometry,
            cell=self.cell if self.geometry == "enlarged" else None,
        )

    @property
    def holds_ends(self) -> bool:
        """Whether the text that this layout writes says where the start and the goal are."""
        return self.form == "maze" or all(end in self.written or self.states(end) for end in ENDS)

    def states(self, end: Role) -> bool:
        """Whether it gives that end's coordinates."""
        return f"${{{end}_row}}" in self.head + self.tail

    def write(self, maze: Maze) -> str:
        """Write a maze in this layout. Mud is floor where the layout has no symbol for it."""
        if self.notation is None:
            raise MazeError("write.not_text")
        if self.form == "maze":
            return write(maze)
        fields = self._fields(maze)
        head, tail = (Template(part).substitute(fields) for part in (self.head, self.tail))
        return (head + self.notation.text(self._cells(maze)) + tail).removesuffix("\n") + "\n"

    def _cells(self, maze: Maze) -> list[list[str]]:
        floor = self.written["floor"]
        ground = np.array([floor, self.written["wall"], self.written.get("mud", floor)], object)
        cells = ground[maze.walls + 2 * maze.mud]
        for cell, letter in maze.marks.items():
            cells[cell] = self.written.get(_END_OF[letter], letter) if letter in _END_OF else letter
        if "goal" in self.written:
            cells[maze.goal] = self.written["goal"]
        if "start" in self.written and not maze.startless:
            cells[maze.start] = self.written["start"]
        rows: list[list[str]] = cells.tolist()
        return rows

    def _fields(self, maze: Maze) -> dict[str, int]:
        def as_stated(cell: Cell) -> Cell:
            return (cell[0] // 2, cell[1] // 2) if self.geometry == "rooms" else cell

        rows, cols = as_stated((maze.rows, maze.cols))
        fields = {"rows": rows, "cols": cols, "string_length": cols + 1}
        for end, (row, col) in zip(ENDS, map(as_stated, (maze.start, maze.goal)), strict=True):
            row, col = (col, row) if self.is_across_first else (row, col)
            fields |= {f"{end}_row": row + self.counts_from, f"{end}_col": col + self.counts_from}
        return fields


def layout_of(reading: Reading) -> Layout:
    assert reading.cells
    block, roles, stated = reading.cells
    size = ["cols", "rows"] if stated.columns_first else ["rows", "cols"]
    labels = {"size": size, "rows": ["rows"], "cols": ["cols"]}
    labels |= {"start": ["start_row", "start_col"], "goal": ["goal_row", "goal_col"]}
    bare = iter([*size[: stated.size_length], *labels["start"], *labels["goal"]])
    around, cols = block.around, block.symbols.codes.shape[1]
    labels = {label: fields for label, fields in labels.items() if label in around.labelled}
    head = _with_fields(around.head, around.before, bare, labels)
    tail = _with_fields(around.tail, around.after, bare, labels)
    head = _DECLARED.sub(
        lambda array: f"[${{rows}}]{array[1]}[${{{'string_length' if int(array[2]) > cols else 'cols'}}}]",
        head,
    )
    written = _written(block, roles)
    return Layout(
        block.form,
        block.geometry,
        block.cell,
        roles,
        written,
        notation_of(block),
        head,
        tail,
        stated.counts_from,
    )


def _written(block: Block, roles: Roles) -> dict[Role, str]:
    """Return the commonest symbol of each role."""
    as_written = dict(zip(block.symbols.spellings, block.symbols.written, strict=True))
    symbols = {role: symbol for symbol, role in reversed(roles.items()) if symbol not in set(block.letters)}
    written = {role: as_written[symbol] for role, symbol in symbols.items()}
    quote = next((each[0] for each in as_written.values() if len(each) > 2 and each[0] in "'\""), "")
    written.setdefault("wall", quote + _WALL_BESIDE.get(symbols.get("floor", ""), "#") + quote)
    written.setdefault("floor", quote + _FLOOR_BESIDE.get(symbols.get("wall", ""), ".") + quote)
    return written


def _with_fields(
    rows: list[Row], numbers: list[Numbers], bare: Iterator[str], labels: dict[str, list[str]]
) -> str:
    """Return the text, with a field in the place of each number that tells of the maze."""
    counts = {line: len(values) for line, values in numbers}
    lines = []
    for line, content in rows:
        content = content.replace("$", "$$")
        spans = [number.span() for number in _NUMBER.finditer(content)][::-1][: counts.get(line, 0)]
        lines.append(_replaced(content, [(span, next(bare)) for span in reversed(spans)]))
    text = "\n".join(lines)
    for label, fields in labels.items():
        if found := LABELS[label].search(text):
            text = _replaced(text, [(found.span(group), field) for group, field in enumerate(fields, 1)])
    return text


def _replaced(text: str, fields: list[tuple[tuple[int, int], str]]) -> str:
    for (begin, end), field in reversed(fields):
        text = f"{text[:begin]}${{{field}}}{text[end:]}"
    return text

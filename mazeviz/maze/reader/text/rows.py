"""The rows of text that hold a grid, as each finder hands them on."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from mazeviz.jobs import Job
from mazeviz.maze.model import MAX_SIDE, MazeError, check_size
from mazeviz.maze.reader.block import Around, Row
from mazeviz.maze.reader.options import Geometry
from mazeviz.maze.reader.symbols import Symbols
from mazeviz.words import Text

# More lines than this cannot be one maze and the words around it.
MAX_LINES = 3 * MAX_SIDE
_MAX_SYMBOLS = 4096


@dataclass
class TextBlock:
    form: str
    rows: list[Row]
    split: Callable[[str], Sequence[str]] = str
    gaps: tuple[str, str] = ("", "\n")
    around: Around = field(default_factory=Around)
    geometry: Geometry = "cells"
    notes: list[Text] = field(default_factory=list)
    letters: str = ""
    startless: bool = False

    def symbols(self) -> Job[Symbols]:
        # The middle one of three rows, so that an odd first row is the one that gets the blame.
        widths = [len(self.split(self.rows[at].text)) for at in (0, len(self.rows) // 2, -1)]
        width = widths[0] if len(self.rows) == 2 else sorted(widths)[1]
        check_size(len(self.rows), width)
        codes = np.empty((len(self.rows), width), np.int16)
        code_of: dict[str, int] = defaultdict(count().__next__)
        for at, row in enumerate(self.rows):
            cells = self.split(row.text)
            if len(cells) != width:
                raise MazeError("read.ragged", line=row.line, found=len(cells), width=width)
            codes[at] = np.fromiter(map(code_of.__getitem__, cells), np.int16, width)
            if len(code_of) > _MAX_SYMBOLS:
                raise MazeError("read.no_maze")
            yield at / len(self.rows)
        return Symbols.of([cell.strip() or cell[:1] for cell in code_of], codes)


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def numbered_lines(text: str, first: int = 1) -> list[Row]:
    """Refuses a text with too many. Empty lines at the end count as one."""
    body = text.rstrip("\n")
    if body.count("\n") > MAX_LINES:
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    return [Row(line, content) for line, content in enumerate(text[: len(body) + 1].split("\n"), first)]


def lines_around(text: str, first: int, last: int) -> tuple[list[Row], list[Row]]:
    """The head and tail of a block that fills these lines. Each has an empty Row where the block joins it."""
    lines = numbered_lines(text)
    return [*lines[: first - 1], Row(first, "")], [Row(last, ""), *lines[last:]]

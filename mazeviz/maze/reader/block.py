"""What the stages of the reader hand to each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.jobs import Job
from mazeviz.maze.graph import Drawing
from mazeviz.maze.model import MAX_SIDE, Cell, Mask, MazeError, check_size
from mazeviz.words import Text

# More lines than this cannot be one maze and the words around it.
MAX_LINES = 3 * MAX_SIDE
_MAX_SYMBOLS = 4096


class Options(NamedTuple):
    """What the user said, which overrides what the file says."""

    start: Cell | None = None
    goal: Cell | None = None
    wall: str | None = None
    swap: bool = False
    problem: str | None = None
    start_name: str | None = None  # this and the rest are for a graph
    goal_name: str | None = None
    directed: bool = False


class Reading(NamedTuple):
    drawing: Drawing
    form: str  # the kind of source, a key under [form] in the locales
    legend: Text  # which symbols became walls
    notes: list[Text]  # what had to be assumed


class Row(NamedTuple):
    line: int
    text: str


class Numbers(NamedTuple):
    line: int
    values: list[int]


@dataclass
class Symbols:
    """The block's cells, each as an index into `names`."""

    names: list[str]
    codes: NDArray[np.int16]
    spellings: list[str]  # the names as they were written, with their letter case

    def where(self, names: Iterable[str]) -> Mask:
        wanted = set(names)
        found: Mask = np.array([name in wanted for name in self.names]).take(self.codes)
        return found

    def cells(self, names: Iterable[str], most: int) -> list[Cell]:
        if set(names).isdisjoint(self.names):
            return []
        return [(row, col) for row, col in np.argwhere(self.where(names))[:most].tolist()]


@dataclass
class Block:
    """The rows of one grid, and the numbers found around them."""

    form: str
    rows: list[Row]
    split: Callable[[str], Sequence[str]] = str
    before: list[Numbers] = field(default_factory=list)
    after: list[Numbers] = field(default_factory=list)
    labelled: dict[str, Numbers] = field(default_factory=dict)
    prose: dict[int, str] = field(default_factory=dict)  # the lines that were set aside
    notes: list[Text] = field(default_factory=list)
    letters: str = ""  # the marks that it may hold, in which letter case matters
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
        return Symbols(
            [plain_symbol(cell) for cell in code_of], codes, [cell.strip(" '\"") for cell in code_of]
        )


def plain_symbol(cell: str) -> str:
    """One name for the spellings of a symbol: `'s'` is S, `1.0` and `true` are 1, nothing is a space."""
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "'\"":
        cell = cell[1:-1].strip()
    cell = {"TRUE": "1", "FALSE": "0", "": " "}.get(cell.upper(), cell.upper())
    try:
        return f"{float(cell):g}" if "." in cell or "E+" in cell else cell
    except ValueError:
        return cell


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def filled_lines(text: str, first: int = 1) -> list[Row]:
    """Every line up to the last that is not empty, refusing a text with too many."""
    text = text.rstrip("\n")
    if text.count("\n") > MAX_LINES:
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    return [Row(line, content) for line, content in enumerate(text.split("\n"), first)]

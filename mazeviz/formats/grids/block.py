"""What every source is brought to: a block of symbols, one for each cell, and what stands around it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from mazeviz.formats.grids.symbols import Symbols
from mazeviz.formats.options import Geometry, Options, Role
from mazeviz.formats.write import Stored
from mazeviz.words import Text

Pixels = NDArray[np.uint8]  # rows, columns, and red, green and blue
Excerpt = Mapping[int, Sequence[str]] | Pixels  # the symbols on each line, by its number; or a small picture
EXCERPT_LINES, EXCERPT_WIDTH = 64, 130


class Row(NamedTuple):
    """One line of a text, with its number."""

    line: int
    text: str


class Numbers(NamedTuple):
    """The numbers on one line of a text."""

    line: int
    values: list[int]


class Numbering(NamedTuple):
    """How a grid's rows and columns are numbered."""

    first_row: int | None  # None where they have no numbers
    first_column: int | None
    colon: str  # what follows a row's number


@dataclass
class Around:
    """What a text has besides its cells."""

    head: list[Row] = field(default_factory=list)  # all that stands before the first cell
    tail: list[Row] = field(default_factory=list)
    before: list[Numbers] = field(default_factory=list)  # the head's lines of bare numbers
    after: list[Numbers] = field(default_factory=list)
    labelled: dict[str, Numbers] = field(default_factory=dict)
    prose: dict[int, str] = field(default_factory=dict)  # the lines that were set aside
    remarks: dict[int, str] = field(default_factory=dict)  # the words that stood beside a row
    drawn: list[Row] = field(default_factory=list)  # the lines between the head and the tail
    numbering: Numbering | None = None
    legend: dict[str, tuple[Role, int]] = field(default_factory=dict)  # by symbol, with its line
    unread_end: int | None = None  # a line that seems to give a start or goal

    @property
    def counts_from(self) -> int | None:
        first_row, first_column, _ = self.numbering or (None, None, "")
        return first_column if first_row is None else first_row


@dataclass
class Block:
    """A rectangle of symbols, one for each cell, and how it was written."""

    form: str  # the kind of source, a key under [form] in the locales
    symbols: Symbols
    geometry: Geometry = "cells"
    period: tuple[int, int] = (1, 1)  # pixels, or characters, from one cell to the next: down and across
    lines: list[int] = field(default_factory=list)  # of each row of a text
    around: Around = field(default_factory=Around)
    gaps: tuple[str, str] | None = None  # what stands between two cells and between two rows of a text
    wall: str | None = None  # its symbol, if the drawing itself shows that
    letters: str = ""  # the marks that it may hold, in which letter case matters
    startless: bool = False
    stored: Stored = field(default_factory=Stored)
    notes: list[Text] = field(default_factory=list)

    @property
    def cell(self) -> int:
        return self.period[1] if self.geometry != "rooms" or self.gaps is None else 1

    @property
    def shape(self) -> tuple[int, int]:
        """The size as the numbers around the block count it. In a drawing of rooms, they count rooms."""
        rows, cols = self.symbols.codes.shape
        return (rows // 2, cols // 2) if self.geometry == "rooms" else (rows, cols)

    @property
    def is_lost_in_words(self) -> bool:
        """Whether it is rather a few odd lines of some other text."""
        is_slight = min(self.shape) < 2 or (len(self.symbols.counts) < 2 and self.form != "literal")
        return is_slight and len(self.around.prose) > len(self.lines) and not self.around.labelled

    def line_of(self, row: int) -> int:
        return self.lines[row] if self.lines else row + 1


class Medium(Protocol):
    """A text, a picture or a workbook."""

    @property
    def geometries(self) -> Mapping[Geometry, Text]:
        """The ways in which the cells may be drawn, each with its name."""

    def block(self, options: Options) -> Block: ...

    def excerpt(self, line: int) -> Excerpt:
        """Return enough of the source to show, around this line."""

"""All that one step shows, as frozen plain data with its words already in a language.

A renderer gets these and nothing else, so what the screen says can be tested without pixels.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.model import Cell, Maze

Crop = tuple[slice, slice]  # rows and columns
WholeNumbers = NDArray[np.signedinteger[Any]]
Bytes = NDArray[np.uint8]
Tone = Literal["accent", "good", "bad", "ink", "current"]  # colours that every theme has
SHADES = 3  # layers take turns at these. With two, an open room would look like a chessboard.


class State(IntEnum):
    UNSEEN = 0
    QUEUED = 1
    WALL = 2
    CURRENT = 3
    DONE = 4


class Visited(NamedTuple):
    """The visited cells in view. Each array has one row for each."""

    cells: WholeNumbers
    distances: WholeNumbers
    parents: WholeNumbers  # a start is given as its own parent
    repeats: WholeNumbers  # its entries, if it waits twice or again after it was taken; else 0


class Tried(NamedTuple):
    """The neighbour that is being tried. It may be off the grid."""

    cell: Cell
    verdict: str  # empty until the last of its tests has run
    label: str


@dataclass(frozen=True, eq=False)
class Board:
    maze: Maze
    crop: Crop  # the part in view, which `states` and `tints` cover
    states: Bytes
    tints: Bytes  # of a done cell: its layer's shade, plus SHADES times its band's. The others have 0.
    visited: Visited | None  # None where the cells are too small to be read
    path: WholeNumbers  # the cells traced so far, from the goal back
    current: Cell | None
    tried: Tried | None
    start_letter: str
    goal_letter: str
    count_from: int  # the number of the first row and column


class Ring(NamedTuple):
    """It points at a cell of the board."""

    cell: Cell
    tone: Tone
    label: str = ""


class Chip(NamedTuple):
    """One entry of the queue."""

    node: int
    label: str
    figures: str
    terse_figures: str
    just_joined: bool = False
    is_repeat: bool = False


@dataclass(frozen=True)
class Queue:
    heading: str
    rule: str
    current: Chip | None
    chips: tuple[Chip, ...]  # in the order of leaving; of a long queue, as many from each end
    nodes: WholeNumbers = field(compare=False)  # of every entry
    length: int
    taken: int
    is_hidden: bool
    note: str  # in place of the chips, where there are none
    widest_label: str
    captions: tuple[str, str, str]  # under the current chip, the first and the last
    more: str  # stands for the entries left out, whose count goes in its {}


class Traveller(NamedTuple):
    """A cell that has just joined the queue, or left it."""

    node: int
    cell: Cell
    label: str
    is_joining: bool


class Sentence(NamedTuple):
    title: str
    why: str
    has_title: bool = True  # else its two halves are equals, one for each of two searches


class LineValue(NamedTuple):
    text: str
    cell: Cell | None = None  # that it is about. It may be off the grid.
    is_pointed: bool = False


class CodeLine(NamedTuple):
    text: str
    value: LineValue | None = None
    is_running: bool = False
    fault: str = ""  # the label on a broken search's faulty line
    differs: bool = False  # from the listing that it is compared with


class Code(NamedTuple):
    lines: tuple[CodeLine, ...]
    # These two set the size of type, which is then the same at every step.
    widest: tuple[CodeLine, ...]  # every line that may be shown, each with the widest value that it can have
    most_lines: int
    warning: str
    is_prose: bool


class Figure(NamedTuple):
    label: str
    amount: str
    state: State | None = None  # whose colour stands beside it


class Scene(NamedTuple):
    name: str  # of the search
    board: Board
    queue: Queue
    sentence: Sentence
    code: Code | None  # None where it is not shown
    counters: tuple[Figure, ...]
    rings: tuple[Ring, ...] = ()
    pointed: int | None = None  # the node under the mouse


class Plot(NamedTuple):
    """One search's part of the timeline."""

    queue_lengths: WholeNumbers  # evenly spaced over the span
    path_steps: range


@dataclass(frozen=True, eq=False)
class Timeline:
    plots: tuple[Plot, ...]
    step: int
    span: int  # the steps that its width stands for
    caption: str


class Sheet(NamedTuple):
    """An exercise on paper, or its key."""

    title: str
    signature: str
    footer: str
    instructions: str
    board: Board
    questions: tuple[str, ...]
    path_note: str
    headings: tuple[str, str, str]
    rows: tuple[tuple[str, str, str], ...]

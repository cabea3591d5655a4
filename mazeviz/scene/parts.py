"""All that one step shows, as frozen plain data with its words already in a language.

A renderer gets these and nothing else, so what the screen says can be tested without pixels.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.drawings.maze import Cell, Maze

Crop = tuple[slice, slice]  # rows and columns
WholeNumbers = NDArray[np.signedinteger[Any]]
Bytes = NDArray[np.uint8]
Tone = Literal["accent", "good", "bad", "ink", "current"]  # colours that every theme has
LinkKind = Literal["edge", "refused", "other", "parent", "path", "tried"]  # in the order of drawing
SHADES = 3  # layers take turns at these. With two, an open room would look like a chessboard.
ISLAND_COLOURS = 7

# The tints of done cells. First come those of layers: a layer's shade, plus SHADES times its band's.
FIRST_ISLAND_TINT = SHADES**2
FIRST_GOAL_TINT = FIRST_ISLAND_TINT + ISLAND_COLOURS  # the layers that spread from the goal
UNREACHED_TINT = 32  # of an unseen cell, once it is sure to stay so
LAND, WATER = 33, 34  # among islands, these take the place of an unseen cell's colour and a wall's


class State(IntEnum):
    """The state of a cell or a node."""

    UNSEEN = 0
    QUEUED = 1
    WALL = 2
    CURRENT = 3
    DONE = 4


class Spot(NamedTuple):
    """Where a node is shown: its cell, or its place in a graph, and which state's board it is on."""

    cell: Cell
    state: int = 0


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
    state: int = 0


@dataclass(frozen=True, eq=False)
class Board:
    """One board at one step."""

    maze: Maze
    crop: Crop  # the part in view, which `states` and `tints` cover
    states: Bytes
    tints: Bytes
    visited: Visited | None  # None where the cells are too small to be read
    path: WholeNumbers  # the cells traced so far, from the goal back
    current: Cell | None
    tried: Tried | None
    pins: Mapping[Cell, str]  # the letters of starts, goals, keys and doors, and the numbers of islands
    count_from: int  # the number of the first row and column
    moves: tuple[Cell, ...] = ()  # where the current cell's moves lead, if that is not plain to see
    state: int = 0
    title: str = ""  # the state in words, where there are several
    arrivals: frozenset[Cell] = frozenset()  # the cells whose parents are on other boards


class Patch(NamedTuple):
    """One rectangle of a state's picture. Its sides are shares of the whole picture's."""

    left: float
    top: float
    width: float
    height: float
    fill: str  # the name of a colour in the theme, or "" for none
    text: str = ""


class Dot(NamedTuple):
    """A node of a graph or of the tree."""

    spot: Spot
    place: tuple[float, float]  # across and down, from 0 to 1
    label: str
    state: State
    tint: int
    distance: str
    pin: str
    is_on_path: bool
    picture: tuple[Patch, ...] = ()  # of a puzzle's state, in the place of the label
    caption: str = ""  # above the picture: the move that led to it


class Link(NamedTuple):
    """A line that joins two dots, which are given by their indices."""

    source: int
    target: int
    kind: LinkKind
    has_a_head: bool
    weight: str = ""
    weight_at: float = 0.5  # the share of the way from the source


class NodeRow(NamedTuple):
    """One row of a graph's table."""

    name: str
    colour: int  # its place in the palette
    neighbours: tuple[str, ...]  # each with its weight, if the graph has weights
    cells: tuple[str, ...]  # such as the distance and the parent
    is_current: bool
    tried: int | None  # an index into the neighbours


class GraphTable(NamedTuple):
    """The table of a graph's nodes, as a textbook has it."""

    headings: tuple[str, ...]
    rows: tuple[NodeRow, ...]


class Diagram(NamedTuple):
    """A graph as it was drawn, or any search as its tree of parents."""

    is_a_tree: bool
    dots: tuple[Dot, ...]
    links: tuple[Link, ...]
    tried: Tried | None
    layers: tuple[str, ...] = ()  # of a tree: the label of each row, on one line or two
    rows: int = 1  # that it has room for
    slots: int = 0  # for dots, in each row
    picture_shape: float = 0  # the width of a state's picture divided by its height; 0 with no pictures
    table: GraphTable | None = None
    note: str = ""


class Ring(NamedTuple):
    """A mark that points at a cell of a board, or at a dot."""

    cell: Cell
    tone: Tone
    label: str = ""
    state: int = 0


class Chip(NamedTuple):
    """One entry of the queue."""

    node: int
    spot: Spot
    label: str
    figures: str
    terse_figures: str
    just_joined: bool = False
    is_repeat: bool = False


@dataclass(frozen=True)
class Queue:
    """The queue at one step, with the words around it."""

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
    sides: tuple["Queue", ...] = ()  # of a search from both ends, its two queues


class Traveller(NamedTuple):
    """A cell that has just joined the queue, or left it."""

    node: int
    spot: Spot
    label: str
    is_joining: bool


class Sentence(NamedTuple):
    """What has just happened, and why."""

    title: str
    why: str
    has_title: bool = True  # else its two halves are equals, one for each of two searches


class LineValue(NamedTuple):
    """The value that stands beside a line of code."""

    text: str
    spot: Spot | None = None  # that it is about. It may be off the grid.
    is_pointed: bool = False


class CodeLine(NamedTuple):
    """One line of the listing, as it is shown."""

    text: str
    value: LineValue | None = None
    is_running: bool = False
    fault: str = ""  # the label on a broken search's faulty line
    differs: bool = False  # from the listing that it is compared with
    number: str = ""  # in the margin


class Code(NamedTuple):
    """The listing at one step."""

    lines: tuple[CodeLine, ...]
    # These two set the size of type, which is then the same at every step.
    widest: tuple[CodeLine, ...]  # every line that may be shown, each with the widest value that it can have
    most_lines: int
    warning: str
    is_prose: bool


class Figure(NamedTuple):
    """A count, with its label."""

    label: str
    amount: str
    state: State | None = None  # whose colour stands beside it
    tint: int = 0


class Scene(NamedTuple):
    """All that one step of one search shows."""

    name: str  # of the search
    boards: tuple[Board, ...]  # one for each state that is shown; none with a diagram
    diagram: Diagram | None
    queue: Queue
    sentence: Sentence
    code: Code | None  # None where it is not shown
    counters: tuple[Figure, ...]
    rings: tuple[Ring, ...] = ()
    pointed: int | None = None  # the node under the mouse
    travellers: list[Traveller] | None = None  # None where time has jumped


class Plot(NamedTuple):
    """One search's part of the timeline."""

    queue_lengths: WholeNumbers  # evenly spaced over the span
    path_steps: range


@dataclass(frozen=True, eq=False)
class Timeline:
    """The queue's length over the whole search, and the present step."""

    plots: tuple[Plot, ...]
    step: int
    span: int  # the steps that its width stands for
    caption: str


class SheetTable(NamedTuple):
    """A table on paper. In an exercise, most of its cells are empty."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Sheet(NamedTuple):
    """An exercise on paper, or its key."""

    title: str
    signature: str
    footer: str
    instructions: str
    boards: tuple[Board, ...]
    walls_are_entered: bool
    diagram: Diagram | None
    questions: tuple[str, ...]
    path_note: str
    nodes: SheetTable | None  # of a graph
    steps: SheetTable

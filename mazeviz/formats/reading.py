"""Each format tries to explain the whole file. The one that fits best is used, and a tie is a question."""

from collections.abc import Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.graph import Graph
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.drawings.puzzle import PuzzleSettings
from mazeviz.formats.grids.around import Stated
from mazeviz.formats.grids.block import Block
from mazeviz.formats.options import Options, Roles
from mazeviz.formats.write import Stored
from mazeviz.problems.puzzles import PuzzleProblem
from mazeviz.words import Text


class Fit(IntEnum):
    """How strongly a file points to a format."""

    NONE = 0
    STRAINED = 1  # it can be read so, but hardly anyone would mean that
    POSSIBLE = 2
    LIKELY = 3
    PLAIN = 4  # it is written as that format usually is
    CONFIRMED = 5  # and a count, a heading or a symmetry in it agrees
    SIGNED = 6  # it names its format


class Reading(NamedTuple):
    """A drawing that was read, and how it was read."""

    drawing: Drawing
    form: str  # the kind of source, a key under [form] in the locales
    legend: Text  # which symbols became walls, or which way the edges go
    notes: list[Text]  # what had to be assumed
    stored: Stored = Stored()
    cells: tuple[Block, Roles, Stated] | None = None  # how a maze was written

    @property
    def maze(self) -> Maze:
        """The drawing, for a command that takes no graph."""
        if not isinstance(self.drawing, Maze):
            raise MazeError("check.no_graphs")
        return self.drawing

    @property
    def summary(self) -> Text:
        drawing, block = self.drawing, self.cells and self.cells[0]
        form = block.geometry if block and block.gaps and block.geometry != "cells" else self.form
        if isinstance(drawing, Graph):
            size = Text("read.of_a_graph", nodes=len(drawing.neighbours), edges=drawing.edge_count)
        elif isinstance(drawing, Maze):
            size = Text("read.of_a_maze", rows=drawing.rows, cols=drawing.cols)
        else:
            return self.legend
        return Text("read.summary", form=Text(f"form.{form}"), size=size, legend=self.legend)


def graph_reading(graph: Graph, form: str, notes: list[Text], options: Options) -> Reading:
    """Make the Reading of a graph. The options come before what the file says."""
    start, goal = options.start_name or graph.start, options.goal_name or graph.goal
    directed = next(
        way for way in (options.asked.directed, options.directed, graph.directed) if way is not None
    )
    graph = replace(graph, start=start, goal=goal, directed=directed, order=options.order or graph.order)
    return Reading(graph, form, Text("legend.directed" if directed else "legend.undirected"), notes)


def puzzle_reading(problem: PuzzleProblem, saved: PuzzleSettings | None, options: Options) -> Reading:
    """Make the Reading of a puzzle. The options come before what the file says."""
    drawing = problem.with_typed(saved, options.typed)
    settings = [problem.setting_in_brief(*pair) for pair in drawing.typed if pair[1]]
    return Reading(drawing, "puzzle", Text("read.of_a_puzzle", problem=problem.title, settings=settings), [])


class Attempt(NamedTuple):
    """What came of trying one format: how well it fits, and a reading or a fault."""

    name: str  # that asks for it, after --read-as
    fit: Fit
    outcome: Reading | MazeError
    block: Block | None = None  # of a maze, if it was found
    ceiling: Fit = Fit.SIGNED  # of a graph: the most that its fit counts for against a maze

    @property
    def is_sound(self) -> bool:
        return isinstance(self.outcome, Reading)

    @property
    def is_convincing(self) -> bool:
        return self.is_sound and self.fit > Fit.STRAINED

    def reading(self) -> Reading:
        if isinstance(self.outcome, MazeError):
            raise self.outcome
        return self.outcome


class SeveralReadings(MazeError):
    """A refusal that lists the readings between which the user must choose."""

    readings: dict[str, Reading]  # by name


def fitting_best(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Return the attempts that fit best.

    A fault in a format that fits well outweighs a reading that fits less. Among equals, readings lead.
    """
    best = max((attempt.fit for attempt in attempts), default=Fit.NONE)
    finalists = (attempt for attempt in attempts if attempt.fit == best)
    return sorted(finalists, key=lambda attempt: not attempt.is_sound)


def choose(attempts: Sequence[Attempt]) -> Attempt:
    finalists, readings = fitting_best(attempts), dict[str, Reading]()
    for name, _, outcome, *_ in finalists:
        if isinstance(outcome, Reading) and not any(_are_alike(outcome, each) for each in readings.values()):
            readings[name] = outcome
    if len(readings) < 2:
        return finalists[0]
    choices = (f"--read-as {name}    {reading.summary}" for name, reading in readings.items())
    question = SeveralReadings("read.several", choices="\n  ".join(choices))
    question.readings = readings
    raise question


def _are_alike(first: Reading, second: Reading) -> bool:
    one, other = first.drawing, second.drawing
    if isinstance(one, Graph) and isinstance(other, Graph):
        return (one.start, one.goal, one.adjacency) == (other.start, other.goal, other.adjacency)
    return one == other

"""The built-in mazes and graphs. Each problem names its own."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.graph import Graph
from mazeviz.drawings.maze import Maze
from mazeviz.drawings.puzzle import PuzzleSettings
from mazeviz.formats.options import Options
from mazeviz.formats.read import load
from mazeviz.formats.reading import Reading, graph_reading, puzzle_reading
from mazeviz.problems.catalogue import EXAMPLES, PUZZLES
from mazeviz.problems.puzzles import PuzzleProblem


@cache
def example(name: str) -> Drawing:
    found = EXAMPLES[name].example(name)
    return load(found) if isinstance(found, Path) else found


def example_with_ends(name: str, options: Options) -> Drawing:
    """Return an example with the start and the goal that the options give."""
    drawing = example(name)
    if isinstance(drawing, PuzzleSettings):
        return example_puzzle(PUZZLES[drawing.problem], options).drawing
    if isinstance(drawing, Graph):
        return graph_reading(drawing, "graph", [], options).drawing
    assert isinstance(drawing, Maze)
    options.check_ends_are_cells()
    return replace(drawing, start=options.start or drawing.start, goal=options.goal or drawing.goal)


def example_puzzle(problem: PuzzleProblem, options: Options) -> Reading:
    """Return a puzzle from the options alone. With no settings among them, it is the example."""
    return puzzle_reading(problem, None if options.typed else problem.example(problem.name), options)

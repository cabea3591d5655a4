"""The built-in mazes and graphs. Each problem names its own."""

from dataclasses import replace
from functools import cache

from mazeviz.drawings.graph import Drawing, Graph
from mazeviz.formats.options import Options
from mazeviz.formats.read import load
from mazeviz.formats.reading import graph_reading
from mazeviz.problems.catalogue import EXAMPLES


@cache
def example(name: str) -> Drawing:
    return load(EXAMPLES[name].example_file(name))


def example_with_ends(name: str, options: Options) -> Drawing:
    """Return an example with the start and the goal that the options give."""
    drawing = example(name)
    if isinstance(drawing, Graph):
        return graph_reading(drawing, "graph", [], options).drawing
    options.check_ends_are_cells()
    return replace(drawing, start=options.start or drawing.start, goal=options.goal or drawing.goal)

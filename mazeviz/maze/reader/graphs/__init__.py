"""Read a graph in any of the usual notations. docs/formats.md lists them."""

import re

from mazeviz.maze.graph import MOST_EDGES, Graph
from mazeviz.maze.model import MazeError
from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.graphs.edges import edge_lines
from mazeviz.maze.reader.graphs.found import Found, too_large
from mazeviz.maze.reader.graphs.lists import dictionary, list_lines, list_of_lists
from mazeviz.maze.reader.graphs.matrix import matrix
from mazeviz.maze.reader.graphs.native import is_a_native_graph, native_graph
from mazeviz.maze.reader.options import Options
from mazeviz.maze.reader.reading import Reading
from mazeviz.words import Text

__all__ = ["is_a_native_graph", "read_graph"]

_COMMENT = re.compile(r"(?:^|(?<=\s))(?:#|//|```).*", re.MULTILINE)
_END = re.compile(r"^[ \t]*(start|goal)[ \t]*[=:][ \t]*([^\s,]+)[ \t]*$", re.IGNORECASE | re.MULTILINE)
_ASSIGNMENT = re.compile(r"^[^\n=]{1,80}=\s*(?=[\[{])", re.MULTILINE)
_BETWEEN_ROWS = re.compile(r"(?<=[\])}])[ \t]*,?[ \t]*(?=[\[({])")
_NO_BRACKETS = str.maketrans('[](){}|"', " " * 8)
_PLAIN = re.compile(r"[\w\s]*+")
_QUOTED = re.compile(r"(?<!\w)'|'(?!\w)")


def read_graph(text: str, options: Options) -> Reading:
    if text.count("\n") > MOST_EDGES + 100:
        raise too_large()
    found = native_graph(text) if is_a_native_graph(text) else _found_in(text)
    if found.form != "graph" and not found.neighbours:
        raise MazeError("graph.empty")
    if sum(map(len, found.neighbours.values())) > 2 * MOST_EDGES:  # a list has each edge twice
        raise too_large()
    start, goal = options.start_name or found.ends.get("start"), options.goal_name or found.ends.get("goal")
    graph = Graph(
        found.neighbours, start, goal, options.directed or found.directed, found.places, order="sorted"
    )
    if found.directed is None and graph.directed and not options.directed:
        found.notes.append(Text("note.one_sided"))
    legend = Text("legend.directed" if graph.directed else "legend.undirected")
    return Reading(graph, found.form, legend, found.notes)


def _found_in(text: str) -> Found:
    if _PLAIN.fullmatch(text):  # as a judge's large input is, which is spared the passes below
        rows = _rows(text)
        return matrix(rows) or edge_lines(rows)
    text = _COMMENT.sub("", text)
    ends = {match[1].lower(): match[2].strip("'\"") for match in _END.finditer(text)}
    text = _END.sub("", text)
    found = dictionary(text) or list_of_lists(text) or list_lines(_rows(text))
    if found is None:
        rows = _rows(_without_brackets(text))
        found = matrix(rows) or edge_lines(rows)
    for end, name in ends.items():
        found.name_end(end, name)
    return found


def _without_brackets(text: str) -> str:
    """A list of pairs or of rows, as a program has it, becomes one line for each."""
    text = _BETWEEN_ROWS.sub("\n", _ASSIGNMENT.sub("", text))
    return _QUOTED.sub(" ", text).translate(_NO_BRACKETS)


def _rows(text: str) -> list[Row]:
    lines = (content.strip(" \t,;") for content in text.split("\n"))
    return [Row(line, content) for line, content in enumerate(lines, 1) if content.strip("-=: ")]

"""DIMACS: `p edge n m`, then a line `e u v` for each edge, or `a u v weight` for each that goes one way."""

import re
from collections.abc import Iterator

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found, weight_in
from mazeviz.formats.graphs.lines import HEAD, Lines
from mazeviz.formats.reading import Fit
from mazeviz.formats.text.rows import line_at

_PROBLEM = re.compile(r"^p[ \t]+[a-z]+[ \t]+(\d{1,9})[ \t]+(\d{1,9})[ \t]*$", re.MULTILINE)


def found_in(lines: Lines) -> Iterator[Found]:
    if problem := _PROBLEM.search(lines.code, 0, HEAD):
        stated = {"nodes": problem[1], "edges": problem[2]}
        yield Found("dimacs", Fit.SIGNED, stated=stated).filled(_read, lines, problem.end())


def _read(found: Found, lines: Lines, begin: int) -> None:
    edges = []
    for line, content in enumerate(lines.code[begin:].split("\n"), line_at(lines.code, begin)):
        match content.split():
            case ["e" | "a" as kind, name, near, *weight] if len(weight) < 2:
                edges.append((name, near, weight_in(*weight) if weight else 1, kind == "a"))
            case ["n", name, "s" | "t" as end]:
                found.stated["start" if end == "s" else "goal"] = name
            case [word, *_] if word != "c" and line not in lines.headings:
                raise MazeError("graph.not_an_edge", line=line)
    found.add_mixed(edges)

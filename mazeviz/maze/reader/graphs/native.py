"""mazeviz's own format for a graph: a version line, and JSON."""

import json
import re

from mazeviz.maze.graph import CANVAS
from mazeviz.maze.model import MazeError
from mazeviz.maze.reader.graphs.found import Found
from mazeviz.maze.write import GRAPH_VERSION

_VERSION = re.compile(r"^[ \t]*mazeviz[ \t]+graph[ \t]+(\d{1,9})\s*", re.IGNORECASE | re.MULTILINE)
_HEAD = 4096


def is_a_native_graph(text: str) -> bool:
    return _VERSION.search(text, 0, _HEAD) is not None


def native_graph(text: str) -> Found:
    _, version, body = _VERSION.split(text, maxsplit=1)
    if int(version) > GRAPH_VERSION:
        raise MazeError("read.newer_version", version=int(version), known=GRAPH_VERSION)
    try:
        stored, _ = json.JSONDecoder().raw_decode(body)
        found = Found("graph", directed=bool(stored["directed"]))
        found.ends = {end: stored[end] for end in ("start", "goal") if stored[end] is not None}
        for name, place in stored["nodes"].items():
            found.add_node(name)
            if place is not None:
                down, across = (min(max(0, int(at)), most) for at, most in zip(place, CANVAS, strict=True))
                found.places[name] = down, across
        for name, near, weight in stored["edges"]:
            found.add_edge(name, near, weight + 0)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError):
        raise MazeError("graph.damaged") from None
    return found

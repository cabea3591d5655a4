"""Graphviz's DOT, through pydot."""

import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from itertools import product
from typing import Any

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found, quoted, weight_on_a_label
from mazeviz.formats.graphs.lines import HEAD, Lines
from mazeviz.formats.reading import Fit

_OPENING = re.compile(
    r'^[ \t]*(?:strict\s+)?(?:di)?graph\b\s*(?:\w+|"[^"]*")?\s*\{', re.IGNORECASE | re.MULTILINE
)
_LONGEST = 100_000  # characters: pydot takes several seconds for so many


def found_in(lines: Lines) -> Iterator[Found]:
    if opening := _OPENING.search(lines.text, 0, HEAD):
        text = lines.text[opening.start() : lines.text.rfind("}") + 1]
        yield Found("dot", Fit.SIGNED).filled(_read, text)


def _read(found: Found, text: str) -> None:
    import pydot  # slow to import, and seldom needed

    if len(text) > _LONGEST:
        raise MazeError("graph.dot_too_large", limit=_LONGEST)
    with redirect_stdout(StringIO()) as complaint:  # that is where pydot tells of a fault
        try:
            graphs = pydot.graph_from_dot_data(text) or []
        except RecursionError:
            graphs = []
    if len(graphs) != 1:
        why = complaint.getvalue().strip().rpartition("\n")[2] or "it must hold one graph"
        raise MazeError("graph.library", form="DOT", why=quoted(why, 120))
    edges: list[tuple[str, str, float, bool]] = []
    direction = "forward" if graphs[0].get_type() == "digraph" else "none"
    found.nodes = _walk(graphs[0].obj_dict, {"dir": direction}, edges)
    found.add_mixed(edges)


def _walk(graph: Any, defaults: dict[str, str], edges: list[tuple[str, str, float, bool]]) -> list[str]:
    """Add the edges of a graph and its subgraphs, and return their nodes. An edge may end in a subgraph."""
    nodes: list[str] = []
    parts = (
        part for kind in ("nodes", "edges", "subgraphs") for same in graph[kind].values() for part in same
    )
    for part in sorted(parts, key=lambda part: part["sequence"]):
        attributes = defaults | {key: str(value).strip('"') for key, value in part["attributes"].items()}
        if part["type"] == "edge":
            tails, heads = (
                [_name(end)] if isinstance(end, str) else _walk(end, defaults, edges)
                for end in part["points"]
            )
            weights = (weight_on_a_label(attributes.get(key)) for key in ("weight", "label"))
            weight = next((each for each in weights if each is not None), 1)
            pairs = product(heads, tails) if attributes["dir"] == "back" else product(tails, heads)
            edges += [(*pair, weight, attributes["dir"] in ("forward", "back")) for pair in pairs]
            nodes += tails + heads
        elif part["type"] != "node":
            nodes += _walk(part, defaults, edges)
        elif part["name"] == "edge":
            defaults = attributes
        elif part["name"] not in ("node", "graph", '"\\n"'):
            nodes.append(_name(part["name"]))
    return nodes


def _name(end: str) -> str:
    """Return a node's name without its quotes, or the port after a colon."""
    return end[1:].partition('"')[0] if end.startswith('"') else end.partition(":")[0]

"""One edge a line: by name, or by number after a judge's `n m`."""

import re
from typing import NamedTuple

from mazeviz.maze.graph import MOST_EDGES, MOST_NODES
from mazeviz.maze.model import MazeError
from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.graphs.found import LONGEST_NAME, Found, too_large, weight_in
from mazeviz.words import Text

_JOINT = re.compile(r"<-+>|↔|-+>|=>|→|<-+|←|(?<=\s)[-–—]+(?=\s)|--+")
_HYPHENED = re.compile(r"(\w+)[-–—](\w+)((?:[\s,:]+[-\d.]+)?)")
_NUMBERS_AFTER_AN_ARROW = re.compile(r"\d+\s*(?:-+>|→)\s*\d+(?:(?: |, ?)\d+)+")
_FIELDS = re.compile(r"\s*[,;\t]\s*")
_HEADING = re.compile(r"\b(?:graphs?|edges?|input|from|source|node ?1|weight)\b|图|边|输入", re.IGNORECASE)
_COUNT = re.compile(r"[0-9]{1,18}")
_MOST_TITLES = 3
_SAMPLE = 1000  # lines that stand for all


class Edge(NamedTuple):
    line: int
    words: list[str]  # two names and perhaps a weight, or the name of a node with no edge
    has_an_arrow: bool = False


def edge_lines(rows: list[Row]) -> Found:
    rows = [piece for row in rows for piece in _one_edge_each(row)]
    found, edges = Found("edges"), list(map(_edge, rows))
    for row in rows[:_MOST_TITLES]:
        if not _is_a_title(row.text, edges):
            break
        found.set_aside(edges.pop(0).line)
    if not edges:
        return found
    if _is_a_judges_line(edges[0], edges[1:]):
        _number_the_nodes(found, edges.pop(0), edges)
    elif len(edges) > 1 and _are_counts(edges[0].words) and not edges[0].has_an_arrow:
        is_alone = len(edges[0].words) == 1
        found.notes.append(Text("note.count_line" if is_alone else "note.no_counts", line=edges[0].line))
        edges = edges[is_alone:]
    _check_weights(edges)
    found.directed = any(edge.has_an_arrow for edge in edges)
    for edge in edges:
        _add(found, edge)
    if found.form == "edges" and not any(found.neighbours.values()):
        raise MazeError("graph.empty")
    return found


def _one_edge_each(row: Row) -> list[Row]:
    """Of a line such as `A-B, B-C`."""
    pieces = _FIELDS.split(row.text) if "," in row.text else []
    if pieces and all(_HYPHENED.fullmatch(piece) or _JOINT.search(piece) for piece in pieces):
        return [Row(row.line, piece) for piece in pieces]
    return [row]


def _edge(row: Row) -> Edge:
    text = row.text
    if text.replace(" ", "").isalnum():
        return Edge(row.line, text.split())
    if hyphened := _HYPHENED.fullmatch(text):
        text = f"{hyphened[1]} - {hyphened[2]}{hyphened[3]}"
    if _NUMBERS_AFTER_AN_ARROW.fullmatch(text):
        raise MazeError("graph.weight_or_neighbour", line=row.line)
    joints = _JOINT.findall(text)
    if len(joints) > 1:
        raise MazeError("graph.not_an_edge", line=row.line)
    fields = _FIELDS.split(text)
    has_long_names = all(max(map(len, field.split()), default=0) > 1 for field in fields if " " in field)
    if not joints and len(fields) > 1 and has_long_names:
        return Edge(row.line, fields)
    words = re.sub(r"[,;:]", " ", _JOINT.sub(" ", text)).split()
    points_back, points_on = (any(head in "".join(joints) for head in heads) for heads in ("<←", ">→"))
    if points_back and not points_on:
        words[:2] = reversed(words[:2])
    return Edge(row.line, words, points_back != points_on)


def _is_a_title(text: str, edges: list[Edge]) -> bool:
    """None of its words is met again, and it does not look like the edges below."""
    title, *rest = edges[:_SAMPLE]
    names = {word for edge in rest for word in edge.words[:2]}
    if not rest or _are_counts(title.words) or names.intersection(title.words):
        return False
    is_wordy = max(map(len, title.words), default=3) > 2
    others_are_terse = all(len(name) <= 2 or name.isdigit() for name in names)
    return bool(_HEADING.search(text)) or text.endswith(":") or (is_wordy and others_are_terse)


def _are_counts(words: list[str]) -> bool:
    return all(map(_COUNT.fullmatch, words))


def _is_a_judges_line(first: Edge, edges: list[Edge]) -> bool:
    """Or else it is an edge between two numbered nodes."""
    if first.has_an_arrow or not (2 <= len(first.words) <= 4 and _are_counts(first.words)):
        return False
    nodes, count = map(int, first.words[:2])
    if not edges:
        return count == 0 or nodes > 2
    if len(first.words) != len(edges[0].words) and len(edges[0].words) > 1:
        return True
    names = [word for edge in edges[:_SAMPLE] for word in edge.words[:2]]
    if not _are_counts(names):
        return count == len(edges)
    fitting = sum(int(name) <= nodes for name in names)
    return fitting == len(names) or (count == len(edges) and 2 * fitting > len(names))


def _number_the_nodes(found: Found, first: Edge, edges: list[Edge]) -> None:
    """`n m` may be followed by a start, and then a goal."""
    nodes, count = map(int, first.words[:2])
    if nodes > MOST_NODES or count > MOST_EDGES:
        raise too_large()
    if count != len(edges):
        raise MazeError("graph.edge_count", line=first.line, stated=count, found=len(edges))
    found.form = "judge_graph"
    for end, name in zip(("start", "goal"), first.words[2:], strict=False):
        found.name_end(end, name)
    names = {word for edge in edges for word in edge.words[:2]}
    if names and not any(map(_COUNT.fullmatch, names)):
        return
    least = 0 if "0" in names else 1
    if least == 0:
        found.notes.append(Text("note.nodes_from_zero"))
    found.neighbours = {str(node): {} for node in range(least, least + nodes)}
    if strays := names - found.neighbours.keys():
        line, name = next((edge.line, name) for edge in edges for name in edge.words[:2] if name in strays)
        raise MazeError(
            "graph.out_of_range",
            line=line,
            name=repr(name[:LONGEST_NAME]),
            first=least,
            last=least + nodes - 1,
        )


def _check_weights(edges: list[Edge]) -> None:
    """Lines of several lengths are more likely an adjacency list without its colons."""
    joining = [edge for edge in edges if len(edge.words) != 1]
    for edge in joining:
        if len(edge.words) not in (2, 3):
            raise MazeError("graph.not_an_edge", line=edge.line)
        if len(edge.words) != len(joining[0].words):
            raise MazeError("graph.some_weights", line=edge.line, other=joining[0].line)


def _add(found: Found, edge: Edge) -> None:
    if len(edge.words) == 1:
        if found.form == "judge_graph":
            raise MazeError("graph.not_an_edge", line=edge.line)
        found.add_node(edge.words[0])
        found.notes += [] if found.notes else [Text("note.lone_node", line=edge.line)]
        return
    name, near, *third = edge.words
    weight = weight_in(third[0], edge.line) if third else 1
    found.add_edge(name, near, weight)
    if found.directed and not edge.has_an_arrow:
        found.add_edge(near, name, weight)

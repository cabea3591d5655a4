"""Adjacency lists: lines such as `A: B C`, or a dict in JSON or Python, which is parsed and never run."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from mazeviz.maze.model import MazeError
from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.graphs.found import Found, weight_in
from mazeviz.maze.reader.text.rows import line_at
from mazeviz.words import Text

_LIST_LINE = re.compile(r"""['"]?([^\s:,'"]+)['"]?\s*:(.*)""")
_ENTRY = re.compile(r"""([^\s,;:()\[\]{}'"]+)(?:\s*[(:]\s*([^\s,;)]+)\)?)?""")
_ARROW = re.compile(r"-+>|→")
_SEVERAL_AFTER_AN_ARROW = re.compile(r"\w+\s*(?:-+>|→)\s*\w+(?:[\s,]+[^\W\d]\w*)+")
_WEIGHED_EDGE = re.compile(r"\w+(?:<?-+>?|[–→])\w+\s*:\s*[-\d.]+")
_SET = re.compile(r"\bset\(([^()]*)\)")


def list_lines(rows: list[Row]) -> Found | None:
    texts = [row.text for row in rows]
    if any(map(_SEVERAL_AFTER_AN_ARROW.fullmatch, texts)):
        texts = [_ARROW.sub(":", text, count=1) for text in texts]
    matches = [None if _WEIGHED_EDGE.fullmatch(text) else _LIST_LINE.fullmatch(text) for text in texts]
    first = next((at for at, match in enumerate(matches) if match and match[2].strip()), None)
    if first is None or 2 * sum(map(bool, matches)) < len(rows):
        return None
    found = Found("adjacency", directed=None)
    named = {entry[0] for match in matches if match for entry in _ENTRY.findall(match[2])}
    for at, (row, match) in enumerate(zip(rows, matches, strict=True)):
        is_a_heading = match and at == 0 < first and len(match[1]) > 2 and match[1] not in named
        if is_a_heading or (match is None and at < first):
            found.set_aside(row.line)
        elif match is None or "(" in _ENTRY.sub("", match[2]):
            raise MazeError("graph.not_a_list", line=row.line)
        else:
            found.add_node(match[1])
            for near, weight in _ENTRY.findall(_ARROW.sub(" ", match[2])):
                if near != "-":
                    found.add_edge(match[1], near, weight_in(weight, row.line) if weight else 1)
    return found


def dictionary(text: str) -> Found | None:
    begin, end = text.find("{"), text.rfind("}")
    if begin < 0 or ":" not in text[begin:].partition("}")[0]:
        return None
    line, found = line_at(text, begin), Found("adjacency", directed=None)
    given = _literal(_SET.sub(lambda match: match[1] or "[]", text[begin : end + 1]))
    if not isinstance(given, dict):
        raise MazeError("graph.not_a_dict", line=line)
    for name, entries in given.items():
        found.add_node(_name(name, line))
        if not isinstance(entries, dict | list | tuple | set):
            entries = [] if entries is None else [entries]
        for entry in entries.items() if isinstance(entries, dict) else entries:
            near, weight = entry if isinstance(entry, list | tuple) and len(entry) == 2 else (entry, 1)
            weight = weight.get("weight", 1) if isinstance(weight, dict) else weight
            found.add_edge(str(name), _name(near, line), weight_in(str(weight), line))
    return found


def list_of_lists(text: str) -> Found | None:
    """The i-th holds the neighbours of node i. Pairs or triples are edges, unless they fit this well."""
    lists = _literal(text[text.find("[") : text.rfind("]") + 1]) if "]," in text else None
    if not (isinstance(lists, list) and all(type(inner) is list for inner in lists)):
        return None
    pairs = [(node, near) for node, inner in enumerate(lists) for near in inner]
    if not all(type(near) is int and 0 <= near < len(lists) for _, near in pairs):
        return None
    lengths = set(map(len, lists))
    is_mutual = set(pairs) == {pair[::-1] for pair in pairs}
    has_no_repeats = len(set(pairs)) == len(pairs)
    if not has_no_repeats or lengths == {len(lists)} or (lengths in ({2}, {3}) and not is_mutual):
        return None
    found = Found("adjacency", directed=None, notes=[Text("note.list_of_lists")])
    counts_from_1 = not any(0 in pair for pair in pairs)
    for node in range(counts_from_1, len(lists)):
        found.add_node(str(node))
    for node, near in pairs:
        found.add_edge(str(node), str(near))
    return found


def _literal(text: str) -> Any:
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return parse(text)
    return None


def _name(value: object, line: int) -> str:
    if type(value) not in (str, int):
        raise MazeError("graph.not_a_dict", line=line)
    return str(value)

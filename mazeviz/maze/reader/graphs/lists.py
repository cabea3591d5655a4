"""Adjacency lists: lines such as `A: B C`, or a dict in JSON or Python, which is parsed and never run."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from mazeviz.maze.model import MazeError
from mazeviz.maze.reader.block import Row, line_at
from mazeviz.maze.reader.graphs.found import Found, weight_in

_LIST_LINE = re.compile(r"""['"]?([^\s:,'"]+)['"]?\s*:(.*)""")
_ENTRY = re.compile(r"""([^\s,;:()\[\]{}'"]+)(?:\s*[(:]\s*([^\s,;)]+)\)?)?""")
_ARROW = re.compile(r"-+>|→")
_SET = re.compile(r"\bset\(([^()]*)\)")


def list_lines(rows: list[Row]) -> Found | None:
    matches = [_LIST_LINE.fullmatch(row.text) for row in rows]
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


def _literal(text: str) -> Any:
    for parse in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return parse(text)
    return None


def _name(value: object, line: int) -> str:
    if type(value) not in (str, int):
        raise MazeError("graph.not_a_dict", line=line)
    return str(value)

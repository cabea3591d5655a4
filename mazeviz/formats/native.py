"""mazeviz's own files: a title, a version line, a `name value` line for each setting, and the drawing."""

import json
import re
from dataclasses import dataclass, replace

from mazeviz.drawings.edge_list import EdgeList
from mazeviz.drawings.graph import CANVAS, Graph
from mazeviz.drawings.maze import MARKS, MazeError
from mazeviz.formats.grids.block import Around, Block, Row
from mazeviz.formats.options import Options
from mazeviz.formats.reading import Reading, graph_reading, puzzle_reading
from mazeviz.formats.text import PlainText
from mazeviz.formats.text.prose import labelled_numbers
from mazeviz.formats.text.rows import block_of, line_at, numbered_lines
from mazeviz.formats.write import NEWEST, STARTLESS, Stored
from mazeviz.problems.catalogue import PUZZLES

_HEADER = re.compile(
    r"^[ \t]*mazeviz[ \t]+(maze|graph|puzzle)[ \t]+(\d{1,9})\b", re.IGNORECASE | re.MULTILINE
)
_SETTING = re.compile(r"^[ \t]*(?!start\b|goal\b)([a-z_]+)[ \t]+(\S.*)", re.IGNORECASE | re.MULTILINE)
_HEAD = 2**16


@dataclass
class NativeFile(PlainText):
    """A file in one of mazeviz's own formats."""

    kind: str
    version: int
    stored: Stored
    body: str  # without the settings
    line: int  # of the version

    def block(self, options: Options) -> Block:
        rows, around = [], Around()
        for line, content in numbered_lines(self.body, self.line):
            if content.strip()[:1].isalpha() and (labelled := labelled_numbers(content, line)):
                around.labelled |= labelled
            elif content.strip().lower() not in ("", STARTLESS):
                rows.append(Row(line, content.strip()))
        if not (rows and {"start", "goal"} <= around.labelled.keys()):
            raise MazeError("read.native_incomplete", line=self.line)
        block, is_startless = block_of("maze", rows, around), STARTLESS in self.body.lower()
        return replace(block, letters=MARKS * (self.version > 1), startless=is_startless, stored=self.stored)


def native_file(text: str) -> NativeFile | None:
    header = _HEADER.search(text, 0, _HEAD)
    if not header:
        return None
    kind, version, line = header[1].lower(), int(header[2]), line_at(text, header.start())
    if version > NEWEST[kind]:
        raise MazeError("read.newer_version", version=version, known=NEWEST[kind])
    if second := _HEADER.search(text, header.end()):
        raise MazeError("read.two_mazes", line=line_at(text, second.start()))
    body = text[header.end() :].partition("```")[0]
    settings = tuple((name.lower(), value.strip()) for name, value in _SETTING.findall(body))
    title = re.sub(r"```.*\n", "", text[: header.start()]).strip("\n")
    return NativeFile(text, kind, version, Stored(title, settings), _SETTING.sub("", body), line)


def native_graph(file: NativeFile, options: Options) -> Reading:
    try:
        parts, _ = json.JSONDecoder().raw_decode(file.body.lstrip())
        edges = [(name + "", near + "", weight + 0) for name, near, weight in parts["edges"]]
        places = {
            name: (min(max(0, int(place[0])), CANVAS[0]), min(max(0, int(place[1])), CANVAS[1]))
            for name, place in parts["nodes"].items()
            if place is not None
        }
        neighbours = EdgeList.of(parts["nodes"], edges)
        order = parts["order"] if file.version > 1 else "sorted"
        graph = Graph(neighbours, parts["start"], parts["goal"], bool(parts["directed"]), places, order=order)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError):
        raise MazeError("graph.damaged") from None
    return graph_reading(graph, "graph", [], options)._replace(stored=file.stored)


def native_puzzle(file: NativeFile, options: Options) -> Reading:
    try:
        typed = {
            name: text + "" for name, text in json.JSONDecoder().raw_decode(file.body.lstrip())[0].items()
        }
        problem = PUZZLES[dict(file.stored.settings)["problem"].lower()]
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise MazeError("puzzle.damaged") from None
    return puzzle_reading(problem, problem.with_typed(None, typed), options)._replace(stored=file.stored)

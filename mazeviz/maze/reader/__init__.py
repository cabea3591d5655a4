"""One reader for every source. docs/formats.md lists the rules.

text, picture or workbook ──geometry──▶ Block of symbols ──roles──▶ Maze, and the Layout that it has
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, BinaryIO

from mazeviz.jobs import Job, finish
from mazeviz.maze.graph import Drawing
from mazeviz.maze.model import Cell, MazeError
from mazeviz.maze.reader.block import Block, Medium
from mazeviz.maze.reader.graphs import is_a_native_graph, read_graph
from mazeviz.maze.reader.named import checked_role
from mazeviz.maze.reader.options import Options
from mazeviz.maze.reader.picture import Bitmap
from mazeviz.maze.reader.picture.decode import decoded, may_be_a_picture
from mazeviz.maze.reader.reading import Reading, interpret
from mazeviz.maze.reader.text import PlainText, tidy
from mazeviz.maze.reader.text.native import is_a_native_maze
from mazeviz.maze.reader.workbook import Workbook
from mazeviz.maze.reader.workbook.sheet import first_sheet, is_a_workbook
from mazeviz.words import Text

__all__ = [
    "SMALL",
    "Options",
    "Reading",
    "can_be_read",
    "file_bytes",
    "is_a_small_text",
    "load",
    "parse",
    "read",
    "stream_bytes",
    "text_of",
]

MAX_MEGABYTES = 32
SMALL = 2**15  # bytes: enough for 100×100 in any format
# Any word would pass for a lone node, and any letter from A to F for a key or a door.
_UNCONVINCING = ("note.lone_node", "note.door_without_key", "note.no_doors")
_MAX_BYTES = MAX_MEGABYTES * 2**20


def load(path: str | os.PathLike[str], **options: Any) -> Drawing:
    """The maze or graph in a file. The options are those of `parse`."""
    return parse(file_bytes(path), **options)


def parse(
    text: str | bytes,
    *,
    start: Cell | str | None = None,
    goal: Cell | str | None = None,
    wall: str | None = None,
    roles: Mapping[str, str] | None = None,
    cell: int | None = None,
    problem: str | None = None,
    directed: bool = False,
) -> Drawing:
    """The maze in a text, or for that problem the graph. `start` and `goal` override the text's own."""
    if cell is not None and not (isinstance(cell, int) and cell > 0):
        raise MazeError("read.bad_cell")
    named = tuple((checked_role(str(role)), str(symbols)) for role, symbols in (roles or {}).items())
    options = Options(wall=wall, roles=named, cell=cell, problem=problem, directed=directed)
    ends: dict[str, Any] = {"start": start, "goal": goal}
    if problem == "graph":
        ends = {f"{end}_name": str(name) for end, name in ends.items() if name is not None}
    reading = finish(read(text, options._replace(**ends)))
    return replace(reading.drawing, notes=tuple(map(str, reading.notes)))


def file_bytes(path: str | os.PathLike[str], limit: int = _MAX_BYTES) -> bytes:
    try:
        with open(path, "rb") as file:
            return stream_bytes(file, limit)
    except OSError as error:
        raise MazeError("read.cannot_open", path=os.fspath(path), why=error.strerror) from None


def stream_bytes(stream: BinaryIO, limit: int = _MAX_BYTES) -> bytes:
    """At most one byte past the limit, which is enough to refuse an endless stream."""
    return stream.read(limit + 1)


def read(data: str | bytes, options: Options) -> Job[Reading]:
    medium = yield from medium_of(data, options)
    if isinstance(medium, PlainText) and holds_a_graph(medium.text, options):
        return read_graph(medium.text, options)
    return interpret((yield from block_in(medium, options)), options)


def medium_of(data: str | bytes, options: Options) -> Job[Medium]:
    if len(data) > _MAX_BYTES:
        raise MazeError("read.file_too_large", limit=MAX_MEGABYTES)
    yield 0
    if isinstance(data, bytes) and is_a_workbook(data):
        return Workbook((yield from first_sheet(data)))
    if isinstance(data, bytes) and may_be_a_picture(data) and (image := decoded(data)):
        return Bitmap(image)
    text = text_of(data)
    if not text.strip():
        raise MazeError("graph.empty" if options.problem == "graph" else "read.empty")
    if "\0" in text:
        raise MazeError("read.binary")
    return PlainText(text)


def text_of(data: str | bytes) -> str:
    return tidy(data.decode(json.detect_encoding(data), "replace") if isinstance(data, bytes) else data)


def holds_a_graph(text: str, options: Options) -> bool:
    return not is_a_native_maze(text) and (options.problem == "graph" or is_a_native_graph(text))


def block_in(medium: Medium, options: Options) -> Job[Block]:
    if options.cell and not options.geometry:
        options = options._replace(geometry="enlarged" if options.cell > 1 else "cells")
    if options.geometry not in (None, *medium.geometries):
        raise MazeError("read.not_drawn_so", geometry=Text(f"geometry.{options.geometry}"))
    return medium.block(options)


def can_be_read(data: str | bytes, options: Options) -> bool:
    """As far as a quick try can tell."""
    with suppress(MazeError):
        if is_a_small_text(data):
            return all(note.key not in _UNCONVINCING for note in finish(read(data, options)).notes)
    return False


def is_a_small_text(data: str | bytes) -> bool:
    """Only that is sure to be read quickly: a small picture or workbook can hold a large maze."""
    return len(data) <= SMALL and (isinstance(data, str) or not may_be_a_picture(data))

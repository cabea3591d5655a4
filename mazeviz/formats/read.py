"""One reader for every source. docs/reference/formats.md lists the rules.

A maze is found as a Block of symbols, which then get their roles. A text is also tried in each format of a
graph, and reading.py chooses among all those attempts.
"""

import json
import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, BinaryIO

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import Cell, Maze, MazeError
from mazeviz.drawings.puzzle import Puzzle
from mazeviz.formats.grids.block import Medium
from mazeviz.formats.grids.cells import is_no_graph, maze_attempt
from mazeviz.formats.grids.symbols import tidy
from mazeviz.formats.native import NativeFile, native_file, native_graph, native_puzzle
from mazeviz.formats.options import Options, checked_role
from mazeviz.formats.picture import Bitmap
from mazeviz.formats.picture.decode import decoded, may_be_a_picture
from mazeviz.formats.reading import Attempt, Fit, Reading, choose, puzzle_reading
from mazeviz.formats.text import PlainText
from mazeviz.formats.workbook.xlsx import first_sheet
from mazeviz.jobs import Job, finish
from mazeviz.problems.catalogue import PUZZLES, problem_called

__all__ = ["Options", "Reading", "load", "parse", "read"]

MAX_MEGABYTES = 32
SMALL = 2**15  # bytes: enough for 100×100 in any format
_MAX_BYTES = MAX_MEGABYTES * 2**20


def load(path: str | os.PathLike[str], **options: Any) -> Drawing:
    """Return the maze or graph in a file. The options are those of `parse`."""
    return parse(file_bytes(path), **options)


def parse(
    text: str | bytes,
    *,
    start: Cell | str | int | None = None,
    goal: Cell | str | int | None = None,
    wall: str | None = None,
    roles: Mapping[str, str] | None = None,
    cell: int | None = None,
    problem: str | None = None,
    directed: bool = False,
    undirected: bool = False,
    order: str | None = None,
    read_as: str | None = None,
) -> Drawing:
    """Return the maze or graph in a text. `start` and `goal` override the text's own."""
    if cell is not None and not (isinstance(cell, int) and cell > 0):
        raise MazeError("read.bad_cell")
    named = tuple((checked_role(str(role)), str(symbols)) for role, symbols in (roles or {}).items())
    options = Options(
        wall=wall, roles=named, cell=cell, problem=problem_called(problem), read_as=read_as, order=order
    )
    options = options.with_ends(start, goal)._replace(directed=directed if directed or undirected else None)
    reading = finish(read(text, options))
    assert not isinstance(reading.drawing, Puzzle)
    return replace(reading.drawing, notes=tuple(map(str, reading.notes)))


def file_bytes(path: str | os.PathLike[str], limit: int = _MAX_BYTES) -> bytes:
    try:
        with open(path, "rb") as file:
            return stream_bytes(file, limit)
    except OSError as error:
        raise MazeError("read.cannot_open", path=os.fspath(path), why=error.strerror) from None


def stream_bytes(stream: BinaryIO, limit: int = _MAX_BYTES) -> bytes:
    """Read at most one byte past the limit, which is enough to refuse an endless stream."""
    return stream.read(limit + 1)


def read(data: str | bytes, options: Options) -> Job[Reading]:
    return best_attempt((yield from medium_of(data)), options).reading()


def medium_of(data: str | bytes) -> Job[Medium]:
    if len(data) > _MAX_BYTES:
        raise MazeError("read.file_too_large", limit=MAX_MEGABYTES)
    yield 0
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        return (yield from first_sheet(data))
    if isinstance(data, bytes) and may_be_a_picture(data) and (image := decoded(data)):
        return Bitmap(image)
    text = text_of(data)
    if not text.strip() or "\0" in text:
        raise MazeError("read.binary" if text.strip() else "read.empty")
    return native_file(text) or PlainText(text)


def text_of(data: str | bytes) -> str:
    return tidy(data.decode(json.detect_encoding(data), "replace") if isinstance(data, bytes) else data)


def best_attempt(medium: Medium, options: Options) -> Attempt:
    """Try every format, and choose one.

    Options that suit only a maze, or only a graph, settle a doubt between the two.
    """
    if isinstance(medium, NativeFile) and medium.kind != "maze":
        read_it = native_graph if medium.kind == "graph" else native_puzzle
        return Attempt(medium.kind, Fit.SIGNED, read_it(medium, options))
    if type(medium) is not PlainText:
        return maze_attempt(medium, options)
    if puzzle := PUZZLES.get(options.asked.name):
        if (setting := puzzle.setting_in(medium.text)) is not None:
            settings = (*options.settings, (puzzle.file_setting, setting))
            return Attempt(
                "puzzle", Fit.SIGNED, puzzle_reading(puzzle, None, options._replace(settings=settings))
            )
        options = Options()  # it may be a maze or a graph
    may_be_a_maze = options.asked.drawn_as is Maze and options.read_as in (None, "maze")
    mazes = [maze_attempt(medium, options)] if may_be_a_maze else []
    if mazes and is_no_graph(mazes[0], medium.text, options):
        return mazes[0]
    from mazeviz.formats.graphs import graph_attempts  # most files are spared its import

    graphs = graph_attempts(medium.text, options)
    if not (mazes or graphs):
        raise MazeError("read.not_as_asked" if options.read_as else "graph.empty", name=options.read_as)
    has_a_graph = any(attempt.is_sound for attempt in graphs)
    if options.expects_a_graph:
        return choose(graphs if has_a_graph else graphs + mazes)
    if not has_a_graph and mazes and mazes[0].is_convincing and mazes[0].reading().form != "literal":
        return mazes[0]  # sound rows are no faulty graph. A literal has a name to tell which it is.
    return choose(mazes + graphs)


def is_a_small_text(data: str | bytes) -> bool:
    """Tell whether this is a small text.

    Only that is sure to be read quickly: a small picture or workbook can hold a large maze.
    """
    return len(data) <= SMALL and (isinstance(data, str) or not may_be_a_picture(data))

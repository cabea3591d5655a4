"""One reader for every source: text → a block of symbols → a legend → a Maze.

docs/formats.md lists the rules.
"""

import json
import os
import unicodedata
from contextlib import suppress
from dataclasses import replace
from typing import Any, BinaryIO

from mazeviz.jobs import Job, finish
from mazeviz.maze.graph import Drawing
from mazeviz.maze.model import DOORS, KEYS, MARKS, Cell, MazeError
from mazeviz.maze.reader.block import Block, Options, Reading
from mazeviz.maze.reader.graphs import is_a_native_graph, read_graph
from mazeviz.maze.reader.legend import interpret
from mazeviz.maze.reader.picture import PNG_SIGNATURE, read_picture
from mazeviz.maze.reader.text.judge import judge_block
from mazeviz.maze.reader.text.lines import line_block
from mazeviz.maze.reader.text.literal import literal_block
from mazeviz.maze.reader.text.native import native_block
from mazeviz.maze.reader.text.prose import set_prose_aside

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
]

MAX_MEGABYTES = 32
SMALL = 2**15  # bytes: enough for 100×100 in any format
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
    problem: str | None = None,
    directed: bool = False,
) -> Drawing:
    """The maze in a text, or for that problem the graph. `start` and `goal` override the text's own."""
    options = Options(wall=wall, problem=problem, directed=directed)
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
    if len(data) > _MAX_BYTES:
        raise MazeError("read.file_too_large", limit=MAX_MEGABYTES)
    if isinstance(data, bytes):
        if data.startswith(PNG_SIGNATURE):
            return read_picture(data, options)
        data = data.decode(json.detect_encoding(data), "replace")
    yield 0
    text = _tidy(data)
    if not text.strip():
        raise MazeError("graph.empty" if options.problem == "graph" else "read.empty")
    if "\0" in text:
        raise MazeError("read.binary")
    block = native_block(text)
    if not block and (options.problem == "graph" or is_a_native_graph(text)):
        return read_graph(text, options)
    block = block or _find_block(text, options)
    symbols = yield from block.symbols()
    return interpret(block, symbols, options)


def can_be_read(data: str | bytes, options: Options) -> bool:
    """As far as a quick try can tell."""
    with suppress(MazeError):
        return is_a_small_text(data) and bool(finish(read(data, options)))
    return False


def is_a_small_text(data: str | bytes) -> bool:
    """Only that is sure to be read quickly: a small PNG can hold a large maze."""
    return len(data) <= SMALL and data[: len(PNG_SIGNATURE)] != PNG_SIGNATURE


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\u200b", "").replace("\ufe0f", "").rstrip("\x1a")


def _find_block(text: str, options: Options) -> Block:
    letters = KEYS + DOORS if options.problem == "keys" else ""
    if block := literal_block(text):
        return replace(block, letters=letters)
    sifted = set_prose_aside(text, options.wall or "", MARKS if letters else "")
    block = judge_block(sifted) or line_block(sifted, options.wall or "")
    return replace(block, prose=sifted.prose, letters=letters)

"""One reader for every source: text → a block of symbols → a legend → a Maze.

docs/formats.md lists the rules.
"""

import json
import os
import unicodedata
from dataclasses import replace
from typing import BinaryIO

from mazeviz.jobs import Job, finish
from mazeviz.maze.model import Cell, Maze, MazeError
from mazeviz.maze.reader.block import Block, Options, Reading
from mazeviz.maze.reader.judge import judge_block
from mazeviz.maze.reader.legend import interpret
from mazeviz.maze.reader.lines import line_block
from mazeviz.maze.reader.literal import literal_block
from mazeviz.maze.reader.native import native_block
from mazeviz.maze.reader.picture import PNG_SIGNATURE, read_picture
from mazeviz.maze.reader.prose import set_prose_aside

__all__ = ["Options", "Reading", "file_bytes", "load", "parse", "read", "stream_bytes"]

MAX_MEGABYTES = 32
_MAX_BYTES = MAX_MEGABYTES * 2**20


def load(
    path: str | os.PathLike[str],
    *,
    start: Cell | None = None,
    goal: Cell | None = None,
    wall: str | None = None,
) -> Maze:
    """The maze in a file. `start` and `goal` override the file's; `wall` names the wall symbols."""
    return parse(file_bytes(path), start=start, goal=goal, wall=wall)


def parse(
    text: str | bytes, *, start: Cell | None = None, goal: Cell | None = None, wall: str | None = None
) -> Maze:
    """The maze in a text, read as `load` reads a file."""
    reading = finish(read(text, Options(start, goal, wall)))
    return replace(reading.maze, notes=tuple(map(str, reading.notes)))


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
    block = _find_block(_tidy(data), options)
    symbols = yield from block.symbols()
    return interpret(block, symbols, options)


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\u200b", "").replace("\ufe0f", "").rstrip("\x1a")


def _find_block(text: str, options: Options) -> Block:
    if not text.strip():
        raise MazeError("read.empty")
    if "\0" in text:
        raise MazeError("read.binary")
    if block := native_block(text) or literal_block(text):
        return block
    sifted = set_prose_aside(text, options.wall or "")
    return replace(judge_block(sifted) or line_block(sifted, options.wall or ""), prose=sifted.prose)

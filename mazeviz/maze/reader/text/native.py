"""mazeviz's own format: a version line, the start, the goal, and a drawing."""

import re

from mazeviz.maze.model import MARKS, MazeError
from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.text.prose import labelled_numbers
from mazeviz.maze.reader.text.rows import TextBlock, line_at, numbered_lines
from mazeviz.maze.write import NATIVE_VERSION, STARTLESS

_VERSION = re.compile(r"^[ \t]*mazeviz[ \t]+maze[ \t]+(\d{1,9})[ \t]*$", re.IGNORECASE | re.MULTILINE)
_HEAD = 4096


def is_a_native_maze(text: str) -> bool:
    return bool(_VERSION.search(text, 0, _HEAD))


def native_block(text: str) -> TextBlock | None:
    version = _VERSION.search(text, 0, _HEAD)
    if not version:
        return None
    if int(version[1]) > NATIVE_VERSION:
        raise MazeError("read.newer_version", version=int(version[1]), known=NATIVE_VERSION)
    block = TextBlock("maze", [], letters=MARKS if int(version[1]) > 1 else "")
    first_line = line_at(text, version.start())
    for line, content in numbered_lines(text[version.end() :], first_line):
        content = content.strip()
        if _VERSION.match(content):
            raise MazeError("read.two_mazes", line=line)
        if content.startswith("```"):
            break
        if content.lower() == STARTLESS:
            block.startless = True
        elif content[:1].isalpha() and (labelled := labelled_numbers(content, line)):
            block.around.labelled |= labelled
        elif content:
            block.rows.append(Row(line, content))
    if not (block.rows and {"start", "goal"} <= block.around.labelled.keys()):
        raise MazeError("read.native_incomplete", line=first_line)
    return block

"""Find the block of symbols in a text."""

import unicodedata
from typing import NamedTuple

from mazeviz.jobs import Job
from mazeviz.maze.model import DOORS, KEYS, MARKS, MazeError
from mazeviz.maze.reader.block import EXCERPT_LINES, EXCERPT_WIDTH, Block, Excerpt
from mazeviz.maze.reader.geometry.enlarged import without_enlargement
from mazeviz.maze.reader.geometry.rooms import as_rooms, as_underscored_rooms
from mazeviz.maze.reader.options import Geometry, Options
from mazeviz.maze.reader.text.judge import judge_block
from mazeviz.maze.reader.text.lines import line_block
from mazeviz.maze.reader.text.literal import literal_block
from mazeviz.maze.reader.text.native import native_block
from mazeviz.maze.reader.text.prose import set_prose_aside
from mazeviz.maze.reader.text.rows import TextBlock
from mazeviz.words import Text

_GEOMETRIES: tuple[Geometry, ...] = ("cells", "enlarged", "rooms", "table", "numbered")
_MOST_LETTERS = 8
_SHOWN_ABOVE = 8  # lines


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\u200b", "").replace("\ufe0f", "").rstrip("\x1a")


class PlainText(NamedTuple):
    text: str

    @property
    def geometries(self) -> dict[Geometry, Text]:
        return {geometry: Text(f"geometry.{geometry}") for geometry in _GEOMETRIES}

    def block(self, options: Options) -> Job[Block]:
        """With `--wall`, every character is a cell."""
        if options.wall is not None and not options.geometry:
            options = options._replace(geometry="cells")
        block = yield from _block(self.text, options)
        if options.geometry and options.geometry != block.geometry:
            raise MazeError("read.not_drawn_so", geometry=self.geometries[options.geometry])
        return block

    def excerpt(self, line: int) -> Excerpt:
        skipped = max(0, line - 1 - _SHOWN_ABOVE)
        lines = self.text.rstrip().split("\n", skipped + EXCERPT_LINES)[skipped:][:EXCERPT_LINES]
        return {number: content[:EXCERPT_WIDTH] for number, content in enumerate(lines, skipped + 1)}


def _block(text: str, options: Options) -> Job[Block]:
    found = native_block(text) or _find(text, options)
    block = Block(
        found.form,
        (yield from found.symbols()),
        found.geometry,
        lines=[row.line for row in found.rows],
        around=found.around,
        gaps=found.gaps,
        letters=found.letters,
        startless=found.startless,
        notes=found.notes,
    )
    if block.geometry != "cells" or block.form not in ("packed", "drawing"):
        return block
    redrawn = (geometry(block, options) for geometry in (as_underscored_rooms, as_rooms, without_enlargement))
    return next(filter(None, redrawn), block)


def _find(text: str, options: Options) -> TextBlock:
    letters = KEYS + DOORS if options.problem == "keys" else ""
    found = literal_block(text)
    if not found:
        sifted = set_prose_aside(text, options.named, MARKS if letters else "")
        if len(sifted.prose) > sifted.text.strip().count("\n") + 1 and (
            alphabet := _alphabet_of_a_grid(text)
        ):
            sifted = set_prose_aside(text, alphabet)
        if "\ufffd" in text and not sifted.text.strip():
            raise MazeError("read.not_unicode")
        found = judge_block(sifted) or line_block(text, sifted, options)
        found.around.prose = sifted.prose
    found.letters = letters
    return found


def _alphabet_of_a_grid(text: str) -> str:
    """Rows of letters look like words. Words are not equally long, with so few letters between them."""
    lines = text.strip().splitlines()[1:]  # the first may be a size or a title
    alphabet = set("".join(lines))
    is_a_grid = len(lines) > 1 and len(set(map(len, lines))) == 1 and len(alphabet) <= _MOST_LETTERS
    return "".join(alphabet) if is_a_grid else ""

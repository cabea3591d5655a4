"""Find the block of symbols in a text."""

from dataclasses import dataclass

from mazeviz.drawings.maze import DOORS as DOORS
from mazeviz.drawings.maze import KEYS as KEYS
from mazeviz.drawings.maze import MARKS, MazeError
from mazeviz.formats.grids.block import EXCERPT_LINES, EXCERPT_WIDTH, Block, Excerpt
from mazeviz.formats.grids.geometry.enlarged import without_enlargement
from mazeviz.formats.grids.geometry.rooms import as_rooms, as_underscored_rooms
from mazeviz.formats.options import Geometry, Options
from mazeviz.formats.text.judge import judge_block
from mazeviz.formats.text.lines import line_block
from mazeviz.formats.text.literal import literal_block
from mazeviz.formats.text.prose import ANSWER, read_legend_and_ends, set_prose_aside
from mazeviz.words import Text

_GEOMETRIES: tuple[Geometry, ...] = ("cells", "enlarged", "rooms", "table", "numbered")
_MOST_LETTERS = 8
_SHOWN_ABOVE = 8  # lines


@dataclass
class PlainText:
    """A text that may hold a maze."""

    text: str

    @property
    def geometries(self) -> dict[Geometry, Text]:
        return {geometry: Text(f"geometry.{geometry}") for geometry in _GEOMETRIES}

    def block(self, options: Options) -> Block:
        block = _find(self.text, options)
        if block.geometry == "cells" and block.form in ("packed", "drawing"):
            redrawn = (each(block, options) for each in (as_underscored_rooms, as_rooms, without_enlargement))
            block = next(filter(None, redrawn), block)
        return block

    def excerpt(self, line: int) -> Excerpt:
        skipped = max(0, line - 1 - _SHOWN_ABOVE)
        lines = self.text.rstrip().split("\n", skipped + EXCERPT_LINES)[skipped:][:EXCERPT_LINES]
        return {number: content[:EXCERPT_WIDTH] for number, content in enumerate(lines, skipped + 1)}


def _find(text: str, options: Options) -> Block:
    letters = options.asked.letters
    if answer := ANSWER.search(text, max(0, len(text) - 200)):  # a sample is often copied with its output
        text = text[: answer.start(1)]
    block = literal_block(text)
    if not block:
        rest, around = set_prose_aside(text, options.named + _alphabet_of_a_grid(text), letters and MARKS)
        if "\ufffd" in text and not rest.strip():
            raise MazeError("read.not_unicode")
        block = judge_block(rest, around) or line_block(text, rest, around, options)
    read_legend_and_ends(block.around)
    block.letters = letters
    return block


def _alphabet_of_a_grid(text: str) -> str:
    """Return the letters of a grid that is made of letters.

    Rows of letters look like words. Words are not equally long, with so few letters between them.
    """
    lines = text[: 2**16].strip().splitlines()[1:20]  # the first may be a size or a title
    alphabet = set("".join(lines))
    is_a_grid = len(lines) > 1 and len(set(map(len, lines))) == 1 and len(alphabet) <= _MOST_LETTERS
    return "".join(alphabet) if is_a_grid else ""

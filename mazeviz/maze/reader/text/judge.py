"""The two judge formats: streams of integers in which a line may break anywhere."""

import re

from mazeviz.maze.model import MAX_SIDE, MazeError, check_size
from mazeviz.maze.reader.block import Around, Numbers, Row
from mazeviz.maze.reader.text.prose import Sifted
from mazeviz.maze.reader.text.rows import TextBlock, line_at

_SIZE = re.compile(r"\s*+([1-9]\d{0,11})(\s++)([1-9]\d{0,11})(?!\S)")
_GAP = re.compile(r"\s+")
_COORDINATE = re.compile(r"-?\d{1,12}")


def judge_block(sifted: Sifted) -> TextBlock | None:
    """The block of a `01` or `12` text. None leaves any other text to be read line by line."""
    size = _SIZE.match(sifted.text)
    if not size or {"start", "goal"} & sifted.labelled.keys():
        return None
    rows, cols = int(size[1]), int(size[3])
    if max(rows, cols) > MAX_SIDE:
        if "\n" in size[2]:
            return None  # two rows of packed digits
        check_size(rows, cols)
    body = sifted.text[size.end() :]
    tokens = body.split(maxsplit=rows * cols + 4)
    cells, extra = tokens[: rows * cols], tokens[rows * cols :]
    symbols = set(cells)
    size_line = line_at(sifted.text, size.start(1))
    last_line = line_at(sifted.text, len(sifted.text.rstrip()))

    if len(cells) == rows * cols and not extra and symbols <= {"0", "1"}:
        form = "01"
    elif len(extra) == 4 and symbols <= {"1", "2"} and all(map(_COORDINATE.fullmatch, extra)):
        form = "12"
    elif not _looks_drawn(body) and (symbols <= {"0", "1"} or symbols <= {"1", "2"}):
        raise MazeError(
            "read.stream_count", line=size_line, rows=rows, cols=cols, cells=rows * cols, found=len(tokens)
        )
    else:
        return None
    in_rows = rows > 1 and cols > 2 and set(extra) <= {"1", "2"} and body.lstrip(" \t").startswith("\n")
    layout = _first_widths(body, rows + 3) if in_rows else []
    if extra and layout in ([2, 2, *[cols] * rows], [4, *[cols] * rows]) and layout[0] != cols:
        return None  # the start and goal come before the cells
    ends = list(map(int, extra))
    block = TextBlock(form, [], around=Around(before=[Numbers(size_line, [rows, cols])]))
    block.around.after = [Numbers(last_line, ends)]
    fits_turned = all(at <= side for at, side in zip(ends, (cols, rows, cols, rows), strict=False))
    if rows != cols and min(rows, cols) > 1 and fits_turned and _first_widths(body, cols) == [rows] * cols:
        block.form, cols = "spaced", rows  # the lines show that the size gives the columns first
    block.rows = [Row(size_line, "".join(cells[at : at + cols])) for at in range(0, len(cells), cols)]
    block.gaps = _spacing(body, cols)
    up_to_the_cells = len(sifted.text) - len(body.lstrip())
    up_to_the_ends = len(sifted.text.rsplit(maxsplit=len(extra))[0].rstrip())
    block.around.head = [Row(size_line, sifted.text[:up_to_the_cells])]
    block.around.tail = [Row(last_line, sifted.text[up_to_the_ends:])]
    return block


def _spacing(body: str, cols: int) -> tuple[str, str]:
    """What follows the first cell, and the first row."""
    gaps = ["\n" if "\n" in gap else gap for gap in _GAP.findall(body.strip()[: 16 * MAX_SIDE])]
    return (gaps[0] if cols > 1 and gaps else " ", gaps[cols - 1] if len(gaps) >= cols else "\n")


def _first_widths(body: str, lines: int) -> list[int]:
    return [len(line.split()) for line in re.split(r"\n\s*", body.strip(), maxsplit=lines)[:lines]]


def _looks_drawn(body: str) -> bool:
    """Whether there are rows, so that reading by lines can name the one at fault."""
    widths = _first_widths(body[: 16 * MAX_SIDE], 2)
    return len(widths) == 2 and max(widths) > 1

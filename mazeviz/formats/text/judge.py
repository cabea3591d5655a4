"""The two judge formats: streams of integers in which a line may break anywhere."""

import re

from mazeviz.drawings.maze import MAX_SIDE, MazeError, check_size
from mazeviz.formats.grids.block import Around, Block, Numbers, Row
from mazeviz.formats.text.rows import block_of, line_at

_SIZE = re.compile(r"\s*+([1-9]\d{0,11})(\s++)([1-9]\d{0,11})(?!\S)")
_COORDINATE = re.compile(r"-?\d{1,12}")


def judge_block(text: str, around: Around) -> Block | None:
    """Return the block of a `01` or `12` text. None leaves any other text to be read line by line."""
    size = _SIZE.match(text)
    if not size or {"start", "goal"} & around.labelled.keys():
        return None
    rows, cols, body = int(size[1]), int(size[3]), text[size.end() :]
    if max(rows, cols) > MAX_SIDE and "\n" in size[2]:
        return None  # two rows of packed digits
    check_size(rows, cols)
    tokens = body.split(maxsplit=rows * cols + 4)
    cells, extra = tokens[: rows * cols], tokens[rows * cols :]
    symbols = set(cells)
    size_line, last_line = line_at(text, size.start(1)), line_at(text, len(text.rstrip()))
    widths = [len(line.split()) for line in re.split(r"\n\s*", body.strip()[: 2**18], maxsplit=MAX_SIDE)]

    if len(cells) == rows * cols and not extra and symbols <= {"0", "1"}:
        form = "01"
    elif len(extra) == 4 and symbols <= {"1", "2"} and all(map(_COORDINATE.fullmatch, extra)):
        form = "12"
    elif (len(widths) == 1 or max(widths[:2]) == 1) and (symbols <= {"0", "1"} or symbols <= {"1", "2"}):
        raise MazeError(
            "read.stream_count", line=size_line, rows=rows, cols=cols, cells=rows * cols, found=len(tokens)
        )
    else:
        return None  # reading by lines can name the row that is at fault
    has_ends_first = widths in ([2, 2, *[cols] * rows], [4, *[cols] * rows]) and widths[0] != cols > 2
    if extra and rows > 1 and has_ends_first and body.lstrip(" \t").startswith("\n"):
        return None
    ends = list(map(int, extra))
    around.before, around.after = [Numbers(size_line, [rows, cols])], [Numbers(last_line, ends)]
    around.labelled = {}
    around.head = [Row(size_line, text[: len(text) - len(body.lstrip())])]
    around.tail = [Row(last_line, text[len(text.rsplit(maxsplit=len(extra))[0].rstrip()) :])]
    fits_turned = all(at <= side for at, side in zip(ends, (cols, rows, cols, rows), strict=False))
    has_turned_lines = widths[: min(cols, 20)] == [rows] * min(cols, 20)
    if rows != cols and min(rows, cols) > 1 and fits_turned and has_turned_lines:
        form, cols = "spaced", rows  # the lines show that the size gives the columns first
    packed = [Row(size_line, "".join(cells[at : at + cols])) for at in range(0, len(cells), cols)]
    block = block_of(form, packed, around)
    gaps = ["\n" if "\n" in gap else gap for gap in re.findall(r"\s+", body.strip()[: 16 * MAX_SIDE])]
    block.gaps = gaps[0] if cols > 1 and gaps else " ", gaps[cols - 1] if len(gaps) >= cols else "\n"
    return block

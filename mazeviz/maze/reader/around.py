"""The numbers around a block: a size that must agree with it, then the start and the goal."""

from typing import NamedTuple

from mazeviz.maze.model import Cell, Mask, MazeError, check_size
from mazeviz.maze.reader.block import Block, Numbers
from mazeviz.maze.reader.ends import border_gaps
from mazeviz.maze.reader.options import ENDS, Options
from mazeviz.words import Text


class Stated(NamedTuple):
    ends: dict[str, Cell]  # but for those that the options settle
    written: dict[str, list[int]]  # each end's two numbers
    counts_from: int
    size_length: int  # how many of the bare numbers are the size
    columns_first: bool
    notes: list[Text]


def stated_in(block: Block, options: Options) -> Stated:
    """Around a drawing of rooms, the numbers count rooms."""
    rows, cols = block.symbols.codes.shape
    in_rooms = block.geometry == "rooms"
    shape = (rows // 2, cols // 2) if in_rooms else (rows, cols)
    size_length = _size_length(block, shape, options)
    bare = [
        (numbers.line, value)
        for numbers in block.around.before + block.around.after
        for value in numbers.values
    ]
    groups = {"size": bare[:size_length], "start": bare[size_length:][:2], "goal": bare[size_length:][2:]}
    stated = dict(block.around.labelled)
    for name, group in groups.items():
        if group:
            stated[name] = Numbers(group[0][0], [value for _, value in group])
    notes = _check_size(stated, shape)
    columns_first = bool(notes)

    given = {end: stated[end] for end in ENDS if end in stated}
    has_a_zero = block.form != "maze" and any(0 in numbers.values for numbers in given.values())
    first = 0 if has_a_zero or block.around.counts_from == 0 else 1
    ends: dict[str, Cell] = {
        end: _cell(end, numbers, first, shape)
        for end, numbers in given.items()
        if getattr(options, end) is None
    }
    if ends and first != block.around.counts_from and (first == 0 or block.form == "literal"):
        notes.append(Text("note.from_one" if first else "note.from_zero"))
    if in_rooms:
        ends = {end: (2 * row + 1, 2 * col + 1) for end, (row, col) in ends.items()}
    return Stated(
        ends,
        {end: numbers.values for end, numbers in given.items()},
        first,
        size_length,
        columns_first,
        notes,
    )


def recounted(stated: Stated, walls: Mask, form: str) -> Stated:
    """Counting from 1 is a guess, and a bad one if it puts both ends on walls or one in the border."""
    rows, cols = walls.shape
    buried = [cell for cell in stated.ends.values() if walls[cell]]
    is_in_the_border = any(0 in cell for cell in buried) and border_gaps(walls) is not None
    are_all_buried = len(buried) == 2 or (form == "literal" and 0 < len(buried) == len(stated.ends))
    if stated.counts_from == 0 or form in ("12", "maze") or not (are_all_buried or is_in_the_border):
        return stated
    ends = {end: (row + 1, col + 1) for end, (row, col) in stated.ends.items()}
    if not all(row < rows and col < cols and not walls[row, col] for row, col in ends.values()):
        return stated
    notes = [note for note in stated.notes if note.key != "note.from_one"]
    return stated._replace(ends=ends, counts_from=0, notes=[*notes, Text("note.recounted")])


def _size_length(block: Block, shape: tuple[int, int], options: Options) -> int:
    before, after = block.around.before, block.around.after
    lines = [numbers.line for numbers in before + after for _ in numbers.values]
    length = len(lines) % 4
    opening = sorted(before[0].values) if before else []
    if len(lines) == 4 and (opening == sorted(shape) or (len(opening) == 2 and after)):
        if options.goal is None:
            raise MazeError("read.one_end", line=lines[-1])
        length = 2
    if length == 3 or len(lines) > 6 or sum(len(numbers.values) for numbers in before) < length:
        raise MazeError("read.stray_numbers", line=lines[-1], count=len(lines))
    return length


def _check_size(stated: dict[str, Numbers], shape: tuple[int, int]) -> list[Text]:
    """Returns a note if it agrees only as columns, then rows."""
    rows, cols = shape
    notes = []
    for name, fitting in {"size": [[rows, cols], [rows]], "rows": [[rows]], "cols": [[cols]]}.items():
        if name not in stated or stated[name].values in fitting:
            continue
        line, values = stated[name]
        if values == [cols, rows]:
            notes.append(Text("note.columns_first", line=line, rows=rows, cols=cols))
            continue
        check_size(max(1, values[0]), max(1, values[-1]))
        size = "×".join(map(str, values))
        raise MazeError("read.size_disagrees", line=line, size=size, rows=rows, cols=cols)
    return notes


def _cell(name: str, numbers: Numbers, first: int, shape: tuple[int, int]) -> Cell:
    row, col = (value - first for value in numbers.values)
    rows, cols = shape
    if not (0 <= row < rows and 0 <= col < cols):
        written = " ".join(map(str, numbers.values))
        end = Text(f"end.{name}")
        raise MazeError(
            "read.off_grid", line=numbers.line, end=end, written=written, rows=rows, cols=cols, option=name
        )
    return row, col

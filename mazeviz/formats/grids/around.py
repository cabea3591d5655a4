"""The numbers around a block: a size that must agree with it, then the start and the goal."""

from typing import NamedTuple

from mazeviz.drawings.maze import Cell, Mask, MazeError, check_size
from mazeviz.formats.grids.block import Around, Numbers
from mazeviz.formats.grids.ends import border_gaps
from mazeviz.formats.options import ENDS, Options
from mazeviz.words import Text


class Stated(NamedTuple):
    """What the numbers around a block say."""

    ends: dict[str, Cell]  # but for those that the options settle
    written: dict[str, list[int]]  # each end's two numbers
    counts_from: int
    size_length: int  # how many of the bare numbers are the size
    columns_first: bool
    notes: list[Text]


def stated_in(around: Around, shape: tuple[int, int], form: str, options: Options) -> Stated:
    length = _size_length(around, shape, options)
    bare = [(line, value) for line, values in around.before + around.after for value in values]
    groups = {"size": bare[:length], "start": bare[length:][:2], "goal": bare[length:][2:]}
    stated = around.labelled | {
        name: Numbers(group[0][0], [value for _, value in group]) for name, group in groups.items() if group
    }
    notes = _check_size(stated, *shape)
    columns_first = bool(notes)
    written: dict[str, list[int]] = {end: stated[end].values for end in ENDS if end in stated}
    has_a_zero = form != "maze" and any(0 in values for values in written.values())
    first = 0 if has_a_zero or around.counts_from == 0 else 1
    ends = {end: _cell(end, stated[end], first, *shape) for end in written if getattr(options, end) is None}
    if ends and first != around.counts_from and (first == 0 or form == "literal"):
        notes.append(Text("note.from_one" if first else "note.from_zero"))
    return Stated(ends, written, first, length, columns_first, notes)


def recounted(stated: Stated, walls: Mask, form: str) -> Stated:
    """Count the ends from 0 where that fits better.

    Counting from 1 is a guess, and a bad one if it puts both ends on walls or one in the border.
    """
    rows, cols = walls.shape
    buried = [cell for cell in stated.ends.values() if walls[cell]]
    is_in_the_border = any(0 in cell for cell in buried) and border_gaps(walls) is not None
    are_all_buried = len(buried) == 2 or (form == "literal" and 0 < len(buried) == len(stated.ends))
    ends = {end: (row + 1, col + 1) for end, (row, col) in stated.ends.items()}
    is_better = all(row < rows and col < cols and not walls[row, col] for row, col in ends.values())
    is_a_guess = stated.counts_from and form not in ("12", "maze")
    if is_a_guess and is_better and (are_all_buried or is_in_the_border):
        notes = [note for note in stated.notes if note.key != "note.from_one"]
        return stated._replace(ends=ends, counts_from=0, notes=[*notes, Text("note.recounted")])
    return stated


def _size_length(around: Around, shape: tuple[int, int], options: Options) -> int:
    before, after = around.before, around.after
    lines = [numbers.line for numbers in before + after for _ in numbers.values]
    length, opening = len(lines) % 4, sorted(before[0].values) if before else []
    if len(lines) == 4 and (opening == sorted(shape) or (len(opening) == 2 and after)):
        if options.goal is None:
            raise MazeError("read.one_end", line=lines[-1])
        length = 2
    if length == 3 or len(lines) > 6 or sum(len(numbers.values) for numbers in before) < length:
        raise MazeError("read.stray_numbers", line=lines[-1], count=len(lines))
    return length


def _check_size(stated: dict[str, Numbers], rows: int, cols: int) -> list[Text]:
    """Check the stated size. Return a note if it agrees only as columns, then rows."""
    notes = []
    for name, fitting in {"size": [[rows, cols], [rows]], "rows": [[rows]], "cols": [[cols]]}.items():
        line, values = stated.get(name, (0, fitting[0]))
        if values not in (*fitting, [cols, rows]):
            check_size(max(1, values[0]), max(1, values[-1]))
            size = "×".join(map(str, values))
            raise MazeError("read.size_disagrees", line=line, size=size, rows=rows, cols=cols)
        if values not in fitting:
            notes.append(Text("note.columns_first", line=line, rows=rows, cols=cols))
    return notes


def _cell(end: str, numbers: Numbers, first: int, rows: int, cols: int) -> Cell:
    row, col = (value - first for value in numbers.values)
    if not (0 <= row < rows and 0 <= col < cols):
        said = {"end": Text(f"end.{end}"), "written": " ".join(map(str, numbers.values)), "option": end}
        raise MazeError("read.off_grid", line=numbers.line, rows=rows, cols=cols, **said)
    return row, col

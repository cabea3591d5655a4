"""The numbers around a block: a size that must agree with it, then the start and the goal."""

from mazeviz.maze.model import Cell, MazeError, check_size
from mazeviz.maze.reader.block import Block, Numbers, Options
from mazeviz.words import Text


def stated_ends(block: Block, shape: tuple[int, int], options: Options) -> dict[str, Cell]:
    """The start and goal that the numbers give, if they do."""
    stated = dict(block.labelled)
    loose = [(numbers.line, value) for numbers in block.before + block.after for value in numbers.values]
    size_length = len(loose) % 4
    opening = sorted(block.before[0].values) if block.before else []
    if len(loose) == 4 and (opening == sorted(shape) or (len(opening) == 2 and block.after)):
        if options.goal is None:
            raise MazeError("read.one_end", line=loose[-1][0])
        size_length = 2
    if size_length == 3 or len(loose) > 6 or sum(len(n.values) for n in block.before) < size_length:
        raise MazeError("read.stray_numbers", line=loose[-1][0], count=len(loose))
    groups = {"size": loose[:size_length], "start": loose[size_length:][:2], "goal": loose[size_length:][2:]}
    for name, group in groups.items():
        if group:
            stated[name] = Numbers(group[0][0], [value for _, value in group])
    _check_stated_size(stated, shape, block.notes)

    ends = {name: stated[name] for name in ("start", "goal") if name in stated}
    from_zero = block.form != "maze" and any(0 in numbers.values for numbers in ends.values())
    ends = {name: numbers for name, numbers in ends.items() if getattr(options, name) is None}
    if ends and (from_zero or block.form == "literal"):
        block.notes.append(Text("note.from_zero" if from_zero else "note.from_one"))
    return {name: _cell(name, numbers, 0 if from_zero else 1, shape) for name, numbers in ends.items()}


def _check_stated_size(stated: dict[str, Numbers], shape: tuple[int, int], notes: list[Text]) -> None:
    rows, cols = shape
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


def _cell(name: str, numbers: Numbers, base: int, shape: tuple[int, int]) -> Cell:
    row, col = (value - base for value in numbers.values)
    rows, cols = shape
    if not (0 <= row < rows and 0 <= col < cols):
        written = " ".join(map(str, numbers.values))
        end = Text(f"end.{name}")
        raise MazeError(
            "read.off_grid", line=numbers.line, end=end, written=written, rows=rows, cols=cols, option=name
        )
    return row, col

"""The start, the goal and the other marks: as the options give them, else the file, else the maze's shape."""

import re

import numpy as np

from mazeviz.drawings.maze import DOORS, KEYS, MOST_MARKS, Cell, Mask, MazeError
from mazeviz.formats.grids.block import Block
from mazeviz.formats.grids.symbols import FLOORS, Symbols, listed, name_of
from mazeviz.formats.options import ENDS, Options, Roles
from mazeviz.words import Text

_Y_THEN_X = re.compile(r"\[\w+\[1\]\]\[\w+\[0\]\]|\[\w{0,9}y\]\[\w{0,9}x\]")


def chosen_ends(found: dict[str, Cell], options: Options) -> tuple[Cell | None, Cell | None]:
    return options.start or found.get("start"), options.goal or found.get("goal")


def ends_and_letters(
    block: Block, roles: Roles, stated: dict[str, Cell], options: Options, notes: list[Text]
) -> tuple[dict[str, Cell], dict[Cell, str]]:
    """Return the first start and goal, and a letter for each further mark."""
    ends, symbols = dict(stated), block.symbols
    lettered = _cells(symbols, [letter for letter in block.letters if roles.get(letter) == "floor"])
    letters = {cell: symbols.spellings[symbols.codes[cell]] for cell in lettered}
    for end in ENDS:
        marks = [symbol for symbol, role in roles.items() if role == end]
        if marks and getattr(options, end) is None:
            first, *further = _marked(block, marks, end, options, notes)
            if stated.get(end, first) != first:
                notes.append(Text("note.mark_wins", end=Text(f"end.{end}"), cell=first))
            ends[end] = first
            letters |= dict.fromkeys(further, end[0].upper())
    if None in chosen_ends(ends, options) and block.around.unread_end and options.asked.has_goal:
        notes.append(Text("note.unread_end", line=block.around.unread_end))
    if any(row != col for row, col in stated.values()) and (line := _line_with_x_first(block)):
        notes.append(Text("note.x_first", line=line))
    # A file typed in one letter case would otherwise be misread in silence.
    used = set(letters.values()) if options.asked.letters else set()
    if keyless := [door for door in DOORS if door in used and door.lower() not in used]:
        notes.append(Text("note.door_without_key", doors=keyless))
    elif used & set(KEYS) and not used & set(DOORS):
        notes.append(Text("note.no_doors"))
    return ends, letters


def _line_with_x_first(block: Block) -> int | None:
    """Return a line that seems to keep cells as (x, y), so that the column comes first."""
    return next((line for line, words in block.around.prose.items() if _Y_THEN_X.search(words)), None)


def _marked(block: Block, marks: list[str], end: str, options: Options, notes: list[Text]) -> list[Cell]:
    cells, names = _cells(block.symbols, marks), set(map(name_of, marks))
    is_named = end in dict(options.roles) or (end == "goal" and options.asked.has_many_goals)
    if names == {"2"} and not is_named:
        notes.append(Text("note.two_is_start"))
    # Where nothing else is floor, many an E stands for empty.
    is_sure = is_named or names in ({"S"}, {"G"}) or (names == {"E"} and bool(block.symbols.named(FLOORS)))
    if len(cells) > 1 and (not is_sure or (end == "start" and options.asked.has_goal)):
        key, line = "read.two_starts" if is_sure else "read.two_marks", block.line_of(cells[1][0])
        raise MazeError(key, line=line, end=Text(f"end.{end}"), symbols=listed(marks), option=end)
    if len(cells) > 1 and options.asked.has_goal and not options.asked.has_many_goals:
        notes.append(Text("note.several_goals", count=len(cells)))
    return cells


def _cells(symbols: Symbols, marks: list[str]) -> list[Cell]:
    cells = symbols.cells(marks, MOST_MARKS + 1)
    if len(cells) > MOST_MARKS:
        raise MazeError("read.too_many_marks", limit=MOST_MARKS)
    return cells


def settle_ends(
    walls: Mask, found: dict[str, Cell], options: Options, form: str, notes: list[Text]
) -> tuple[Cell | None, Cell | None]:
    start, goal = chosen_ends(found, options)
    if not options.asked.has_goal:
        return start, goal
    if not (start or goal):
        (start, goal), rule = _usual_ends(walls, form)
        may_hide_marks = notes and form in ("picture", "workbook")
        if rule != "corners" or may_hide_marks:
            notes.append(Text(f"note.{rule}", start=start, goal=goal))
    elif not (start and goal):
        missing = "goal" if start else "start"
        cell = _other_end(walls, form, missing, taken=start or goal)
        start, goal = start or cell, goal or cell
        if form != "01":
            notes.append(Text("note.end_assumed", end=Text(f"end.{missing}"), cell=cell, option=missing))
    for end, cell in zip(ENDS, (start, goal), strict=True):
        if is_a_wall(walls, cell) and end[0].upper() not in options.asked.ends_in_walls:
            notes.append(Text("note.on_wall", end=Text(f"end.{end}"), cell=cell))
    return start, goal


def _other_end(walls: Mask, form: str, missing: str, taken: Cell | None) -> Cell:
    """Return the one gap in a wall border, or else a usual end that is free. Format 01 fixes its corners."""
    (first, last), _ = _usual_ends(walls, form)
    usual = [last, first] if missing == "goal" else [first, last]
    if form == "01":
        return usual[0]
    return next((cell for cell in [*(border_gaps(walls, (1,)) or ()), *usual] if cell != taken), first)


def is_a_wall(walls: Mask, cell: Cell) -> bool:
    """Tell whether a cell is a wall. A cell that is off the grid is not."""
    return bool(walls[cell[0] : cell[0] + 1, cell[1] : cell[1] + 1].any())


def border_gaps(walls: Mask, counts: range | tuple[int, ...] = (0, 2)) -> list[Cell] | None:
    """Return the gaps in a wall border. None unless there is a border, with one of these numbers of gaps."""
    if min(walls.shape) < 3 or not (walls[0, 0] and walls[-1, -1]) or walls.all():
        return None
    open_rim = ~walls
    open_rim[1:-1, 1:-1] = False
    if np.count_nonzero(open_rim) not in counts:
        return None
    return [(row, col) for row, col in np.argwhere(open_rim).tolist()]


def _usual_ends(walls: Mask, form: str) -> tuple[list[Cell], str]:
    """Return the corners, even if one is blocked. Inside a wall border they cannot be meant."""
    rows, cols = walls.shape
    gaps = None if form == "01" else border_gaps(walls, range(2 + (rows + cols) // 3))
    if gaps and len(gaps) == 2 and form != "map":
        return gaps, "border_gaps"
    if gaps is None and (form != "map" or walls.all()):
        return [(0, 0), (rows - 1, cols - 1)], "corners"
    first, last = np.flatnonzero(~walls)[[0, -1]].tolist()
    return [divmod(first, cols), divmod(last, cols)], "first_and_last"

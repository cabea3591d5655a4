"""Where the start and goal are when a file does not say."""

import numpy as np

from mazeviz.maze.model import GOALLESS, Cell, Mask, Maze
from mazeviz.maze.reader.options import Options
from mazeviz.words import Text


def settle_ends(
    walls: Mask, mud: Mask, found: dict[str, Cell], options: Options, form: str, notes: list[Text]
) -> Maze:
    """The maze, with its ends taken from the options, else from the file, else from its shape."""
    start, goal = chosen_ends(found, options)
    if options.problem in GOALLESS:
        is_startless = options.problem == "spread" and start is None
        return Maze(walls, start or (0, 0), goal, mud, startless=is_startless)
    if start is None or goal is None:
        (first, last), rule = _usual_ends(walls, form, options.problem)
        if start is None and goal is None:
            start, goal = first, last
            if rule != "corners" or (
                notes and form in ("picture", "workbook")
            ):  # its marks may have been missed
                notes.append(Text(f"note.{rule}", start=start, goal=goal))
        elif start is None:
            start = _way_out(walls, goal, form) or (first if first != goal else last)
            if form != "01":
                notes.append(Text("note.end_assumed", end=Text("end.start"), cell=start, option="start"))
        else:
            goal = _way_out(walls, start, form) or (last if last != start or form == "01" else first)
            if form != "01":
                notes.append(Text("note.end_assumed", end=Text("end.goal"), cell=goal, option="goal"))
    maze = Maze(walls, start, goal, mud)
    for name, cell in (("start", maze.start), ("goal", maze.goal)):
        may_be_broken = name == "goal" and options.problem == "break"
        if maze.walls[cell] and not may_be_broken:
            notes.append(Text("note.on_wall", end=Text(f"end.{name}"), cell=cell))
    return maze


def chosen_ends(found: dict[str, Cell], options: Options) -> tuple[Cell | None, Cell | None]:
    return (
        found.get("start") if options.start is None else options.start,
        found.get("goal") if options.goal is None else options.goal,
    )


def border_gaps(walls: Mask, counts: tuple[int, ...] = (0, 2)) -> list[Cell] | None:
    """The gaps in a wall border. None unless there is a border, with one of these numbers of gaps."""
    if min(walls.shape) < 3 or not (walls[0, 0] and walls[-1, -1]) or walls.all():
        return None
    open_rim = ~walls
    open_rim[1:-1, 1:-1] = False
    if np.count_nonzero(open_rim) not in counts:
        return None
    return [(row, col) for row, col in np.argwhere(open_rim).tolist()]


def _way_out(walls: Mask, other_end: Cell | None, form: str) -> Cell | None:
    """A border's only gap."""
    gaps = None if form in ("01", "map") else border_gaps(walls, (1,))
    return gaps[0] if gaps and gaps[0] != other_end else None


def _usual_ends(walls: Mask, form: str, problem: str | None) -> tuple[list[Cell], str]:
    """Only format 01 says that they are the corners. Elsewhere, a corner that is a wall is a bad guess."""
    rows, cols = walls.shape
    corners = [(0, 0), (rows - 1, cols - 1)]
    if form == "01" or walls.all():
        return corners, "corners"
    gaps = border_gaps(walls)
    if gaps and form != "map":
        return gaps, "border_gaps"
    flat = walls.ravel()
    floor = [divmod(int(flat.argmin()), cols), divmod(flat.size - 1 - int(flat[::-1].argmin()), cols)]
    if gaps == [] or form == "map":
        return floor, "first_and_last"
    is_blocked = walls[0, 0] or (walls[-1, -1] and problem != "break")
    return (floor, "corner_is_wall") if is_blocked else (corners, "corners")

"""Give each symbol of a block its role: wall, floor, mud, start or goal."""

import unicodedata
from dataclasses import replace

import numpy as np

from mazeviz.maze.model import GOALLESS, MOST_MARKS, Cell, Mask, MazeError
from mazeviz.maze.reader.around import stated_ends
from mazeviz.maze.reader.block import Block, Options, Reading, Symbols, plain_symbol
from mazeviz.maze.reader.ends import border_gaps, chosen_ends, settle_ends
from mazeviz.maze.reader.letters import LETTERED, check_mark_count, notes_on_keys, take_letters
from mazeviz.maze.reader.text.prose import calls_zero_a_wall, unread_end
from mazeviz.maze.write import FLOOR, MUD, WALL
from mazeviz.words import Text

WALLS = frozenset("#%@X*█■⬛")
FLOORS = frozenset(".-0□⬜")  # and the space, which needs more care
MARKS = frozenset("SGETFABP")

# Formats that fix their own legend, as (walls, the rest). They have no marks.
_FIXED = {
    "01": ("1", "0"),
    "12": ("2", "1"),
    "maze": (WALL, FLOOR + MUD),
    "map": ("@OTW", ".GS"),
}
_SHOWN = 6
MAY_BE_A_GRAPH = "note.may_be_a_graph"


class UnknownSymbols(MazeError):
    """Carries the block's symbols, commonest first, so that a window can ask which are walls."""

    symbols: list[str]


def interpret(block: Block, symbols: Symbols, options: Options) -> Reading:
    rows, cols = symbols.codes.shape
    ends = stated_ends(block, (rows, cols), options)
    given = None if options.wall is None else _given_walls(options.wall, set(symbols.names), block.notes)
    letters = take_letters(symbols, block.letters)
    names = set(symbols.names) - {LETTERED}
    marks = {} if block.form in _FIXED else _marks(symbols, names - (given or set()))
    marked = {name for spellings in marks.values() for name in spellings}
    for end, cells in _marked_ends(block, symbols, marks, ends, options).items():
        ends[end] = cells[0]
        letters |= dict.fromkeys(cells[1:], end[0].upper())

    if None in chosen_ends(ends, options) and (line := unread_end(block.prose, block.labelled)):
        block.notes.append(Text("note.unread_end", line=line))

    plain = names - marked
    wall_names = _usual_walls(block, symbols, plain) if given is None else given
    is_of_bits = given is None and names <= {"0", "1"}
    either_way = is_of_bits and block.form not in _FIXED and options.problem not in GOALLESS
    if given is None and plain == {"0", "1"} and (line := calls_zero_a_wall(block.prose)):
        wall_names = wall_names if block.form in _FIXED else {"0"}
        block.notes.append(
            Text("note.zero_overruled" if block.form in _FIXED else "note.zero_is_wall", line=line)
        )
    elif either_way and _ones_are_floor(symbols.where("1"), ends, options):
        wall_names = {"0"}
        block.notes.append(Text("note.one_is_floor"))
    elif is_of_bits and options.problem == "islands" and not options.swap:
        block.notes.append(Text("note.zero_is_land"))
    if is_of_bits and _is_like_a_matrix(symbols.where("1")):
        block.notes.append(Text(MAY_BE_A_GRAPH))
    if options.swap:
        wall_names = plain - wall_names - {MUD}
    if options.problem == "keys":
        block.notes += notes_on_keys(letters)

    mud = symbols.where(MUD) if block.form == "maze" else None
    maze = settle_ends(symbols.where(wall_names), mud, ends, options, block.form, block.notes)
    is_startless = block.startless and options.start is None
    if letters or is_startless:
        maze = replace(maze, marks=letters, startless=maze.startless or is_startless)
    shown = _shown(sorted(wall_names & names))
    legend = Text("legend.walls", symbols=shown) if shown else Text("legend.no_walls")
    return Reading(maze, block.form, legend, block.notes)


def _is_like_a_matrix(ones: Mask) -> bool:
    """Square and symmetric, with an empty diagonal: the adjacency matrix of a graph."""
    return bool(len(ones) > 2 and np.array_equal(ones, ones.T) and ones.any() and not ones.diagonal().any())


def _given_walls(wall: str, names: set[str], notes: list[Text]) -> set[str]:
    """Each character is a symbol, unless the text, or its parts between commas, are longer cells."""
    wall = unicodedata.normalize("NFKC", wall)
    parts = {plain_symbol(part) for part in wall.split(",") if part}
    has_long_cell = any(len(part) > 1 for part in parts & names)
    walls = parts if has_long_cell else set(map(plain_symbol, wall))
    if not walls & names:
        notes.append(Text("note.wall_absent", wall=wall))
    return walls


def _marks(symbols: Symbols, names: set[str]) -> dict[str, set[str]]:
    """The symbols that stand for the start and for the goal in this block."""
    if names & set("SGEF") or ("T" in names and len(symbols.cells("T", 2)) == 1):
        marks = {"start": {"S"}, "goal": set("GETF")}
    elif "P" in names:
        marks = {"start": {"P"}, "goal": {"."} if " " in names or len(symbols.cells(".", 2)) == 1 else set()}
    elif {"2", "3"} <= names <= set("0123 "):
        marks = {"start": {"2"}, "goal": {"3"}}
    else:
        marks = {"start": {"A"}, "goal": {"B"}}
    return {end: spellings & names for end, spellings in marks.items() if spellings & names}


def _marked_ends(
    block: Block, symbols: Symbols, marks: dict[str, set[str]], stated: dict[str, Cell], options: Options
) -> dict[str, list[Cell]]:
    ends = {}
    for end, spellings in marks.items():
        cells = symbols.cells(spellings, MOST_MARKS + 1)
        settled = getattr(options, end) is not None
        # Many of one digit are a kind of ground, and only --wall can say which.
        if len(cells) > 1 and options.wall is None and spellings & set("23T"):
            raise _unknown(block, symbols, spellings)
        if settled:
            continue
        if len(cells) > 1 and not _may_be_several(spellings, symbols, options):
            line = block.rows[cells[1][0]].line
            shown = _shown(sorted(spellings))
            key = "read.two_starts" if spellings == {"S"} else "read.two_marks"
            raise MazeError(key, line=line, end=Text(f"end.{end}"), symbols=shown, option=end)
        check_mark_count(len(cells))
        if len(cells) > 1 and end == "goal" and options.problem not in (*GOALLESS, "goals"):
            block.notes.append(Text("note.several_goals", count=len(cells)))
        if stated.get(end, cells[0]) != cells[0]:
            block.notes.append(Text("note.mark_wins", end=Text(f"end.{end}"), cell=cells[0]))
        if spellings == {"2"}:
            block.notes.append(Text("note.two_is_start"))
        ends[end] = cells
    return ends


def _may_be_several(spellings: set[str], symbols: Symbols, options: Options) -> bool:
    """Where nothing else is floor, many an E stands for empty."""
    if spellings == {"S"}:
        return options.problem in GOALLESS
    return spellings == {"G"} or (spellings == {"E"} and not FLOORS.isdisjoint(symbols.names))


def _usual_walls(block: Block, symbols: Symbols, names: set[str]) -> set[str]:
    if block.form in _FIXED:
        walls, floors = map(set, _FIXED[block.form])
    elif "2" in names and names <= {"1", "2"}:
        walls, floors = {"2"}, {"1"}
    else:
        walls, floors = set(names & WALLS) or {"1"}, {*FLOORS, " "}
        if len(walls) > 1:
            block.notes.append(Text("note.many_walls", symbols=_shown(sorted(walls))))
        if " " in names and names & FLOORS:
            block.notes.append(Text("note.blank_and_floor", symbols=_shown(sorted(names & FLOORS))))
    if unknown := names - walls - floors:
        raise _unknown(block, symbols, unknown)
    return walls


def _ones_are_floor(ones: Mask, ends: dict[str, Cell], options: Options) -> bool:
    rows, cols = ones.shape
    start, goal = chosen_ends(ends, options)
    cells = [(0, 0) if start is None else start, (rows - 1, cols - 1) if goal is None else goal]
    if not all(0 <= row < rows and 0 <= col < cols and ones[row, col] for row, col in cells):
        return False
    on_rim = any(row in (0, rows - 1) or col in (0, cols - 1) for row, col in cells)
    return not on_rim or border_gaps(ones) is None


def _unknown(block: Block, symbols: Symbols, unknown: set[str]) -> UnknownSymbols:
    row, _ = symbols.cells(unknown, 1)[0]
    error = UnknownSymbols("read.unknown", line=block.rows[row].line, symbols=_shown(sorted(unknown)))
    by_count = np.argsort(-np.bincount(symbols.codes.ravel()), kind="stable")
    error.symbols = list(dict.fromkeys(symbols.names[code] for code in by_count))
    return error


def _shown(names: list[str]) -> list[str]:
    """Symbols for a message: a few, short, and with nothing that a terminal would obey."""
    shown = [repr(name[:12]) for name in names[:_SHOWN]]
    return [*shown, "…"] if len(names) > _SHOWN else shown

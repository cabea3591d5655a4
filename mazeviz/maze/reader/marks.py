"""The cells that are marked: starts and goals, keys and doors."""

from mazeviz.maze.model import DOORS, GOALLESS, KEYS, MOST_MARKS, Cell, MazeError
from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.options import ENDS, Options, Role
from mazeviz.maze.reader.roles import Roles
from mazeviz.maze.reader.symbols import FLOORS, Symbols, listed, name_of
from mazeviz.words import Text


def marked_ends(block: Block, roles: Roles, options: Options, notes: list[Text]) -> dict[Role, list[Cell]]:
    """But for an end that the options settle."""
    ends = {}
    for end in ENDS:
        marks = [symbol for symbol, role in roles.items() if role == end]
        if not marks or getattr(options, end) is not None:
            continue
        ends[end] = cells = _cells(block.symbols, marks)
        names, is_named = set(map(name_of, marks)), any(role == end for role, _ in options.roles)
        if names == {"2"} and not is_named:
            notes.append(Text("note.two_is_start"))
        if len(cells) == 1:
            continue
        # Where nothing else is floor, many an E stands for empty.
        is_sure = (
            is_named or names in ({"S"}, {"G"}) or (names == {"E"} and bool(block.symbols.named(FLOORS)))
        )
        if not is_sure or (end == "start" and options.problem not in GOALLESS):
            key, line = "read.two_starts" if is_sure else "read.two_marks", block.line_of(cells[1][0])
            raise MazeError(key, line=line, end=Text(f"end.{end}"), symbols=listed(marks), option=end)
        if end == "goal" and options.problem not in (*GOALLESS, "goals"):
            notes.append(Text("note.several_goals", count=len(cells)))
    return ends


def letters_in(block: Block, roles: Roles) -> dict[Cell, str]:
    """Those that stand for themselves, such as keys and doors."""
    symbols = block.symbols
    letters = [letter for letter in block.letters if roles.get(letter) == "floor"]
    return {cell: symbols.spellings[symbols.codes[cell]] for cell in _cells(symbols, letters)}


def _cells(symbols: Symbols, marks: list[str]) -> list[Cell]:
    cells = symbols.cells(marks, MOST_MARKS + 1)
    if len(cells) > MOST_MARKS:
        raise MazeError("read.too_many_marks", limit=MOST_MARKS)
    return cells


def notes_on_keys(marks: dict[Cell, str]) -> list[Text]:
    """A file typed in one letter case would otherwise be misread in silence."""
    letters = set(marks.values())
    keyless = [door for door in DOORS if door in letters and door.lower() not in letters]
    if keyless:
        return [Text("note.door_without_key", doors=keyless)]
    has_only_keys = letters & set(KEYS) and not letters & set(DOORS)
    return [Text("note.no_doors")] if has_only_keys else []

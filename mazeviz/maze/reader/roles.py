"""The role that each symbol usually has: wall, floor, mud, start or goal."""

from mazeviz.maze.model import GOALLESS, Cell, Mask
from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.ends import border_gaps, chosen_ends
from mazeviz.maze.reader.named import named_roles
from mazeviz.maze.reader.options import ENDS, Options, Role
from mazeviz.maze.reader.picture.colours import colour_roles
from mazeviz.maze.reader.symbols import FLOORS, WALLS, Symbols, listed, name_of, quoted
from mazeviz.maze.reader.text.prose import calls_zero_a_wall
from mazeviz.maze.write import FLOOR, MUD, WALL
from mazeviz.words import Text

Roles = dict[str, Role]

# Formats that fix their own legend. They have no marks.
_FIXED: dict[str, Roles] = {
    "01": {"0": "floor", "1": "wall"},
    "12": {"1": "floor", "2": "wall"},
    "maze": {FLOOR: "floor", WALL: "wall", MUD: "mud"},
    "map": {**dict.fromkeys(".GS", "floor"), **dict.fromkeys("@OTW", "wall")},
}
_PLAYER = "@"
_OPPOSITE: dict[Role, Role] = {"wall": "floor", "floor": "wall"}


def clear_roles(block: Block, stated: dict[str, Cell], options: Options, notes: list[Text]) -> Roles:
    """By symbol. One whose role is not clear is left out."""
    symbols = block.symbols
    named = named_roles(block, options, notes)
    lettered: Roles = {symbol: "floor" for symbol in symbols.spellings if symbol in set(block.letters)}
    roles = lettered | named
    if block.form == "picture" or block.geometry == "fill":
        roles |= colour_roles(symbols, roles, block.wall, notes)
    elif block.wall:
        roles.setdefault(block.wall, "wall")

    def free() -> set[str]:
        return {name_of(symbol) for symbol in symbols.spellings if symbol not in roles}

    def give(by_name: Roles) -> None:
        for symbol in symbols.named(by_name):
            roles.setdefault(symbol, by_name[name_of(symbol)])

    if block.form not in _FIXED:
        give(_marks(symbols, free(), named, options))
    if options.wall is not None:
        give({name: "mud" if (name, block.form) == (MUD, "maze") else "floor" for name in free()})
    if block.form not in _FIXED:
        give(_lone_ends(symbols, free(), roles, chosen_ends(stated, options), options, notes))
    give(_the_other_digit(free(), named))
    give(_zero_as_the_wall(block, free(), stated, options, notes))
    give(_FIXED.get(block.form) or _walls_and_floor(free(), notes))
    return {symbol: roles[symbol] for symbol in symbols.counts if symbol in roles}


def _marks(symbols: Symbols, free: set[str], named: Roles, options: Options) -> Roles:
    """The usual pair for the start and goal that this block has."""

    def count(name: str) -> int:
        return sum(symbols.counts[symbol] for symbol in symbols.named([name]))

    names = free | {name_of(symbol) for symbol, role in named.items() if role in ENDS}
    marks: Roles
    if names & set("SGEF") or ("T" in names and count("T") == 1):
        marks = {"S": "start", **dict.fromkeys("GETF", "goal")}
    elif "P" in names:
        dot_is_the_goal = (" " in names or count(".") == 1) and "goal" not in named.values()
        marks = {"P": "start", ".": "goal"} if dot_is_the_goal else {"P": "start"}
    elif {"2", "3"} <= names <= set("0123 "):
        marks = {"2": "start", "3": "goal"}
    else:
        marks = {"A": "start", "B": "goal"}
    # Many of one digit, or of T for tree, are a kind of ground.
    ground = {name for name in "23T" if count(name) > 1 and options.wall is None}
    return {name: end for name, end in marks.items() if name not in ground}


def _lone_ends(
    symbols: Symbols,
    free: set[str],
    roles: Roles,
    known: tuple[Cell | None, Cell | None],
    options: Options,
    notes: list[Text],
) -> Roles:
    """A symbol that occurs once is likelier a start or goal than one more kind of wall."""
    places = {name: symbols.cells(symbols.named([name]), 2) for name in free & WALLS}
    lone = {cells[0]: name for name, cells in places.items() if len(cells) == 1}
    has_other_walls = len(lone) < len(places) or "1" in free or "wall" in roles.values()
    if not has_other_walls and (len(lone) != 2 or WALL in lone.values()):
        return {}
    ends = {lone.pop(cell): end for end, cell in zip(ENDS, known, strict=True) if cell in lone}
    wanted = ENDS[: {"spread": 1, "islands": 0}.get(options.problem or "", 2)]
    missing = [
        end for end, cell in zip(wanted, known, strict=False) if not cell and end not in roles.values()
    ]
    if len(lone) <= len(missing):
        in_order = sorted(lone, key=lambda cell: (lone[cell] != _PLAYER, cell))
        ends |= {lone[cell]: end for cell, end in zip(in_order, missing, strict=False)}
    notes += [
        Text("note.lone_end", symbol=quoted(name), end=Text(f"end.{end}")) for name, end in ends.items()
    ]
    return ends


def _the_other_digit(free: set[str], named: Roles) -> Roles:
    """Of two digits, one is wall and one is floor, so naming either settles both."""
    ground = {name_of(symbol): role for symbol, role in named.items() if role in _OPPOSITE}
    if len(ground) == len(free) == 1 and free | ground.keys() in ({"0", "1"}, {"1", "2"}):
        return {name: _OPPOSITE[role] for name in free for role in ground.values()}
    return {}


def _zero_as_the_wall(
    block: Block, free: set[str], stated: dict[str, Cell], options: Options, notes: list[Text]
) -> Roles:
    swapped: Roles = {"0": "wall", "1": "floor"}
    symbols, is_fixed = block.symbols, block.form in _FIXED
    if free == {"0", "1"} and (line := calls_zero_a_wall(block.around.prose)):
        notes.append(Text("note.zero_overruled" if is_fixed else "note.zero_is_wall", line=line))
        return {} if is_fixed else swapped
    if not free <= {"0", "1"} or len(symbols.named(free)) < len(symbols.spellings):
        return {}
    if options.problem == "islands":
        notes.append(Text("note.zero_is_land"))
    if (
        is_fixed
        or options.problem in GOALLESS
        or not _ends_lie_on(symbols.where(symbols.named("1")), stated, options)
    ):
        return {}
    notes.append(Text("note.one_is_floor"))
    return swapped


def _ends_lie_on(ones: Mask, stated: dict[str, Cell], options: Options) -> bool:
    """And not just because those are a wall border."""
    rows, cols = ones.shape
    start, goal = chosen_ends(stated, options)
    cells = [(0, 0) if start is None else start, (rows - 1, cols - 1) if goal is None else goal]
    if not all(0 <= row < rows and 0 <= col < cols and ones[row, col] for row, col in cells):
        return False
    on_rim = any(row in (0, rows - 1) or col in (0, cols - 1) for row, col in cells)
    return not on_rim or border_gaps(ones) is None


def _walls_and_floor(names: set[str], notes: list[Text]) -> Roles:
    if "2" in names and names <= {"1", "2"}:
        return _FIXED["12"]
    walls = names & WALLS or {"1"}
    if len(walls) > 1:
        notes.append(Text("note.many_walls", symbols=listed(walls)))
    if " " in names and names & FLOORS:
        notes.append(Text("note.blank_and_floor", symbols=listed(names & FLOORS)))
    return {**dict.fromkeys([*FLOORS, " "], "floor"), **dict.fromkeys(walls, "wall")}

"""The role of each symbol: as the user names it, else as the file's legend does, else its usual one."""

import re
from contextlib import suppress

from mazeviz.drawings.maze import FLOOR, MUD, WALL, Cell, MazeError
from mazeviz.formats.grids.block import Block
from mazeviz.formats.grids.ends import border_gaps, chosen_ends, is_a_wall
from mazeviz.formats.grids.symbols import FLOORS, WALLS, Symbols, listed, name_of, quoted, tidy
from mazeviz.formats.options import ENDS, Options, Role, Roles
from mazeviz.formats.picture.colours import colour_roles, nearest_colour
from mazeviz.words import Text

# Formats that fix their own legend. They have no marks.
_FIXED: dict[str, Roles] = {
    "01": {"0": "floor", "1": "wall"},
    "12": {"1": "floor", "2": "wall"},
    "maze": {FLOOR: "floor", WALL: "wall", MUD: "mud"},
    "map": {**dict.fromkeys(".GS", "floor"), **dict.fromkeys("@OTW", "wall")},
}
_OPPOSITE: dict[Role, Role] = {"wall": "floor", "floor": "wall"}


def clear_roles(block: Block, stated: dict[str, Cell], options: Options, notes: list[Text]) -> Roles:
    """Return the role of each symbol. One whose role is not clear is left out."""
    symbols, known = block.symbols, chosen_ends(stated, options)
    named = named_roles(block, options, notes)
    named = _from_the_legend(block, named, options, notes) | named
    lettered: Roles = {symbol: "floor" for symbol in symbols.spellings if symbol in set(block.letters)}
    roles = lettered | named
    if block.form == "picture" or block.geometry == "fill":
        usual = colour_roles(symbols, roles, block.wall, notes)
        has_its_walls = options.wall is not None and "wall" in named.values()
        roles |= {symbol: role for symbol, role in usual.items() if role != "wall" or not has_its_walls}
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
        give(_lone_ends(symbols, free(), roles, known, options, notes))
    give(_the_other_digit(free(), named))
    if free() <= {"0", "1"} and not roles and (why := _why_one_is_floor(block, known, options)):
        give({"0": "wall", "1": "floor"})
        notes.append(Text(why))
    give(_FIXED.get(block.form) or _walls_and_floor(free(), options, notes))
    if len(roles) < len(symbols.counts):
        roles |= _by_the_border(symbols, roles, known, notes)
    return {symbol: roles[symbol] for symbol in symbols.counts if symbol in roles}


def _by_the_border(
    symbols: Symbols, roles: Roles, known: tuple[Cell | None, ...], notes: list[Text]
) -> Roles:
    """Find one more role from the border.

    A border is a wall. Inside a closed one, no corner or gap can be a missing end, so a lone symbol is.
    """
    corner = symbols.spellings[symbols.codes[0, 0]]
    unclear, *others = (symbol for symbol in symbols.counts if symbol not in roles)
    marks = [symbol for symbol in symbols.counts if roles.get(symbol) in ENDS]
    missing = [end for end, cell in zip(ENDS, known, strict=True) if not (cell or end in roles.values())]
    is_common = 5 * symbols.counts[unclear] > symbols.codes.size
    role: Role
    if unclear == corner and "wall" not in roles.values() and "floor" in roles.values():
        role, rim, gaps = "wall", [corner], 2
    elif roles.get(corner) == "wall" and "floor" not in roles.values() and is_common:
        role, rim, gaps = "floor", [corner], 2
    elif roles.get(corner) == "wall" and symbols.counts[unclear] == len(missing) == 1:
        role, rim, gaps = missing[0], [corner, unclear], 0
    else:
        return {}
    if others or border_gaps(symbols.where(rim + marks), range(gaps + 1)) is None:
        return {}
    notes.append(Text("note.by_the_border", symbol=quoted(unclear), role=Text(f"role.{role}")))
    return {unclear: role}


def named_roles(block: Block, options: Options, notes: list[Text]) -> Roles:
    """Return the roles that `--wall` and `--role` name.

    Letter case matters only where both cases are named.
    """
    symbols, roles, exact = block.symbols, Roles(), Roles()
    walls: list[tuple[Role, str]] = [("wall", options.wall)] if options.wall else []
    for role, typed in [*walls, *options.roles]:
        parts = _split(tidy(typed), symbols)
        found = symbols.named(map(name_of, parts))
        roles |= dict.fromkeys(found, role)
        if not found:
            notes.append(Text("note.role_absent", role=Text(f"role.{role}"), typed=quoted(typed)))
        for symbol in set(parts).intersection(found):
            if exact.setdefault(symbol, role) != role:
                raise MazeError("read.two_roles", symbol=quoted(symbol))
    return roles | exact


def _split(typed: str, symbols: Symbols) -> list[str]:
    """Split what the user typed into symbols.

    Each character is a symbol, unless the parts between commas are longer symbols, or colours.
    """
    if typed in symbols.counts or re.fullmatch(r"-\d+", typed):
        return [typed]
    parts = [part for part in typed.split(",") if part]
    if any(len(name_of(symbol)) > 1 for symbol in symbols.named(map(name_of, parts))):
        return parts
    with suppress(ValueError):
        return [nearest_colour(part, symbols) for part in parts] or list(typed)
    return list(typed)


def _from_the_legend(block: Block, named: Roles, options: Options, notes: list[Text]) -> Roles:
    """Return the roles that the file's legend gives.

    What the user names comes first. A start or a goal must be one cell.
    """
    roles, counts = Roles(), block.symbols.counts
    for symbol, (role, line) in block.around.legend.items():
        is_overruled = options.wall is not None or symbol in named or (symbol.isdigit() and named)
        if symbol in counts and not is_overruled and (role not in ENDS or counts[symbol] == 1):
            if not roles:
                notes.append(Text("note.legend", line=line))
            roles[symbol] = role
    # To call the usual wall floor, as in `# is land`, makes the usual floor the wall.
    if any(role == "floor" and name_of(symbol) in WALLS for symbol, role in roles.items()):
        others = [symbol for symbol in counts if symbol not in roles | named and name_of(symbol) in FLOORS]
        if len(others) == 1 and "wall" not in roles.values():
            roles[others[0]] = "wall"
    return roles


def _marks(symbols: Symbols, free: set[str], named: Roles, options: Options) -> Roles:
    """Return the usual pair for the start and goal that this block has."""

    def count(name: str) -> int:
        return sum(symbols.counts[symbol] for symbol in symbols.named([name]))

    names = free | {name_of(symbol) for symbol, role in named.items() if role in ENDS}
    marks: Roles = {"A": "start", "B": "goal"}
    if names & set("SGEF") or ("T" in names and count("T") == 1):
        marks = {"S": "start", **dict.fromkeys("GETF", "goal")}
    elif "P" in names:
        dot_is_the_goal = (" " in names or count(".") == 1) and "goal" not in named.values()
        marks = {"P": "start", ".": "goal"} if dot_is_the_goal else {"P": "start"}
    elif {"2", "3"} <= names <= set("0123 "):
        marks = {"2": "start", "3": "goal"}
    # Many of one digit, or of T for tree, are a kind of ground.
    ground = {name for name in "23T" if count(name) > 1 and options.wall is None}
    return {name: end for name, end in marks.items() if name not in ground}


def _lone_ends(
    symbols: Symbols,
    free: set[str],
    roles: Roles,
    known: tuple[Cell | None, ...],
    options: Options,
    notes: list[Text],
) -> Roles:
    """Find ends among symbols that occur once.

    A symbol that occurs once is likelier a start or goal than one more kind of wall. `@` is the player.
    """
    places = {name: symbols.cells(symbols.named([name]), 2) for name in free & WALLS}
    lone = {cells[0]: name for name, cells in places.items() if len(cells) == 1}
    has_other_walls = len(lone) < len(places) or "1" in free or "wall" in roles.values()
    if not has_other_walls and (len(lone) != 2 or WALL in lone.values()):
        return {}
    ends = {lone.pop(cell): end for end, cell in zip(ENDS, known, strict=True) if cell in lone}
    wanted = ENDS[: len(options.asked.ends)]
    missing = [end for end, cell in zip(wanted, known, strict=False) if not (cell or end in roles.values())]
    if len(lone) <= len(missing):
        in_order = sorted(lone, key=lambda cell: (lone[cell] != "@", cell))
        ends |= {lone[cell]: end for cell, end in zip(in_order, missing, strict=False)}
    for name, end in ends.items():
        notes.append(Text("note.lone_end", symbol=quoted(name), end=Text(f"end.{end}")))
    return ends


def _the_other_digit(free: set[str], named: Roles) -> Roles:
    """Return the role of the second of two digits.

    Of two digits, one is wall and one is floor, so naming either settles both.
    """
    ground = {name_of(symbol): role for symbol, role in named.items() if role in _OPPOSITE}
    if len(ground) == len(free) == 1 and free | ground.keys() in ({"0", "1"}, {"1", "2"}):
        return {name: _OPPOSITE[role] for name in free for role in ground.values()}
    return {}


def _why_one_is_floor(block: Block, known: tuple[Cell | None, Cell | None], options: Options) -> str | None:
    """Return the note for why 1 is floor, or None.

    It is land, or both ends lie on it, and not just because it makes a wall border.
    """
    if not options.asked.has_goal or block.form in _FIXED:
        return "note.one_is_land" if options.asked.has_land else None
    ones, (rows, cols) = block.symbols.where(block.symbols.named("1")), block.symbols.codes.shape
    cells = [known[0] or (0, 0), known[1] or (rows - 1, cols - 1)]
    is_on_the_rim = any(row in (0, rows - 1) or col in (0, cols - 1) for row, col in cells)
    is_a_border = is_on_the_rim and border_gaps(ones) is not None
    return "note.one_is_floor" if all(is_a_wall(ones, cell) for cell in cells) and not is_a_border else None


def _walls_and_floor(names: set[str], options: Options, notes: list[Text]) -> Roles:
    if "2" in names and names <= {"1", "2"}:
        return _FIXED["12"]
    walls = names & WALLS or {"1"}
    if WALL in walls and len(walls) == 2 and names <= walls:  # a maze has some floor
        walls = {WALL}
    if len(walls) > 1:
        notes.append(Text("note.many_walls", symbols=listed(walls)))
    if " " in names and names & FLOORS:
        notes.append(Text("note.blank_and_floor", symbols=listed(names & FLOORS)))
    mud: Roles = {} if options.asked.has_land else {MUD: "mud"}  # among islands it may be the sea
    return {**dict.fromkeys([*FLOORS, " "], "floor"), **dict.fromkeys(walls, "wall"), **mud}

"""The roles that the user has named, with `--role` or `--wall`."""

import re
from contextlib import suppress

from mazeviz.maze.model import MazeError
from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.options import ROLES, Options, Role
from mazeviz.maze.reader.picture.colours import nearest_colour
from mazeviz.maze.reader.symbols import Symbols, name_of, quoted
from mazeviz.maze.reader.text import tidy
from mazeviz.words import Text

_NEGATIVE = re.compile(r"-\d+")  # one symbol, even where the grid lacks it


def checked_role(role: str) -> Role:
    for known in ROLES:
        if known == role.strip().lower():
            return known
    raise MazeError("read.bad_role", role=quoted(role), choices=list(ROLES))


def named_roles(block: Block, options: Options, notes: list[Text]) -> dict[str, Role]:
    """Letter case matters only where both cases are named."""
    symbols = block.symbols
    roles: dict[str, Role] = {}
    if options.wall is not None and block.form != "picture":
        walls = symbols.named(map(name_of, _split(options.wall, symbols)))
        roles = dict.fromkeys(walls, "wall")
        if not walls:
            notes.append(Text("note.role_absent", role=Text("role.wall"), typed=quoted(options.wall)))

    exact: dict[str, Role] = {}
    for role, typed in options.roles:
        parts = [typed] if _NEGATIVE.fullmatch(typed) else _split(typed, symbols)
        found = symbols.named(map(name_of, parts))
        roles |= dict.fromkeys(found, role)
        if not found:
            notes.append(Text("note.role_absent", role=Text(f"role.{role}"), typed=quoted(typed)))
        for symbol in set(parts).intersection(found):
            if exact.setdefault(symbol, role) != role:
                raise MazeError("read.two_roles", symbol=quoted(symbol))
    return roles | exact


def _split(typed: str, symbols: Symbols) -> list[str]:
    """Each character is a symbol, unless the parts between commas are longer symbols, or colours."""
    typed = tidy(typed)
    if typed in symbols.counts:
        return [typed]
    parts = [part for part in typed.split(",") if part]
    if any(len(name_of(symbol)) > 1 for symbol in symbols.named(map(name_of, parts))):
        return parts
    with suppress(ValueError):
        return [nearest_colour(part, symbols) for part in parts] or list(typed)
    return list(typed)

"""Symbols with no usual meaning. Their likeliest roles are offered, and never just taken."""

import shlex
from collections import Counter

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.grids.block import Block
from mazeviz.formats.grids.ends import border_gaps
from mazeviz.formats.grids.symbols import Symbols, listed, quoted
from mazeviz.formats.options import ENDS, Options, Roles
from mazeviz.words import Text

_MOST_NAMED = 12


class UnclearSymbols(MazeError):
    """A refusal that offers the likeliest roles for some symbols."""

    flags: list[str]  # those that give the likeliest reading, if that is a sound one


def refusal(block: Block, clear: Roles, options: Options) -> UnclearSymbols:
    symbols, roles = block.symbols, likeliest(block.symbols, clear, options)
    unclear = [symbol for symbol in symbols.counts if symbol not in clear]
    ((row, _),) = symbols.cells(unclear, 1)
    counts: list[object] = [f"{quoted(symbol)} ×{count}" for symbol, count in symbols.counts.items()]
    if len(counts) > _MOST_NAMED:
        counts[_MOST_NAMED:] = [Text("read.more_symbols", count=len(counts) - _MOST_NAMED)]
    # Clear ones are named too, so that a wrong one is seen and can be changed.
    in_order = sorted(roles.keys() - {" "}, key=lambda each: (each in clear, -symbols.counts[each], each))
    flags = [word for symbol in in_order for word in ("--role", f"{roles[symbol]}={symbol}")]
    key = "read.unknown_but" if _is_sound(symbols, roles, options) else "read.unknown"
    error = UnclearSymbols(
        key, line=block.line_of(row), symbols=listed(unclear), counts=counts, command=shlex.join(flags)
    )
    error.flags = flags
    return error


def _is_sound(symbols: Symbols, roles: Roles, options: Options) -> bool:
    """Tell whether these roles make a maze.

    Each role has one symbol, so none is left over. Marks come as a pair, and lines are no cells.
    """
    given = Counter(roles.values())
    ends = [symbols.counts[symbol] for symbol, role in roles.items() if role in ENDS]
    has_its_ends = ends in ([], [1, 1]) or options.asked.ends == "S"
    can_be_typed = all(symbol.isprintable() and len(symbol) < 9 and symbol not in "|_" for symbol in roles)
    return max(given.values()) == 1 == given["floor"] and has_its_ends and can_be_typed


def likeliest(symbols: Symbols, clear: Roles, options: Options) -> Roles:
    """Guess every symbol's role. Those that occur once are the ends, and the commonest is floor or wall."""
    roles, counts = dict(clear), symbols.counts
    if len(roles) == len(counts):
        return roles
    if "-1" in counts:
        roles.setdefault("-1", "wall")
        if options.asked.ends == "S" and "1" in counts and not options.roles:
            roles["1"] = "start"
    lone = [symbol for symbol, count in counts.items() if count == 1 and symbol not in roles][:_MOST_NAMED]
    lone.sort(key=lambda symbol: symbols.cells([symbol], 1))
    roles |= zip(lone, (end for end in ENDS if end not in clear.values()), strict=False)

    corner = symbols.spellings[symbols.codes[0, 0]]
    border = corner if border_gaps(symbols.where([corner]), range(3)) is not None else None
    if border:
        roles.setdefault(border, "wall")
    if not options.roles and border != "1" and counts.get("1", 0) > 1.5 * counts.get("0", float("inf")):
        roles |= {"0": "wall", "1": "floor"}
    for symbol in counts:
        lacks_walls = "floor" in roles.values() and "wall" not in roles.values()
        roles.setdefault(symbol, "wall" if lacks_walls else "floor")
    return {symbol: roles[symbol] for symbol in counts}

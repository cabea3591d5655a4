"""Symbols with no usual meaning. Their likeliest roles are offered, and never just taken."""

import shlex

from mazeviz.maze.model import MazeError
from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.ends import border_gaps
from mazeviz.maze.reader.options import ENDS, Options
from mazeviz.maze.reader.roles import Roles
from mazeviz.maze.reader.symbols import Symbols, listed, quoted
from mazeviz.words import Text

_MOST_NAMED = 12
_LONGEST_NAMED = 40


class UnclearSymbols(MazeError):
    flags: list[str]  # those that give the likeliest reading


def refusal(block: Block, clear: Roles, options: Options) -> UnclearSymbols:
    symbols = block.symbols
    unclear = [symbol for symbol in symbols.counts if symbol not in clear]
    ((row, _),) = symbols.cells(unclear, 1)
    counts: list[object] = [f"{quoted(symbol)} ×{count}" for symbol, count in symbols.counts.items()]
    if len(counts) > _MOST_NAMED:
        counts[_MOST_NAMED:] = [Text("read.more_symbols", count=len(counts) - _MOST_NAMED)]
    error = UnclearSymbols("read.unknown", line=block.line_of(row), symbols=listed(unclear), counts=counts)
    roles = likeliest(symbols, clear, options)
    # Clear ones are named too, so that a wrong one is seen and can be changed.
    in_order = sorted(
        roles.keys() - {" "}, key=lambda symbol: (symbol in clear, -symbols.counts[symbol], symbol)
    )
    typable = [symbol for symbol in in_order if symbol.isprintable() and len(symbol) <= _LONGEST_NAMED]
    error.flags = [
        word for symbol in typable[:_MOST_NAMED] for word in ("--role", f"{roles[symbol]}={symbol}")
    ]
    error.text.values["command"] = shlex.join(error.flags)
    return error


def likeliest(symbols: Symbols, clear: Roles, options: Options) -> Roles:
    """A role for every symbol: those that occur once are the ends, and the commonest is floor or a border."""
    roles, counts = dict(clear), symbols.counts
    if len(roles) == len(counts):
        return roles
    if "-1" in counts:
        roles.setdefault("-1", "wall")
        if options.problem == "spread" and "1" in counts and not options.roles:
            roles["1"] = "start"
    lone = [symbol for symbol, count in counts.items() if count == 1 and symbol not in roles][:_MOST_NAMED]
    lone.sort(key=lambda symbol: symbols.cells([symbol], 1))
    roles |= zip(lone, (end for end in ENDS if end not in clear.values()), strict=False)

    corner = symbols.spellings[symbols.codes[0, 0]]
    border = corner if border_gaps(symbols.where([corner])) is not None else None
    if border:
        roles.setdefault(border, "wall")
    if not options.roles and border != "1" and counts.get("1", 0) > 1.5 * counts.get("0", float("inf")):
        roles |= {"0": "wall", "1": "floor"}
    for symbol in counts:
        lacks_walls = "floor" in roles.values() and "wall" not in roles.values()
        roles.setdefault(symbol, "wall" if lacks_walls else "floor")
    return {symbol: roles[symbol] for symbol in counts}

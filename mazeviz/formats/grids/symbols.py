"""A rectangle of symbols, and the symbols that usually need no explaining."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mazeviz.drawings.maze import Cell, Mask

Codes = NDArray[np.int16]
Bands = tuple[NDArray[np.intp], NDArray[np.intp]]  # how one side is divided: the starts and the middles

WALLS = frozenset("#%@X*█■⬛")
FLOORS = frozenset(".-0□⬜")  # and the space, which needs more care
_MOST_LISTED = 6


@dataclass(frozen=True)
class Symbols:
    """A symbol is spelt as in the source, without quotes. A blank is a space, and a colour is `#RRGGBB`."""

    written: list[str]  # each symbol, with any quotes
    codes: Codes  # each cell, as an index into those

    @classmethod
    def of(cls, written: Sequence[str], codes: Codes) -> Self:
        """Make Symbols without those that no cell has, and with one code for those that are spelt alike."""
        used = np.flatnonzero(np.bincount(codes.ravel())).tolist()
        distinct = {_unquoted(written[code]): written[code] for code in used}
        code_of = {symbol: code for code, symbol in enumerate(distinct)}
        new_codes = np.array([code_of.get(_unquoted(each), 0) for each in written], np.int16)
        return cls(list(distinct.values()), new_codes.take(codes))

    @cached_property
    def spellings(self) -> list[str]:
        return list(map(_unquoted, self.written))

    @cached_property
    def counts(self) -> dict[str, int]:
        """The commonest first."""
        counts = zip(self.spellings, np.bincount(self.codes.ravel()).tolist(), strict=True)
        return dict(sorted(counts, key=lambda pair: -pair[1]))

    def named(self, names: Iterable[str]) -> list[str]:
        """Return the symbols that have one of these names."""
        wanted = set(names)
        return [symbol for symbol in self.spellings if name_of(symbol) in wanted]

    def where(self, symbols: Iterable[str]) -> Mask:
        wanted = set(symbols)
        found: Mask = np.array([symbol in wanted for symbol in self.spellings]).take(self.codes)
        return found

    def cells(self, symbols: Sequence[str], most: int) -> list[Cell]:
        if not symbols:
            return []
        return [(row, col) for row, col in np.argwhere(self.where(symbols))[:most].tolist()]


def one_for_each(symbols: Symbols, rows: Bands, cols: Bands, ground: Iterable[str]) -> Symbols:
    """Return a cell for each rectangle: the symbol in its middle, unless it holds one that is no `ground`."""
    marks = np.where(symbols.where(ground), np.int16(-1), symbols.codes)
    marks = np.maximum.reduceat(np.maximum.reduceat(marks, rows[0]), cols[0], axis=1)
    return Symbols.of(symbols.written, np.where(marks >= 0, marks, symbols.codes[np.ix_(rows[1], cols[1])]))


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "").replace("\u200b", "").replace("\ufe0f", "").rstrip("\x1a")


def _unquoted(written: str) -> str:
    symbol = written.strip()
    if len(symbol) > 1 and symbol[0] == symbol[-1] and symbol[0] in "'\"":
        symbol = symbol[1:-1].strip()
    return symbol or " "


def name_of(symbol: str) -> str:
    """Return one name for the spellings of a symbol: `s` is S, and `1.0` and `true` are 1."""
    name = _unquoted(symbol).upper()
    name = {"TRUE": "1", "FALSE": "0"}.get(name, name)
    try:
        return f"{float(name):g}" if "." in name or "E+" in name else name
    except ValueError:
        return name


def quoted(symbol: str) -> str:
    """Quote a symbol for a message. It is kept short, and has nothing that a terminal would obey."""
    return repr(symbol[:12])


def listed(symbols: Iterable[str]) -> list[str]:
    shown = sorted(set(map(quoted, symbols)))
    return [*shown[:_MOST_LISTED], "…"] if len(shown) > _MOST_LISTED else shown

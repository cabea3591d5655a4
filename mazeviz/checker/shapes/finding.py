"""Find the shape of an input. Of all that fit, the one that leaves the least unexplained is taken."""

import json
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, combinations, islice, takewhile
from typing import Any

from mazeviz.checker.problem.framing import Framing
from mazeviz.checker.running.solution import arguments_in
from mazeviz.checker.shapes.shape import (
    Case,
    Cases,
    InputShape,
    Piece,
    TableCells,
    TableShape,
    are_edges,
    are_whole,
)
from mazeviz.words import UserError

WordLines = list[list[str]]
LARGEST_INPUT = 2**15  # characters
_MOST_PIECES, _MOST_VALUES, _MOST_WAYS = 8, 12, 600
_FOR_ONE_CLOSED_CASE = 0.5  # a cost: its line of zeros could be the last row of a grid
_FOR_CASES_TO_THE_END = 2  # a cost: any lines that are alike could be such cases


def shape_of(text: str) -> InputShape | None:
    if len(text) > LARGEST_INPUT:
        return None
    if re.match(r"""\s*(?:\w+\s*=|[\["])|\s*\d+\s*,?\s*\[""", text):
        try:
            return _json_shape(arguments_in(text))
        except UserError:
            return None
    lines = [line.split() for line in text.splitlines() if line.strip()]
    return min(_text_shapes(lines), key=_rank, default=None)


def _json_shape(arguments: list[Any]) -> InputShape | None:
    pieces: list[Piece] = []
    values: list[str] = []
    tables: list[TableCells] = []
    for argument in arguments:
        if not isinstance(argument, list):
            pieces.append(1)
            values.append(json.dumps(argument))
        elif found := _json_table(argument, arguments, len(values)):
            table, cells = found
            pieces.append(table)
            tables.append(cells)
            values += map(str, (len(cells), len(cells[0]))[: len(table.counts)])
        else:
            return None
    return InputShape(tuple(pieces), (Case(tuple(values), tuple(tables)),), is_json=True) if pieces else None


def _json_table(items: list[Any], arguments: list[Any], place: int) -> tuple[TableShape, TableCells] | None:
    """Return a list as a table, unless it is empty, ragged, or holds null as a tree does."""
    kinds = set(map(type, items))
    has_words = any(isinstance(each, str) for each in arguments) or (
        kinds == {str} and "".join(items).islower()
    )
    if kinds == {int} and len(items) == 2 and len(arguments) > 1:  # a cell
        return TableShape(gap="["), (tuple(map(str, items)),)
    if kinds == {int} or (kinds == {str} and has_words):
        return TableShape((place,), gap="["), tuple((json.dumps(item),) for item in items)
    if kinds not in ({str}, {list}) or len(set(map(len, items))) > 1 or not items[0]:
        return None
    cells = tuple(tuple(row if kinds == {str} else map(json.dumps, row)) for row in items)
    has_a_count = any(type(each) is int for each in arguments)
    if (are_edges(cells) and (len(cells[0]) == 2 or has_a_count)) or (has_a_count and len(cells[0]) == 2):
        return TableShape((place,), gap=","), cells
    if len(cells) > 1 and len(set(chain(*cells))) == len(cells) * len(cells[0]):  # sliding tiles
        return TableShape(gap=",", rows=len(cells)), cells
    return TableShape((place,), place + 1, "" if kinds == {str} else ","), cells


def _text_shapes(lines: WordLines) -> Iterator[InputShape]:
    """Give the shapes of one case, and of several: after a count, before zeros, or up to the end."""
    framed = [(Framing(), lines), (Framing(True), lines)]
    if len(lines) > 1 and len(lines[0]) == 1 and are_whole(lines[0]):
        framed.append((Framing(True, True), lines[1:]))
    if len(lines) > 1 and set(lines[-1]) in ({"0"}, {"-1"}):
        framed.append((Framing(True, closing=" ".join(lines[-1]) + "\n"), lines[:-1]))
    for framing, rest in framed:
        for pieces in islice(_beginnings(rest), _MOST_WAYS):
            cases = _cases(pieces, rest)
            count = int(lines[0][0]) if framing.is_counted else len(cases) if framing.has_several else 1
            is_a_table = framing.is_counted and count == len(rest) > 1
            if cases and len(cases) == count and not is_a_table:
                yield InputShape(pieces, cases, framing)


def _beginnings(lines: WordLines) -> Iterator[tuple[Piece, ...]]:
    """Give each list of pieces that the lines can begin with, the shortest first. This is a BFS too."""
    queue = deque[tuple[tuple[Piece, ...], Case, WordLines]]([((), Case(), lines)])
    while queue:
        pieces, case, rest = queue.popleft()
        for piece in _next_pieces(rest, case) if rest and len(pieces) < _MOST_PIECES else ():
            if read := _with_piece(case, piece, rest):
                yield *pieces, piece
                queue.append(((*pieces, piece), *read))


def _next_pieces(lines: WordLines, case: Case) -> Iterator[Piece]:
    counts = [at for at, value in enumerate(case.values) if are_whole([value]) and int(value) > 0]
    heights = [(), *combinations(counts, 1), *combinations(counts, 2)]
    for gap, across in {" ": len(lines[0]), "": len(lines[0][0])}.items():
        widths = [at for at in counts if case.number(at) == across > 1]
        yield from (TableShape(height, width, gap) for height in heights for width in widths)
        alike = len(list(takewhile(lambda line: list(map(len, line)) == list(map(len, lines[0])), lines)))
        if not counts and (min(alike, across) > 2 or across > 7):
            yield TableShape(gap=gap, rows=alike)
    yield from (TableShape((at,), fewer=fewer) for at in counts for fewer in (0, 1))
    if len(case.values) + len(lines[0]) <= _MOST_VALUES:
        yield len(lines[0])


def _with_piece(case: Case, piece: Piece, lines: WordLines) -> tuple[Case, WordLines] | None:
    """Read one more piece of a case.

    Return the case and the lines that are left, or None if it does not fit.
    """
    if isinstance(piece, int):
        fits = lines and len(lines[0]) == piece
        return (case._replace(values=(*case.values, *lines[0])), lines[1:]) if fits else None
    if not are_whole(case.values[at] for at in piece.counts):
        return None
    height = piece.height_in(case)
    if not (0 < height <= len(lines)) or not (piece.gap or all(len(line) == 1 for line in lines[:height])):
        return None
    cells = tuple(tuple(line if piece.gap else line[0]) for line in lines[:height])
    width = len(cells[0]) if piece.width is None else case.number(piece.width)
    fits = all(len(row) == width for row in cells)
    return (case._replace(tables=(*case.tables, cells)), lines[height:]) if fits else None


def _cases(pieces: tuple[Piece, ...], lines: WordLines) -> Cases:
    """Read all the lines as cases with these pieces. There are none if they do not fit."""
    cases = []
    while lines:
        case = Case()
        for piece in pieces:
            if not (read := _with_piece(case, piece, lines)):
                return ()
            case, lines = read
        cases.append(case)
    lists = [
        at
        for at, table in enumerate(each for each in pieces if isinstance(each, TableShape))
        if table.width is None
    ]
    are_alike = all(len({len(case.tables[at][0]) for case in cases}) == 1 for at in lists)
    return tuple(cases) if are_alike else ()


def _rank(shape: InputShape) -> tuple[bool, float]:
    """Rank a shape, the best lowest. Cases that are counted or closed are seldom so by chance."""
    framing, case, used = shape.framing, shape.samples[0], set[int]()
    cost: float = len(case.values)
    # Where two values are equal, a list's length is one that stands alone before it, or else the second.
    length = len(case.values) - 1 if shape.pieces[-2:-1] == (1,) else 1
    for table, cells in zip(shape.tables, case.tables, strict=True):
        cost += 0.01 * (table.height[:1] != (length if table.width is None else 0,))
        cost += _cost(table, cells, case) + 5 * bool(used & set(table.counts) and len(cells) < 3)
        used |= set(table.counts)
    if framing.closing and len(shape.samples) == 1:
        return True, cost + _FOR_ONE_CLOSED_CASE
    is_framed = framing.is_counted or bool(framing.closing)
    return not is_framed, cost + _FOR_CASES_TO_THE_END * framing.has_several


def _cost(table: TableShape, cells: TableCells, case: Case) -> float:
    """Return how unlikely a table is to be meant so. A value that is left unexplained costs 1."""
    is_a_list = table.width is None
    has_one_layer = len(table.height) == 2 and case.number(table.height[1]) == 1
    doubts = [
        (0.5, True),
        (2, not table.height and len(cells) == 1 and len(cells[0]) < 3),
        (5, table.rows > 1 and len(set(chain(*cells))) < len(cells) * len(cells[0])),  # but for sliding tiles
        (5, len(case.tables) > 1 and len(cells) * len(cells[0]) <= 4),  # more likely a start and a goal
        (1, bool(table.height) and len(cells) == 1),
        (0.4, is_a_list != (bool(table.gap) and are_edges(cells))),
        (0.2, table.fewer > 0 or table.width in table.height),
        (0.1, len(table.height) == 2 and not has_one_layer),
        (-0.1, has_one_layer),  # one layer of several, which a sample often has
    ]
    return sum(cost for cost, holds in doubts if holds)

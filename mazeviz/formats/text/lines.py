"""Find the block in a text that has one row to a line. No line that holds cells is left out of it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise, product, takewhile

from mazeviz.drawings.maze import MAX_SIDE, MazeError
from mazeviz.formats.grids.around import stated_in
from mazeviz.formats.grids.block import Around, Block, Numbers, Row
from mazeviz.formats.grids.geometry.numbered import without_numbering
from mazeviz.formats.grids.geometry.table import without_rules
from mazeviz.formats.grids.symbols import WALLS
from mazeviz.formats.options import Options
from mazeviz.formats.text.prose import loose_numbers
from mazeviz.formats.text.rows import numbered_lines
from mazeviz.formats.text.styles import Style, style_of
from mazeviz.words import Text

_MOST_NUMBERS = 6  # a size, a start and a goal
_MARKS = set("SGETFABP")
_RULE = re.compile(r"\s*+(-{3,}+|~~~)\s*+")


def line_block(text: str, without_prose: str, around: Around, options: Options) -> Block:
    rows = [row for row in numbered_lines(without_prose) if row.text]
    if any(len(row.text) > 32 * MAX_SIDE for row in rows):
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    table = without_rules(rows, bool(options.geometry)) if options.allows("table") else None
    inner = table or rows
    if options.allows("table", "numbered"):
        inner, around.numbering = without_numbering(inner, bool(table or options.geometry)) or (inner, None)
    drawn = {row.line for row in rows} - {row.line for row in inner}  # such as a table's rules

    notes = dict(_not_rows(inner, options.not_floor))
    inner = [row for row in inner if row.line not in notes]
    if not any(row.text.strip(" \t,;") for row in inner):
        raise MazeError("read.no_maze")
    style = style_of(inner, options)
    inner = _between_numbers(style.rows_that_count(inner), style, around, options)
    style.notes += list(notes.values())[:1]
    block = style.block(_without_gaps(inner, style, around, drawn), around)
    block.geometry = "table" if table else "numbered" if around.numbering else "cells"
    if any(re.match(r"\s*type\s+octile", line, re.IGNORECASE) for line in around.prose.values()):
        block.form = "map"
    drawn, lines = drawn.union(block.lines), numbered_lines(text)
    around.head = [*lines[: min(drawn) - 1], Row(min(drawn), "")]
    around.tail = [Row(max(drawn), ""), *lines[max(drawn) :]]
    around.drawn = [row for row in rows if row.line in drawn]
    return block


def _not_rows(rows: list[Row], wall: str) -> Iterator[tuple[int, Text]]:
    """Give the lines that are no rows.

    They are ruled lines beside a grid, and a judge's count of one maze.
    """
    ruled = {row.line: rule[1][0] for row in rows if (rule := _RULE.fullmatch(row.text))}
    others = "".join(row.text for row in rows if row.line not in ruled) if ruled else ""
    is_fenced = list(ruled) == [rows[0].line, rows[-1].line] if rows else False
    for line, symbol in ruled.items() if ruled.keys().isdisjoint(line + 1 for line in ruled) else ():
        if symbol not in wall + others and (is_fenced if symbol == "~" else re.search("[.01]", others)):
            yield line, Text("note.ruled_line", line=line)
    if len(rows) > 3 and rows[0].text.strip() == "1" and _is_a_size(rows[1]):
        yield rows[0].line, Text("note.count_of_mazes", line=rows[0].line)


def _is_a_size(row: Row) -> bool:
    return len(values := loose_numbers(row.text)) == 2 and max(values) > 3


def _between_numbers(rows: list[Row], style: Style, around: Around, options: Options) -> list[Row]:
    """Try each way to take a size and coordinates off both ends. Keep the one that explains most."""
    if len(rows) == 1 and _is_a_size(rows[0]):
        raise MazeError("read.no_maze")
    top, bottom = (list(takewhile(style.may_be_numbers, edge[:_MOST_NUMBERS])) for edge in (rows, rows[::-1]))
    numbers = {row: Numbers(row.line, loose_numbers(row.text)) for row in top + bottom}

    def take_off(above: int, below: int) -> list[Row]:
        around.before = [numbers[row] for row in top[:above]]
        around.after = [numbers[row] for row in reversed(bottom[:below])]
        return rows[above : len(rows) - below]

    def is_a_row(row: Row, side: list[Row], has_its_size: bool) -> bool:
        """Tell whether a line of numbers is really a row.

        Only a size can vouch for a line that looks like cells, and only a second pair for a pair.
        """
        values, is_whole = numbers[row].values, style.doubts(row.text) == (False, False)
        are_numbers = has_its_size or any(max(numbers[each].values) > 1 for each in side)
        if len(values) == 2 and len(side) > 1 and are_numbers:
            return False
        if max(values) < 2 and style.used & {"0", "1"} and style.could_hold(row.text):
            return is_whole or row == rows[0] or not has_its_size
        return is_whole and len(values) > 2 and (row == rows[0] or not has_its_size)

    def faults(taken: tuple[int, int]) -> tuple[int, ...]:
        """Count what is wrong with taking these lines off, the worst kind first."""
        body, has_its_size = take_off(*taken), False
        with suppress(MazeError):
            has_its_size = stated_in(around, (len(body), style.width), "", options).size_length > 0
        sides = top[: taken[0]], bottom[: taken[1]]
        lost = sum(is_a_row(row, side, has_its_size) for side in sides for row in side)
        has_too_many = sum(len(values) for _, values in around.before + around.after) > _MOST_NUMBERS
        doubts = [style.doubts(row.text) for row in numbers if body[0] <= row <= body[-1]]
        ragged, odd = (sum(doubt[kind] for doubt in doubts) for kind in (0, 1))
        return lost + has_too_many, ragged, not has_its_size, odd, sum(taken)

    ways = (taken for taken in product(range(len(top) + 1), range(len(bottom) + 1)) if sum(taken) < len(rows))
    return take_off(*min(ways, key=faults))


def _without_gaps(rows: list[Row], style: Style, around: Around, drawn: set[int]) -> list[Row]:
    """Decide what blank lines and prose between the rows are: nothing, floor, or a second maze."""
    for row in rows[1:]:
        if len(loose_numbers(row.text)) in (2, 3) and not style.could_hold(row.text):
            raise MazeError("read.two_mazes", line=row.line)
    gaps = [
        (above, below) for above, below in pairwise(rows) if set(range(above.line + 1, below.line)) - drawn
    ]
    sizes = [*around.before[:1], *filter(None, map(around.labelled.get, ("size", "rows")))]
    is_double_spaced = 1 < len(gaps) == len(rows) - 1 and not sizes
    if not gaps or is_double_spaced or any(size.values[0] == len(rows) for size in sizes):
        return rows
    marks, floor = sum(len(_MARKS.intersection(row.text.upper())) for row in rows), []
    for above, below in gaps:
        between = range(above.line + 1, below.line)
        is_walled_off = set((above.text + below.text).upper()) <= {*WALLS, "1", ",", ";"}
        if style.form == "drawing" and around.prose.keys().isdisjoint(between) and not is_walled_off:
            floor += [Row(line, "") for line in between]
            style.notes.append(Text("note.blank_is_floor", line=between[0]))
        elif marks == 2 or above is rows[0] or below is rows[-1]:
            style.notes.append(Text("note.gap_skipped", line=between[0]))
        else:
            raise MazeError("read.gap", line=between[0])
    return sorted(rows + floor)

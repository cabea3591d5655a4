"""Find the block in a text that has one row to a line."""

import re
from itertools import pairwise

from mazeviz.maze.model import MAX_SIDE, MazeError
from mazeviz.maze.reader.block import Around, Numbers, Row
from mazeviz.maze.reader.geometry.numbered import without_numbering
from mazeviz.maze.reader.geometry.rooms import is_underscored
from mazeviz.maze.reader.geometry.table import without_rules
from mazeviz.maze.reader.options import Options
from mazeviz.maze.reader.symbols import WALLS
from mazeviz.maze.reader.text.prose import Sifted, loose_numbers
from mazeviz.maze.reader.text.rows import TextBlock, lines_around, numbered_lines
from mazeviz.maze.reader.text.styles import Style, style_of
from mazeviz.words import Text

_LONGEST_ROW = 32 * MAX_SIDE
_MOST_NUMBER_LINES = 6
_SAMPLE = 50  # rows that stand for all
_TOP, _BOTTOM = 0, -1
_BITS = {"0", "1"}
_MARKS = set("SGETFABP")
_RULE = re.compile(r"\s*+-{3,}+\s*+")
_FLOOR = re.compile(r"[.01]")
_MAP_HEADER = re.compile(r"\s*type\s+octile", re.IGNORECASE)


def line_block(text: str, sifted: Sifted, options: Options) -> TextBlock:
    rows = [row for row in numbered_lines(sifted.text) if row.text]
    if any(len(row.text) > _LONGEST_ROW for row in rows):
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)

    may_be_ruled = options.allows("table") and not is_underscored([row.text for row in rows[:_SAMPLE]])
    table = without_rules(rows, bool(options.geometry)) if may_be_ruled else None
    inner = table or rows
    is_likely = bool(table or options.geometry)
    numbering = without_numbering(inner, is_likely) if options.allows("table", "numbered") else None
    inner = numbering[0] if numbering else inner
    drawn = {row.line for row in rows} - {row.line for row in inner}

    block = _plain_block(inner, sifted, options, drawn)
    block.geometry = "table" if table else "numbered" if numbering else "cells"
    block.around.numbering = numbering[1] if numbering else None
    drawn |= {row.line for row in block.rows}
    block.around.head, block.around.tail = lines_around(text, min(drawn), max(drawn))
    block.around.drawn = [row for row in rows if row.line in drawn]
    return block


def _plain_block(rows: list[Row], sifted: Sifted, options: Options, drawn: set[int]) -> TextBlock:
    """Of rows with a symbol for each cell. The `drawn` lines, such as a table's rules, are no gaps."""
    if not any(row.text.strip(" \t,;") for row in rows):
        raise MazeError("read.no_maze")
    not_rows = _ruled_lines(rows, options.not_floor) | _count_of_mazes(rows)
    rows = [row for row in rows if row.line not in not_rows]
    style = style_of(rows, options)
    block = TextBlock(style.form, style.rows_that_count(rows), notes=list(not_rows.values())[:1])
    block.around = Around(labelled=sifted.labelled, prose=sifted.prose)

    _peel_numbers(block, style)
    _reclaim_rows(block, style, sifted.prose)
    _close_gaps(block, style, sifted.prose, drawn)
    if len(sifted.prose) > len(block.rows) + 4:
        block.notes.append(Text("note.mostly_prose", first=block.rows[0].line, last=block.rows[-1].line))
    if any(map(_MAP_HEADER.match, sifted.prose.values())):
        block.form = "map"
    style.square_up(block)
    return block


def _ruled_lines(rows: list[Row], wall: str) -> dict[int, Text]:
    """Lines of dashes beside a grid that has none. Each comes with the note that says so."""
    ruled = {row.line: Text("note.ruled_line", line=row.line) for row in rows if _RULE.fullmatch(row.text)}
    if not ruled:
        return {}
    others = [row.text for row in rows if row.line not in ruled]
    dash_is_a_cell = "-" in wall or any("-" in text for text in others)
    has_other_floor = any(map(_FLOOR.search, others))
    return ruled if has_other_floor and not dash_is_a_cell else {}


def _count_of_mazes(rows: list[Row]) -> dict[int, Text]:
    """A judge's first line, where it says that one maze follows."""
    first = rows[0]
    if len(rows) > 3 and first.text.strip() == "1" and _is_a_size(loose_numbers(rows[1].text)):
        return {first.line: Text("note.count_of_mazes", line=first.line)}
    return {}


def _is_a_size(values: list[int]) -> bool:
    return len(values) == 2 and max(values) > 3


def _peel_numbers(block: TextBlock, style: Style) -> None:
    """Move the lines that are a size or coordinates out of the block, from the top and the bottom."""
    rows = block.rows
    for numbers, edge in ((block.around.before, _TOP), (block.around.after, _BOTTOM)):
        while len(rows) > 1 and len(numbers) < _MOST_NUMBER_LINES:
            values = loose_numbers(rows[edge].text)
            if not values or _is_a_row(block, style, edge, values):
                break
            numbers.append(Numbers(rows.pop(edge).line, values))
    block.around.after.reverse()
    is_the_only_line = len(rows) == 1 and not block.around.before
    if is_the_only_line and _is_a_size(loose_numbers(rows[0].text)):
        raise MazeError("read.no_maze")


def _is_a_row(block: TextBlock, style: Style, edge: int, values: list[int]) -> bool:
    """Whether a line of a few numbers belongs to the grid all the same."""
    text = block.rows[edge].text
    if not style.could_hold(text):
        return False

    others = block.rows[1:] if edge == _TOP else block.rows[:-1]
    is_first_line = edge == _TOP and not block.around.before
    fits_as_size = values == [style.width] or (len(values) == 2 and len(others) in values)
    if is_first_line and fits_as_size and max(values) > 1:
        return False
    size = block.around.before[0].values if block.around.before else []
    is_just_full = sorted(size) == sorted([len(block.rows), style.width])
    if style.is_surely_a_row(text) or (is_just_full and len(style.split(text)) == style.width):
        return True

    cells = [cell.strip() for cell in style.split(text)]
    symbols = set(cells)
    used = _symbols_of(others, style)
    plausible = used | {"0", "1", "2", "3"} if used & _BITS or used <= _MARKS else used
    if not symbols - {""} <= plausible | style.named:
        return False

    stated_rows = size[0] if size else None
    if len(cells) == style.width and ("" not in symbols or "" in used):
        # In a grid four wide, coordinates look like a row: then the size decides.
        grid_is_full = edge == _BOTTOM and stated_rows is not None and len(others) >= stated_rows
        return not grid_is_full or symbols <= used | _BITS

    # A short line of nothing but cell values is a ragged row, unless a size or a second pair vouches for it.
    is_one_of_two_pairs = len(values) == 2 and (
        block.around.after or len(loose_numbers(others[edge].text)) == 2
    )
    return symbols <= _BITS and stated_rows is None and not is_one_of_two_pairs


def _symbols_of(rows: list[Row], style: Style) -> set[str]:
    """Those of the rows that have the usual width, if there are any."""
    typical = [row for row in rows[:_SAMPLE] if len(style.split(row.text)) == style.width]
    return {cell.strip() for row in typical or rows for cell in style.split(row.text)}


def _reclaim_rows(block: TextBlock, style: Style, prose: dict[int, str]) -> None:
    """A row with stray letters looks like prose. Take it back, so that they are reported."""
    sample = [row.text for row in block.rows[:_SAMPLE]]
    used = set("".join(sample))
    widths = {len(style.split(text)) for text in sample}
    row_lines = {row.line for row in block.rows}
    for line, content in prose.items():
        cells = style.split(content)
        filled = [cell for cell in cells if cell != " "]
        known = sum(cell in used for cell in filled)
        touches_the_block = line not in row_lines and row_lines & {line - 1, line + 1}
        looks_like_a_row = filled and len(cells) in widths and 3 * known >= len(filled)
        if touches_the_block and looks_like_a_row:
            block.rows.append(Row(line, content))
    block.rows.sort()


def _close_gaps(block: TextBlock, style: Style, prose: dict[int, str], drawn: set[int]) -> None:
    """Decide what blank lines and prose between the rows are: nothing, floor, or a second maze."""
    rows = block.rows
    for row in rows[1:]:
        if len(loose_numbers(row.text)) in (2, 3) and not style.could_hold(row.text):
            raise MazeError("read.two_mazes", line=row.line)

    gaps = [
        (above, below) for above, below in pairwise(rows) if set(range(above.line + 1, below.line)) - drawn
    ]
    stated = _stated_row_counts(block)
    is_double_spaced = len(gaps) > 1 and len(gaps) == len(rows) - 1
    if not gaps or len(rows) in stated or (is_double_spaced and not stated):
        return

    marks = sum(symbol in _MARKS for row in rows for symbol in set(row.text.upper()))
    for above, below in gaps:
        between = range(above.line + 1, below.line)
        is_blank = prose.keys().isdisjoint(between)
        is_walled_off = set((above.text + below.text).upper()) <= {*WALLS, "1", ",", ";"}
        cuts_off_one_row = above is rows[0] or below is rows[-1]
        if style.form == "drawing" and is_blank and not is_walled_off:
            block.rows = sorted(block.rows + [Row(line, "") for line in between])
            block.notes.append(Text("note.blank_is_floor", line=between[0]))
        elif marks == 2 or cuts_off_one_row:
            block.notes.append(Text("note.gap_skipped", line=between[0]))
        else:
            raise MazeError("read.gap", line=between[0])


def _stated_row_counts(block: TextBlock) -> set[int]:
    labelled = [block.around.labelled[name] for name in ("size", "rows") if name in block.around.labelled]
    return {size.values[0] for size in block.around.before[:1] + labelled}

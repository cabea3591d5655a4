"""Find the block in a text that has one row to a line."""

import re
from collections import Counter
from itertools import pairwise

from mazeviz.maze.model import MAX_SIDE, MazeError
from mazeviz.maze.reader.block import Block, Numbers, Row, filled_lines
from mazeviz.maze.reader.legend import MARKS, WALLS
from mazeviz.maze.reader.prose import Sifted, loose_numbers
from mazeviz.maze.reader.styles import Style, style_of
from mazeviz.words import Text

_LONGEST_ROW = 32 * MAX_SIDE
_MOST_NUMBER_LINES = 6
_RULE, _FLOOR = re.compile(r"\s*+-{3,}+\s*+"), re.compile(r"[.01]")


def line_block(sifted: Sifted, wall: str) -> Block:
    rows = [row for row in filled_lines(sifted.text) if row.text]
    if not any(row.text.strip(" \t,;") for row in rows):
        raise MazeError("read.no_maze")
    if any(len(row.text) > _LONGEST_ROW for row in rows):
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    extras = _rules_and_counts(rows, wall)
    rows = [row for row in rows if row.line not in extras]
    style = style_of(rows, wall)
    block = Block(
        style.form, style.rows_that_count(rows), labelled=sifted.labelled, notes=[*extras.values()][:1]
    )
    _peel_numbers(block, style)
    _reclaim_rows(block, style, sifted.prose)
    _close_gaps(block, style, sifted.prose)
    if len(sifted.prose) > len(block.rows) + 4:
        block.notes.append(Text("note.mostly_prose", first=block.rows[0].line, last=block.rows[-1].line))
    if any(re.match(r"\s*type\s+octile", content, re.IGNORECASE) for content in sifted.prose.values()):
        block.form = "map"
    style.square_up(block)
    return block


def _rules_and_counts(rows: list[Row], wall: str) -> dict[int, Text]:
    """Lines that only look like rows: dashes beside a grid that has none, and a judge's count of one maze."""
    extras = {row.line: Text("note.ruled_line", line=row.line) for row in rows if _RULE.fullmatch(row.text)}
    others = [row.text for row in rows if row.line not in extras] if extras else []
    if "-" in wall or any("-" in text for text in others) or not any(map(_FLOOR.search, others)):
        extras = {}
    if len(rows) > 3 and rows[0].text.strip() == "1" and _is_a_size(loose_numbers(rows[1].text)):
        extras[rows[0].line] = Text("note.count_of_mazes", line=rows[0].line)
    return extras


def _is_a_size(values: list[int]) -> bool:
    return len(values) == 2 and max(values) > 3


def _peel_numbers(block: Block, style: Style) -> None:
    """Move the lines that are a size or coordinates out of the block, from the top and the bottom."""
    rows = block.rows
    for numbers, edge in ((block.before, 0), (block.after, -1)):
        while len(rows) > 1 and len(numbers) < _MOST_NUMBER_LINES:
            values = loose_numbers(rows[edge].text)
            if not values or _is_a_row(block, style, edge, values):
                break
            numbers.append(Numbers(rows.pop(edge).line, values))
    block.after.reverse()
    alone = loose_numbers(rows[0].text) if len(rows) == 1 and not block.before else []
    if _is_a_size(alone):
        raise MazeError("read.no_maze")


def _is_a_row(block: Block, style: Style, edge: int, values: list[int]) -> bool:
    """Whether a line of a few numbers belongs to the grid all the same."""
    others = block.rows[1:] if edge == 0 else block.rows[:-1]
    cells = [cell.strip() for cell in style.split(block.rows[edge].text)]
    if not style.could_hold(block.rows[edge].text):
        return False
    size = [value for numbers in block.before for value in numbers.values][:2]
    fits_as_size = values == [style.width] or (len(values) == 2 and len(others) in values)
    if edge == 0 and not block.before and fits_as_size and max(values) > 1:
        return False
    typical = [row for row in others[:50] if len(style.split(row.text)) == style.width] or others
    used = {cell.strip() for row in typical for cell in style.split(row.text)}
    alphabet = {"0", "1", "2", "3"} if "1" in used or "0" in used else set()
    if not set(cells) - {""} <= alphabet | used:
        return False
    if len(cells) == style.width and ("" not in cells or "" in used):
        # In a grid four wide, coordinates look like a row: then the size decides.
        return not (edge == -1 and size and len(others) >= size[0] and not set(cells) <= used | {"0", "1"})
    # A short line of nothing but cell values is a ragged row, unless a size or a second pair vouches for it.
    in_a_pair = len(values) == 2 and (block.after or len(loose_numbers(others[edge].text)) == 2)
    return not (size or in_a_pair) and set(cells) <= {"0", "1"}


def _reclaim_rows(block: Block, style: Style, prose: dict[int, str]) -> None:
    """A row with stray letters looks like prose. Take it back, so that they are reported."""
    used = Counter("".join(row.text for row in block.rows[:50]))
    widths = {len(style.split(row.text)) for row in block.rows[:50]}
    taken = {row.line for row in block.rows}
    for line, content in prose.items():
        cells = style.split(content)
        known = sum(cell in used and cell != " " for cell in cells)
        touches = line not in taken and taken & {line - 1, line + 1}
        if touches and len(cells) in widths and 3 * known >= len(cells) - cells.count(" ") > 0:
            block.rows.append(Row(line, content))
    block.rows.sort()


def _close_gaps(block: Block, style: Style, prose: dict[int, str]) -> None:
    """Decide what blank lines and prose between the rows are: nothing, floor, or a second maze."""
    rows = block.rows
    for row in rows[1:]:
        if len(loose_numbers(row.text)) in (2, 3) and not style.could_hold(row.text):
            raise MazeError("read.two_mazes", line=row.line)
    gaps = [at for at, (above, below) in enumerate(pairwise(rows), 1) if below.line > above.line + 1]
    sizes = [
        *block.before[:1],
        *(block.labelled[name] for name in ("size", "rows") if name in block.labelled),
    ]
    stated = {size.values[0] for size in sizes}
    if not gaps or len(rows) in stated or (len(gaps) == len(rows) - 1 > 1 and not stated):
        return
    marks = sum(symbol in MARKS for row in rows for symbol in set(row.text.upper()))
    for at in gaps:
        above, below = rows[at - 1], rows[at]
        between = range(above.line + 1, below.line)
        walled_off = set((above.text + below.text).upper()) <= {*WALLS, "1", ",", ";"}
        if style.form == "drawing" and not walled_off and prose.keys().isdisjoint(between):
            block.rows = sorted(block.rows + [Row(line, "") for line in between])
            block.notes.append(Text("note.blank_is_floor", line=between[0]))
        elif marks == 2 or at in (1, len(rows) - 1):
            block.notes.append(Text("note.gap_skipped", line=between[0]))
        else:
            raise MazeError("read.gap", line=between[0])

"""A ruled or Markdown table: bars between the cells, and perhaps rules between the rows."""

import re
from collections import Counter

from mazeviz.formats.grids.block import Row
from mazeviz.formats.grids.geometry.rooms import BOX_CHARACTERS, UPRIGHT, arms

_BARS = "|│┃║"
BAR = re.compile(f"[{_BARS}]")
POST = re.compile("([+|" + "".join(symbol for symbol in BOX_CHARACTERS if arms(symbol) & UPRIGHT) + "])")
_ONLY_STROKES = re.compile(f"[-+=|: {BOX_CHARACTERS}]+")
_LEVEL = re.compile("[-=─━═]")
_UNBROKEN = re.compile("[ :]*[-=─━═]+[ :]*")
_SPACED_DASH = re.compile(r"(?:^|[| ])-(?: |$)| -\|")
_MARKUP = re.compile(r"`(.+)`|\*\*(.+)\*\*|\\(.)")


def without_rules(rows: list[Row], is_sure: bool) -> list[Row] | None:
    """Return the rows with tabs between their cells, if every rule is whole and has a part for each cell."""
    rules = {row.line: row.text.strip() for row in rows if is_a_rule(row.text)}
    barred = [row for row in rows if row.line not in rules and BAR.search(row.text)]
    is_of_rooms = set("".join(row.text for row in rows[:50])) == set("_| ") or re.search(
        r"^ *o-+o", rows[0].text if rows else ""
    )
    if is_of_rooms or 2 * len(barred) <= len(rows) - len(rules) - 3 or not barred:
        return None
    is_framed = barred[0].text.lstrip()[0] in _BARS
    cells = {row.line: _cells(row.text, is_framed) for row in barred}
    width = Counter(map(len, cells.values())).most_common(1)[0][0]
    if not all(_spans(rule, width) for rule in rules.values()) or width < (
        1 if is_sure else 2 if rules else 3
    ):
        return None

    header = barred[0]
    has_an_empty_header = list(rules) == [header.line + 1] and not any(cells[header.line])
    if has_an_empty_header and len(barred) > 1:
        rules = {header.line: header.text.strip()} | rules
    return [
        Row(row.line, "\t".join(cells[row.line])) if row.line in cells else row
        for row in rows
        if row.line not in rules
    ]


def is_a_rule(text: str) -> bool:
    """Tell whether a line is a table's rule. In `| - | - |` the dashes are cells."""
    return bool(_ONLY_STROKES.fullmatch(text) and _LEVEL.search(text) and not _SPACED_DASH.search(text))


def _spans(rule: str, width: int) -> bool:
    parts = [part for part in POST.split(rule)[::2] if part]
    is_plain = len(parts) == 1 and not POST.search(rule)
    return all(map(_UNBROKEN.fullmatch, parts)) and (len(parts) == width or (is_plain and " " not in rule))


def _cells(text: str, is_framed: bool) -> list[str]:
    cells = [cell.strip() for cell in BAR.split(text)]
    if is_framed:
        cells = cells[1:] if cells[-1] else cells[1:-1]
    return [markup[markup.lastindex or 0] if (markup := _MARKUP.fullmatch(cell)) else cell for cell in cells]

"""A ruled or Markdown table: bars between the cells, and perhaps rules between the rows."""

import re
from collections import Counter
from typing import NamedTuple

from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.geometry.strokes import BOX_CHARACTERS, UPRIGHT, arms

_BARS = "|│┃║"
_BAR = re.compile(f"[{_BARS}]")
_POST = re.compile("([+|" + "".join(symbol for symbol in BOX_CHARACTERS if arms(symbol) & UPRIGHT) + "])")
_ONLY_STROKES = re.compile(f"[-+=|: {BOX_CHARACTERS}]+")
_LEVEL = re.compile("[-=─━═]")
_UNBROKEN = re.compile("[ :]*[-=─━═]+[ :]*")
_SPACED_DASH = re.compile(r"(?:^|[| ])-(?: |$)| -\|")
_MARKUP = re.compile(r"`(.+)`|\*\*(.+)\*\*|\\(.)")


class Ruled(NamedTuple):
    """Each field has lines of the sample, which are stretched to the maze's width."""

    row: str
    above: list[str]
    below_the_first: list[str]
    between: list[str]
    below: list[str]

    def text(self, cells: list[list[str]]) -> str:
        rules = [self.above, self.below_the_first, *[self.between] * len(cells)]
        lines = []
        for row, rules_above in zip(cells, rules, strict=False):
            lines += [_stretched(rule, len(row)) for rule in rules_above]
            lines.append(self._filled(row))
        below = self.below or (self.below_the_first if len(cells) == 1 else [])
        return "\n".join(lines + [_stretched(rule, len(cells[0])) for rule in below])

    def _filled(self, cells: list[str]) -> str:
        bar = next(symbol for symbol in self.row if symbol in _BARS)
        edge = bar if self.row.startswith(bar) else ""
        width = len(_BAR.split(self.row)[-2])
        return edge + bar.join(cell.center(width) for cell in cells) + edge


class RuledRows(NamedTuple):
    rows: list[Row]  # with tabs between the cells
    notation: Ruled


def without_rules(rows: list[Row], is_sure: bool) -> RuledRows | None:
    """None unless every rule is unbroken, and has as many parts as a row has cells."""
    rules = {row.line: row.text.strip() for row in rows if _is_a_rule(row.text)}
    barred = [row for row in rows if row.line not in rules and _BAR.search(row.text)]
    if 2 * len(barred) <= len(rows) - len(rules) - 3 or not barred:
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
        barred = barred[1:]
    kept = [
        Row(row.line, "\t".join(cells[row.line])) if row.line in cells else row
        for row in rows
        if row.line not in rules
    ]
    return RuledRows(kept, _notation(barred, rules))


def _is_a_rule(text: str) -> bool:
    """In `| - | - |` the dashes are cells."""
    return bool(_ONLY_STROKES.fullmatch(text) and _LEVEL.search(text) and not _SPACED_DASH.search(text))


def _spans(rule: str, width: int) -> bool:
    parts = [part for part in _POST.split(rule)[::2] if part]
    is_plain = len(parts) == 1 and not _POST.search(rule)
    return all(map(_UNBROKEN.fullmatch, parts)) and (len(parts) == width or (is_plain and " " not in rule))


def _cells(text: str, is_framed: bool) -> list[str]:
    cells = [cell.strip() for cell in _BAR.split(text)]
    if is_framed:
        cells = cells[1:] if cells[-1] else cells[1:-1]
    return [markup[markup.lastindex or 0] if (markup := _MARKUP.fullmatch(cell)) else cell for cell in cells]


def _notation(barred: list[Row], rules: dict[int, str]) -> Ruled:
    def between(first: float, last: float) -> list[str]:
        return [rule for line, rule in rules.items() if first < line < last]

    lines = [row.line for row in barred]
    first, second, third = [*lines, lines[-1], lines[-1]][:3]
    above, below = between(0, first), between(lines[-1], float("inf"))
    inner = between(second, third) if third > second else between(first, second) if below else []
    return Ruled(barred[0].text.strip(), above, between(first, second), inner, below)


def _stretched(rule: str, width: int) -> str:
    pieces = _POST.split(rule)
    if len(pieces) == 1:
        return rule
    left, right = (pieces[1], pieces[-2]) if pieces[0] == "" else ("", "")
    post = pieces[3] if left else pieces[1]
    return left + post.join([pieces[2]] * width) + right

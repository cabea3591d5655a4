"""A grid with its rows and columns numbered, as a spreadsheet or a data frame prints them."""

import re
from string import ascii_uppercase

from mazeviz.formats.grids.block import Numbering, Row

_LABEL = re.compile(r"[\s,;]*+(\d{1,4})(?:( *[:|]) ?|[\t,; ]|$)")
_HEADING = re.compile(r"[^\W_]+")
_SEPARATORS = ("\t", ",", ";")
_HEADER_WITHIN = 4  # lines
_LINES_AFTER = 4  # that may hold coordinates


def without_numbering(rows: list[Row], is_likely: bool) -> tuple[list[Row], Numbering] | None:
    """Take the numbers off a grid's rows and columns.

    A short count, such as 0 1 2, could be cells: both sides must have one, unless it `is_likely`.
    """
    for at, row in enumerate(rows[:_HEADER_WITHIN]):
        has_a_corner = row.text.startswith(_SEPARATORS)
        headings = _headings(row.text)
        if len(headings) < 3 and not (
            has_a_corner and len(_labels(rows[at + 1 :])) > (0 if is_likely else 2)
        ):
            headings = []
        begin = at + bool(headings)
        labels = _labels(rows[begin:])
        has_both = bool(headings) and len(labels) >= (2 if has_a_corner or row.text[:1] == " " else 3)
        counts_far = max(len(labels), len(headings) * row.text.strip()[-1:].isdigit()) >= 5
        if not (has_both or counts_far or (is_likely and (headings or len(labels) >= 3))):
            continue
        if len(labels) < (1 if headings and has_a_corner else 2 if has_both else 3):
            labels = []
        inner = _cut_off(rows[begin : begin + len(labels)], labels)
        return [*rows[:at], *inner, *rows[begin + len(labels) :]], Numbering(
            int(labels[0][1]) if labels else None,
            int(headings[0] != "0") if headings else None,
            (labels[0][2] or "") if labels else "",
        )
    return None


def _headings(text: str) -> list[str]:
    """Return the numbers or letters of the columns, if this line is that. The corner may have a word."""
    words = _HEADING.findall(text.upper())
    if len(words) == 1:
        words = list(words[0])  # above packed cells
    for headings in (words, words[1:]):
        counts = [range(first, first + len(headings)) for first in (0, 1)]
        usual = [[str(number % limit) for number in count] for count in counts for limit in (10, 10**6)]
        if headings and (headings in usual or headings[:26] == list(ascii_uppercase[: len(headings)])):
            return headings
    return []


def _labels(rows: list[Row]) -> list[re.Match[str]]:
    """Return the numbers that begin these rows, if they count up from 0 or 1 until near the end."""
    labels: list[re.Match[str]] = []
    for row in rows:
        label = _LABEL.match(row.text)
        if not label or int(label[1]) not in ([int(labels[-1][1]) + 1] if labels else [0, 1]):
            break
        labels.append(label)
    rest = rows[len(labels) :]
    return labels if len(rest) <= _LINES_AFTER and all(len(row.text.split()) <= 4 for row in rest) else []


def _cut_off(rows: list[Row], labels: list[re.Match[str]]) -> list[Row]:
    """Cut the numbers off the rows.

    Where the numbers are padded to one width, the padding goes too: in a drawing it would be floor.
    """
    widest = max((label.end() for label in labels), default=0)
    is_padded = not any(label.string[label.end() : widest].strip(" ") for label in labels)
    return [
        Row(row.line, row.text[widest if is_padded else label.end() :])
        for row, label in zip(rows, labels, strict=True)
    ]

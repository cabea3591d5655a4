"""The numbers around a graph, as judges have them: `n m` above, and the start and goal below."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found
from mazeviz.formats.graphs.lines import Lines
from mazeviz.words import Text

_COUNT = re.compile(r"[0-9]{1,12}")
_MOST_ABOVE, _MOST_BELOW = 4, 2  # lines


class Body(NamedTuple):
    """The rows that are left for a format to explain."""

    lines: Lines
    rows: list[str]
    first: int = 0  # among all the rows
    stated: dict[str, str] = {}  # noqa: RUF012 - it is never changed

    def found(self, form: str, name: str = "") -> Found:
        notes = [Text("note.title", line=line) for line in sorted(self.lines.headings)[:1]]
        return Found(form, name=name, stated=self.lines.stated | self.stated, notes=notes)

    def line_of(self, row: int) -> int:
        return self.lines.numbers[min(self.first + row, len(self.lines.rows) - 1)]

    def fault(self, key: str, row: int, **values: object) -> MazeError:
        return MazeError(key, line=self.line_of(row), **values)


def bodies(lines: Lines) -> Iterator[Body]:
    """Return each way to take counts off the top and ends off the bottom. The last takes off nothing."""
    rows = lines.rows
    head = list(map(_words, rows[:_MOST_ABOVE]))
    if head and all(map(_COUNT.fullmatch, head[0])):
        for below, above in product(range(_MOST_BELOW, -1, -1), range(1, len(head) + 1)):
            if body := _between(lines, head[:above], below):
                yield body
    if rows:
        yield Body(lines, rows)


def _words(row: str) -> list[str]:
    return re.split(r"[\s,;]+", row[:1000])


def _between(lines: Lines, head: list[list[str]], below: int) -> Body | None:
    """Return the rows between some counts and some ends, or None if those lines cannot be that."""
    above, end = len(head), len(lines.rows) - below
    if end - above < min(1, below):
        return None
    # Above the edges, a line that is as wide as an edge is one, unless it is `n m`.
    width = len(re.findall(r"[^\s,;>-]+", lines.rows[above][:1000])) if end > above else 0
    if any(len(words) == width for words in head[2 if head[0] == ["1"] else 1 :]):
        return None
    ends = [word for row in lines.rows[end:] for word in _words(row)]
    if not (stated := _facts(head, ends)):
        return None
    rows = _one_edge_to_a_row(lines.rows[above:end], int(stated.get("edges", 0)))
    is_counted = str(len(rows)) in (stated["nodes"], stated.get("edges"))
    most_ends = 0 if "edges" in stated else 1  # where no count vouches for them
    return Body(lines, rows, above, stated) if is_counted or len(ends) <= most_ends else None


def _one_edge_to_a_row(rows: list[str], count: int) -> list[str]:
    """Split a line that holds all the edges. A judge does not mind where the lines break."""
    words = rows[0].split() if len(rows) == 1 < count else []
    if not (words and len(words) in (2 * count, 3 * count) and all(map(_COUNT.fullmatch, words))):
        return rows
    width = len(words) // count
    return [" ".join(words[at : at + width]) for at in range(0, len(words), width)]


def _facts(head: list[list[str]], ends: list[str]) -> dict[str, str] | None:
    """Return what the counts and the ends state, or None unless every word is explained.

    A line of all the names may follow the counts.
    """
    if head[0] == ["1"] and len(head) > 1:  # the count of cases
        head = head[1:]
    if len(head[0]) == 1 < len(head) and len(head[1]) > 1:
        return None
    words = [word for line in head for word in line]
    counts = [word for word in words[:2] if _COUNT.fullmatch(word)]
    facts, words = dict(zip(("nodes", "edges"), counts, strict=False)), words[len(counts) :]
    names = list(words[0]) if len(words) == 1 else words
    if str(len(names)) == facts.get("nodes") and "edges" in facts and all(map(str.isalpha, names)):
        facts["names"], words = " ".join(names), []
    ends = words + ([] if ends == ["0", "0"] else ends)  # two zeros end the input
    is_explained = counts and len(ends) <= 2 and ("edges" in facts or not words)
    return facts | dict(zip(("start", "goal"), ends, strict=False)) if is_explained else None

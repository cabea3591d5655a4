"""An adjacency matrix, with or without the names of its rows and columns."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from mazeviz.drawings.edge_list import Weights
from mazeviz.drawings.maze import MAX_SIDE, MazeError
from mazeviz.formats.graphs.counts import Body
from mazeviz.formats.graphs.found import Found, is_a_number, name_in, quoted
from mazeviz.formats.reading import Fit
from mazeviz.words import Text

_NO_EDGE = re.compile(r"(?i)|-|-1|∞|false|none|null|nil|\w*(?:inf|max)\w*")
_STANDS_FOR_INFINITY = re.compile(r"9{3,}|10{4,}|32767|65535|2147483647|1061109567")
_NO_BRACKETS = str.maketrans("[]{}|:", "      ")
_WIDER_THAN_AN_EDGE = 4


def found_in(body: Body) -> Iterator[Found]:
    rows = len(body.rows)
    if 1 < rows <= MAX_SIDE + 1 and int(body.stated.get("nodes", rows)) in (rows, rows - 1):
        found = body.found("matrix")
        if body.stated.keys() == {"nodes", "edges", "start"}:  # a matrix needs no count of its edges
            found.stated |= {"start": found.stated.pop("edges"), "goal": body.stated["start"]}
        yield found.filled(_read, body)


def _words(row: str) -> list[str]:
    row = row.translate(_NO_BRACKETS).strip(" \t,")
    if re.fullmatch("[01]+", row):
        return list(row)
    return list(map(name_in, re.split("[,;]", row))) if re.search("[,;]", row) else row.split()


def _read(found: Found, body: Body) -> None:
    table = _with_blank_cells(body) or list(filter(None, map(_words, body.rows)))
    if len(table) < 2 or all(words[1:-1] == ["-"] for words in table):  # `1 - 2` is an edge
        return
    table, labels, header = _without_names(table)
    width, is_sized = len(table[-1]), found.stated.get("edges") == str(len(table))
    are_bits = width == 3 < len(table) and set().union(*table) == {"0", "1"}
    if is_sized:
        del found.stated["edges"]  # `n n` is its size
    if {len(words) for words in table} == {len(table)}:
        add_matrix(found, table, labels, header)
        is_packed, is_sure = body.rows[-1].isdigit(), found.is_mutual
        if found.fit_beside_a_maze == Fit.PLAIN and (is_packed or is_sized) and not is_sure:
            found.fit_beside_a_maze = Fit.STRAINED  # so judges write mazes
        elif found.fit_beside_a_maze == Fit.PLAIN and body.stated:
            found.fit_beside_a_maze = Fit.CONFIRMED
    elif are_bits or (width >= _WIDER_THAN_AN_EDGE and None not in map(_entry, table[-1][1:])):
        found.fit, found.fit_beside_a_maze = Fit.CONFIRMED if are_bits else Fit.LIKELY, Fit.STRAINED
        for at, words in enumerate(table):
            if len(words) != width and (not words or _entry(words[0]) is not None):
                raise body.fault("read.ragged", at, found=len(words), width=width)
        rows, has_a_name = sum(len(words) == width for words in table), _entry(table[-1][0]) is None
        raise body.fault("graph.not_square", 0, width=width - has_a_name, rows=rows)


def _with_blank_cells(body: Body) -> list[list[str]] | None:
    """Return the table of a CSV in which an entry that is no edge is left blank."""
    if ",," not in body.lines.code:
        return None
    lines = body.lines.code.split("\n")
    table = [list(map(name_in, lines[body.line_of(row) - 1].split(","))) for row in range(len(body.rows))]
    return table if set(map(len, table)) == {len(table)} and any(row[-1] for row in table) else None


def _without_names(table: list[list[str]]) -> tuple[list[list[str]], list[str], list[str]]:
    """Return the entries, the names of their rows, and those of their columns."""
    top, size, width = table[0], len(table), len(table[-1])
    header, labels = top[1 - size :], [words[0] for words in table[1:]]
    has_a_corner = len(top) < size or not is_a_number(top[0])
    are_names = size > 3 or not all(map(is_a_number, labels))
    if sorted(header) == sorted(set(labels)) and width == size and has_a_corner and are_names:
        return [words[1:] for words in table[1:]], labels, header
    if len(set(top)) == size - 1 == width and all(_entry(word) is None for word in top):
        return table[1:], top, top
    if width == size + 1 and all(_entry(words[0]) is None for words in table):
        return [words[1:] for words in table], [top[0], *labels], []
    return table, [], []


def _entry(word: str) -> float | None:
    """Return an entry's weight, which is 0 for no edge, or None if the word is no entry."""
    if _NO_EDGE.fullmatch(word):
        return 0
    return float(word) if is_a_number(word) else 1 if word.lower() == "true" else None


def add_matrix(
    found: Found, table: list[list[str]], names: Sequence[str], columns: Sequence[str] = ()
) -> None:
    found.fit = Fit.POSSIBLE if len(table) >= _WIDER_THAN_AN_EDGE else Fit.NONE
    found.fit_beside_a_maze = Fit.STRAINED
    entries = {word: _entry(word) for word in set().union(*table)}
    if strays := [word for word, entry in entries.items() if entry is None]:
        raise MazeError("graph.not_an_entry", word=quoted(min(strays)))
    if len(set(names)) < len(names):
        return
    weights = np.array([list(map(entries.__getitem__, row)) for row in table], float)
    greatest = f"{weights.max():.0f}"
    if np.count_nonzero(weights) >= weights.size - len(table) and _STANDS_FOR_INFINITY.fullmatch(greatest):
        found.notes.append(Text("note.infinity", number=greatest))
        weights[weights == weights.max()] = 0
    _weigh_the_evidence(found, weights, names)
    found.is_unnamed, found.nodes = not names, list(names or map(str, range(len(table))))
    for row, col in np.argwhere(weights).tolist():
        found.add(found.nodes[row], (columns or found.nodes)[col], weights[row, col])


def _weigh_the_evidence(found: Found, weights: Weights, names: Sequence[str]) -> None:
    """Set a matrix's fit.

    With no names, only its diagonal and its symmetry tell a matrix from a maze or from a few edges.
    """
    if names and not is_a_number(names[0]):
        found.fit = found.fit_beside_a_maze = Fit.CONFIRMED
        return
    size, diagonal = len(weights), weights.diagonal()
    is_wide, is_symmetric = size >= _WIDER_THAN_AN_EDGE, np.array_equal(weights, weights.T)
    is_a_room = weights[0].all() and not diagonal.all()  # a wall border is symmetric too
    has_edges = size > 2 and weights.sum() != diagonal.sum()
    is_usual = has_edges and (not diagonal.any() or (is_symmetric and is_wide and not is_a_room))
    found.fit_beside_a_maze = Fit.PLAIN if is_usual else Fit.STRAINED
    if names and (is_usual or is_wide):
        found.fit = Fit.CONFIRMED
    elif is_usual or np.isin(weights, (0, 1)).all():
        found.fit = Fit.CONFIRMED if is_symmetric or weights.max() == 1 else Fit.PLAIN
    elif size == 3 and (is_symmetric or np.count_nonzero(weights == 0) > 2):
        found.fit = Fit.PLAIN

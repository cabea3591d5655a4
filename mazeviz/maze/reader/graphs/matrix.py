"""An adjacency matrix, with or without the names of its rows and columns."""

import re
from collections import Counter
from itertools import chain, filterfalse

from mazeviz.maze.model import MAX_SIDE, MazeError
from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.graphs.found import LONGEST_NAME, NUMBER, Found, weight_in

_NO_EDGE = re.compile(r"0(?:\.0*)?|-1?|inf|∞|false", re.IGNORECASE)
_ARROWHEAD = re.compile("[<>←→]")
_BITS = re.compile(r"[01]+")
_MOST_LINES_ABOVE = 4
_WIDER_THAN_AN_EDGE = 4


def matrix(rows: list[Row]) -> Found | None:
    if not 0 < len(rows) <= MAX_SIDE or _ARROWHEAD.search(rows[-1].text):
        return None
    table = [_words(row.text) for row in rows]
    size = len(table[-1])
    for has_labels in (False, True):
        nodes = size - has_labels
        above, body = table[: len(table) - nodes], table[len(table) - nodes :]
        is_square = 2 <= nodes <= len(table) and all(len(words) == size for words in body)
        if is_square and len(above) <= _MOST_LINES_ABOVE and _holds_weights(above, body, has_labels):
            return _read(rows, above, body, has_labels)
    is_too_wide = size >= _WIDER_THAN_AN_EDGE and len(table) > 1 and _is_mostly_entries(table[-1])
    if is_too_wide or (len(table) > 2 and set(chain(*table)) == {"0", "1"}):
        raise _fault(rows, table)
    return None


def _fault(rows: list[Row], table: list[list[str]]) -> MazeError:
    """What keeps these lines from being a matrix."""
    body = [(row.line, words) for row, words in zip(rows, table, strict=True) if _is_mostly_entries(words)]
    has_labels = not any(_is_an_entry(words[0]) for _, words in body)
    width = Counter(len(words) for _, words in body).most_common(1)[0][0]
    for line, words in body:
        if stray := next(filterfalse(_is_an_entry, words[has_labels:]), None):
            return MazeError("graph.not_an_entry", line=line, word=repr(stray[:LONGEST_NAME]))
        if len(words) != width and len(words) > 2:
            return MazeError("read.ragged", line=line, found=len(words), width=width)
    return MazeError("graph.not_square", line=body[0][0], width=width - has_labels, rows=len(body))


def _is_mostly_entries(words: list[str]) -> bool:
    return 2 * sum(map(_is_an_entry, words)) > len(words)


def _words(text: str) -> list[str]:
    return list(text) if _BITS.fullmatch(text) else text.replace(",", " ").replace(";", " ").split()


def _is_an_entry(word: str) -> bool:
    return bool(NUMBER.fullmatch(word) or _NO_EDGE.fullmatch(word) or word.lower() == "true")


def _holds_weights(above: list[list[str]], body: list[list[str]], has_labels: bool) -> bool:
    """Two or three edges make a square too. A matrix then differs by its empty diagonal, or its header."""
    entries = [words[has_labels:] for words in body]
    if not all(_is_an_entry(word) for words in entries for word in words):
        return False
    labels = [words[0] for words in body]
    if has_labels and len(set(labels)) < len(labels):
        return False
    has_a_header = has_labels and bool(above) and above[-1][-len(body) :] == labels
    if any(
        len(words) > 1 and _is_a_stray_row(words, len(body)) for words in above[: len(above) - has_a_header]
    ):
        return False
    if has_a_header or (has_labels and any(map(_is_an_entry, labels))):
        return has_a_header
    has_empty_diagonal = all(_NO_EDGE.fullmatch(words[at]) for at, words in enumerate(entries))
    return has_empty_diagonal or len(body) >= _WIDER_THAN_AN_EDGE


def _is_a_stray_row(words: list[str], nodes: int) -> bool:
    """Numbers above a matrix can only be its size, or the names of its columns."""
    is_a_size = words == [str(nodes)] * 2
    are_names = len(set(words)) == len(words) == nodes >= _WIDER_THAN_AN_EDGE
    return _is_mostly_entries(words) and not (is_a_size or are_names)


def _read(rows: list[Row], above: list[list[str]], body: list[list[str]], has_labels: bool) -> Found:
    found, nodes = Found("matrix", directed=None), len(body)
    labels = [words[0] for words in body] if has_labels else []
    header = above[-1] if above else []
    names = columns = labels or [str(node) for node in range(1, nodes + 1)]
    if labels and sorted(header[-nodes:]) == sorted(labels):
        columns = above.pop()[-nodes:]
    elif not labels and len(set(header)) == len(header) == nodes and _are_names(header):
        names = columns = above.pop()
    for row, words in zip(rows, above, strict=False):
        if set(words) != {str(nodes)}:
            found.set_aside(row.line)
    for name, words, row in zip(names, body, rows[-nodes:], strict=True):
        found.add_node(name)
        for near, word in zip(columns, words[has_labels:], strict=True):
            if not _NO_EDGE.fullmatch(word):
                found.add_edge(name, near, 1 if word.lower() == "true" else weight_in(word, row.line))
    return found


def _are_names(words: list[str]) -> bool:
    """And not a title that happens to have as many words."""
    return not re.search(r"matrix|graph|:$|矩阵", " ".join(words), re.IGNORECASE)

"""An adjacency matrix, with or without the names of its rows and columns."""

import re

from mazeviz.maze.model import MAX_SIDE, MazeError
from mazeviz.maze.reader.block import Row
from mazeviz.maze.reader.graphs.found import NUMBER, Found, weight_in

_NO_EDGE = re.compile(r"0(?:\.0*)?|-1?|inf|∞|false", re.IGNORECASE)
_BITS = re.compile(r"[01]+")
_MOST_LINES_ABOVE = 4
_WIDER_THAN_AN_EDGE = 4


def matrix(rows: list[Row]) -> Found | None:
    if len(rows) > MAX_SIDE:
        return None
    table = [_words(row.text) for row in rows]
    size = len(table[-1]) if table else 0
    for has_labels in (False, True):
        nodes = size - has_labels
        above, body = table[: len(table) - nodes], table[len(table) - nodes :]
        is_square = 2 <= nodes <= len(table) and all(len(words) == size for words in body)
        if is_square and len(above) <= _MOST_LINES_ABOVE and _holds_weights(above, body, has_labels):
            return _read(rows, above, body, has_labels)
    if size >= _WIDER_THAN_AN_EDGE and len(table) > 1 and all(map(_is_an_entry, table[-1][1:])):
        raise MazeError("graph.not_square", line=rows[-1].line, width=size, rows=len(table))
    return None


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
    if has_labels and above and above[-1][-len(body) :] == labels:
        return True
    if has_labels and all(map(_is_an_entry, labels)):
        return False
    if any(len(words) > 1 and _is_a_stray_row(words, len(body)) for words in above):
        return False
    has_empty_diagonal = all(_NO_EDGE.fullmatch(words[at]) for at, words in enumerate(entries))
    return has_empty_diagonal or len(body) >= _WIDER_THAN_AN_EDGE


def _is_a_stray_row(words: list[str], nodes: int) -> bool:
    """Numbers above a matrix can only be its size, or the names of its columns."""
    is_a_size = words == [str(nodes)] * 2
    are_names = len(set(words)) == len(words) == nodes >= _WIDER_THAN_AN_EDGE
    return all(map(_is_an_entry, words)) and not (is_a_size or are_names)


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
    if len(set(names)) < nodes:
        raise MazeError("graph.same_names", line=rows[-nodes].line)
    return found


def _are_names(words: list[str]) -> bool:
    """And not a title that happens to have as many words."""
    return not re.search(r"matrix|graph|:$|矩阵", " ".join(words), re.IGNORECASE)

"""A table of edges under a header, such as `source,target,weight`. Further columns are left aside."""

import csv
import re
from collections.abc import Iterable, Iterator

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found, is_a_number, separator_in, weight_in
from mazeviz.formats.graphs.lines import Lines
from mazeviz.formats.reading import Fit

_NODE = r"[ _]?(?:node|vertex|city|station)?[ _]?(?:id|name)?"
_FIELDS = {
    "from": re.compile(
        rf"(?i)(?:source|src|from|start|origin|parent|u|起点){_NODE}|[a-z]+[ _]?1|[a-z]+[ _]a"
    ),
    "to": re.compile(
        rf"(?i)(?:target|dst|dest|destination|to|end|child|v|终点){_NODE}|[a-z]+[ _]?2|[a-z]+[ _]b"
    ),
    "weight": re.compile(
        r"(?i)(?:weight|cost|dist(?:ance)?|length|value|km|miles|minutes|w|权重|距离)(?:[ _(].*)?"
    ),
    "type": re.compile("(?i)type"),
}
_DECIMAL_COMMA = re.compile(r",(?!\d{3}$)")
_NO_WEIGHT = re.compile("(?i)id$|year|date|stamp")


def columns_in(header: Iterable[object]) -> dict[str, int]:
    """Return the place of the first column of each kind."""
    places = list(enumerate(str(name).strip() for name in header))[::-1]
    return {kind: at for kind, pattern in _FIELDS.items() for at, name in places if pattern.fullmatch(name)}


def found_in(lines: Lines) -> Iterator[Found]:
    """Find a table of edges. Above the header there may be only titles: headings, and rows with one cell."""
    above: list[str] = []
    for at, line in enumerate(lines.code.split("\n", 20)[:20], 1):
        separator = separator_in(line)
        (header,) = csv.reader([line.strip(" ")[:2000]], delimiter=separator, skipinitialspace=True)
        columns = columns_in(header)
        is_a_sentence = separator == " " and abs(columns.get("from", 0) - columns.get("to", 0)) > 1
        if {"from", "to"} <= columns.keys() and not is_a_sentence:
            if not any(separator in row.strip(separator) for row in above):
                found = Found("edge_table", stated=dict(lines.stated))
                yield found.filled(_read, header, separator, lines, at)
        elif line.strip(" \t,;") in lines.rows[:20]:
            above.append(line.strip())


def _read(found: Found, header: list[str], separator: str, lines: Lines, header_line: int) -> None:
    rows = (line.strip(" ") for line in lines.code.split("\n")[header_line:])
    reader, columns = csv.reader(rows, delimiter=separator, skipinitialspace=True), columns_in(header)
    try:
        table = {line: row for line, row in enumerate(reader, header_line + 1) if "".join(row).strip("-: ")}
    except csv.Error:
        raise MazeError("graph.not_an_edge", line=header_line + reader.line_num) from None
    if odd := {line for line, row in table.items() if len(row) != len(header)}:
        for line in odd.difference(lines.numbers):  # a heading, or a fact such as the start
            del table[line]

    def column(kind: str) -> list[str]:
        if (at := columns.get(kind)) is None:
            return [""] * len(table)
        return [row[at].strip() if at < len(row) else "" for row in table.values()]

    # `u v` above `v w` is an edge, and so is `room1 room2` above `room3 room4`.
    stems = {re.sub(r"\d", "", name) for row in list(table.values())[:1000] for name in row}
    if not table or stems & {re.sub(r"\d", "", header[columns[end]].strip()) for end in ("from", "to")}:
        return
    found.fit = Fit.SIGNED if len(header) > 3 or len(header[columns["from"]]) > 1 else Fit.CONFIRMED
    names, nears, widths = column("from"), column("to"), map(len, table.values())
    for line, name, near, width in zip(table, names, nears, widths, strict=True):
        if not (name and near and width <= len(header)):
            raise MazeError("graph.not_an_edge", line=line)
    has_one_more = len(header) == 3 and 2 not in columns.values()
    if has_one_more and is_a_number(next(iter(table.values()))[-1]) and not _NO_WEIGHT.search(header[2]):
        columns["weight"] = 2
    weights = _weights(column("weight"), list(table))
    are_one_way = [kind.lower() == "directed" for kind in column("type")]
    found.add_mixed(zip(names, nears, weights, are_one_way, strict=True))


def _weights(cells: list[str], lines: list[int]) -> list[float]:
    """Read a column of weights. `2,5` is a decimal. `2,500` may be one or not, and is refused."""
    if not any(cells):
        return [1] * len(cells)
    if not all(cells):
        raise MazeError("graph.some_weights", line=lines[cells.index("")])
    return [weight_in(_DECIMAL_COMMA.sub(".", cell) if "," in cell else cell) for cell in cells]

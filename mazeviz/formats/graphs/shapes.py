"""The graph in a list or a dict: its edges, each node's neighbours, or a matrix."""

import re
from collections.abc import Container, Iterator
from typing import Any

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found, weight_in
from mazeviz.formats.graphs.matrix import add_matrix
from mazeviz.formats.graphs.table import columns_in
from mazeviz.formats.reading import Fit
from mazeviz.words import Text

OF_EDGES = re.compile(r"(?i).*(?:edge|link|arc|connection|road|route|flight|prerequisite).*|E\d?|times")
_ONE_WAY = re.compile(r"(?i)arcs|flights|times")
_OF_LISTS = re.compile(r"(?i).*(?:adj|neighbo|children).*|rooms")
_PLAIN_NAMES = {str, int}


def shapes_of(value: Any, label: str, names: list[str]) -> Iterator[Found]:
    """Return each graph that the value could be.

    `names` are those that the file gives to its nodes, if any.
    """
    kinds = set(map(type, value)) if isinstance(value, list) else set()
    if kinds == {str} and label == "E" and set(map(len, value)) == {2}:  # E = {ab, bc}
        value, kinds = list(map(list, value)), {list}
    if isinstance(value, dict):
        yield Found("adjacency").filled(_add_mapping, value)
    elif kinds == {dict}:
        yield Found("edges").filled(_add_records, value)
    elif kinds == {list}:
        if len(value) > 1 and set(map(len, value)) == {len(value)}:
            table = [list(map(str, row)) for row in value]
            yield Found("matrix").filled(add_matrix, table, names if len(names) == len(value) else [])
        if set(map(len, value)) in ({2}, {3}):
            yield Found("edges").filled(_add_edges, value, label)
            if OF_EDGES.fullmatch(label):
                return
        yield Found("adjacency").filled(_add_lists, value, label)


def name_of_node(value: Any) -> str:
    if type(value) in _PLAIN_NAMES:
        return str(value)
    if isinstance(value, list | tuple) and value:
        return f"({','.join(map(name_of_node, value))})"
    if isinstance(value, dict):
        names = (value[key] for key in ("id", "name", "node", "data") if key in value)
        return name_of_node(next(names, None))
    raise MazeError("graph.not_a_name")


def fields_of(record: dict[Any, Any]) -> dict[str, Any]:
    """Return an edge's from, to and weight, whatever its record calls them."""
    return {kind: list(record.values())[at] for kind, at in columns_in(record).items()}


def weight_of(value: Any) -> float:
    """Return the weight in a number, or in the attributes of an edge."""
    value = fields_of(value).get("weight") if isinstance(value, dict) else value
    return 1 if value in (None, True, "true") else weight_in(value)


def add_neighbours(found: Found, name: str, entries: Any, nodes: Container[str] = ()) -> None:
    """Add a node's neighbours.

    Each is a name, a name with a weight, or a record. A pair may also name one of the `nodes`.
    """
    found.form = "adjacency"
    found.nodes.append(name)
    if isinstance(entries, dict):
        lists = [entries[key] for key in entries if _OF_LISTS.fullmatch(str(key))]
        entries = lists[0] if lists else list(entries.items())
    if not isinstance(entries, list):
        entries = [] if entries is None else [entries]
    if _PLAIN_NAMES.issuperset(map(type, entries)):
        found.add_all(name, list(map(str, entries)))
        return
    for entry in entries:
        is_a_pair = isinstance(entry, list | tuple) and len(entry) == 2
        if isinstance(entry, dict):
            found.add(name, name_of_node(fields_of(entry).get("to", entry)), weight_of(entry))
        elif is_a_pair and str(tuple(entry)).replace(" ", "") not in nodes:
            is_weight_first = isinstance(entry[1], str) and not isinstance(entry[0], str)
            near, weight = entry[::-1] if is_weight_first else entry
            found.add(name, name_of_node(near), weight_of(weight))
        else:
            found.add(name, name_of_node(entry))


def _add_mapping(found: Found, mapping: dict[Any, Any]) -> None:
    """Add a dict of neighbours.

    Some neighbour must be a key. Otherwise it is another table, such as the places of the nodes.
    """
    if all(isinstance(entries, dict | list | None) or entries in mapping for entries in mapping.values()):
        keys = set(map(name_of_node, mapping))
        for key, entries in mapping.items():
            add_neighbours(found, name_of_node(key), entries, keys)
        has_lists = any(isinstance(entries, dict | list) for entries in mapping.values())
        if found.ends:
            found.fit = Fit.PLAIN if has_lists and keys & set(found.ends[1::2]) else Fit.STRAINED


def _add_records(found: Found, records: list[dict[Any, Any]]) -> None:
    """Add edges that are written as records, such as {"from": "A", "to": "B"}."""
    for record in records:
        fields = fields_of(record["data"] if isinstance(record.get("data"), dict) else record)
        lists = [value for value in record.values() if isinstance(value, list)]
        if any(_OF_LISTS.fullmatch(str(key)) for key in record):
            add_neighbours(found, name_of_node(record), record)
        elif len(record) == 2 and len(lists) == 1 and all(isinstance(near, str) for near in lists[0]):
            add_neighbours(found, name_of_node(record), lists[0])
        else:
            name, near = name_of_node(fields.get("from")), name_of_node(fields.get("to"))
            found.add(name, near, weight_of(fields.get("weight")))
        found.fit = Fit.CONFIRMED


def _add_edges(found: Found, rows: list[list[Any]], label: str) -> None:
    found.ends = [name_of_node(name) for row in rows for name in row[:2]]
    found.fit = Fit.POSSIBLE
    found.weights = [weight_of(row[2]) if len(row) > 2 else 1 for row in rows]
    are_moves_or_cells = not all(re.match(r"[\w(]", name) for name in found.ends[:16])
    if _ONE_WAY.fullmatch(label):
        found.stated["directed"] = "yes"
    fit = Fit.SIGNED if OF_EDGES.fullmatch(label) else Fit.PLAIN
    found.fit = Fit.NONE if are_moves_or_cells else fit


def _add_lists(found: Found, lists: list[list[Any]], label: str) -> None:
    """Add lists of neighbours.

    The i-th list has the neighbours of node i, counted from 1 only if some neighbour needs that.
    """
    nears = [near for entries in lists for near in entries]
    first = 1 if len(lists) in nears and 0 not in nears else 0
    for node, entries in enumerate(lists, first):
        add_neighbours(found, str(node), entries)
    found.nodes = [node for node in found.nodes if node != "0" or node in found.ends]
    if found.ends and len(found.pairs) == len(found.weights) and set(found.ends) <= set(found.nodes):
        lengths = set(map(len, lists))
        has_no_rival = lengths not in ({2}, {3}, {len(lists)}) or isinstance(lists[0][0], list)
        is_mutual = found.is_mutual and not any(name == near for name, near in found.pairs)
        is_sure = (is_mutual or _OF_LISTS.fullmatch(label)) and lengths != {len(lists)}
        unsure = Fit.PLAIN if has_no_rival or "graph" in label else Fit.POSSIBLE
        found.fit = Fit.CONFIRMED if is_sure else unsure
        found.notes.append(Text("note.list_of_lists", first=first))

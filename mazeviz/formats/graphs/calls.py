"""Statements that build a graph: `g.addEdge(0, 1)`, `adj[0].append(1)` or `graph["A"] = ["B"]`."""

import re
from collections.abc import Iterator
from typing import Any

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.found import Found, quoted
from mazeviz.formats.graphs.lines import direction_in
from mazeviz.formats.graphs.literals import UNKNOWN, value_of
from mazeviz.formats.graphs.shapes import add_neighbours, name_of_node, weight_of
from mazeviz.formats.reading import Fit

OF_A_GRAPH = re.compile(r"(?i).*(?:graph|adj|network|connect|neighbo).*|g\d*")
_KEY = r"""(?:\d++|"[^"\n]*+"|'[^'\n]*+')"""
_ARGUMENTS = r"\((?P<values>(?:[^()\n]|\((?:[^()\n]|\([^()\n]*+\))*+\))*+)\)"
_ADDS = r"\.(?:append|push_back|emplace_back|push|add|insert)"
_CHANGES = r"(?:add|insert|remove|delete)_?[a-z]*_?(?:edge|arc|vertex|node)"
_VERB = rf"(?P<verb>(?i:{_CHANGES}|add_?(?:un)?direct\w*|connect\w*|link))"
_STATEMENTS = (
    rf"\b(?P<owner>\w+) *= *(?:new )?[\w.]*Graph\w*(?:<.*>)?{_ARGUMENTS}",
    r"\b(?P<owner>\w+) *= *(?:new )?(?!\w*(?:Graph|List|Map))[A-Z]\w*\((?P<values>\d+)\)",
    r"\b\w*Graph(?:<.*>)? (?P<owner>\w+)(?:\((?P<values>[^()\n]*)\))?;",
    rf"\b(?:(?P<owner>\w+)(?:\.|->))?{_VERB} ?{_ARGUMENTS}",
    rf"\b(?P<owner>\w+)(?:\[|\.get\()(?P<key>{_KEY})[\])]{_ADDS}{_ARGUMENTS}",
    rf"\b(?P<owner>\w+)\.(?:put|set)\((?P<key>{_KEY}), *(?P<values>(?P<is_a_list>[\[A-Zn]).*)\)",
    rf"(?m)^[ \t]*(?P<owner>\w+)\[(?P<key>{_KEY})\] *= *(?P<values>(?P<is_a_list>[\[{{])[^\]}}]*+[\]}}])",
    rf"\b(?P<owner>\w+)\[(?P<key>{_KEY})\]\[(?P<near>{_KEY})\] *= *(?=(?:[\w\[\]]+ *= *)?(?P<values>[\d.]+))",
)
_VARIABLE = r"[a-z_][\w.]*(?:\[\d\])?"
_STORE = re.compile(
    rf"(?i)(?:\[|\.get\()({_VARIABLE})[\])]"
    rf"(?:{_ADDS}\((?:[\w ]*[(\[{{])?({_VARIABLE})[,)]|\[({_VARIABLE})\] *=[^=])"
)


def nodes_in_variables(code: str) -> dict[str, str]:
    """Return the variables that stand for nodes.

    After `a = Node("A")`, the variable stands for that name, in its quotes.
    """
    made = re.finditer(r"""\b(\w+) *= *(?:new )?\w*(?:Node|Vertex)(?:<\w*>)?\([^'"\n]*(".*?"|'.*?')""", code)
    return {each[1]: each[2] for each in made}


def statements_in(code: str) -> Iterator[re.Match[str]]:
    for pattern in _STATEMENTS if re.search(r"\w\(|\] *=", code) else ():
        yield from re.finditer(pattern, code)


def follow(
    statement: re.Match[str], graphs: dict[str, list[Found]], has_variables: bool, nodes: dict[str, str]
) -> None:
    """Add what one statement says to the graphs.

    One with a variable in it belongs to a function or a loop, and adds nothing that can be known.
    """
    parts = statement.groupdict("")
    owner, text = parts["owner"], parts["values"]
    if not owner and (first := re.match(r"\s*&?([A-Za-z_]\w*)\s*,(.*,.*)", text)):
        owner, text = first.groups()
    text, *keywords = re.split(r",\s*(?=\w+\s*=)", text)
    if nodes and "verb" in parts:
        text = ",".join(nodes.get(argument.strip(), argument) for argument in text.split(","))
    values = value_of(f"[{text}]", has_variables)
    if parts.keys() == {"owner", "values"}:  # a new graph, perhaps with its size
        stated = {"nodes": text} if re.fullmatch(r"\d{1,7}", text) else {}
        graphs[owner] = [Found("calls", name=owner, stated=stated | _direction_of_call(statement[0]))]
    elif isinstance(values, list) and values and UNKNOWN not in values[:2]:
        if "verb" in parts or OF_A_GRAPH.fullmatch(owner):
            graphs[owner] = graphs.get(owner) or [Found("calls", name=owner)]
        for found in graphs.get(owner, ()):
            found.filled(_add_edge if "verb" in parts else _add_entries, parts, values, keywords)


def _direction_of_call(call: str) -> dict[str, str]:
    """Say which way a call's edge goes. A bare true or false may mean either."""
    is_flagged = re.search(r"(?i)[(,] *(?:true|false)\b", call)
    return {"directed": "either"} if is_flagged else direction_in(call)


def _add_edge(found: Found, parts: dict[str, str], values: list[Any], keywords: list[str]) -> None:
    if re.match("(?i)remove|delete", parts["verb"]):
        raise MazeError("graph.changed_by_code", call=quoted(parts["verb"]))
    if re.search("(?i)^(?:add|insert).*(?:vertex|node)", parts["verb"]) or len(values) < 2:
        found.nodes.append(name_of_node(values[0]))
        return
    found.fit, (name, near, *rest) = Fit.CONFIRMED, values
    weights = [value for value in rest if type(value) in (int, float)]
    weights += [word.partition("=")[2] for word in keywords if re.match("weight|cost", word)]
    found.add(name_of_node(name), name_of_node(near), weight_of(weights[0]) if weights else 1)
    for way in _direction_of_call(f"{parts['verb']}({parts['values']})").values():
        if found.stated.setdefault("directed", way) != way and found.stated["directed"] != "either":
            raise MazeError("graph.changed_by_code", call=quoted(parts["verb"]))


def _add_entries(found: Found, parts: dict[str, str], values: list[Any], keywords: list[str]) -> None:
    found.fit, name = Fit.CONFIRMED, parts["key"].strip("'\"")
    entries = values[0] if "is_a_list" in parts else values if len(values) == 1 else [values]
    if "near" in parts:
        entries = [[parts["near"].strip("'\""), values[0]]] if values[0] else []
    elif isinstance(entries, list):  # an edge that is kept in its own node's list may name that node again
        entries = [
            [*each[1:], 1][:2] if isinstance(each, list) and str(each[:1]) == f"[{name}]" else each
            for each in entries
        ]
    add_neighbours(found, name, entries)


def direction_of_code(code: str) -> dict[str, str]:
    """Whether the graph is directed, by how the code stores an edge (u, v): also as (v, u), or not."""
    stores = {(each[1], each[2] or each[3]): each.start() for each in _STORE.finditer(code)}
    mirrored = sorted(at for (name, near), at in stores.items() if (near, name) in stores and near != name)
    if not mirrored:
        return {"directed": "yes"} if stores else {}
    is_a_choice = re.search(r"(?i)\bif\b.*(?:direct|bidir|both|two_?way)", code[mirrored[0] : mirrored[-1]])
    return {"directed": "either" if is_a_choice else "no"}

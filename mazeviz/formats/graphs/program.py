"""The graphs that a program, a JSON file or a problem's example builds, in literals and in statements."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import chain
from typing import Any

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.graphs.calls import (
    OF_A_GRAPH,
    direction_of_code,
    follow,
    nodes_in_variables,
    statements_in,
)
from mazeviz.formats.graphs.found import NUMBER, Found, quoted
from mazeviz.formats.graphs.lines import HEAD, Lines, direction_in, facts_in
from mazeviz.formats.graphs.literals import Written, literals_in, value_of
from mazeviz.formats.graphs.shapes import OF_EDGES, name_of_node, shapes_of
from mazeviz.formats.reading import Fit

_OF_NODES = re.compile(
    r"(?i)(?:\w*_)?(?:nodes|vertices|vertexes|labels?|names?|cities)|(?:node|vertex)Names?|V"
)
_OF_A_MAZE = re.compile(r"(?i).*(?:maze|grid|board|labyrinth|迷宫).*")
_WEIGHT_FUNCTION = re.compile(rf"\b\w+\(\{{?(\w+), ?(\w+)\}}?\) ?= ?({NUMBER})")
_MOST_FIELDS = 1000  # of a dict that holds a graph and other things


def found_in(lines: Lines) -> Iterator[Found]:
    literals = [inner for literal in _literals(lines) for inner in _opened(literal, lines)]
    names = _names_of_nodes(literals)
    graphs = _built(literals, names, lines)
    best = max((found.fit for found in graphs), default=Fit.NONE)
    graphs = [found for found in graphs if found.fit == best > Fit.NONE]
    if len(graphs) == 1:
        _add_facts(graphs[0], literals, names, lines)
    taken: set[str] = set()
    for number, found in enumerate(graphs, 1):
        if found.name in taken:
            found.name += f"-{number}"
        taken.add(found.name)
        yield from _in_each_direction(found, lines)


def _names_of_nodes(literals: list[Written]) -> list[str]:
    for literal in literals:
        if _OF_NODES.fullmatch(literal.label) and isinstance(literal.value, list) and literal.value:
            with suppress(MazeError):
                return list(map(name_of_node, literal.value))
    return []


def _built(literals: list[Written], names: list[str], lines: Lines) -> list[Found]:
    """Go through the program from top to bottom. A statement adds to the graphs that its variable holds."""
    statements, nodes = list(statements_in(lines.code)), nodes_in_variables(lines.code[:HEAD])
    in_statements = {each.start("values") for each in statements if "key" in each.groupdict()}
    steps: list[tuple[int, Written | re.Match[str]]] = []
    steps += [(each.begin, each) for each in literals if each.begin not in in_statements]
    steps += [(each.start(), each) for each in statements]
    held: dict[str, list[Found]] = {}
    replaced: list[Found] = []
    for _, step in sorted(steps, key=lambda step: step[0]):
        variable = step.label if isinstance(step, Written) else step["owner"]
        earlier = held.get(variable, [])
        if isinstance(step, Written):
            held[variable] = _best_shapes(step, names, lines)
        else:
            follow(step, held, lines.is_a_program, nodes)
        if held.get(variable) is not earlier:
            replaced += earlier
    return [*replaced, *chain(*held.values())]


def _literals(lines: Lines) -> Iterator[Written]:
    """Give the literals in a text. A dict may have lost its braces."""
    is_bare = lines.rows and re.match(r"""["']?\w+["']?\s*:""", lines.rows[0]) and not lines.is_a_program
    whole = value_of("{" + ",".join(lines.rows) + "}", has_variables=False) if is_bare else None
    if isinstance(whole, dict) and any(isinstance(value, list | dict) for value in whole.values()):
        return iter([Written(0, len(lines.code), "", whole)])
    return literals_in(lines.code, lines.is_a_program)


def _opened(literal: Written, lines: Lines) -> Iterator[Written]:
    """Give a literal, or the parts of it.

    A dict that is no graph itself may hold one, with facts beside it.
    """
    if not isinstance(literal.value, dict) or _is_a_graph(literal.value):
        yield literal
        return
    if not any(_names_a_graph(str(key)) or isinstance(inner, dict) for key, inner in literal.value.items()):
        yield literal
    for key, inner in literal.value.items():
        if isinstance(inner, dict | list):
            yield from _opened(literal._replace(label=str(key), value=inner), lines)
        elif not lines.is_a_program:
            lines.stated |= facts_in(f"{key} = {inner}")[0] | direction_in(f"{key} = {inner}")


def _is_a_graph(mapping: dict[Any, Any]) -> bool:
    return len(mapping) > _MOST_FIELDS or next(shapes_of(mapping, "", [])).fit >= Fit.PLAIN


def _names_a_graph(label: str) -> bool:
    return bool(OF_A_GRAPH.fullmatch(label) or OF_EDGES.fullmatch(label)) and not _OF_A_MAZE.fullmatch(label)


def _best_shapes(literal: Written, names: list[str], lines: Lines) -> list[Found]:
    """Return the graphs that a literal most likely is.

    Its name says how likely it is to be the graph. With no such name, it must be most of the text.
    """
    shapes, label = list(shapes_of(literal.value, literal.label, names)), literal.label
    best = max((shape.fit for shape in shapes), default=Fit.NONE)
    shapes = [shape for shape in shapes if shape.fit == best > Fit.NONE]
    is_most = not lines.is_a_program and 2 * (literal.end - literal.begin) > sum(map(len, lines.rows))
    for shape in shapes:
        shape.name = shape.form if len(shapes) > 1 or not label else label
        if _names_a_graph(label):
            shape.fit = Fit.CONFIRMED if best > Fit.STRAINED else Fit.LIKELY
            # Some programs call their maze a graph, so only a usual matrix is sure to be none.
            surer = {Fit.PLAIN: Fit.CONFIRMED, Fit.STRAINED: Fit.PLAIN}.get(shape.ceiling, shape.ceiling)
            shape.fit_beside_a_maze = Fit.CONFIRMED if OF_EDGES.fullmatch(label) else surer
        elif _OF_A_MAZE.fullmatch(label):
            shape.fit = Fit.NONE
        elif not (is_most or (shape.is_a_list and lines.is_a_program)):
            shape.fit = Fit.STRAINED if len(shape.weights) > 2 else Fit.NONE
    return shapes


def _add_facts(found: Found, literals: list[Written], names: list[str], lines: Lines) -> None:
    """Add the start, the goal and the counts.

    In a program, a variable called `start` may be anything, so it counts only if it names a node.
    """
    begins, ends = [each.begin for each in literals], [each.end for each in literals]
    rest = ",".join(lines.code[begin:end] for begin, end in zip([0, *ends], [*begins, None], strict=True))
    facts, nodes = facts_in(rest[:HEAD])[0] | lines.stated, {*found.nodes, *found.ends}
    if re.fullmatch(r"\s*\d+\s*,[\d\s]*", rest):  # a judge's arguments, each on a line of its own
        facts |= dict(zip(("nodes", "start", "goal"), rest.replace(",", " ").split(), strict=False))
    if lines.is_a_program:
        facts = {end: facts[end] for end in ("start", "goal") if facts.get(end) in nodes}
    found.stated = facts | _flagged_ends(literals) | found.stated
    if not lines.is_a_program and (weights := _WEIGHT_FUNCTION.findall(rest)):
        found.filled(_weigh, {(name, near): float(weight) for name, near, weight in weights})
    are_places = not found.nodes and all(map(str.isdecimal, nodes)) and not any(map(str.isdecimal, names))
    if nodes <= set(names) or are_places:
        found.nodes += names
    elif names and not (lines.is_a_program or found.is_a_list):
        found.fault = found.fault or MazeError("graph.not_listed", name=quoted(min(nodes - set(names))))


def _flagged_ends(literals: list[Written]) -> dict[str, str]:
    """Return the ends that the nodes' own records name, as in {"id": 1, "start": true}."""
    lists = (each.value for each in literals if _OF_NODES.fullmatch(each.label) and type(each.value) is list)
    ends: dict[str, str] = {}
    for record in chain.from_iterable(lists):
        for key, value in record.items() if isinstance(record, dict) else ():
            with suppress(MazeError):
                if value is True:
                    ends |= facts_in(f"{re.sub('^is_?', '', str(key))} = {name_of_node(record)}")[0]
    return ends


def _weigh(found: Found, weights: dict[tuple[str, str], float]) -> None:
    """Give each edge its weight. A book may give the weights apart from the edges, as in `w(a, b) = 5`."""
    for at, (name, near) in enumerate(zip(found.ends[::2], found.ends[1::2], strict=True)):
        weight = weights.get((name, near), weights.get((near, name)))
        if weight is None:
            raise MazeError("graph.no_weight", name=quoted(name), near=quoted(near))
        found.weights[at] = weight


def _in_each_direction(found: Found, lines: Lines) -> Iterator[Found]:
    """Give the graph with its direction.

    Edges go the way that the code stores them, or else the way that the words say.
    """
    if not found.is_a_list:
        words = " ".join([*lines.remarks, lines.code[:HEAD] if lines.is_a_program else ""])
        found.stated = direction_in(words) | direction_of_code(lines.code[:HEAD]) | found.stated
    if found.stated.get("directed") != "either":
        yield found
        return
    for way, name in (("yes", "one-way"), ("no", "two-way")):
        twin = deepcopy(found)
        twin.stated["directed"], twin.name = way, f"{found.name}-{name}"
        yield twin

"""The table of a graph at one step: each node's neighbours, its distance and its parent."""

import numpy as np

from mazeviz.problems.network import Columns, GraphSpace
from mazeviz.scene.dots import dots_at
from mazeviz.scene.parts import Dot, GraphTable, NodeRow
from mazeviz.scene.spots import tried_at
from mazeviz.search.space import Ints
from mazeviz.trace.step import Step
from mazeviz.words import shortened

_LONGEST_NAME = 14  # letters, among the neighbours


def table_at(step: Step, space: GraphSpace) -> GraphTable:
    """Return the table. While the goal's side has its turn, it lists the reversed edges."""
    current = step.current.node if step.current else None
    tried = step.tried.neighbour.node if step.tried and tried_at(step) else None
    listed = space.backwards if current is not None and step.search.is_from_a_goal(current) else space
    needs_commas = any(" " in str(name) for name in space.names)
    columns = columns_at(step, space)

    def row(node: int, dot: Dot) -> NodeRow:
        nears = [node + move for move in listed.moves(node)]
        weights = listed.graph.adjacency[space.names[node]].values()
        names = [shortened(space.label(near), _LONGEST_NAME) for near in nears]
        if space.has_weights:
            names = [f"{name}({weight})" for name, weight in zip(names, weights, strict=True)]
        if needs_commas:
            names[:-1] = [f"{name}," for name in names[:-1]]
        cells = (
            texts.get(node, "∞" if name == "distance" and step.search.problem.has_goal else "–")
            for name, texts in columns.items()
        )
        at = nears.index(tried) if node == current and tried in nears else None
        return NodeRow(dot.label, dot.state + dot.tint, tuple(names), tuple(cells), node == current, at)

    dots = dots_at(step, np.arange(space.size, dtype=np.int32), [(0, 0)] * space.size)
    headings = (str(step.search.problem.text(f"table.{name}")) for name in ("node", "neighbours", *columns))
    return GraphTable(tuple(headings), tuple(map(row, range(space.size), dots)))


def columns_at(step: Step, space: GraphSpace) -> Columns:
    """Return the columns. A neighbour gets its distance, and then its parent, some lines before it joins."""
    search, line = step.search, step.line
    visited = np.flatnonzero(step.is_visited(slice(None))).astype(np.int32)
    distances, parents = (
        dict(zip(visited.tolist(), column.tolist(), strict=True))
        for column in step.distances_and_parents(visited)
    )
    if line and line.tried and line.name in ("mark_start", "mark", "parent", "side"):
        newcomer = search.trace.adds[line.tried.added - 1]
        distances[newcomer.node] = newcomer.distance
        if line.name != "mark":
            parents[newcomer.node] = newcomer.parent
    shown = {node: search.as_shown(distance) for node, distance in distances.items()}
    return space.columns(shown, parents, search.taken_nodes[: step.taken], _followed(step, space))


def _followed(step: Step, space: GraphSpace) -> Ints:
    """Return the far end of every edge that the search has followed so far."""
    expanded = step.search.trace.takes.nodes(slice(step.taken - bool(step.current)))
    tries = list(step.tries) if step.current else []
    if step.line and step.line.tried and step.stage == "line" and step.line.name != "for":
        tries.append(step.line.tried)
    latest = [tried.neighbour.node for tried in tries if not tried.is_for_a_start]
    return np.append(space.targets(expanded), latest).astype(np.intp)

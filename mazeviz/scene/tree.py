"""Any search at one step, as its tree of parents with a row for each layer."""

from collections import defaultdict
from itertools import chain

import numpy as np

from mazeviz.problems.network import GraphSpace
from mazeviz.scene.dots import dots_at, parents_of, path_links
from mazeviz.scene.parts import Diagram, Link
from mazeviz.scene.spots import tried_at
from mazeviz.scene.table import table_at
from mazeviz.search.space import NOBODY
from mazeviz.trace.step import Step
from mazeviz.words import say

MOST_DOTS = 1000
_MOST_WITH_ARROWS = 200  # nodes. In a larger tree, arrowheads are only clutter, and slow to draw.
_FEWEST_ROWS = _FEWEST_SLOTS = 5  # so that a young tree is not stretched


def tree_at(step: Step, other_edges: bool) -> Diagram:
    adds = step.search.trace.adds
    space = step.search.network if step.search.problem.picture == "network" else None
    joined = adds.nodes(slice(min(step.added, 20 * MOST_DOTS)))
    parents = parents_of(step, joined[adds.first(joined) == np.arange(len(joined))][:MOST_DOTS])
    layers = _layers(parents)
    rows = max(_FEWEST_ROWS, len(layers))
    slots = max(_FEWEST_SLOTS, *map(len, layers), 0)
    across = places_across(layers, parents, slots)
    places = {
        node: (across[node], (depth + 0.5) / rows) for depth, layer in enumerate(layers) for node in layer
    }
    nodes = np.array(list(places), np.int32)
    index, on_path = {node: at for at, node in enumerate(places)}, path_links(step, nodes)
    pairs = {frozenset(pair): pair for pair in parents.items() if pair[1] in index}
    links = [
        Link(
            index[node],
            index[parent],
            "path" if pair in on_path else "parent",
            has_a_head=pair not in on_path and len(parents) <= _MOST_WITH_ARROWS,
        )
        for pair, (node, parent) in pairs.items()
    ]
    meetings = on_path - pairs.keys()
    links += [Link(index[min(pair)], index[max(pair)], "path", has_a_head=False) for pair in meetings]
    if other_edges and space:
        others = (
            edge for edge in space.pairs if set(edge) <= index.keys() and not _is_in(edge, parents, space)
        )
        links += [Link(index[node], index[near], "other", space.graph.directed) for node, near in others]
    return Diagram(
        is_a_tree=True,
        dots=dots_at(step, nodes, list(places.values())),
        links=tuple(links),
        tried=tried_at(step),
        layers=tuple(f"d {depth}" for depth in range(len(layers))),
        rows=rows,
        slots=slots,
        table=table_at(step, space) if space else None,
        note=note_on_a_tree(step, len(places)),
    )


def note_on_a_tree(step: Step, shown: int) -> str:
    count = step.search.trace.adds.distinct_nodes(step.added)
    return say("diagram.cut_short", shown=shown, count=count) if count > shown else ""


def _layers(parents: dict[int, int]) -> list[list[int]]:
    """Return the nodes layer by layer.

    Children stand in the order of their parents, so that no two links cross.
    """
    children = defaultdict(list)
    for node, parent in parents.items():
        children[parent].append(node)
    layers = [children[NOBODY]]
    while layers[-1]:
        layers.append([child for node in layers[-1] for child in children[node]])
    return layers[:-1]


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def places_across(layers: list[list[int]], parents: dict[int, int], slots: int) -> dict[int, float]:
    """Place each node as nearly under its parent as it can be, with a slot to itself."""
    slot = 1 / slots
    across: dict[int, float] = {}
    for layer in layers:
        runs: list[list[float]] = []  # of nodes side by side: where each would have the layer begin
        for rank, node in enumerate(layer):
            runs.append([across.get(parents[node], (rank + 0.5) / len(layer)) - rank * slot])
            while len(runs) > 1 and _mean(runs[-2]) > _mean(runs[-1]):
                runs[-2:] = [runs[-2] + runs[-1]]
        beginnings = chain.from_iterable([_mean(run)] * len(run) for run in runs)
        for rank, (node, beginning) in enumerate(zip(layer, beginnings, strict=True)):
            across[node] = min(max(slot / 2, beginning), 1 - (len(layer) - 0.5) * slot) + rank * slot
    return across


def _is_in(edge: tuple[int, int], parents: dict[int, int], space: GraphSpace) -> bool:
    node, near = edge
    return parents[near] == node or (parents[node] == near and not space.graph.directed)

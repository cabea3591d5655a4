"""Nodes as dots, for the picture of a graph and for the tree."""

from collections.abc import Sequence

import numpy as np

from mazeviz.scene.parts import Dot, State
from mazeviz.scene.spots import spot_of
from mazeviz.scene.tints import update_tints
from mazeviz.search.space import Ints
from mazeviz.trace.step import Step


def parents_of(step: Step, visited: Ints) -> dict[int, int]:
    return dict(zip(visited.tolist(), step.distances_and_parents(visited)[1].tolist(), strict=True))


def path_links(step: Step, shown: Ints) -> set[frozenset[int]]:
    """Return the moves of the path so far that join two of the nodes that are shown."""
    path = step.traced
    is_shown = np.isin(path, shown)
    moves = np.column_stack([path[:-1], path[1:]])[is_shown[:-1] & is_shown[1:]]
    return set(map(frozenset, moves.tolist()))


def dots_at(step: Step, nodes: Ints, places: Sequence[tuple[float, float]]) -> tuple[Dot, ...]:
    search, space = step.search, step.search.space
    visited = nodes[step.is_visited(nodes)]
    shown = map(search.as_shown, step.distances_and_parents(visited)[0].tolist())
    distances = dict(zip(visited.tolist(), map(str, shown), strict=True))
    done = set(nodes[step.is_taken(nodes)].tolist())
    tints, starts = update_tints(search), set(space.starts if "S" in search.problem.ends else ())
    on_path = set(nodes[np.isin(nodes, step.traced)].tolist())

    def dot(node: int, place: tuple[float, float]) -> Dot:
        state = State.DONE if node in done else State.QUEUED if node in distances else State.UNSEEN
        if step.current and node == step.current.node:
            state = State.CURRENT
        label = space.without_brackets(space.label(node))
        pin = "S" * (node in starts) + "G" * (node in space.goals)
        tint = int(tints[node]) if state == State.DONE else 0
        return Dot(
            spot_of(search, node), place, label, state, tint, distances.get(node, ""), pin, node in on_path
        )

    return tuple(map(dot, nodes.tolist(), places))

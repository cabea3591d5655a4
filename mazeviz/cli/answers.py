"""What `solve` prints. It is for judges and scripts, so it is the same in every language."""

import json
from collections.abc import Iterator
from typing import Any

import numpy as np

from mazeviz.search.space import NOBODY, Ints
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step


def facts(search: Search) -> dict[str, Any]:
    """Return the object that `--json` prints."""
    space, trace, problem = search.space, search.trace, search.problem
    found = {"steps": trace.moves, "cost": search.cost, "path": space.path_for_json(trace.path)}
    asked = {"taken": trace.taken, "problem": problem.name, "answer": search.answer}
    tree = _tree(search) if problem.picture == "network" and problem.has_goal else {}
    return space.facts(trace.path) | found | asked | tree | problem.more_facts(search)


def plainly(answer: object) -> str:
    """Return what `--plain` prints."""
    if isinstance(answer, list):
        return " ".join(answer)
    return json.dumps(-1 if answer is None else answer)


def _reached(search: Search) -> tuple[Ints, list[float], Ints]:
    """Return the nodes that joined from the start, with their distances and their parents."""
    end = Step(search, Position(search.trace.taken))
    visited = np.flatnonzero(end.is_visited(slice(None))).astype(np.int32)
    visited = visited[~search.are_from_a_goal(visited)]
    distances, parents = end.distances_and_parents(visited)
    return visited, list(map(search.as_shown, distances.tolist())), parents


def _tree(search: Search) -> dict[str, Any]:
    nodes, distances, parents = _reached(search)
    names = search.space.labels(nodes)
    parent_names = (None if parent == NOBODY else search.space.label(parent) for parent in parents.tolist())
    return {
        "order": search.order,
        "distances": dict(zip(names, distances, strict=True)),
        "parents": dict(zip(names, parent_names, strict=True)),
    }


def distance_lines(search: Search) -> Iterator[str]:
    nodes, distances, _ = _reached(search)
    return search.space.distance_lines(nodes, distances)


def trace_lines(search: Search) -> Iterator[str]:
    for number in range(1, search.trace.taken + 1):
        step = Step(search, Position(number))
        taken = search.space.label(search.trace.takes[number - 1].node)
        container = "queue" if step.container == "unknown" else step.container
        waiting = " ".join(search.space.labels(step.waiting_nodes)) or "empty"
        yield f"{number}. take {taken}; {container}: {waiting}"

"""What `solve` prints. It is for judges and scripts, so it is the same in every language."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from mazeviz.drawings.graph import Graph
from mazeviz.formats.write import drawing
from mazeviz.problems.states import StateSpace
from mazeviz.search.space import NOBODY, Ints
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from mazeviz.words import count_from

_QUALITY = {
    "both": "the shortest and the cheapest",
    "shortest": "the shortest, not the cheapest",
    "cheapest": "the cheapest, not the shortest",
    "neither": "neither the shortest nor the cheapest",
}


def answer_in_words(search: Search) -> str:
    if search.scans:
        return f"The number of islands is: {search.answer}"
    if search.setup.problem == "spread":
        if search.unreached:
            return f"No solution!\nCells never reached: {search.unreached}"
        return _steps(search, search.trace.furthest)
    if not search.space.seeks_a_goal:
        return "The order is: " + " ".join(_order(search))
    if search.trace.moves is None:
        return "No solution!" if search.finish().least["moves"].amount is None else "No path found"
    answer = _steps(search, search.trace.moves)
    if search.space.is_weighted:
        answer += f"\nIts cost is: {search.cost} ({_QUALITY[search.finish().quality]})"
    return answer


def _steps(search: Search, moves: int) -> str:
    promise = search.algorithm.promises
    promises_fewest = promise == "moves" or (promise == "cost" and not search.space.is_weighted)
    is_fewest = promises_fewest and moves == search.finish().least["moves"].amount
    return f"The min step is: {moves}" if is_fewest else f"The step count is: {moves}"


def facts(search: Search) -> dict[str, Any]:
    trace, problem = search.trace, search.setup.problem
    found: dict[str, Any] = {"steps": trace.moves, "cost": search.cost}
    asked = {
        "taken": trace.taken,
        "problem": "path" if problem == "goals" else problem,
        "answer": search.answer,
    }
    if isinstance(search.drawing, Graph):
        graph, path = search.drawing, _labels(search, trace.path)
        shape = {"nodes": search.space.size, "edges": graph.edge_count, "directed": graph.directed}
        ends = {"start": graph.start, "goal": graph.goal}
        tree = {"order": _order(search), **_named_tree(search)}
        return shape | ends | found | {"path": path} | asked | tree
    maze, grid = search.maze, search.grid
    cells = grid.cells(trace.path)
    start = maze.start if "S" in grid.pins.get(maze.start, "") else None
    goal = (cells or [maze.goal])[-1] if grid.seeks_a_goal else None
    shown = [cell and [cell[0] + count_from(), cell[1] + count_from()] for cell in (start, goal, *cells)]
    found = {"rows": maze.rows, "cols": maze.cols, "start": shown[0], "goal": shown[1]} | found
    found |= {"path": shown[2:]} | asked
    if problem == "spread":
        found["unreached"] = search.unreached
    if search.scans:
        found["sizes"] = search.island_sizes
    return found


def _labels(search: Search, nodes: Ints) -> list[str]:
    return list(map(search.space.label, nodes.tolist()))


def _order(search: Search) -> list[str]:
    takes = search.trace.takes
    return _labels(search, takes.nodes(takes.first_events(0)))


def _distances(search: Search) -> tuple[Ints, Ints, Ints]:
    """The nodes that joined from the start, their distances (with a heap, their costs) and their parents."""
    end = Step(search, Position(search.trace.taken))
    visited = np.flatnonzero(end.is_visited(slice(None))).astype(np.int32)
    visited = visited[~search.are_from_a_goal(visited)]
    return visited, *end.distances_and_parents(visited)


def _named_tree(search: Search) -> dict[str, dict[str, Any]]:
    nodes, distances, parents = _distances(search)
    names = _labels(search, nodes)
    parent_names = (None if parent == NOBODY else search.space.label(parent) for parent in parents.tolist())
    return {
        "distances": dict(zip(names, map(search.as_shown, distances.tolist()), strict=True)),
        "parents": dict(zip(names, parent_names, strict=True)),
    }


def drawing_lines(search: Search) -> list[str]:
    if isinstance(search.drawing, Graph):
        return [" ".join(_labels(search, search.trace.path))]
    return drawing(search.maze, search.grid.pins, search.grid.cells(search.trace.path)).splitlines()


def distance_lines(search: Search) -> Iterator[str]:
    """A table for each state that was reached."""
    if isinstance(search.drawing, Graph):
        yield from (f"{name} {distance}" for name, distance in _named_tree(search)["distances"].items())
        return
    grid, (nodes, distances, _) = search.grid, _distances(search)
    width = len(str(distances.max(initial=0)))
    states, cells = np.divmod(nodes, grid.area)
    for state in np.unique(states).tolist() or [0]:
        if isinstance(grid, StateSpace):
            yield grid.state_name(state).spoken("en")
        table = np.where(search.maze.walls, "#", "-").astype(object)
        table.flat[cells[states == state]] = distances[states == state].tolist()
        for row in table.tolist():
            yield " ".join(f"{cell:>{width}}" for cell in row)


def trace_lines(search: Search) -> Iterator[str]:
    for number in range(1, search.trace.taken + 1):
        step = Step(search, Position(number))
        taken = search.space.label(search.trace.takes[number - 1].node)
        container = "queue" if step.container == "unknown" else step.container
        waiting = " ".join(_labels(search, step.waiting_nodes)) or "empty"
        yield f"{number}. take {taken}; {container}: {waiting}"

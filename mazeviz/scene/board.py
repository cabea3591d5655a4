"""The board at one step: the state of each cell in view, with its distance and its parent."""

from math import ceil
from weakref import WeakKeyDictionary

import numpy as np

from mazeviz.maze.model import Cell, Mask
from mazeviz.replay.search import Search
from mazeviz.replay.step import Step
from mazeviz.scene.parts import SHADES, Board, Bytes, Crop, State, Tried, Visited
from mazeviz.spaces.space import NOBODY
from mazeviz.words import count_from, say

_MOST_READABLE_CELLS = 40_000
_BANDS = 24  # across the maze

# Working out a million tints would take a whole frame, so they are kept, with the takes that they cover.
_kept_tints: WeakKeyDictionary[Search, tuple[Bytes, int]] = WeakKeyDictionary()


def board_at(step: Step, crop: Crop | None = None, is_close: bool = True) -> Board:
    search, maze = step.search, step.search.maze
    crop = crop or (slice(0, maze.rows), slice(0, maze.cols))
    rows, cols = crop
    nodes = slice(rows.start * maze.cols, rows.stop * maze.cols)  # whole rows
    done = step.is_taken(nodes)
    states = _states(step, nodes, done).reshape(-1, maze.cols)[:, cols]
    tints = (update_tints(search)[nodes] * done.view(np.uint8)).reshape(-1, maze.cols)[:, cols]
    current = search.space.position(step.current.node) if step.current else None
    if current and (spot := _within(crop, current)):
        states[spot] = State.CURRENT
        tints[spot] = 0
    return Board(
        maze,
        crop,
        states,
        tints,
        visited=_visited(step, nodes, crop) if is_close and states.size <= _MOST_READABLE_CELLS else None,
        path=search.space.positions(step.traced),
        current=current,
        tried=_tried(step),
        start_letter=say("board.start"),
        goal_letter=say("board.goal"),
        count_from=count_from(),
    )


def _states(step: Step, nodes: slice, done: Mask) -> Bytes:
    """Where two states apply, the later in State wins."""
    states = _where(step.search.maze.walls.ravel()[nodes], State.WALL)
    np.maximum(states, _where(done, State.DONE), out=states)
    waiting = step.waiting_nodes
    waiting = waiting[(nodes.start <= waiting) & (waiting < nodes.stop)] - nodes.start
    states[waiting] = np.maximum(states[waiting], np.uint8(State.QUEUED))
    return states


def _where(mask: Mask, state: State) -> Bytes:
    return mask.view(np.uint8) * np.uint8(state)


def _within(crop: Crop, cell: Cell) -> Cell | None:
    rows, cols = crop
    is_inside = rows.start <= cell[0] < rows.stop and cols.start <= cell[1] < cols.stop
    return (cell[0] - rows.start, cell[1] - cols.start) if is_inside else None


def update_tints(search: Search) -> Bytes:
    """For each node, by the distance at which it was first taken. From afar, layers merge into bands."""
    takes = search.trace.takes
    tints, covered = _kept_tints.get(search) or (np.zeros(search.space.size, np.uint8), 0)
    firsts = takes.first_events(covered)
    span = max(search.maze.walls.shape)
    layers = takes.distances(firsts)
    bands = layers // ceil(span / _BANDS)
    tints[takes.nodes(firsts)] = layers % SHADES + SHADES * (bands % SHADES)
    _kept_tints[search] = tints, len(takes)
    return tints


def _visited(step: Step, whole_rows: slice, crop: Crop) -> Visited:
    space = step.search.space
    in_view = step.is_visited(whole_rows).reshape(-1, step.search.maze.cols)[:, crop[1]]
    cells = np.argwhere(in_view).astype(np.int32) + np.array([crop[0].start, crop[1].start], np.int32)
    nodes = space.nodes(cells)
    distances, parents = step.distances_and_parents(nodes)
    parents = np.where(parents == NOBODY, nodes, parents)
    visited = Visited(cells, distances, space.positions(parents), step.repeats(nodes))
    return _with_the_newcomer(visited, step, crop)


def _with_the_newcomer(visited: Visited, step: Step, crop: Crop) -> Visited:
    """The listing gives a neighbour its distance, and then its parent, some lines before it joins."""
    line = step.line
    if not (line and line.tried and line.name in ("mark", "parent", "estimate")):
        return visited
    cell, entry = line.tried.neighbour.position, step.search.trace.adds[line.tried.added - 1]
    if not _within(crop, cell):
        return visited
    is_it = (visited.cells == cell).all(axis=1)
    if not is_it.any():
        blank = (cell, 0, cell, 0)
        visited = Visited(
            *(np.concatenate([column, [new]]) for column, new in zip(visited, blank, strict=True))
        )
        is_it = np.append(is_it, True)
    visited.distances[is_it] = entry.distance
    if line.name != "mark":
        visited.parents[is_it] = step.search.space.position(entry.parent)
    return visited


def _tried(step: Step) -> Tried | None:
    if step.line and step.line.tried and step.stage == "line":
        neighbour = step.line.tried.neighbour
        return Tried(neighbour.position, "", say(f"direction.{neighbour.direction}"))
    if step.stage != "try":
        return None
    neighbour, verdict, _ = step.tries[-1]
    return Tried(neighbour.position, verdict, say(f"board.{verdict}"))

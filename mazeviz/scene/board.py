"""One board at one step: the state of each cell in view, with its distance and its parent."""

import numpy as np

from mazeviz.drawings.maze import Cell, Mask
from mazeviz.problems.grid import GridSpace
from mazeviz.scene.parts import LAND, UNREACHED_TINT, WATER, Board, Bytes, Crop, State, Visited
from mazeviz.scene.spots import spot_of, tried_at
from mazeviz.scene.tints import update_tints
from mazeviz.search.space import NOBODY, Ints
from mazeviz.trace.step import Step
from mazeviz.words import count_from

_MOST_READABLE_CELLS = 40_000
_MOST_PINS = 400


def board_at(step: Step, crop: Crop | None = None, is_close: bool = True, state: int = 0) -> Board:
    search, grid, maze = step.search, step.search.grid, step.search.maze
    crop = crop or (slice(0, maze.rows), slice(0, maze.cols))
    rows, cols = crop
    nodes = slice(grid.node((rows.start, 0), state), grid.node((rows.stop, 0), state))  # whole rows
    done = step.is_taken(nodes)
    states = _states(step, nodes, done, maze.walls[rows].ravel()).reshape(-1, maze.cols)[:, cols]
    tints = (update_tints(search)[nodes] * done.view(np.uint8)).reshape(-1, maze.cols)[:, cols]
    if grid.starting == "many" and step.stage == "result" and not step.queue_length:
        tints += _where(states == State.UNSEEN, UNREACHED_TINT)
    if search.scans:
        tints += _where(states == State.UNSEEN, LAND) + _where(states == State.WALL, WATER - State.WALL)
    spot = spot_of(search, step.current.node) if step.current else None
    current = spot.cell if spot and spot.state == state else None
    if current and (index := _within(crop, current)):
        states[index] = State.CURRENT
        tints[index] = 0
    is_readable = is_close and states.size <= _MOST_READABLE_CELLS
    visited, arrivals = _visited(step, nodes, crop, state) if is_readable else (None, frozenset())
    tried = tried_at(step)
    return Board(
        maze,
        crop,
        states,
        tints,
        visited,
        path=grid.positions(_on_the_board(step, step.traced, state)),
        current=current,
        tried=tried if tried and tried.state == state else None,
        pins=_pins(step, crop),
        count_from=count_from(),
        moves=_moves(step) if current else (),
        state=state,
        title=title_of(grid, state),
        arrivals=arrivals,
    )


def title_of(grid: GridSpace, state: int) -> str:
    return str(grid.state_name(state) or "")


def _on_the_board(step: Step, nodes: Ints, state: int) -> Ints:
    grid = step.search.grid
    return nodes if grid.states == 1 else nodes[nodes // grid.area == state]


def _states(step: Step, nodes: slice, done: Mask, walls: Mask) -> Bytes:
    states = np.maximum(_where(walls, State.WALL), _where(done, State.DONE))
    waiting = step.waiting_nodes
    waiting = waiting[(nodes.start <= waiting) & (waiting < nodes.stop)] - nodes.start
    states[waiting[~done[waiting]]] = State.QUEUED
    return states


def _where(mask: Mask, value: int) -> Bytes:
    """Return the value where the mask is true, and 0 elsewhere. To assign through a mask is far slower."""
    return mask.view(np.uint8) * np.uint8(value)


def _within(crop: Crop, cell: Cell) -> Cell | None:
    rows, cols = crop
    is_inside = rows.start <= cell[0] < rows.stop and cols.start <= cell[1] < cols.stop
    return (cell[0] - rows.start, cell[1] - cols.start) if is_inside else None


def _pins(step: Step, crop: Crop) -> dict[Cell, str]:
    """Return the pins to show.

    Of a great many, only those in view are shown, and of too many in view, none.
    """
    search, grid = step.search, step.search.grid
    if not search.scans and len(grid.pins) <= _MOST_PINS:
        return grid.pins
    pinned = search.trace.origins.roots(step.added) if search.scans else grid.pinned_nodes
    (rows, cols), (row, col) = crop, grid.positions(pinned).T
    in_view = np.flatnonzero(
        (rows.start <= row) & (row < rows.stop) & (cols.start <= col) & (col < cols.stop)
    )
    if len(in_view) > _MOST_PINS:
        return {}
    cells = zip(grid.cells(pinned[in_view]), in_view.tolist(), strict=True)
    return {cell: f"#{number + 1}" if search.scans else grid.pins[cell] for cell, number in cells}


def _moves(step: Step) -> tuple[Cell, ...]:
    search = step.search
    if step.current is None or search.setup.rules.moves not in ("knight", "8-strict"):
        return ()
    node = step.current.node
    return tuple(search.space.position(node + move) for move in search.space.moves(node))


def _visited(step: Step, whole_rows: slice, crop: Crop, state: int) -> tuple[Visited, frozenset[Cell]]:
    """Return the visited cells in view, and those of them that were reached from another state."""
    grid = step.search.grid
    in_view = step.is_visited(whole_rows).reshape(-1, grid.maze.cols)[:, crop[1]]
    cells = np.argwhere(in_view).astype(np.int32) + np.array([crop[0].start, crop[1].start], np.int32)
    nodes = grid.nodes(cells, state)
    distances, parents = step.distances_and_parents(nodes)
    parents = np.where(parents == NOBODY, nodes, parents)
    visited = Visited(cells, distances, grid.positions(parents), step.repeats(nodes))
    arrivals = frozenset(grid.cells(nodes[parents // grid.area != state]) if state else ())
    return _with_the_newcomer(visited, step, crop, state), arrivals


def _with_the_newcomer(visited: Visited, step: Step, crop: Crop, state: int) -> Visited:
    """Add the neighbour that is about to join.

    The listing gives a neighbour its distance, and then its parent, some lines before it joins.
    """
    line = step.line
    if not (
        line and line.tried and line.name in ("mark_start", "mark", "side", "parent", "estimate", "if_front")
    ):
        return visited
    entry = step.search.trace.adds[line.tried.added - 1]
    cell, its_state = spot_of(step.search, entry.node)
    if its_state != state or not _within(crop, cell):
        return visited
    is_it = (visited.cells == cell).all(axis=1)
    if not is_it.any():
        blank = (cell, 0, cell, 0)
        visited = Visited(
            *(np.concatenate([column, [new]]) for column, new in zip(visited, blank, strict=True))
        )
        is_it = np.append(is_it, True)
    visited.distances[is_it] = entry.distance
    if line.name in ("parent", "estimate"):
        visited.parents[is_it] = step.search.space.position(entry.parent)
    return visited

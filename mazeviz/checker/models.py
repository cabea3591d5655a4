"""What a program with each known mistake would print. There is a model for each way to write it."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, product

from mazeviz.checker.trial import NO_PATH, fewest_moves
from mazeviz.maze.model import Maze
from mazeviz.replay.search import Search
from mazeviz.replay.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.spaces.moves import ORDERS, STRAIGHT
from mazeviz.words import Text

# A model gives the answer, or None where the program would be lost: it may then print anything, or crash.
Model = Callable[[Maze], int | None]


def models() -> Iterator[tuple[Text, Model]]:
    """Each mistake's advice with a model of it, the most exact first."""
    yield Text("diagnosis.cells"), _counts_cells
    for order, flood, less in product(ORDERS, (False, True), (0, 1)):
        yield Text("diagnosis.taken"), partial(_counts_taken, Setup(order=order, flood=flood), less)
    for order, less in product(ORDERS, (0, 1)):
        yield Text("diagnosis.taken"), partial(_counts_taken_until_goal_joins, order, less)
    for order, name in product(ORDERS, ("takes_back", "dfs")):
        yield Text("diagnosis.stack"), partial(_moves_found, Setup(ALGORITHMS[name], order))
    for missing in (*combinations(STRAIGHT, 1), *combinations(STRAIGHT, 2)):
        directions = [Text(f"direction.{letter}") for letter in missing]
        yield Text("diagnosis.direction", directions=directions), partial(_never_goes, "".join(missing))
    yield Text("diagnosis.swapped"), _swaps_coordinates
    axes, either = ((True, True), (True, False), (False, True)), (False, True)
    for wrapping, order, marks, stops in product(axes, ORDERS, either, either):
        yield Text("diagnosis.wrap"), partial(_wraps, wrapping, order, marks, stops)


def _moves_found(setup: Setup, maze: Maze) -> int:
    moves = Search(maze, setup).run().trace.moves
    return NO_PATH if moves is None else moves


def _counts_cells(maze: Maze) -> int | None:
    moves = fewest_moves(maze)
    return None if moves == NO_PATH else moves + 1


def _counts_taken(setup: Setup, less: int, maze: Maze) -> int | None:
    trace = Search(maze, setup).run().trace
    return None if trace.moves is None else trace.taken - less


def _counts_taken_until_goal_joins(order: str, less: int, maze: Maze) -> int | None:
    trace = Search(maze, Setup(order=order)).run().trace
    if not trace.moves:
        return None
    return trace.takes.first_of(trace.path[-2]) + 1 - less


def _never_goes(missing: str, maze: Maze) -> int | None:
    tried = "".join(letter for letter in STRAIGHT if letter not in missing)
    return _moves_found(Setup(replace(ALGORITHMS["bfs"], only_tries=tried)), maze)


def _swaps_coordinates(maze: Maze) -> int | None:
    start, goal = maze.start[::-1], maze.goal[::-1]
    if not (maze.is_open(start) and maze.is_open(goal)):
        return None
    return fewest_moves(Maze(maze.walls, start, goal))


def _wraps(
    wrapping: tuple[bool, bool], order: str, marks_place: bool, stops_at_place: bool, maze: Maze
) -> int | None:
    """Python reads index -1 as the last one. The marks and the goal test may wrap with it, or not."""

    def place(cell: tuple[int, int]) -> tuple[int, int]:
        return cell[0] % maze.rows, cell[1] % maze.cols

    seen, queue = {maze.start}, deque([(maze.start, 0)])
    while queue:
        cell, dist = queue.popleft()
        if (place(cell) if stops_at_place else cell) == maze.goal:
            return dist
        for letter in order:
            near = (cell[0] + STRAIGHT[letter][0], cell[1] + STRAIGHT[letter][1])
            if any(
                at >= side or (at < 0 and not wraps)
                for at, side, wraps in zip(near, maze.walls.shape, wrapping, strict=True)
            ):
                continue
            if near[0] < -maze.rows or near[1] < -maze.cols:
                return None  # IndexError
            mark = place(near) if marks_place else near
            if not maze.walls[near] and mark not in seen:
                seen.add(mark)
                queue.append((near, dist + 1))
    return NO_PATH

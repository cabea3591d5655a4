"""The mazes to try: chosen edge cases first, then random ones, the small before the large."""

from collections.abc import Iterator
from random import Random

import numpy as np

from mazeviz.checker.trial import Judge
from mazeviz.jobs import finish
from mazeviz.maze.generate import generate, scatter
from mazeviz.maze.model import Mask, Maze

ROOM_SIDE = 24  # an open room of this size is beyond any search that queues a cell many times


def room(rows: int, cols: int) -> Maze:
    return Maze(np.zeros((rows, cols), bool))


def serpentine(rows: int, cols: int) -> Maze:
    """One corridor that runs from side to side and back, down to the far corner."""
    walls = np.zeros((rows, cols), bool)
    for turn, row in enumerate(range(1, rows - 1, 2)):
        walls[row] = True
        walls[row, 0 if turn % 2 else -1] = False
    return Maze(walls)


def _turned(maze: Maze) -> Maze:
    return Maze(maze.walls.T)


def _edge_cases() -> Iterator[Maze]:
    for rows, cols in (
        (1, 1),
        (1, 2),
        (2, 1),
        (1, 5),
        (5, 1),
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (3, 5),
        (5, 3),
    ):
        yield room(rows, cols)
    for rows, cols in ((5, 3), (5, 5), (9, 4), (9, 9)):
        yield from (serpentine(rows, cols), _turned(serpentine(rows, cols)))
    yield from (Maze([[0, 1, 0]]), Maze([[0, 1], [1, 0]]), Maze([[0, 0, 0], [0, 0, 1], [0, 1, 0]]))
    yield from (room(side, side) for side in (4, 5, 8))


def _large_cases(largest: int, random: Random) -> Iterator[Maze]:
    """Corridors come before open rooms, so that a search that drowns in a room has shown that it works."""
    middle = min(largest, 2 * ROOM_SIDE)
    yield from (serpentine(middle, middle), room(*2 * [min(largest, ROOM_SIDE)]))
    yield from (room(1, largest), room(largest, 1))
    yield from (serpentine(largest, largest), _turned(serpentine(largest, largest)))
    for kind in ("backtracker", "prim", "division", "random", "random", "empty"):
        yield finish(generate(kind, largest, largest, random.getrandbits(32)))
    for _ in range(8):
        rows, cols = (random.randint((largest + 1) // 2, largest) for _ in range(2))
        yield finish(generate("random", rows, cols, random.getrandbits(32)))
    for share in (0.2, 0.3, 0.3, 0.45):
        yield Maze(_with_open_corners(scatter(largest, largest, share, random)))


def _with_open_corners(walls: Mask) -> Mask:
    walls[0, 0] = walls[-1, -1] = False
    return walls


def _with_any_ends(maze: Maze, random: Random) -> Maze:
    floor = [(row, col) for row, col in np.argwhere(~maze.walls).tolist()]
    return Maze(maze.walls, random.choice(floor), random.choice(floor))


def small_cases(judge: Judge, count: int, largest: int, random: Random) -> Iterator[Maze]:
    """Random mazes that the problem allows. Every second one is square."""
    while count:
        rows = random.randint(min(2, largest), largest)
        cols = rows if count % 2 else random.randint(min(2, largest), largest)
        maze = Maze(_with_open_corners(scatter(rows, cols, random.choice((0.1, 0.25, 0.35)), random)))
        if count % 5 == 0:
            maze = finish(generate("backtracker", rows, cols, random.getrandbits(32)))
        if judge.form == "12":
            maze = _with_any_ends(maze, random)
        if judge.allows(maze):
            count -= 1
            yield maze


def cases(judge: Judge, largest: int, seed: int) -> list[Maze]:
    random = Random(seed)
    edges, large = list(_edge_cases()), list(_large_cases(largest, random))
    if judge.form == "12":
        edges += [Maze(maze.walls, maze.goal, maze.start) for maze in edges[1:15]]
        edges += [Maze(np.zeros((3, 3)), (1, 1), goal) for goal in ((1, 1), (0, 2), (2, 0))]
        large += [Maze(maze.walls, maze.goal, maze.start) for maze in large[4:8]]
        large += [_with_any_ends(maze, random) for maze in large[6:12]]
    small = [
        *small_cases(judge, 25, min(largest, 5), random),
        *small_cases(judge, 25, min(largest, 8), random),
    ]
    fitting = (maze for maze in [*edges, *small, *large] if max(maze.walls.shape) <= largest)
    return [maze for maze in dict.fromkeys(fitting) if judge.allows(maze)]

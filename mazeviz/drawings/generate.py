"""New mazes. Each runs corner to corner, has a path, and is the same for the same seed."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import numpy as np

from mazeviz.drawings.maze import Cell, Mask, Maze, check_size
from mazeviz.jobs import Job

WALL_SHARE = 0.28
_PAUSE_EVERY = 256


def generate(kind: str, rows: int, cols: int, seed: int) -> Job[Maze]:
    check_size(rows, cols)
    walls = yield from KINDS[kind](rows, cols, Random(seed))
    return Maze(walls)


def scatter(rows: int, cols: int, share: float, random: Random) -> Mask:
    """Drop walls at random, with no promise of a path."""
    noise = np.frombuffer(random.randbytes(rows * cols), np.uint8)
    return noise.reshape(rows, cols) < round(256 * share)


def _empty(rows: int, cols: int, random: Random) -> Job[Mask]:
    yield 0
    return np.zeros((rows, cols), bool)


def _random(rows: int, cols: int, random: Random) -> Job[Mask]:
    """Scatter walls, and then clear one route that wanders through a random cell."""
    walls = scatter(rows, cols, WALL_SHARE, random)
    yield 0.5
    stops = [(0, 0), (random.randrange(rows), random.randrange(cols)), (rows - 1, cols - 1)]
    walls[0, 0] = False
    for (row, col), (to_row, to_col) in pairwise(stops):
        steps = [(1, 0)] * (to_row - row) + [(0, 1)] * (to_col - col)
        random.shuffle(steps)
        for down, right in steps:
            row, col = row + down, col + right
            walls[row, col] = False
    return walls


# The rest are perfect mazes. Rooms lie at even rows and columns, with walls or doors between them.


def _backtracker(rows: int, cols: int, random: Random) -> Job[Mask]:
    """Dig on from the newest room, which makes long, winding corridors."""
    return _grow_tree(rows, cols, random, lambda count: count - 1)


def _prim(rows: int, cols: int, random: Random) -> Job[Mask]:
    """Dig on from any room: many short dead ends."""
    return _grow_tree(rows, cols, random, random.randrange)


def _grow_tree(rows: int, cols: int, random: Random, pick: Callable[[int], int]) -> Job[Mask]:
    # A margin of two open cells all round looks already dug, so no bounds are checked.
    width = cols + 4
    solid = bytearray(np.pad(np.ones((rows, cols), np.uint8), 2).tobytes())
    active = [2 * width + 2]
    solid[active[0]] = 0
    turns, all_turns = 0, 2 * ((rows + 1) // 2) * ((cols + 1) // 2)
    while active:
        chosen = pick(len(active))
        room = active[chosen]
        if ways := [way for way in (1, width, -1, -width) if solid[room + 2 * way]]:
            way = random.choice(ways)
            solid[room + way] = solid[room + 2 * way] = 0
            active.append(room + 2 * way)
        else:
            active[chosen] = active[-1]
            active.pop()
        turns += 1
        if turns % _PAUSE_EVERY == 0:
            yield turns / all_turns
    walls = np.frombuffer(solid, bool).reshape(-1, width)[2:-2, 2:-2].copy()
    return _reach_the_corner(walls, random)


def _division(rows: int, cols: int, random: Random) -> Job[Mask]:
    """Split each chamber with a wall that has one door."""
    walls = np.zeros((rows, cols), bool)
    chambers = [walls[: rows - 1 + rows % 2, : cols - 1 + cols % 2]]
    turns = settled = 0
    while chambers:
        chamber = chambers.pop()
        if chamber.shape[0] < chamber.shape[1]:
            chamber = chamber.T
        length, breadth = chamber.shape
        if breadth == 1:
            settled += 2 * (length + 1)
        else:
            cut = random.randrange(1, length, 2)
            chamber[cut] = True
            chamber[cut, random.randrange(0, breadth, 2)] = False
            chambers += [chamber[:cut], chamber[cut + 1 :]]
        turns += 1
        if turns % _PAUSE_EVERY == 0:
            yield settled / ((rows + 1) * (cols + 1))
    return _reach_the_corner(walls, random)


def _reach_the_corner(walls: Mask, random: Random) -> Mask:
    """Make a way to the goal.

    An even side leaves a row with no rooms. Give it alcoves, and let one lead to the goal.
    """
    for side in (walls, walls.T):
        if len(side) % 2 == 0:
            side[-1] = True
            side[-1, :-2:2] = scatter(1, len(side[-1, :-2:2]), 0.3, random)[0]
    rows, cols = walls.shape
    corner: Cell = (rows - 1, cols - 1)
    walls[corner] = walls[rows - 1, cols - 2 + cols % 2] = False
    return walls


KINDS: dict[str, Callable[[int, int, Random], Job[Mask]]] = {
    "empty": _empty,
    "random": _random,
    "backtracker": _backtracker,
    "prim": _prim,
    "division": _division,
}

"""Mazes for a class to work by hand: all different, and about equally hard."""

from random import Random

import numpy as np

from mazeviz.drawings.generate import scatter
from mazeviz.drawings.maze import Maze
from mazeviz.problems.setup import Setup
from mazeviz.trace.search import Search
from mazeviz.words import UserError

LARGEST = (8, 10)
MOST_COPIES = 200
_USUAL_SHAPE, _USUAL_MOVES, _USUAL_TAKEN = (5, 6), 7, 18
_SLACK_MOVES, _SLACK_TAKEN = 1, 2
_SAVED_MOVES = {"8": 2, "8-strict": 1, "knight": 3}
_TRIES_FOR_EACH = 3000


def exercises(first: Maze | None, setup: Setup, copies: int, seed: int) -> list[Search]:
    """Return the given maze, if any, then others of its size whose path and search are about as long."""
    if first and (first.rows > LARGEST[0] or first.cols > LARGEST[1]):
        raise UserError(
            "sheet.too_large", rows=first.rows, cols=first.cols, most_rows=LARGEST[0], most_cols=LARGEST[1]
        )
    random, chosen = Random(seed), [first] if first else []
    shape, moves, taken = _USUAL_SHAPE, _USUAL_MOVES - _SAVED_MOVES.get(setup.moves, 0), _USUAL_TAKEN
    if first:
        shape, (moves, taken) = (first.rows, first.cols), _difficulty(first, setup)
    tries = 0
    while len(chosen) < copies:
        maze = _random_maze(shape, first, random)
        other_moves, other_taken = _difficulty(maze, setup)
        slack = max(_SLACK_TAKEN, taken // 10)
        alike = abs(other_moves - moves) <= _SLACK_MOVES and abs(other_taken - taken) <= slack
        if alike and maze not in chosen:
            chosen.append(maze)
            tries = 0
        elif (tries := tries + 1) > _TRIES_FOR_EACH:
            raise UserError("sheet.too_few", found=len(chosen), copies=copies)
    return [Search(maze, setup).finish() for maze in chosen]


def _difficulty(maze: Maze, setup: Setup) -> tuple[int, int]:
    """Return the moves of BFS's path and the cells that it takes. No path is far from any number of moves."""
    search = Search(maze, Setup(order=setup.order, flood=setup.flood, moves=setup.moves)).run()
    if search.recorder.failure:
        raise search.recorder.failure
    trace = search.trace
    return -100 if trace.moves is None else trace.moves, trace.taken


def _random_maze(shape: tuple[int, int], like: Maze | None, random: Random) -> Maze:
    wall_share, mud_share = (float(np.mean(like.walls)), float(np.mean(like.mud))) if like else (0.27, 0)
    walls = scatter(*shape, max(0.1, wall_share), random)
    start, goal = ((random.randrange(shape[0]), random.randrange(shape[1])) for _ in range(2))
    if like and random.random() < 0.5:
        start, goal = like.start, like.goal
    walls[start] = walls[goal] = False
    return Maze(walls, start, goal, scatter(*shape, mud_share, random))

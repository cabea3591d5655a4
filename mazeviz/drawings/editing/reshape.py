"""Changing the size of a maze."""

from dataclasses import replace

import numpy as np

from mazeviz.drawings.maze import Maze, check_size


def resized(old: Maze, rows: int, cols: int) -> Maze:
    """Keep the top left of the drawing. A goal in the far corner stays in the corner."""
    check_size(rows, cols)
    extra = ((0, max(0, rows - old.rows)), (0, max(0, cols - old.cols)))
    walls, mud = (np.pad(layer, extra)[:rows, :cols] for layer in (old.walls, old.mud))
    goal = (rows, cols) if old.goal == (old.rows - 1, old.cols - 1) != old.start else old.goal
    start, goal = ((min(row, rows - 1), min(col, cols - 1)) for row, col in (old.start, goal))
    walls[start] = walls[goal] = False
    marks = {(row, col): letter for (row, col), letter in old.marks.items() if row < rows and col < cols}
    return replace(old, walls=walls, start=start, goal=goal, mud=mud, marks=marks)

"""What the Python listings share. The window shows only the functions that have tags."""

from math import inf

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
prices = {}  # what it costs to enter each open cell


def neighbours(cell, moves=MOVES):
    return [(cell[0] + down, cell[1] + right) for down, right in moves]


def is_open(cell):
    return cell in prices


def price(cell):
    """A wall, or a cell off the grid, is never worth entering."""
    return prices.get(cell, inf)


def estimate(cell, goal):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def trace_back(parent, goal):
    if goal not in parent:
        return []
    path = [goal]
    while parent[path[-1]] is not None:
        path.append(parent[path[-1]])  # @back
    return path[::-1]  # @found

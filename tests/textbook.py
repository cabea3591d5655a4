"""All nine searches as a textbook would have them, on plain lists and with no help from mazeviz."""

from copy import copy
from itertools import count
from typing import NamedTuple

from tests.oracle import DIAGONALS, MOVES

WEIGHS = ("dijkstra", "astar", "greedy")


class Item(NamedTuple):
    cell: tuple
    dist: int
    came_from: "Item | None"
    ticket: int

    @property
    def path(self):
        return [*(self.came_from.path if self.came_from else []), self.cell]


class Textbook:
    """`lines()` runs the search, and yields a copy of this object after each line that a step stands on."""

    def __init__(self, name, maze, order="RDLU", flood=False, diagonal=False):
        if name == "right_and_down":
            order, diagonal = "RD", False
        self.name, self.maze, self.flood, self.diagonal = name, maze, flood, diagonal
        self.moves = [MOVES[letter] for letter in order] + DIAGONALS * diagonal
        self.added = (Item(maze.start, 0, None, 0),)
        self.waiting, self.taken, self.joined = self.added, (), ()
        self.line, self.event, self.near, self.longest = 0, "start", None, 1

    def h(self, cell):
        offsets = [abs(here - there) for here, there in zip(cell, self.maze.goal, strict=True)]
        return max(offsets) if self.diagonal else sum(offsets)

    def price(self, cell):
        return 5 if self.name in WEIGHS and self.maze.mud[cell] else 1

    def rank(self, item):
        g, h = item.dist, self.h(item.cell)
        keys = {"dfs": (-item.ticket,), "takes_back": (-item.ticket,), "dijkstra": (g,), "astar": (g + h, h)}
        return (*(keys | {"greedy": (h,)}).get(self.name, ()), item.ticket)

    def may_join(self, cell, dist):
        if self.name in ("dfs", "marks_late"):
            return cell not in [item.cell for item in self.taken]
        known = [item.dist for item in self.added if item.cell == cell]
        if self.name in ("dijkstra", "astar"):
            return all(dist < other for other in known)
        return self.name == "never_marks" or not known

    def lines(self):
        tickets = count(1)
        yield copy(self)
        while self.waiting:
            item, self.waiting = self.waiting[0], self.waiting[1:]
            was_taken = item.cell in [other.cell for other in self.taken]
            self.taken += (item,)
            self.line, self.event, self.near, self.joined = 0, "take", None, ()
            yield copy(self)
            if was_taken and self.name in ("dfs", "dijkstra", "astar"):
                self.line, self.event = 1, "skip"
                yield copy(self)
            elif item.cell == self.maze.goal and not self.flood:
                return
            else:
                for down, right in self.moves:
                    self.line, self.near = self.line + 1, (item.cell[0] + down, item.cell[1] + right)
                    self.event = self.try_neighbour(item, tickets)
                    yield copy(self)

    def try_neighbour(self, item, tickets):
        row, col = near = self.near
        if not (0 <= row < self.maze.rows and 0 <= col < self.maze.cols):
            return "edge"
        if self.maze.walls[near]:
            return "wall"
        if not self.may_join(near, item.dist + self.price(near)):
            return "seen"
        is_repeat = near in [other.cell for other in self.added]
        new = Item(near, item.dist + self.price(near), item, next(tickets))
        self.added, self.joined = (*self.added, new), (*self.joined, new)
        self.waiting = tuple(sorted((*self.waiting, new), key=self.rank))
        self.longest = max(self.longest, len(self.waiting))
        return "again" if is_repeat else "added"

    @property
    def current(self):
        return self.taken[-1] if self.taken else None

    @property
    def path(self):
        return next((item.path for item in self.taken if item.cell == self.maze.goal), [])

    @property
    def cost(self):
        return sum(5 if self.maze.mud[cell] else 1 for cell in self.path[1:])


def whole_steps(lines):
    """The last line of each step."""
    return list({len(line.taken): line for line in lines}.values())


def name_of(cell):
    return f"({cell[0] + 1},{cell[1] + 1})"

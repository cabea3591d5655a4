"""Follow the cells that a student's program takes, and find the first step that no BFS could make."""

import re
from collections import deque
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice

import numpy as np

from mazeviz.checker.program import Outcome
from mazeviz.maze.model import Cell, Maze
from mazeviz.replay.log import count_leading
from mazeviz.replay.search import Search
from mazeviz.replay.setup import Setup
from mazeviz.search.catalogue import Algorithm
from mazeviz.search.common import ADD, TAKE, UNSEEN, Events, table, trace_back
from mazeviz.spaces.grid import GridSpace
from mazeviz.spaces.moves import ORDERS, STRAIGHT
from mazeviz.spaces.space import NOBODY, Space
from mazeviz.words import Text

_TAKE = re.compile(r"\btake[ \t:(]+(-?\d{1,9})[ \t,]+(-?\d{1,9})", re.IGNORECASE)
_STEPS_TO_MATCH = 200


def takes_in(errors: str, maze: Maze) -> list[Cell]:
    """The first cell is the start, which tells whether they count from 0 or from 1."""
    # One more than there are cells is sure to hold a fault, so the rest need not be read.
    cells = [(int(m[1]), int(m[2])) for m in islice(_TAKE.finditer(errors), maze.walls.size + 1)]
    base = 0 if cells and (cells[0] == maze.start or 0 in cells[0]) else 1
    return [(row - base, col - base) for row, col in cells]


@dataclass(frozen=True)
class Fault:
    step: int  # counted from 1
    cell: Cell | None  # None if the fault is that the program stopped
    reason: Text
    waiting: Cell | None = None  # the cell that was passed over

    @property
    def title(self) -> Text:
        return Text("watch.fault", step=self.step) if self.cell else Text("watch.stopped", step=self.step - 1)


@dataclass(frozen=True)
class Watched:
    maze: Maze
    takes: list[Cell]
    outcome: Outcome

    @cached_property
    def fault(self) -> Fault | None:
        maze = self.maze
        dist = {maze.start: 0}  # of every cell that is taken, or next to one that is
        taken: dict[Cell, int] = {}
        waiting = deque([maze.start])
        for step, cell in enumerate(self.takes, 1):
            while waiting and waiting[0] in taken:
                waiting.popleft()
            values = {"cell": cell, "start": maze.start, "step": taken.get(cell)}
            broken_rules = {
                "not_start": step == 1 and cell != maze.start,
                "off_grid": not maze.contains(cell),
                "wall": not maze.is_open(cell),
                "twice": cell in taken,
                "detached": cell not in dist,
            }
            if rule := next((rule for rule, broken in broken_rules.items() if broken), None):
                return Fault(step, cell, Text(f"watch.{rule}", **values))
            if dist[cell] > dist[nearer := waiting[0]]:
                reason = Text("watch.farther", cell=cell, dist=dist[cell], nearer=nearer, least=dist[nearer])
                return Fault(step, cell, reason, nearer)
            taken[cell] = step
            for down, right in STRAIGHT.values():
                near = (cell[0] + down, cell[1] + right)
                if maze.is_open(near) and near not in dist:
                    dist[near] = dist[cell] + 1
                    waiting.append(near)
        left = next((cell for cell in waiting if cell not in taken), None)
        if left and taken and maze.goal not in dist and self.outcome.ending == "finished":
            return Fault(len(taken) + 1, None, Text("watch.stopped_early", cell=left), left)
        return None

    @cached_property
    def ending(self) -> Text:
        """How a run with no faulty step came to its end."""
        if self.outcome.ending != "finished":
            return Text("watch.cut_off")
        row, col = self.maze.goal
        near_goal = {(row + down, col + right) for down, right in ((0, 0), *STRAIGHT.values())}
        reached = self.maze.is_open(self.maze.goal) and not near_goal.isdisjoint(self.takes)
        return Text("watch.reached" if reached else "watch.exhausted")

    def setups(self) -> tuple[Setup, Setup]:
        """The student's sound steps as a search, and the correct BFS that keeps pace with them longest."""
        sound = self.takes[: self.fault.step - 1] if self.fault else self.takes
        floods = self.maze.goal in sound[:-1]
        nodes = list(map(GridSpace(self.maze).node, sound))
        yours = Algorithm("yours", partial(_replay, nodes), "unknown")
        order = max(ORDERS, key=lambda order: self._steps_in_common(order, nodes))
        return Setup(yours, order, floods), Setup(order=order, flood=floods)

    def _steps_in_common(self, order: str, nodes: list[int]) -> int:
        search = Search(self.maze, Setup(order=order, flood=True))
        search.recorder.reach(_STEPS_TO_MATCH)
        shared = slice(min(_STEPS_TO_MATCH, search.trace.taken, len(nodes)))
        return count_leading(search.trace.takes.nodes(shared) == np.array(nodes[shared]))


def _replay(taken: list[int], space: Space, flood: bool) -> Events:
    """The program reports only its takes. Each is shown with the nodes that can be taken from then on."""
    dist = table(space, UNSEEN)
    parent = table(space, NOBODY)
    path: list[int] = []
    for start in space.starts:
        dist[start] = 0
        yield ADD, start, 0, NOBODY
    for node in taken:
        yield TAKE, node, dist[node], parent[node]
        if node in space.goals:
            path = trace_back(parent, node)
            if not flood:
                break
        for move in space.moves(node):
            near = node + move
            if dist[near] == UNSEEN:
                dist[near] = dist[node] + 1
                parent[near] = node
                yield ADD, near, dist[near], node
    return path

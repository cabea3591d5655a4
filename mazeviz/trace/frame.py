"""The public view of a search, which docs/python.md describes."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from mazeviz.problems.network import GraphSpace
from mazeviz.problems.states import StateSpace
from mazeviz.search.space import Ints
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step


class Frame:
    def __init__(self, search: Search, number: int) -> None:
        self._search = search
        self._number = number

    @property
    def _step(self) -> Step:
        # Made afresh, so that a long list of frames holds no arrays.
        return Step(self._search, Position(self._number))

    @property
    def current(self) -> Any:
        """The node being expanded, or None before the first."""
        taken = self._search.trace.takes.nodes(slice(self._number))[-1:]
        return next(iter(named(self._search, taken)), None)

    @property
    def queue(self) -> list[Any]:
        """The waiting nodes, in the order in which they will leave."""
        return named(self._search, self._step.waiting_nodes)

    @property
    def visited(self) -> Any:
        """Those that have joined the queue so far: an array with true for each cell, or else a set."""
        search, is_visited = self._search, self._step.is_visited(slice(None))
        if isinstance(search.space, GraphSpace | StateSpace):
            return set(named(search, np.flatnonzero(is_visited)))
        return is_visited.reshape(search.maze.walls.shape)

    @property
    def path(self) -> list[Any]:
        """From start to goal once the goal has been taken; until then, empty."""
        search, trace = self._search, self._search.trace
        if trace.goal_step <= self._number:
            search.run()  # a flood returns its path only at its end
        return named(search, trace.path) if trace.has_path_by(self._number) else []

    def __repr__(self) -> str:
        return f"<Frame current={self.current}, {self._step.queue_length} in queue>"


def named(search: Search, nodes: Ints) -> list[Any]:
    """As people know them: by name in a graph, else by row and column, and state if there is one."""
    space = search.space
    if isinstance(space, GraphSpace):
        return [space.names[node] for node in nodes.tolist()]
    if isinstance(space, StateSpace):
        return [(*space.position(node), space.state_value(node // space.area)) for node in nodes.tolist()]
    return space.cells(nodes)


def frames(search: Search) -> Iterator[Frame]:
    """The first frame, then one for each cell taken. The search runs only as far as it is asked to."""
    number = 0
    while number <= search.trace.taken:
        yield Frame(search, number)
        number += 1
        search.recorder.reach(number)
    if search.recorder.failure:
        raise search.recorder.failure

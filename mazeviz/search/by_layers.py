"""BFS for large mazes and graphs, a layer at a time. It must match its definition, in breadth_first.py."""

from collections.abc import Iterator
from time import perf_counter
from typing import NamedTuple

import numpy as np

from mazeviz.search.space import NOBODY, Ints, Space

WIDE = 24  # nodes in a layer. Below this, numpy's cost for each call outweighs its speed.
_THIN_TAKES, _PIECE = 1024, 4096  # takes, and nodes of the path, between looks at the clock
_NO_TICKET = 2**30 - 1  # Python is quicker with numbers below 2**30


class Batch(NamedTuple):
    """A batch of takes, and the entries that they added."""

    added_before: Ints  # for each take
    nodes: Ints
    distances: Ints
    parents: Ints


class Layers:
    """A node's ticket is the number of the first take that reaches it."""

    def __init__(self, space: Space, flood: bool) -> None:
        self._space, self._flood = space, flood
        self._queue = np.empty(space.size, np.intp)  # nothing leaves it; `_taken` moves along
        self._ticket = np.full(space.size, _NO_TICKET, np.int32)
        self._added = len(space.starts)
        self._taken = self._distance = 0
        self._queue[: self._added] = space.starts
        self._ticket[self._queue[: self._added]] = NOBODY
        self._goals = np.fromiter(space.goals, np.intp)
        self._goal = NOBODY  # the first one taken
        self.finished = False

    def start(self) -> Batch:
        nodes = np.array(self._space.starts, np.int32)
        return Batch(nodes[:0], nodes, np.zeros_like(nodes), np.full_like(nodes, NOBODY))

    def advance(self, most: int, deadline: float) -> Batch:
        """Expand whole layers, until about `most` nodes are taken or the clock reaches `deadline`."""
        first_take, first_entry = self._taken, self._added
        layer_ends = [first_entry]
        while self._taken < self._added:
            if self._added - self._taken >= WIDE:
                self._expand_at_once()
                layer_ends.append(self._added)
            else:
                self._expand_one_by_one(layer_ends, min(first_take + most, self._taken + _THIN_TAKES))
            if self._taken - first_take >= most or perf_counter() >= deadline:
                break
        self.finished = self._taken == self._added
        return self._until_the_goal(self._batch(first_take, layer_ends), first_take)

    def _expand_at_once(self) -> None:
        layer = self._queue[self._taken : self._added]
        targets = self._space.targets(layer)
        tickets = np.arange(self._taken, self._added, dtype=np.int32).repeat(self._space.tries(layer))
        np.minimum.at(self._ticket, targets, tickets)
        joining = targets.compress(self._ticket.take(targets) == tickets)
        self._taken = self._added
        self._added += len(joining)
        self._queue[self._taken : self._added] = joining

    def _expand_one_by_one(self, layer_ends: list[int], stop: int) -> None:
        """Expand layer after layer, for as long as they are thin, and up to about the take `stop`."""
        ticket, moves, first = self._ticket.data, self._space.moves, self._taken
        queue = self._queue[first : self._added].tolist()
        layer_end = self._added
        for take, node in enumerate(queue, first):
            for move in moves(node):
                if ticket[near := node + move] == _NO_TICKET:
                    ticket[near] = take
                    queue.append(near)
            if take + 1 == layer_end:
                layer_end = first + len(queue)
                layer_ends.append(layer_end)
                if layer_end - take > WIDE or take >= stop:
                    break
        self._taken, self._added = take + 1, layer_end
        self._queue[first:layer_end] = queue

    def _batch(self, first_take: int, layer_ends: list[int]) -> Batch:
        first_entry = layer_ends[0]
        nodes = self._queue[first_entry : self._added]
        adding_takes = self._ticket.take(nodes)
        adds_of_each = np.bincount(adding_takes - first_take, minlength=self._taken - first_take)
        added_before = first_entry + np.cumsum(adds_of_each) - adds_of_each
        layers = np.arange(self._distance + 1, self._distance + len(layer_ends), dtype=np.int32)
        self._distance += len(layers)
        distances = np.repeat(layers, np.diff(layer_ends))
        return Batch(added_before, nodes, distances, self._queue.take(adding_takes))

    def _until_the_goal(self, batch: Batch, first_take: int) -> Batch:
        """Cut off what came after the goal. The loops above never look for one."""
        goals = self._goals[self._ticket[self._goals] != _NO_TICKET]
        if self._goal != NOBODY or len(goals) == 0:
            return batch
        at_a_goal = np.flatnonzero(np.isin(self._queue[first_take : self._taken], goals))
        if len(at_a_goal) == 0:
            return batch
        last = at_a_goal[0]
        self._goal = int(self._queue[first_take + last])
        if self._flood:
            return batch
        self.finished = True
        entries = batch.added_before[last] - batch.added_before[0]
        return Batch(batch.added_before[: last + 1], *(column[:entries] for column in batch[1:]))

    def trace_back(self) -> Iterator[list[int]]:
        """Give the path from the goal back, in pieces. Each begins where the one before it ended."""
        queue, ticket = self._queue.data, self._ticket.data
        if self._goal == NOBODY:
            return
        piece = [node := self._goal]
        while (take := ticket[node]) != NOBODY:
            piece.append(node := queue[take])
            if len(piece) == _PIECE:
                yield piece
                piece = piece[-1:]
        yield piece

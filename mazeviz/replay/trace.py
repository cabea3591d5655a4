"""One search of one maze: run it a slice at a time, and keep its record.

Time is counted in *beats*. Beat 0 is the start, and beat k is the k-th cell taken. After the last of
those comes one beat for each cell of the path, from the goal back, and then one for the result.
"""

from array import array
from collections.abc import Iterator
from functools import cached_property, reduce
from itertools import islice
from math import inf
from operator import iadd
from time import perf_counter
from typing import Self

import numpy as np

from mazeviz.maze.model import Maze
from mazeviz.replay.record import NEVER, Record
from mazeviz.search.catalogue import Setup
from mazeviz.spaces.grid import TAKE, Grid, Ints

_SLICE = 512  # events between looks at the clock
_BATCH = 32768  # events to file at once, at most


class Trace:
    def __init__(self, maze: Maze, setup: Setup) -> None:
        self.maze, self.setup, self.search = maze, setup, setup.search
        self.grid = Grid(maze, setup.tried_order, setup.diagonal and not self.search.only_tries)
        self.record = Record(self.grid, first_in_first_out=self.search.container == "queue")
        self.steps = self.grid.steps
        self.open_cells = maze.walls.size - int(np.count_nonzero(maze.walls))
        self.finished = self.capped = False
        self._events: Iterator[tuple[int, int, int]] = iter(())
        if maze.is_open(maze.start):
            self._events = self.search.run(self.grid, setup.flood)
        self._advance(2)

    def work(self, deadline: float) -> None:
        """Search on until the clock reaches `deadline`, and for one slice at least."""
        while not self.finished:
            self._advance(_BATCH, deadline)
            if perf_counter() >= deadline:
                break

    def reach(self, beat: int) -> None:
        while not self.finished and self.taken < beat:
            self._advance(min(_BATCH, 16 + len(self.record.cell)))

    def finish(self) -> Self:
        self.work(inf)
        return self

    def _advance(self, most: int, deadline: float = inf) -> None:
        numbers, size = array("I"), min(most, _SLICE)
        for _ in range(most // size):
            more: list[int] = reduce(iadd, islice(self._events, size), [])  # the quickest way to flatten
            numbers.fromlist(more)
            self.finished = len(more) < 3 * size
            if self.finished or perf_counter() >= deadline:
                break
        events = np.frombuffer(numbers, np.int32).reshape(-1, 3)
        if self.search.cap is not None:
            is_take = events[:, 0] == TAKE
            over = np.flatnonzero(is_take & (len(self.record.cell) + np.cumsum(~is_take) >= self.search.cap))
            if len(over):
                events = events[: over[0]]
                self.finished = self.capped = True
        self.record.add(events)
        if self.finished:
            self._events = iter(())  # lets go of the search's own tables

    @property
    def taken(self) -> int:
        """How many takes are on record together with all that they added."""
        return max(0, len(self.record.entry) - (not self.finished))

    @property
    def last_beat(self) -> int:
        return self.taken + len(self.path) + 1 if self.finished else self.taken

    @property
    def goal_beat(self) -> int | None:
        take = int(self.record.first_take[self.grid.goal])
        return None if take == NEVER else take + 1

    def has_goal_by(self, beat: int) -> bool:
        return self.goal_beat is not None and self.goal_beat <= beat

    @property
    def path(self) -> Ints:
        """Cell numbers from start to goal; empty until the goal has been taken."""
        return np.empty(0, np.int32) if self.goal_beat is None else self._path

    @cached_property
    def _path(self) -> Ints:
        return self.record.path_to(self.record.entry[self.record.first_take[self.grid.goal]])

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if len(self.path) else None

    @property
    def cost(self) -> int | None:
        return None if self.goal_beat is None else self._cost

    @cached_property
    def _cost(self) -> int:
        return int(np.frombuffer(self.grid.price, np.uint8)[self.path[1:]].sum())

    def added_by(self, beat: int) -> int:
        """How many entries have joined by the end of a beat."""
        record = self.record
        return record.added_before[beat] if beat < len(record.entry) else len(record.cell)

    def queue_lengths(self, beats: Ints) -> Ints:
        """The queue's length at the end of each of these beats."""
        before = self.record.added_before.values
        added = np.full(len(beats), len(self.record.cell), np.int32)
        within = beats < len(before)
        added[within] = before[beats[within]]
        return added - np.minimum(beats, self.taken)

    def longest_queue(self, beat: int) -> int:
        beat = min(beat, self.taken)
        earlier = self.record.added_before.values[:beat] - np.arange(beat, dtype=np.int32)
        return int(earlier.max(initial=self.added_by(beat) - beat))

    def expands(self, beat: int) -> bool:
        """Whether this beat goes on to try the neighbours of a cell."""
        stops = beat == self.goal_beat and not self.setup.flood
        return 1 <= beat <= self.taken and not stops and not self.record.skipped[beat - 1]

    def lines(self, beat: int) -> int:
        """How many finer steps follow the first in a beat: one a neighbour, or one to skip."""
        if self.expands(beat):
            return len(self.steps)
        return self.record.skipped[beat - 1] if 1 <= beat <= self.taken else 0

"""What is true at one position in a search. A Step is only an index, so making one copies nothing."""

from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from mazeviz.drawings.maze import Mask
from mazeviz.search.catalogue import Container
from mazeviz.search.space import Ints
from mazeviz.trace.containers import are_for_the_front, container_used, in_leaving_order
from mazeviz.trace.log import NEVER, Entry, Which
from mazeviz.trace.search import Search
from mazeviz.trace.tries import Try, expands, part_count, tries

Stage = Literal["start", "take", "skip", "try", "expanded", "scan", "goal", "back", "result", "line"]
WHOLE = NEVER  # as a part: all of them, told as one


class Position(NamedTuple):
    """A time that means the same in any search: a step, a part of it, and a line of that part.

    Part 0 takes a node, and part k tries its k-th neighbour.
    """

    step: int
    part: int = WHOLE
    line: int = WHOLE


END = Position(NEVER)


class Line(NamedTuple):
    """A line of the listing, at one of the times that it runs."""

    name: str  # as in the search's outline
    position: Position
    holds: bool | None = None  # the outcome of a test
    is_event: bool = True  # whether the Trace itself has something to tell here
    tried: Try | None = None  # that it is about


class Step:
    """The state of a search at one position."""

    def __init__(self, search: Search, position: Position, line: Line | None = None) -> None:
        """To stop at a line, use `step_at`, which knows how much of its part is done by then."""
        self.search = search
        self.line = line
        self._trace = trace = search.trace
        self.number = min(position.step, trace.last_step)
        self.part = position.part if position.step == self.number else WHOLE
        self.taken = min(self.number, trace.taken)
        self.added = trace.added_by(self.taken)
        if self.part != WHOLE and self.part < part_count(search, self.number):
            self.added = self.tries[-1].added if self.tries else trace.added_before(self.taken)

    @property
    def position(self) -> Position:
        return self.line.position if self.line else Position(self.number, self.part)

    @cached_property
    def stage(self) -> Stage:
        trace = self._trace
        if self.line and not self.line.is_event:
            return "line"
        if self.tried and self.tried.is_for_a_start and (self.search.scans or self.line):
            return "scan"
        if self.number == 0:
            return "start"
        if self.number > trace.taken:
            if self.number == trace.last_step:
                return "result"
            return "goal" if self.number == trace.taken + 1 else "back"
        if self.part == WHOLE and (self.tries or expands(self.search, self.number)):
            return "expanded"
        if self.tries:
            return "try"
        is_past_the_take = self.part > 0 or bool(self.line and self.line.name.endswith("stale"))
        return "skip" if is_past_the_take and trace.is_skipped(self.number) else "take"

    @cached_property
    def current(self) -> Entry | None:
        """The entry that was taken, or None once the step has left it behind to scan for the next island."""
        if not 1 <= self.number <= self.taken:
            return None
        is_scanning = self.search.scans and self.tried is not None and self.tried.is_for_a_start
        return None if is_scanning else self._trace.takes[self.number - 1]

    @property
    def tried(self) -> Try | None:
        """The try that is under way, or else the last."""
        return (self.line and self.line.tried) or (self.tries[-1] if self.tries else None)

    @cached_property
    def tries(self) -> list[Try]:
        """The tries that this step has made so far."""
        return tries(self.search, self.number)[: self.part]

    @property
    def joined(self) -> list[int]:
        return [tried.neighbour.node for tried in self.tries if tried.is_a_join]

    def end_joined(self, tried: Try | None) -> Literal["front", "back", ""]:
        """Return the end of a deque that a neighbour joins. It is "" if there is no deque, or none joins."""
        if not (tried and tried.verdict == "added" and self.container == "deque"):
            return ""
        return "front" if are_for_the_front(self.search, np.array([tried.added - 1]))[0] else "back"

    @property
    def traced(self) -> Ints:
        """The part of the path that is shown so far. It is traced from the goal back, or else played."""
        path = self._trace.path if self.search.space.is_lazy else self._trace.path[::-1]
        return path[: self.number - self.taken]

    @property
    def queue_length(self) -> int:
        return self.added - self.taken

    @cached_property
    def container(self) -> Container:
        # The entry that has just left must have kept the rule too.
        taken = self.taken - 1 if self.stage == "take" else self.taken
        return container_used(self.search, taken, self.added)

    @cached_property
    def waiting(self) -> Ints:
        """The numbers of the entries in the queue, in the order in which they will leave."""
        return in_leaving_order(self.search, self.container, self.taken, self.added)

    @cached_property
    def waiting_nodes(self) -> Ints:
        return self._trace.adds.nodes(self.waiting)

    @property
    def goes_on(self) -> bool:
        """Whether the loop's test holds: an entry waits, or in a search from both ends, one on each side."""
        if self.search.algorithm.is_two_sided:
            return len(np.unique(self.search.are_from_a_goal(self.waiting_nodes))) == 2
        return self.queue_length > 0

    def is_visited(self, nodes: Which) -> Mask:
        return self._trace.adds.first(nodes) < self.added

    def is_taken(self, nodes: Which) -> Mask:
        return self._trace.takes.first(nodes) < self.taken

    def distances_and_parents(self, visited: Ints) -> tuple[Ints, Ints]:
        """Return each node's distance and parent as it was first taken or, if it waits, as it will be."""
        adds, takes = self._trace.adds, self._trace.takes
        is_taken = self.is_taken(visited)
        entries = adds.first(visited)
        if adds.has_repeats:
            wanted = self.waiting[np.isin(self.waiting_nodes, visited[~is_taken])]
            nodes, first_to_leave = np.unique(adds.nodes(wanted), return_index=True)
            entries[~is_taken] = wanted[first_to_leave][nodes.searchsorted(visited[~is_taken])]
        distances, parents = adds.distances(entries), adds.parents(entries)
        first_takes = takes.first(visited[is_taken])
        distances[is_taken] = takes.distances(first_takes)
        parents[is_taken] = takes.parents(first_takes)
        return distances, parents

    def repeats(self, nodes: Ints) -> Ints:
        """Count the entries of each node that waits twice, or again after it was taken. Any other gets 0."""
        if not self._trace.adds.has_repeats:
            return np.zeros_like(nodes)
        is_asked = np.zeros(self.search.space.size, bool)
        is_asked[nodes] = True
        waiting = np.sort(self.waiting_nodes[is_asked[self.waiting_nodes]])
        counts = waiting.searchsorted(nodes, "right") - waiting.searchsorted(nodes, "left")
        return np.where((counts > 1) | self.is_taken(nodes), counts, 0)

"""The public view of a search, which docs/python.md describes."""

from collections.abc import Iterator
from typing import Any

from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step


class Frame:
    """One moment of a search. Each attribute is worked out when it is read."""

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
        return next(iter(self._search.space.names_of(taken)), None)

    @property
    def queue(self) -> list[Any]:
        """The waiting nodes, in the order in which they will leave."""
        return self._search.space.names_of(self._step.waiting_nodes)

    @property
    def visited(self) -> Any:
        """The nodes that have joined the queue so far, as an array with true for each cell, or as a set."""
        return self._search.space.as_visited(self._step.is_visited(slice(None)))

    @property
    def path(self) -> list[Any]:
        """The path from start to goal once the goal has been taken. Until then it is empty."""
        search, trace = self._search, self._search.trace
        if trace.goal_step <= self._number:
            search.run()  # a flood returns its path only at its end
        return search.space.names_of(trace.path) if trace.has_path_by(self._number) else []

    def __repr__(self) -> str:
        return f"<Frame current={self.current}, {self._step.queue_length} in queue>"


def frames(search: Search) -> Iterator[Frame]:
    """Return the first frame, then one for each cell taken. The search runs only as far as it is asked to."""
    number = 0
    while number <= search.trace.taken:
        yield Frame(search, number)
        number += 1
        search.recorder.reach(number)
    if search.recorder.failure:
        raise search.recorder.failure

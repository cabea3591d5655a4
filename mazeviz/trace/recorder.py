"""Run a search, and write down each event that it yields. The result is a Trace.

A large search takes longer than a frame, so the recorder works a little at a time.
"""

import struct
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from time import perf_counter
from traceback import extract_tb

import numpy as np

from mazeviz.search.common import Events, trace_back
from mazeviz.search.space import NOBODY, Ints, Space
from mazeviz.trace.log import NEVER
from mazeviz.trace.trace import SearchError, Trace
from mazeviz.words import UserError

_FIELDS = 4  # of an event: its kind, node, distance and parent
_SLICE = 64  # events between looks at the clock
_BATCH = 32768  # events to file at once, at most


class Recorder:
    """A recorder fills a Trace, for as long as it is given time."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.capped = False  # the search ran away, and was stopped
        self.failure: UserError | None = None

    def work(self, deadline: float = inf) -> None:
        """Search on until the clock reaches `deadline`, and for one slice at least."""
        while not self.trace.finished:
            self._record(_BATCH, deadline)
            if perf_counter() >= deadline:
                break

    def reach(self, step: int) -> None:
        """Search on to a step, and not much further."""
        while not self.trace.finished and self.trace.taken < step:
            self._record(min(_BATCH, 16 + len(self.trace.adds)))

    def _record(self, most: int, deadline: float = inf) -> None:
        """Add about `most` events to the Trace, and close it if the search has ended."""
        raise NotImplementedError


class EventRecorder(Recorder):
    """A recorder for a generator such as `bfs`. It stops a runaway, and keeps the steps of one that fails."""

    def __init__(self, space: Space, events: Events, cap: int) -> None:
        super().__init__(Trace(space))
        self._space, self._events, self._cap = space, events, cap
        self._has_returned = False
        self._path: Sequence[int] = []
        self._record(1)
        while not (self.trace.finished or self.trace.takes):  # until the first step is whole
            self._record(16 + len(self.trace.adds))

    def _next_slice(self, count: int) -> list[int]:
        """Run the search for `count` events. Return the numbers of all those events in one list."""
        numbers: list[int] = []
        try:
            for _ in range(count):
                numbers += next(self._events)
        except StopIteration as end:
            self._has_returned, self._path = True, end.value
        except UserError as error:
            self.failure = error  # the Space has refused, and the search is not at fault
        except (
            Exception,
            SystemExit,
        ) as error:  # students edit the searches, and must see where theirs broke
            self.failure = _raised(error)
        return numbers

    def _next_events(self, most: int, deadline: float) -> Ints:
        """Run slices, and return an array with one row for each event.

        They get only half of the time that is left, since to file the events takes time too.
        """
        deadline = (perf_counter() + deadline) / 2
        count = min(most, _SLICE)
        packed = bytearray()
        for _ in range(most // count):
            numbers = self._next_slice(count)
            try:
                packed += struct.pack(f"{len(numbers) // _FIELDS * _FIELDS}q", *numbers)
            except struct.error:
                self.failure = SearchError("failure.not_an_event")
            if self._has_returned or self.failure or perf_counter() >= deadline:
                break
        return np.frombuffer(packed, np.int64).reshape(-1, _FIELDS)

    def _record(self, most: int, deadline: float = inf) -> None:
        trace = self.trace
        try:
            trace.extend(self._next_events(most, deadline))
            if self._has_run_away():
                self._stop_the_runaway()
            elif self._has_returned:
                trace.close()
                trace.set_path(self._path)
            elif self.failure:
                trace.close()
        except SearchError as error:
            self.failure = error.with_traceback(None)
            trace.close()
        if trace.finished:
            del self._events, self._path  # lets go of the search's own tables

    def _has_run_away(self) -> bool:
        """Tell whether the search has passed the cap. That step may still end, unless it is endless."""
        trace = self.trace
        return trace.step_that_adds(self._cap) < len(trace.takes) or len(trace.adds) >= 2 * self._cap

    def _stop_the_runaway(self) -> None:
        """Close the Trace. If the search has taken a goal, the parents that it reported make its path."""
        trace = self.trace
        self.capped = True
        trace.close(trace.step_that_adds(self._cap))
        if trace.goal_step != NEVER:
            nodes = np.unique(trace.adds.nodes(slice(None)))
            parents = np.full(self._space.size, NOBODY)
            parents[nodes] = trace.adds.parents(trace.adds.first(nodes))
            with suppress(ValueError):  # unless an edit has spoilt them
                trace.set_path(trace_back(parents.tolist(), trace.takes[trace.goal_step - 1].node))


def _raised(error: BaseException) -> SearchError:
    """Describe an error by its line in the search's own file, which is the first that is not this one."""
    calls = extract_tb(error.__traceback__)
    call = next((call for call in calls if call.filename != __file__), None)
    if call is None:
        return SearchError("failure.not_an_event")
    what = f"{type(error).__name__}: {error}"
    return SearchError("failure.raised", file=Path(call.filename).name, line=call.lineno, error=what)

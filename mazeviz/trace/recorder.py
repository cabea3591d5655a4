"""Run a search a slice at a time, and make a Trace of what it does."""

import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from math import inf
from operator import iadd
from pathlib import Path
from time import perf_counter
from traceback import extract_tb

import numpy as np

from mazeviz.search.common import Events, trace_back
from mazeviz.search.space import NOBODY, Ints, Space
from mazeviz.trace.log import NEVER
from mazeviz.trace.trace import SearchError, Trace

_FIELDS = 4  # of an event
_SLICE = 512  # events between looks at the clock
_BATCH = 32768  # events to file at once, at most


class Recorder:
    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.capped = False
        self.failure: SearchError | None = None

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
        raise NotImplementedError


class EventRecorder(Recorder):
    """A search that runs away is stopped after `cap` adds. One that fails keeps its steps so far."""

    def __init__(self, space: Space, events: Events, cap: int) -> None:
        super().__init__(Trace(space))
        self._space, self._cap = space, cap
        self._returned: list[list[int]] = []
        self._events = _keeping_the_result(events, self._returned)
        self._record(1)
        while not (self.trace.finished or self.trace.takes):  # until the first step is whole
            self._record(16 + len(self.trace.adds))

    def _record(self, most: int, deadline: float = inf) -> None:
        trace = self.trace
        try:
            trace.extend(self._next_events(most, deadline))
            if self._has_run_away():
                self._stop_the_runaway()
            elif self._returned or self.failure:
                trace.close()
                if self._returned:
                    trace.set_path(self._returned[0])
        except SearchError as error:
            self.failure = error.with_traceback(None)
            trace.close()
        if trace.finished:
            self._events = iter(())  # lets go of the search's own tables
            self._returned = []

    def _next_events(self, most: int, deadline: float) -> Ints:
        size = min(most, _SLICE)
        packed = bytearray()
        for _ in range(most // size):
            numbers: list[int] = []
            try:
                reduce(iadd, islice(self._events, size), numbers)  # `numbers += event` for each, but quicker
            except (
                Exception,
                SystemExit,
            ) as error:  # students edit the searches, and must see where theirs broke
                self.failure = _raised(error)
            try:
                packed += struct.pack(f"{len(numbers) // _FIELDS * _FIELDS}q", *numbers)
            except struct.error:
                self.failure = SearchError("failure.not_an_event")
            if self._returned or self.failure or perf_counter() >= deadline:
                break
        return np.frombuffer(packed, np.int64).reshape(-1, _FIELDS)

    def _has_run_away(self) -> bool:
        """The step that passes the cap may end, unless it is endless itself."""
        trace = self.trace
        return trace.step_that_adds(self._cap) < len(trace.takes) or len(trace.adds) >= 2 * self._cap

    def _stop_the_runaway(self) -> None:
        """It returns no path now, but if it took a goal, the parents that it reported make one."""
        trace = self.trace
        self.capped = True
        trace.close(trace.step_that_adds(self._cap))
        if trace.goal_step != NEVER:
            nodes = np.unique(trace.adds.nodes(slice(None)))
            parents = np.full(self._space.size, NOBODY)
            parents[nodes] = trace.adds.parents(trace.adds.first(nodes))
            with suppress(ValueError):  # unless an edit has spoilt them
                trace.set_path(trace_back(parents.tolist(), trace.takes[trace.goal_step - 1].node))


def _keeping_the_result(events: Events, returned: list[list[int]]) -> Iterator[tuple[int, ...]]:
    """`islice` would drop what a generator returns."""
    path = yield from events
    returned.append(path)


def _raised(error: BaseException) -> SearchError:
    """Named by its line in the search's own file, which is the first that is not this one."""
    calls = extract_tb(error.__traceback__)
    call = next((call for call in calls if call.filename != __file__), None)
    if call is None:
        return SearchError("failure.not_an_event")
    what = f"{type(error).__name__}: {error}"
    return SearchError("failure.raised", file=Path(call.filename).name, line=call.lineno, error=what)

"""One moment of a search. A frame is only an index into the record, so making one copies nothing."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.model import Cell, Mask
from mazeviz.replay.trace import Trace
from mazeviz.spaces.grid import NOBODY, Ints

WHOLE = 99  # as a line: the beat, told as one step

Verdict = Literal["added", "wall", "edge", "seen"]
Stage = Literal["start", "take", "skip", "try", "expanded", "goal", "back", "result"]


class Position(NamedTuple):
    """A time that means the same in any search: a beat, and how many of its lines have run."""

    beat: int
    line: int = WHOLE


class Entry(NamedTuple):
    number: int
    cell: Cell
    dist: int
    parent: Cell | None


class Try(NamedTuple):
    """One neighbour that was tried."""

    direction: str
    cell: Cell
    verdict: Verdict


class Frame:
    """The public face is `current`, `queue`, `visited` and `path`; `Moment` has the rest."""

    def __init__(self, trace: Trace, beat: int) -> None:
        self._trace, self._beat = trace, beat

    @property
    def _moment(self) -> "Moment":
        # Made afresh, so that a long list of frames holds no arrays.
        return Moment(self._trace, Position(self._beat))

    @property
    def current(self) -> Cell | None:
        """The cell being expanded, or None before the first."""
        entry = self._moment.current
        return entry.cell if entry else None

    @property
    def queue(self) -> list[Cell]:
        """The waiting cells, in the order in which they will leave."""
        trace = self._trace
        return trace.grid.cells(trace.record.cell.values[self._moment.waiting])

    @property
    def visited(self) -> Mask:
        """True for each cell that has joined the queue so far."""
        moment = self._moment
        return moment.on_board(self._trace.record.first_entry) < moment.added

    @property
    def path(self) -> list[Cell]:
        """From start to goal once the goal has been taken; until then, empty."""
        trace = self._trace
        return trace.grid.cells(trace.path) if trace.has_goal_by(self._beat) else []

    def __repr__(self) -> str:
        return f"<Frame current={self.current}, {self._moment.queue_length} in queue>"


def frames(trace: Trace) -> Iterator[Frame]:
    """The first frame, then one for each cell taken. The search runs only as far as it is asked to."""
    beat = 0
    while beat <= trace.taken:
        yield Frame(trace, beat)
        beat += 1
        trace.reach(beat)


class Moment:
    """Everything that there is to tell about one place in a trace."""

    def __init__(self, trace: Trace, position: Position) -> None:
        self.trace = trace
        self.beat = min(position.beat, trace.last_beat)
        self.whole = position.line == WHOLE or position.beat > self.beat
        self.line = trace.lines(self.beat) if self.whole else min(position.line, trace.lines(self.beat))
        self.taken = min(self.beat, trace.taken)
        self.added = trace.added_by(self.taken)
        if self.line < trace.lines(self.beat):
            self.added = trace.added_by(self.taken - 1) + len(self.joined)

    @property
    def stage(self) -> Stage:
        trace = self.trace
        if self.beat > trace.taken:
            if self.beat == trace.last_beat:
                return "result"
            return "goal" if self.beat == trace.taken + 1 else "back"
        if self.beat == 0:
            return "start"
        if self.line == 0:
            return "take"
        if not trace.expands(self.beat):
            return "skip"
        return "expanded" if self.whole else "try"

    @property
    def queue_length(self) -> int:
        return self.added - self.taken

    @cached_property
    def current(self) -> Entry | None:
        if not 1 <= self.beat <= self.trace.taken:
            return None
        return self.entries(self.trace.record.entry.values[self.beat - 1 : self.beat])[0]

    @cached_property
    def attempts(self) -> list[Try]:
        """The neighbours tried so far in this beat. One that did not join left no record, and needs none."""
        trace = self.trace
        if not (self.current and trace.expands(self.beat)):
            return []
        new_entries = slice(trace.added_by(self.beat - 1), trace.added_by(self.beat))
        joined = trace.grid.cells(trace.record.cell.values[new_entries])
        row, col = self.current.cell
        attempts = []
        for direction, (down, right) in list(trace.steps.items())[: self.line]:
            near = (row + down, col + right)
            verdict: Verdict = "added" if near in joined else "seen"
            if not trace.maze.is_open(near):
                verdict = "wall" if trace.maze.contains(near) else "edge"
            attempts.append(Try(direction, near, verdict))
        return attempts

    @property
    def joined(self) -> list[Cell]:
        return [attempt.cell for attempt in self.attempts if attempt.verdict == "added"]

    @property
    def traced(self) -> Ints:
        """The part of the path that has been traced, from the goal back."""
        count = self.beat - self.taken
        return self.trace.path[::-1][:count] if count else np.empty(0, np.int32)

    @cached_property
    def waiting(self) -> Ints:
        """The entries in the container, in the order in which they would leave it."""
        search, record = self.trace.search, self.trace.record
        if search.container == "queue":
            return np.arange(self.taken, self.added, dtype=np.int32)
        waiting = np.flatnonzero(record.left_at.values[: self.added] >= self.taken).astype(np.int32)
        if search.container == "stack":
            return waiting[::-1]
        if not search.ranks_by:
            return waiting
        g, h = record.dist.values[waiting], self.trace.grid.estimates(record.cell.values[waiting])
        keys = {"g": g, "h": h, "f": g + h}
        ranked: Ints = waiting[np.lexsort([keys[key] for key in reversed(search.ranks_by)])]
        return ranked

    def entries(self, numbers: Ints) -> list[Entry]:
        grid, record = self.trace.grid, self.trace.record
        cells, dists = grid.cells(record.cell.values[numbers]), record.dist.values[numbers].tolist()
        parents = [None if at == NOBODY else grid.cell(at) for at in record.parents_of(numbers).tolist()]
        return list(map(Entry, numbers.tolist(), cells, dists, parents))

    def entries_on_board(self, cells: Ints) -> Ints:
        """For visited cells, the entry that speaks for each: the one taken, else the next to leave."""
        record = self.trace.record
        entries: Ints = record.first_entry[cells]
        if self.trace.search.container != "queue":
            done = record.first_take[cells] < self.taken
            entries[done] = record.entry.values[record.first_take[cells[done]]]
            waiting = self.waiting
            waiting = waiting[np.isin(record.cell.values[waiting], cells[~done], kind="table")]
            distinct, first = np.unique(record.cell.values[waiting], return_index=True)
            entries[~done] = waiting[first][distinct.searchsorted(cells[~done])]
        return entries

    def entry_at(self, cell: Cell) -> Entry | None:
        number = self.trace.grid.number(cell)
        if self.trace.record.first_entry[number] >= self.added:
            return None
        return self.entries(self.entries_on_board(np.array([number], np.int32)))[0]

    def is_done(self, cell: Cell) -> bool:
        return bool(self.trace.record.first_take[self.trace.grid.number(cell)] < self.taken)

    def counts(self) -> dict[str, int]:
        """How many open cells are in each of the four states."""
        record = self.trace.record
        visited = self.added - record.repeated_entries.count_below(self.added)
        taken = self.taken - record.repeated_takes.count_below(self.taken)
        current = int(self.current is not None)
        unseen = self.trace.open_cells - visited
        return {"done": taken - current, "current": current, "queued": visited - taken, "unseen": unseen}

    def on_board(self, per_cell: NDArray[np.integer]) -> NDArray[np.integer]:
        """One of the record's arrays, seen as rows × columns."""
        return per_cell.reshape(-1, self.trace.grid.width)[1:-1, 1:-1]

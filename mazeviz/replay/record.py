"""What a search did, as compact arrays. Only changes are kept, never snapshots.

An *entry* is one addition to the queue, and a *take* is one removal; both are numbered from 0.
"""

from array import array

import numpy as np
from numpy.typing import NDArray

from mazeviz.maze.model import Mask
from mazeviz.spaces.grid import NOBODY, SKIP, TAKE, Grid, Ints

NEVER = 2**31 - 1
TINTS = 64  # distances are sorted into this many bands, which repeat
_FIRST_ROOM = 16384


class Column:
    """An array that grows at its end. It starts small, because most searches are cut off by an edit."""

    def __init__(self, likely_length: int = 0, dtype: type = np.int32) -> None:
        self._likely_length = likely_length
        self._room: Ints = np.empty(min(likely_length, _FIRST_ROOM), dtype)
        self.values = self._room[:0]

    def extend(self, more: NDArray[np.integer]) -> None:
        old, new = len(self.values), len(self.values) + len(more)
        if new > len(self._room):
            room = self._likely_length if new <= self._likely_length else 2 * new
            self._room = np.empty(room, self._room.dtype)
            self._room[:old] = self.values
        self._room[old:new] = more
        self.values = self._room[:new]

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, at: int) -> int:
        return int(self.values[at])

    def count_below(self, value: int) -> int:
        """For a column that only rises."""
        return int(self.values.searchsorted(np.int32(value)))


class Record:
    def __init__(self, grid: Grid, first_in_first_out: bool) -> None:
        self._grid = grid
        self._first_in_first_out = first_in_first_out
        # For each entry:
        self.cell = Column(grid.size)
        self.dist = Column(grid.size)
        self.parent = Column(grid.size)  # the entry that was being expanded; the start is its own
        self.left_at = Column()  # the take that removed it. A plain queue needs none
        # For each take:
        self.entry = Column(grid.size)
        self.added_before = Column(grid.size)  # how many entries there had been
        self.skipped = Column(grid.size, np.bool_)  # it was out of date, and was not expanded
        # The takes at which the distance changes; the entries and takes that are not their cell's first:
        self.layer_starts, self.repeated_entries, self.repeated_takes = Column(), Column(), Column()
        # For each cell:
        self.first_entry: Ints = np.full(grid.size, NEVER, np.int32)
        self.first_take: Ints = np.full(grid.size, NEVER, np.int32)
        self.tint = np.zeros(grid.size, np.uint8)  # from 1, once the cell is taken
        # Each cell's waiting entries, as a chain from the newest down. A plain queue needs none.
        self._newest = array("i", [NOBODY]) * (0 if first_in_first_out else grid.size)
        self._older = array("i")

    @property
    def nbytes(self) -> int:
        parts = [part.values if isinstance(part, Column) else part for part in vars(self).values()]
        return sum(part.nbytes for part in parts if isinstance(part, np.ndarray))

    def add(self, events: Ints) -> None:
        """File a run of (kind, cell, distance) events."""
        skips, is_skip = np.empty(0, np.intp), events[:, 0] == SKIP
        if is_skip.any():
            skips = len(self.entry) - 1 + np.cumsum(events[:, 0] == TAKE)[is_skip]
            events = events[~is_skip]
        is_take = events[:, 0] == TAKE
        entries, takes = np.flatnonzero(~is_take), np.flatnonzero(is_take)
        # An event's place, less the events of its own sort before it, counts those of the other sort.
        takes_before = len(self.entry) + entries - np.arange(len(entries))
        added_before = len(self.cell) + takes - np.arange(len(takes))
        self._add_entries(*events.take(entries, axis=0).T[1:])
        self._add_takes(events, *events.take(takes, axis=0).T[1:])
        self.added_before.extend(added_before)
        self.skipped.values[skips] = True
        self.parent.extend(self.entry.values.take(takes_before - 1) if len(self.entry) else takes_before)

    def _add_entries(self, cells: Ints, dists: Ints) -> None:
        numbers = np.arange(len(self.cell), len(self.cell) + len(cells), dtype=np.int32)
        self.cell.extend(cells)
        self.dist.extend(dists)
        _keep_first(self.first_entry, cells, numbers, self.repeated_entries)
        if not self._first_in_first_out:
            self.left_at.extend(np.full(len(cells), NEVER, np.int32))

    def _add_takes(self, events: Ints, cells: Ints, dists: Ints) -> None:
        numbers = entries = np.arange(len(self.entry), len(self.entry) + len(cells), dtype=np.int32)
        if not self._first_in_first_out:
            entries = self._newest_of_each_cell(events)
            self.left_at.values[entries] = numbers
        last_dist = self.dist[self.entry[-1]] if len(self.entry) else -1
        self.layer_starts.extend(numbers[np.diff(dists, prepend=np.int32(last_dist)) != 0])
        self.entry.extend(entries)
        self.skipped.extend(np.zeros_like(numbers))
        first = _keep_first(self.first_take, cells, numbers, self.repeated_takes)
        span = max(self._grid.width, self._grid.size // self._grid.width)
        self.tint.put(cells[first], 1 + (dists[first] * (TINTS // 2) // span & TINTS - 1))

    def parents_of(self, entries: Ints) -> Ints:
        """The cell that was being expanded when each entry joined."""
        return np.where(entries == 0, NOBODY, self.cell.values[self.parent.values[entries]])

    def path_to(self, entry: int) -> Ints:
        """The cells from the start to this entry, by way of each one's parent."""
        parent, entries = self.parent.values.data, array("I", [entry])
        while entry:
            entry = parent[entry]
            entries.append(entry)
        return self.cell.values.take(np.array(entries)[::-1])

    def _newest_of_each_cell(self, events: Ints) -> Ints:
        """The entries that a stack or a heap gave up: of two for one cell, the newer leaves first."""
        newest, older, taken = self._newest, self._older, []
        for kind, cell in zip(events[:, 0].tolist(), events[:, 1].tolist(), strict=True):
            if kind == TAKE:
                taken.append(newest[cell])
                newest[cell] = older[newest[cell]]
            else:
                older.append(newest[cell])
                newest[cell] = len(older) - 1
        return np.array(taken, np.int32)


def _keep_first(firsts: Ints, cells: Ints, times: Ints, repeats: Column) -> Mask:
    """Note each cell's first time, and list the other times as repeats. Returns which are firsts."""
    np.minimum.at(firsts, cells, times)
    is_first: Mask = firsts.take(cells) == times
    repeats.extend(times[~is_first])
    return is_first

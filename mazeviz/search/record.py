"""What a search did, as compact arrays. Only changes are kept, never snapshots.

An *entry* is one addition to the queue, and a *take* is one removal; both are numbered from 0.
"""

from array import array

import numpy as np

from mazeviz.search.grid import NOBODY, SKIP, TAKE, Grid, Ints

NEVER = 2**31 - 1
TINTS = 64  # distances are sorted into this many bands, which repeat


class Column:
    """An array that grows at its end. Room that is not yet used costs no memory."""

    def __init__(self, room: int, dtype: type = np.int32) -> None:
        self._room: Ints = np.empty(room, dtype)
        self.values = self._room[:0]

    def extend(self, more: Ints) -> None:
        old, new = len(self.values), len(self.values) + len(more)
        if new > len(self._room):
            self._room = np.empty(2 * new, self._room.dtype)
            self._room[:old] = self.values
        self._room[old:new] = more
        self.values = self._room[:new]

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, at: int) -> int:
        return int(self.values[at])


class Record:
    def __init__(self, grid: Grid, first_in_first_out: bool) -> None:
        self._grid = grid
        self._first_in_first_out = first_in_first_out
        # For each entry:
        self.cell = Column(grid.size)
        self.dist = Column(grid.size)
        self.left_at = Column(grid.size)  # the take that removed it
        # For each take:
        self.entry = Column(grid.size)
        self.added_before = Column(grid.size)  # how many entries there had been
        self.skipped = Column(grid.size, np.bool_)  # it was out of date, and was not expanded
        self.layer_starts = Column(grid.size)  # the takes at which the distance changes
        # For each cell:
        self.first_entry: Ints = np.full(grid.size, NEVER, np.int32)
        self.first_take: Ints = np.full(grid.size, NEVER, np.int32)
        self.parent: Ints = np.empty(grid.size, np.int32)  # set when the cell is first taken
        self.tint = np.zeros(grid.size, np.uint8)
        # Each cell's waiting entries, as a chain from the newest down. A plain queue needs none.
        self._newest = array("i") if first_in_first_out else grid.table(NOBODY)
        self._older = array("i")

    @property
    def nbytes(self) -> int:
        parts = [part.values if isinstance(part, Column) else part for part in vars(self).values()]
        return sum(part.nbytes for part in parts if isinstance(part, np.ndarray))

    def add(self, events: Ints) -> None:
        """File a run of (kind, cell, distance) events."""
        kinds, cells, dists = events.T
        is_take, is_skip = kinds == TAKE, kinds == SKIP
        is_entry = ~(is_take | is_skip)
        old_entries, old_takes = len(self.cell), len(self.entry)
        entries, takes = np.flatnonzero(is_entry), np.flatnonzero(is_take)
        new_entries = np.arange(old_entries, old_entries + len(entries), dtype=np.int32)
        new_takes = np.arange(old_takes, old_takes + len(takes), dtype=np.int32)
        taken = new_takes if self._first_in_first_out else self._newest_of_each_cell(events)

        self.cell.extend(cells[entries])
        self.dist.extend(dists[entries])
        self.left_at.extend(np.full(len(entries), NEVER, np.int32))
        self.left_at.values[taken] = new_takes
        self.entry.extend(taken)
        self.added_before.extend(old_entries + np.cumsum(is_entry, dtype=np.int32)[takes])
        self.skipped.extend(np.zeros_like(new_takes))
        if is_skip.any():
            self.skipped.values[old_takes - 1 + np.cumsum(is_take)[is_skip]] = True
        last_dist = self.dist[self.entry[old_takes - 1]] if old_takes else -1
        self.layer_starts.extend(new_takes[np.diff(dists[takes], prepend=last_dist) != 0])

        np.minimum.at(self.first_entry, cells[entries], new_entries)
        np.minimum.at(self.first_take, cells[takes], new_takes)
        first = taken[self.first_take[cells[takes]] == new_takes]
        done = self.cell.values[first]
        self.parent[done] = self.parents_of(first)
        span = max(self._grid.width, self._grid.size // self._grid.width)
        self.tint[done] = self.dist.values[first] * (TINTS // 2) // span % TINTS

    def parents_of(self, entries: Ints) -> Ints:
        """The cell that was being expanded when each entry joined."""
        if not len(self.entry):
            return np.full(len(entries), NOBODY, np.int32)
        takes = self.added_before.values.searchsorted(entries, "right") - 1
        return np.where(takes < 0, NOBODY, self.cell.values[self.entry.values[takes]])

    def _newest_of_each_cell(self, events: Ints) -> Ints:
        """The entries that a stack or a heap gave up: of two for one cell, the newer leaves first."""
        newest, older, taken = self._newest, self._older, []
        for kind, cell in zip(events[:, 0].tolist(), events[:, 1].tolist(), strict=True):
            if kind == TAKE:
                taken.append(newest[cell])
                newest[cell] = older[newest[cell]]
            elif kind != SKIP:
                older.append(newest[cell])
                newest[cell] = len(older) - 1
        return np.array(taken, np.int32)

"""Undo and redo, within a fixed amount of memory."""

from collections import deque
from typing import NamedTuple

from mazeviz.session.editor.document import Document

HISTORY_BYTES = 32 * 2**20
_OVERHEAD = 512  # Python's own share of one snapshot


class Snapshot(NamedTuple):
    """A drawing as it once was, pickled to save memory, and the file that it belonged to."""

    pickled: bytes
    document: Document

    @property
    def size(self) -> int:
        return len(self.pickled) + _OVERHEAD


class History:
    def __init__(self) -> None:
        self.past: deque[Snapshot] = deque()
        self.future: deque[Snapshot] = deque()
        self.size = 0

    def remember(self, snapshot: Snapshot) -> None:
        self.size += snapshot.size - sum(undone.size for undone in self.future)
        self.future.clear()
        self.past.append(snapshot)
        while self.size > HISTORY_BYTES:
            self.size -= self.past.popleft().size

    def undo(self, present: Snapshot) -> Snapshot:
        return self._move(present, self.past, self.future)

    def redo(self, present: Snapshot) -> Snapshot:
        return self._move(present, self.future, self.past)

    def _move(self, present: Snapshot, source: deque[Snapshot], target: deque[Snapshot]) -> Snapshot:
        target.append(present)
        self.size += present.size - source[-1].size
        return source.pop()

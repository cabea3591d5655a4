"""Which entry each take removed. A search names only the node, and may take from anywhere in its queue."""

from array import array
from collections.abc import Iterator
from typing import Literal

import numpy as np

from mazeviz.search.space import NOBODY, Ints
from mazeviz.trace.log import NEVER, Column, Log, count_leading


class Matcher:
    """A matcher pairs takes with entries.

    While the oldest entry always leaves, take k removes entry k, and nothing needs to be stored. While the
    newest always leaves, a stack is enough. Only other searches need each node's entries.
    """

    def __init__(self, size: int, adds: Log, takes: Log, added_before: Column) -> None:
        self._size = size
        self._adds = adds
        self._takes = takes
        self._added_before = added_before
        self.matched = 0  # takes
        self._matched_in_order = 0
        self._way: Literal["oldest", "newest", "node"] = "oldest"  # of matching
        self._joined = 0  # entries that are in the stack or in a chain, or have left
        self.takes_newest = True
        self._left_at = Column()  # for each entry, the take that removed it
        # A node's waiting entries are a chain: from its newest, each names the next older.
        self._newest = array("i")
        self._older = array("i")
        self._stack = array("i")  # the waiting entries, for as long as the newest always leaves

    @property
    def takes_oldest(self) -> bool:
        return self.matched == self._matched_in_order

    def catch_up(self) -> None:
        """Match the new takes. It stops short at one whose node was not waiting."""
        if self._way == "oldest":
            self._match_with_the_oldest()
        if self._way == "newest":
            self._match_with_the_newest()
        if self._way == "node":
            self._match_by_node()

    def match_in_order(self, takes: int) -> None:
        """Note that the first so many takes each removed the oldest entry."""
        if self.takes_newest:
            queue_lengths = self._added_before.values[self.matched : takes] - np.arange(self.matched, takes)
            self.takes_newest = bool(np.all(queue_lengths == 1))
        self.matched = self._matched_in_order = takes

    def waiting(self, taken: int, added: int) -> Ints:
        """Return the entries that are left after so many takes and adds, oldest first."""
        if self.takes_oldest:
            return np.arange(taken, added, dtype=np.int32)
        return np.flatnonzero(self._left_at.values[:added] >= taken).astype(np.int32)

    def left_at(self, entries: Ints) -> Ints:
        """Return the take that removed each entry, or NEVER."""
        if self.takes_oldest:
            return np.where(entries < self.matched, entries, NEVER)
        return self._left_at.values[entries]

    def _match_with_the_oldest(self) -> None:
        new = slice(self.matched, min(len(self._takes), len(self._adds)))
        queue_lengths = self._added_before.values[new] - np.arange(new.start, new.stop)
        same_node = self._takes.nodes(new) == self._adds.nodes(new)
        # A heap may hold one node twice, and give up the newer entry because it is cheaper.
        not_cheaper = self._takes.distances(new) >= self._adds.distances(new)
        self.match_in_order(self.matched + count_leading((queue_lengths > 0) & same_node & not_cheaper))
        if self.matched < len(self._takes):
            self._way, self._joined = "newest", self.matched
            self._left_at.extend(np.arange(self.matched))

    def _new_takes(self) -> Iterator[tuple[int, range]]:
        """Give the node of each take that is not matched yet, and the entries that joined just before it."""
        self._left_at.extend(np.full(len(self._adds) - len(self._left_at), NEVER))
        new = slice(self.matched, None)
        nodes, added_before = self._takes.nodes(new).tolist(), self._added_before.values[new].tolist()
        for node, added in zip(nodes, added_before, strict=True):
            joining, self._joined = range(self._joined, added), added
            yield node, joining

    def _match_with_the_newest(self) -> None:
        stack, added_nodes = self._stack, self._adds.nodes(slice(None)).data
        for node, joining in self._new_takes():
            stack.extend(joining)
            if not (self.takes_newest and stack and added_nodes[stack[-1]] == node):
                self._change_to_chains()
                return
            self._left_at.values[stack.pop()] = self.matched
            self.matched += 1

    def _change_to_chains(self) -> None:
        self._way = "node"
        self._newest = array("i", [NOBODY]) * self._size
        self._older = array("i", [NOBODY]) * self._joined
        for entry in self._stack:
            node = self._adds[entry].node
            self._older[entry] = self._newest[node]
            self._newest[node] = entry

    def _match_by_node(self) -> None:
        """Match each take by its node. Of two entries for one node, a heap gives up the newer."""
        newest, older, added_nodes = self._newest, self._older, self._adds.nodes(slice(None)).data
        for node, joining in self._new_takes():
            for entry in joining:
                older.append(newest[added_nodes[entry]])
                newest[added_nodes[entry]] = entry
            if (leaving := newest[node]) == NOBODY:
                return
            newest[node] = older[leaving]
            self._left_at.values[leaving] = self.matched
            self.matched += 1
            self.takes_newest = False

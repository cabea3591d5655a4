"""What every search shares: the events in which it reports, its tables, and tracing back."""

from array import array
from collections import defaultdict
from collections.abc import Generator, Sequence

from mazeviz.search.space import NOBODY, Space

# A search yields (kind, node, distance, parent) when a node joins its queue or leaves it, and SKIP after
# taking an entry that is out of date. It returns its path, which is empty if it found none.
ADD, TAKE, SKIP = range(3)
STOP = 3  # from the search of one island, it ends the scan for the others
Event = tuple[int, int, int, int]
Events = Generator[Event, None, Sequence[int]]

UNSEEN = -1
INFINITY = 2**62
NodeTable = list[int] | memoryview | dict[int, int]
_LONGEST_LIST = 20_000


def table(space: Space, value: int) -> NodeTable:
    """Return one number for each node. A list is the quickest, but takes ten times the memory."""
    if space.is_sparse:
        return defaultdict(lambda: value)
    if space.size <= _LONGEST_LIST:
        return [value] * space.size
    return memoryview(array("q" if value == INFINITY else "i", [value]) * space.size)


def trace_back(parent: NodeTable, node: int) -> "array[int]":
    """Return the path to a node, found by walking from each node to its parent."""
    path = array("i")  # like a list, in a tenth of the memory
    while node != NOBODY:
        path.append(node)
        node = parent[node]
        if len(path) > len(parent):
            raise ValueError("the parents form a circle")
    path.reverse()
    return path

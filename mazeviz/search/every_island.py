"""Counting islands: scan the cells, and search from each that no search has reached yet."""

from collections.abc import Callable

from mazeviz.search.common import STOP, Events, table
from mazeviz.search.space import Space


def every_island(search: Callable[[Space, bool], Events], space: Space) -> Events:
    seen = table(space, False)
    islands = 0
    for node in space.scan().data:
        if not seen[node]:
            for event in search(space.starting_at(node, islands), True):
                if event[0] == STOP:
                    return []
                yield event
                seen[event[1]] = True
            islands += 1
    return []

"""What one step tried, and what came of each try. Each is a part of that step.

It tries its neighbours, and then any cells that may be a start.
"""

from collections import Counter
from typing import NamedTuple

from mazeviz.search.space import NOBODY, Neighbour
from mazeviz.trace.caching import cache_per_step
from mazeviz.trace.log import NEVER
from mazeviz.trace.search import Search

AS_A_START = "start"  # in place of a direction
_MOST_STARTS_TRIED = 256  # in one step. Of more, only the last so many are parts.


class Try(NamedTuple):
    """One neighbour that was tried, and what came of it."""

    neighbour: Neighbour
    verdict: str  # "added", "seen", "met", "passed" (over, for no reason that shows), or the obstacle
    added: int  # how many entries have joined once it is tried

    @property
    def is_for_a_start(self) -> bool:
        return self.neighbour.direction == AS_A_START

    @property
    def is_a_join(self) -> bool:
        """Whether this is a neighbour that joins the queue."""
        return self.verdict == "added" and not self.is_for_a_start


@cache_per_step
def tries(search: Search, step: int) -> list[Try]:
    if search.scans:
        tried = _neighbours_tried(search, step)
        return tried if tried and tried[-1].verdict == "met" else tried + _cells_scanned(search, step)
    if step == 0 and search.space.starting == "many":
        return _starts_added(search)
    return _neighbours_tried(search, step)


def _neighbours_tried(search: Search, step: int) -> list[Try]:
    """Return a step's tries.

    The space gives the neighbours and the trace the adds, in the order in which they really came.
    """
    if not expands(search, step):
        return []
    trace, space, current = search.trace, search.space, search.trace.takes[step - 1].node
    added = trace.added_by(step - 1)
    joined = trace.adds.nodes(slice(added, trace.added_by(step) - _begins_an_island(search, step))).tolist()
    neighbours = search.neighbours(current)
    by_node = {neighbour.node: neighbour for neighbour in reversed(neighbours)}
    joining = (by_node.get(node) or Neighbour("", space.position(node), node) for node in joined)

    if search.algorithm.is_followed:
        return [Try(neighbour, "added", count) for count, neighbour in enumerate(joining, added + 1)]

    # The turns of the neighbours that join go to those in the order of joining, which an edit may change.
    result, still_to_join = [], Counter(joined)
    for neighbour in neighbours:
        if still_to_join[neighbour.node]:
            still_to_join[neighbour.node] = 0  # another move to the same node finds it seen
            added += 1
            result.append(Try(next(joining), "added", added))
        else:
            result.append(
                Try(neighbour, neighbour.obstacle or _why_not(search, current, neighbour.node, added), added)
            )
            if result[-1].verdict == "met":
                return result
    # An edited search may add a node twice, or one that is no neighbour.
    result += [Try(neighbour, "added", count) for count, neighbour in enumerate(joining, added + 1)]
    if _stops_partway(search, step):
        while result and result[-1].verdict != "added":
            result.pop()
    return result


def _why_not(search: Search, current: int, near: int, added: int) -> str:
    if not has_joined(search, near, added):
        return search.space.why_it_waits or "passed"
    if meets := search.algorithm.meets:
        adds = search.trace.adds
        return "met" if meets(*(adds[adds.first_of(node)].distance for node in (current, near))) else "seen"
    return "seen" if search.is_from_a_goal(near) == search.is_from_a_goal(current) else "met"


def has_joined(search: Search, node: int, added: int) -> bool:
    """Tell whether a node is among so many adds, as far as the search can tell."""
    if search.algorithm.ignores_state:
        in_every_state = slice(search.space.without_state(node), None, search.grid.area)
        return bool(search.trace.adds.first(in_every_state).min() < added)
    return search.trace.adds.first_of(node) < added


def _starts_added(search: Search) -> list[Try]:
    numbers = range(search.trace.added_by(0))[-_MOST_STARTS_TRIED:]
    return [_as_a_start(search, search.trace.adds[number].node, "added", number + 1) for number in numbers]


def _cells_scanned(search: Search, step: int) -> list[Try]:
    """Return the cells that the scan looks at.

    Once the queue is empty, the scan goes on from the last island's first cell to the next one's.
    """
    trace = search.trace
    if step > trace.taken:
        return []
    finds_one = _begins_an_island(search, step)
    added = trace.added_by(step) - finds_one
    is_the_last = (
        step == trace.taken and trace.finished and not (search.recorder.failure or search.recorder.capped)
    )
    if not (finds_one or is_the_last):
        return []
    islands = trace.origins.count(added)
    first = trace.adds[trace.origins.first_add(islands - 1)].node + 1 if islands else 0
    found = trace.adds[added].node if finds_one else search.space.size
    can_enter = search.space.can_enter
    passed = range(first, found)[-_MOST_STARTS_TRIED:]
    scanned = [_as_a_start(search, node, "seen" if can_enter(node) else "wall", added) for node in passed]
    return [*scanned, _as_a_start(search, found, "added", added + 1)] if finds_one else scanned


def _begins_an_island(search: Search, step: int) -> bool:
    """Whether the step's last add is the first cell of one."""
    added = search.trace.added_by(step)
    return (
        search.scans
        and added > search.trace.added_before(step)
        and search.trace.adds[added - 1].parent == NOBODY
    )


def _as_a_start(search: Search, node: int, verdict: str, added: int) -> Try:
    return Try(Neighbour(AS_A_START, search.space.position(node), node), verdict, added)


def _stops_partway(search: Search, step: int) -> bool:
    """Tell whether the search failed in this step, or returned on seeing a goal.

    Nothing after its last add is then known to have run.
    """
    trace = search.trace
    if step != trace.taken:
        return False
    returned_early = (
        trace.moves is not None and trace.goal_step == NEVER and not search.algorithm.is_two_sided
    )
    return returned_early or search.recorder.failure is not None


def expands(search: Search, step: int) -> bool:
    """Whether this step goes on to try the neighbours of the node that it takes."""
    trace = search.trace
    if not 1 <= step <= trace.taken:
        return False
    if trace.added_by(step) - _begins_an_island(search, step) > trace.added_by(step - 1):
        return True
    stops_at_goal = trace.finished and step == trace.taken == trace.goal_step and not search.floods
    return not (trace.is_skipped(step) or stops_at_goal or _stops_partway(search, step))


def part_count(search: Search, step: int) -> int:
    """Return how many parts follow the take: one for each try, or one to skip."""
    return len(tries(search, step)) or int(search.trace.is_skipped(step))

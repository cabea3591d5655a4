"""The neighbours that one step tried, and what came of each. Each is a part of that step."""

from typing import NamedTuple

from mazeviz.replay.log import NEVER
from mazeviz.replay.search import Search
from mazeviz.spaces.space import Neighbour


class Try(NamedTuple):
    neighbour: Neighbour
    verdict: str  # "added", "seen", "passed" (over, for no reason that shows), or the obstacle
    added: int  # how many entries have joined once it is tried


def tries(search: Search, step: int) -> list[Try]:
    """The space gives the neighbours and the trace the adds, in the order in which they really came."""
    if not expands(search, step):
        return []
    trace, space = search.trace, search.space
    added = trace.added_by(step - 1)
    joined = trace.adds.nodes(slice(added, trace.added_by(step))).tolist()
    neighbours = space.neighbours(trace.takes[step - 1].node)
    by_node = {neighbour.node: neighbour for neighbour in neighbours}
    joining = (by_node.get(node) or Neighbour("", space.position(node), node) for node in joined)

    # The turns of the neighbours that join go to those in the order of joining, which an edit may change.
    result = []
    for neighbour in neighbours:
        if neighbour.node in joined:
            added += 1
            result.append(Try(next(joining), "added", added))
        elif neighbour.obstacle:
            result.append(Try(neighbour, neighbour.obstacle, added))
        else:
            was_seen = trace.adds.first_of(neighbour.node) < added
            result.append(Try(neighbour, "seen" if was_seen else "passed", added))
    # An edited search may add a node twice, or one that is no neighbour.
    result += [Try(neighbour, "added", count) for count, neighbour in enumerate(joining, added + 1)]
    if _stops_partway(search, step):
        while result and result[-1].verdict != "added":
            result.pop()
    return result


def _stops_partway(search: Search, step: int) -> bool:
    """It failed, or returned on seeing a goal. Nothing after its last add is then known to have run."""
    trace = search.trace
    returned_early = trace.moves is not None and trace.goal_step == NEVER
    return step == trace.taken and (returned_early or search.recorder.failure is not None)


def expands(search: Search, step: int) -> bool:
    """Whether this step goes on to try the neighbours of the node that it takes."""
    trace = search.trace
    if not 1 <= step <= trace.taken:
        return False
    if trace.added_by(step) > trace.added_by(step - 1):
        return True
    stops_at_goal = trace.finished and step == trace.taken == trace.goal_step and not search.setup.flood
    return not (trace.is_skipped(step) or stops_at_goal or _stops_partway(search, step))


def part_count(search: Search, step: int) -> int:
    """How many parts follow the take: one for each neighbour, or one to skip."""
    return len(tries(search, step)) or int(search.trace.is_skipped(step))

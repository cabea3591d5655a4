"""By what rule a search's entries leave: as the trace shows, not as the catalogue says."""

import numpy as np

from mazeviz.drawings.maze import Mask
from mazeviz.search.catalogue import Container
from mazeviz.search.space import NOBODY, Ints
from mazeviz.trace.caching import cache_per_step
from mazeviz.trace.search import Search


def container_used(search: Search, taken: int, added: int) -> Container:
    """Return the algorithm's container if the trace keeps to its rule, and else one whose rule it keeps."""
    meant, matcher = search.algorithm.container, search.trace.matcher
    if meant == "unknown" or (meant in ("heap", "deque") and _leave_by_rank(search, taken, added)):
        return meant
    if matcher.takes_oldest and matcher.takes_newest:  # it never held two entries, so either would do
        return "stack" if meant == "stack" else "queue"
    if matcher.takes_oldest:
        return "queue"
    return "stack" if matcher.takes_newest else "unknown"


def in_leaving_order(search: Search, container: Container, taken: int, added: int) -> Ints:
    """Return the entries that wait after so many takes and adds, in the order in which they will leave.

    The rule also places those that never do.
    """
    if container in ("heap", "deque"):
        return _ranked(search, taken, added)
    waiting = search.trace.matcher.waiting(taken, added)
    if container == "unknown":
        return waiting[search.trace.matcher.left_at(waiting).argsort(kind="stable")]
    return waiting[::-1] if container == "stack" else waiting


def _leave_by_rank(search: Search, taken: int, added: int) -> bool:
    left_at = search.trace.matcher.left_at(_ranked(search, taken, added))
    return bool(np.all(left_at[:-1] <= left_at[1:]))


def are_for_the_front(search: Search, entries: Ints) -> Mask:
    """Tell which entries belong at the front of a deque. They are those whose move cost nothing."""
    adds = search.trace.adds
    parents = adds.parents(entries)
    parents_entries = np.minimum(adds.first(parents), len(adds) - 1)  # an edited search may name any parent
    is_free: Mask = (parents != NOBODY) & (adds.distances(entries) == adds.distances(parents_entries))
    return is_free


@cache_per_step
def _ranked(search: Search, taken: int, added: int) -> Ints:
    waiting = search.trace.matcher.waiting(taken, added)
    if search.algorithm.container == "deque":
        at_the_front = are_for_the_front(search, waiting)
        return np.concatenate([waiting[at_the_front][::-1], waiting[~at_the_front]])
    g = search.trace.adds.distances(waiting)
    h = search.space.estimates(search.trace.adds.nodes(waiting))
    keys = {"g": g, "h": h, "f": g + h}
    ranked: Ints = waiting[np.lexsort([keys[key] for key in reversed(search.algorithm.ranks_by)])]
    return ranked

"""By what rule a search's entries leave: as the trace shows, not as the catalogue says."""

import numpy as np

from mazeviz.replay.search import Search
from mazeviz.search.catalogue import Container
from mazeviz.spaces.space import Ints


def container_used(search: Search, waiting: Ints) -> Container:
    """The algorithm's own if it keeps to that rule, else one whose rule it does keep."""
    meant, queue = search.algorithm.container, search.trace.queue
    keeps: dict[Container, bool] = {
        "queue": queue.takes_oldest,
        "stack": queue.takes_newest,
        "heap": meant == "heap" and bool(np.all(np.diff(queue.left_at(_ranked(search, waiting))) >= 0)),
        "unknown": True,
    }
    return next(container for container in (meant, *keeps) if keeps[container])


def in_leaving_order(search: Search, container: Container, waiting: Ints) -> Ints:
    """The rule also places the entries that never leave."""
    match container:
        case "queue":
            return waiting
        case "stack":
            return waiting[::-1]
        case "heap":
            return _ranked(search, waiting)
    return waiting[search.trace.queue.left_at(waiting).argsort(kind="stable")]


def _ranked(search: Search, waiting: Ints) -> Ints:
    g = search.trace.adds.distances(waiting)
    h = search.space.estimates(search.trace.adds.nodes(waiting))
    keys = {"g": g, "h": h, "f": g + h}
    ranked: Ints = waiting[np.lexsort([keys[key] for key in reversed(search.algorithm.ranks_by)])]
    return ranked

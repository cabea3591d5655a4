"""The colour of each done node: by its layer, its island, or the side that reached it."""

from math import ceil

import numpy as np

from mazeviz.scene.parts import FIRST_GOAL_TINT, FIRST_ISLAND_TINT, ISLAND_COLOURS, SHADES, Bytes
from mazeviz.search.space import Ints
from mazeviz.trace.search import Search

_BANDS = 24  # across the maze


def update_tints(search: Search) -> Bytes:
    """Return each node's tint. A million would take a whole frame, so only the new ones are worked out."""
    takes = search.trace.takes
    tints: Bytes
    tints, covered = search.cache.get("tints") or (np.zeros(search.space.size, np.uint8), 0)
    firsts = takes.first_events(covered)
    tints[takes.nodes(firsts)] = _tints(search, takes.nodes(firsts), takes.distances(firsts))
    search.cache["tints"] = tints, len(takes)
    return tints


def _tints(search: Search, nodes: Ints, layers: Ints) -> Ints:
    """Return the tints of these nodes. From afar, layers merge into bands."""
    if (colours := search.space.colours_at(layers)) is not None:
        return FIRST_ISLAND_TINT + colours
    if search.scans:
        return FIRST_ISLAND_TINT + search.trace.origins.of(nodes) % ISLAND_COLOURS
    layers = layers.astype(np.int32)
    bands = layers // ceil(search.space.span / _BANDS)
    tints: Ints = layers % SHADES + SHADES * (bands % SHADES)
    if search.algorithm.is_two_sided:
        return np.where(search.are_from_a_goal(nodes), FIRST_GOAL_TINT + layers % SHADES, tints)
    return tints

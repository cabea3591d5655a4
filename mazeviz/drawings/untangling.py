"""Keep a small graph readable: no edge runs through a third node, and no weight hides another.

A place is a complex number here, since that makes distances short to write.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeviz.drawings.graph import CANVAS, Place
from mazeviz.jobs import Job

Spots = NDArray[np.complex128]
NodePairs = NDArray[np.intp]  # a row for each edge, with the numbers of its two nodes

MOST_UNTANGLED = 40  # nodes
MARGIN = 45
_ROUNDS, _TRIALS = 25, 120
_MOST_EDGES_A_NODE = 5  # on average. With more, only a ring can help.
_ALONG = np.array(sorted(np.linspace(0.18, 0.82, 17), key=lambda share: abs(share - 0.5)))  # best first
_DIGIT, _WEIGHT_HEIGHT = 17, 38  # about the room that a weight needs
_MOST_WEIGHTS = 200
_EDGE_BETWEEN = 24  # two nodes, at least


def radius_of_a_node(count: int) -> float:
    """Return about how large each of so many nodes is drawn."""
    return float(min(40, 0.21 * (CANVAS[0] * CANVAS[1] / count) ** 0.5))


def untangled(places: Sequence[Place], edges: Sequence[tuple[int, int]]) -> Job[list[Place]]:
    """Move nodes off the edges that they do not belong to, each as little as will do."""
    spots = _spots(places)
    pairs = np.array(sorted({(min(edge), max(edge)) for edge in edges if edge[0] != edge[1]}), np.intp)
    pairs = pairs.reshape(-1, 2)
    random = np.random.default_rng(0)
    for turn in range(_ROUNDS if len(pairs) <= _MOST_EDGES_A_NODE * len(spots) else 0):
        if not _all_trouble(spots, pairs):
            break
        for node in range(len(spots)):
            if _trouble(spots, pairs, node, spots[[node]])[0]:
                spots[node] = _better_spot(spots, pairs, node, random, reach=40 + 12 * turn)
                yield 1
    best = min(spots, _ring(spots), key=lambda each: _all_trouble(each, pairs))
    return [(round(spot.imag), round(spot.real)) for spot in best.tolist()]


def _spots(places: Sequence[Place]) -> Spots:
    return np.array([complex(across, down) for down, across in places])


def _better_spot(
    spots: Spots, pairs: NodePairs, node: int, random: "np.random.Generator", reach: int
) -> complex:
    steps = np.linspace(0, reach, _TRIALS) * np.exp(2j * np.pi * random.random(_TRIALS))
    trials = (spots[node] + steps).round()
    trials = trials.real.clip(MARGIN, CANVAS[1] - MARGIN) + 1j * trials.imag.clip(MARGIN, CANVAS[0] - MARGIN)
    return complex(trials[_trouble(spots, pairs, node, trials).argmin()])  # of equals, the nearest


def _all_trouble(spots: Spots, pairs: NodePairs) -> float:
    return sum(float(_trouble(spots, pairs, node, spots[[node]])[0]) for node in range(len(spots)))


def _trouble(spots: Spots, pairs: NodePairs, node: int, trials: Spots) -> NDArray[np.float64]:
    """Measure how much would overlap, with one node at each of these spots."""
    room, here = radius_of_a_node(len(spots)) + 5, trials[:, None]
    is_its_own = (pairs == node).any(axis=1)
    others = np.delete(np.arange(len(spots)), node)
    apart = abs(here - spots[others])
    overlaps = [
        room - _from_an_edge(here, *spots[pairs[~is_its_own]].T),
        2 * room - apart,
        (2 * room + _EDGE_BETWEEN - apart) / 20,  # this matters far less
    ]
    for near in pairs[is_its_own].sum(axis=1) - node:
        overlaps.append(room - _from_an_edge(spots[others[others != near]], here, spots[near]))
    return np.asarray(np.hstack(overlaps).clip(0).sum(axis=1))


def _from_an_edge(spot: Spots, start: Spots, end: Spots) -> NDArray[np.float64]:
    """Return the distance from a spot to the nearest point of an edge."""
    along = ((spot - start) / (end - start + 1e-9)).real.clip(0, 1)
    return np.asarray(abs(start + along * (end - start) - spot))


def _ring(spots: Spots) -> Spots:
    """Put the nodes in a ring, in the order in which they stand around their middle."""
    turns = 2 * np.pi * np.angle(spots - spots.mean()).argsort().argsort() / len(spots) - np.pi
    down, across = np.array(CANVAS) / 2
    return np.asarray(
        across + (across - MARGIN) * np.cos(turns) + 1j * (down + (down - MARGIN) * np.sin(turns))
    )


def weight_places(places: Sequence[Place], edges: Sequence[tuple[int, int]], digits: int) -> list[float]:
    """Choose how far along each edge its weight is written. Short edges choose first, having least choice."""
    if len(edges) > _MOST_WEIGHTS:
        return [0.62] * len(edges)  # not the middle, where two opposite edges would both have theirs
    spots = _spots(places)
    starts, ends = spots[np.array(edges)].T
    trials = starts[:, None] + _ALONG * (ends - starts)[:, None]
    on_nodes = (radius_of_a_node(len(spots)) + 16 - abs(trials[..., None] - spots)).clip(0).sum(axis=2)
    on_edges = (_from_an_edge(trials[..., None], starts, ends) < 14).sum(axis=2)
    chosen = np.zeros(len(edges), np.intp)
    for edge in np.tile(abs(ends - starts).argsort(), 3):
        apart = trials[edge, :, None] - np.delete(trials[np.arange(len(edges)), chosen], edge)
        overlap = np.minimum(_DIGIT * (digits + 1) - abs(apart.real), _WEIGHT_HEIGHT - abs(apart.imag))
        chosen[edge] = (2 * overlap.clip(0).sum(axis=1) + on_nodes[edge] + on_edges[edge] / 2).argmin()
    shares: list[float] = _ALONG[chosen].tolist()
    return shares

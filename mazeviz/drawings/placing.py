"""Find places for the nodes of a graph that was not drawn by hand."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.graph import CANVAS, Graph
from mazeviz.drawings.maze import MazeError
from mazeviz.drawings.untangling import MARGIN, MOST_UNTANGLED, untangled
from mazeviz.jobs import Job

MOST_DRAWN_NODES, MOST_DRAWN_EDGES = 200, 2000
_ROUNDS = 150
_ROOM = 80

Floats = NDArray[np.float64]


def is_placed(drawing: Drawing) -> bool:
    """Tell whether a drawing can be shown. A graph cannot until each node has a place of its own."""
    return not isinstance(drawing, Graph) or len(set(drawing.places.values())) == len(drawing.neighbours)


def placed(graph: Drawing, untangles: bool = True) -> Job[Drawing]:
    """Give each node of a graph a place.

    Two nodes end up about as far apart as there are edges between them.
    """
    if not isinstance(graph, Graph):
        return graph
    nodes, edges = len(graph.neighbours), graph.edge_count
    if nodes > MOST_DRAWN_NODES or edges > MOST_DRAWN_EDGES:
        limits = {"most_nodes": MOST_DRAWN_NODES, "most_edges": MOST_DRAWN_EDGES}
        raise MazeError("graph.too_large_to_draw", nodes=nodes, edges=edges, **limits)
    if is_placed(graph):
        return graph
    untangles = untangles and nodes <= MOST_UNTANGLED
    wanted = yield from _distances(graph, 0.6 if untangles else 1)
    points = _first_guess(wanted)
    for done in range(_ROUNDS):
        points = _improved(points, wanted)
        yield done / _ROUNDS
    points = _on_the_canvas(points, graph.neighbours.numbers[graph.start])
    room = min(3 * _ROOM if untangles else _ROOM, 0.8 * (CANVAS[0] * CANVAS[1] / nodes) ** 0.5)
    for _ in range(_ROUNDS):
        points = _pushed_apart(points, room)
        yield 1
    places = [(round(down), round(across)) for down, across in points.tolist()]
    if untangles:
        sources, targets, _ = graph.ways
        places = yield from untangled(places, list(zip(sources.tolist(), targets.tolist(), strict=True)))
    return replace(graph, places=dict(zip(graph.neighbours, places, strict=True)))


def _distances(graph: Graph, apart: float) -> Job[Floats]:
    """Find the distance between every two nodes, by Floyd and Warshall's method.

    Separate parts go side by side, `apart` times the longest distance from each other.
    """
    number = graph.neighbours.numbers
    table = np.where(np.eye(len(number)), 0, np.inf)
    for name, near, _ in graph.edges:
        table[number[name], number[near]] = table[number[near], number[name]] = name != near
    for via in range(len(table)):
        np.minimum(table, table[:, via, None] + table[via], out=table)
        yield 0
    return np.where(np.isfinite(table), table, 1 + apart * table[np.isfinite(table)].max())


def _first_guess(wanted: Floats) -> Floats:
    """Place the nodes by classical scaling, shaken a little so that twins come apart."""
    centring = np.eye(len(wanted)) - 1 / len(wanted)
    values, vectors = np.linalg.eigh(-centring @ wanted**2 @ centring / 2)
    shake = np.random.default_rng(0).normal(0, 0.2, (len(wanted), 2))
    return np.asarray(vectors[:, -2:] * np.sqrt(np.abs(values[-2:])) + shake)


def _between(points: Floats) -> tuple[Floats, Floats]:
    """Return the offset between every two points, and its length, which is never quite 0."""
    offsets = points[:, None] - points
    return offsets, np.hypot(offsets[..., 0], offsets[..., 1]) + 1e-9


def _improved(points: Floats, wanted: Floats) -> Floats:
    """Move each node halfway to where the others would have it. Near ones count for more."""
    offsets, lengths = _between(points)
    wishes = points + offsets * (wanted / lengths)[..., None]
    votes = 1 / np.maximum(wanted, 1) ** 2
    return np.asarray((points + np.einsum("ij,ijk->ik", votes, wishes) / votes.sum(axis=1)[:, None]) / 2)


def _on_the_canvas(points: Floats, start: int) -> Floats:
    """Stretch the points to fill the canvas, with the start on the left."""
    points = points - points.mean(axis=0)
    points[:, 1] *= -1 if points[start, 1] > 0 else 1
    spans = np.ptp(points, axis=0)
    middle = points.min(axis=0) + spans / 2
    shares = (points - middle) / np.maximum(spans, max(1, spans.max() / 3))
    return np.asarray(np.array(CANVAS) / 2 + shares * (np.array(CANVAS) - 2 * MARGIN))


def _pushed_apart(points: Floats, room: float) -> Floats:
    """Push the points apart until each has room, as far as the canvas allows."""
    offsets, lengths = _between(points)
    pushes = offsets * (np.maximum(0, room - lengths) / lengths)[..., None]
    return np.asarray(np.clip(points + pushes.sum(axis=1) / 4, MARGIN, np.array(CANVAS) - MARGIN))

"""Small random mazes and graphs, for working by hand. Each may be made like one that the teacher gave."""

from itertools import product
from math import ceil, sqrt
from random import Random

import numpy as np

from mazeviz.drawings.edge_list import EdgeList
from mazeviz.drawings.generate import scatter
from mazeviz.drawings.graph import CANVAS, Graph
from mazeviz.drawings.maze import Maze

_USUAL_NAMES, _USUAL_EDGES = "ABCDEFHI", 11  # with no G or S, which mark the ends


def small_maze(
    random: Random, like: Maze | None, shape: tuple[int, int], wall_share: float, letters: str = ""
) -> Maze:
    """Make a maze with these further letters. One that is `like` another has that one's size and letters."""
    mud_share = 0.0
    if like:
        shape, letters = like.walls.shape, "".join(like.marks.values())
        wall_share, mud_share = float(np.mean(like.walls)), float(np.mean(like.mud))
    walls = scatter(*shape, max(0.1, wall_share), random)
    start, goal = ((random.randrange(shape[0]), random.randrange(shape[1])) for _ in range(2))
    if like and random.random() < 0.5:
        start, goal = like.start, like.goal
    walls[start] = walls[goal] = False
    mud = scatter(*shape, mud_share, random)
    free = [
        cell
        for cell in product(range(shape[0]), range(shape[1]))
        if not walls[cell] and cell not in (start, goal)
    ]
    marks = dict(zip(random.sample(free, min(len(free), len(letters))), letters, strict=False))
    return Maze(walls, start, goal, mud, marks=marks)


def small_graph(
    random: Random, like: Graph | None, has_weights: bool, has_a_goal: bool, is_acyclic: bool
) -> Graph:
    """Make a graph whose nodes lie on a lattice, so that no two edges cross."""
    names = list(like.neighbours if like else _USUAL_NAMES)
    weights = (
        [weight for *_, weight in like.edges]
        if like
        else [random.randint(1, 9) if has_weights else 1 for _ in range(_USUAL_EDGES)]
    )
    rows = max(2, round(sqrt(len(names))))
    cols = max(2, ceil(len(names) / rows))
    spots = dict(zip(random.sample(list(product(range(rows), range(cols))), len(names)), names, strict=True))
    pairs = []
    for row, col in product(range(rows), range(cols)):
        diagonal = random.choice([((row, col), (row + 1, col + 1)), ((row + 1, col), (row, col + 1))])
        pairs += [((row, col), (row, col + 1)), ((row, col), (row + 1, col)), diagonal]
    pairs = [pair for pair in pairs if set(pair) <= spots.keys()]
    rank = {spot: random.random() for spot in spots}
    chosen = random.sample(pairs, min(len(pairs), len(weights)))
    ways = [sorted(pair, key=rank.__getitem__) if is_acyclic else random.sample(pair, 2) for pair in chosen]
    edges = [(spots[tail], spots[head], weight) for (tail, head), weight in zip(ways, weights, strict=False)]
    places = {
        name: (CANVAS[0] * (2 * row + 1) // (2 * rows), CANVAS[1] * (2 * col + 1) // (2 * cols))
        for (row, col), name in spots.items()
    }
    start, goal = random.choice(names), random.choice(names)
    goal = goal if (like.goal is not None if like else has_a_goal) else None
    return Graph(
        EdgeList.of(names, edges), start, goal, like.directed if like else is_acyclic, places, order="sorted"
    )

"""Inputs of any size, for every problem. SEED in the environment gives ones that nobody has tuned to."""

import json
import os
from functools import cache
from io import BytesIO
from math import isqrt

import networkx as nx
import numpy as np
import openpyxl
from PIL import Image

from mazeviz import Graph, Maze
from mazeviz.drawings.generate import generate
from mazeviz.formats.write import Stored, write
from mazeviz.jobs import finish

SEED = int(os.environ.get("SEED", 1))
SMALL, LARGE, LARGEST = 600, 1000**2, 2048**2  # cells
SEARCHES = ("dfs", "dijkstra", "astar", "greedy", "bidirectional")


def shape(cells):
    rows = max(isqrt(cells * 2 // 3), cells // 2048)
    return rows, cells // rows


@cache
def maze_of(cells, kind="random"):
    return finish(generate(kind, *shape(cells), SEED))


def edges_of(nodes, count):
    """A tree, and more edges. Each leads from a lesser node to a greater, and joins an odd to an even one."""
    random = np.random.default_rng(SEED)
    greater = np.concatenate([np.arange(1, nodes), random.integers(1, nodes, count - nodes + 1)])
    lesser = greater - 1 - 2 * random.integers(0, (greater + 1) // 2)
    return list(zip(lesser.tolist(), greater.tolist(), strict=True))


def _marks(maze, letters):
    floor = np.argwhere(~maze.walls)[1:-1]
    cells = floor[np.random.default_rng(SEED).choice(len(floor), len(letters), replace=False)]
    return dict(zip(map(tuple, cells.tolist()), letters, strict=True))


def saved_files(cells, most_nodes):
    """Each search and each problem as a saved file. Each has about `cells` states, or as near as it can."""
    maze, nodes = maze_of(cells), min(cells // 20, most_nodes)
    muddy = Maze(maze.walls, mud=~maze.walls & np.roll(maze.walls, 3))

    def saved(drawing, **settings):
        return write(drawing, stored=Stored(settings=tuple(settings.items())))

    def marked(problem, letters, maze=maze):
        return saved(Maze(maze.walls, marks=_marks(maze, letters)), problem=problem)

    def graph(problem, directed):
        edges = (nx.DiGraph if directed else nx.Graph)(edges_of(nodes, 2 * nodes))
        return saved(Graph(edges, directed=directed), problem=problem)

    def puzzle(problem, **values):
        return f"mazeviz puzzle 1\nproblem {problem}\n" + json.dumps({k: str(v) for k, v in values.items()})

    def by_size(small, middling, large):
        return small if cells < 2000 else middling if cells < LARGE else large

    letters = np.random.default_rng(SEED).choice(list("abcdefgh"), (max(cells // 100, 40), by_size(2, 4, 5)))
    words = sorted(set(map("".join, letters)))
    return {
        "bfs": saved(maze),
        **{name: saved(muddy if name in ("dijkstra", "astar") else maze, search=name) for name in SEARCHES},
        "goals": marked("goals", "GGG"),
        "spread": marked("spread", "SSS"),
        "islands": saved(Maze(~maze.walls), problem="islands"),
        "zero-one": saved(maze, problem="zero-one"),
        "break": saved(maze_of(cells // 2), problem="break"),
        "keys": marked("keys", "aAbB", maze_of(cells // 4)),
        "graph": graph("graph", False),
        "bipartite": graph("bipartite", False),
        "topological": graph("topological", True),
        "jugs": puzzle("jugs", sizes=by_size("4,9", "23,41,57", "89,131,173"), goal=by_size(6, 58, 174)),
        "line": puzzle("line", start=3, goal=cells // 11),
        "ladder": puzzle("ladder", start=words[0], goal=words[-1], words=" ".join(words)),
        "lock": puzzle("lock", start="0" * by_size(2, 4, 5), goal="5" * by_size(2, 4, 5)),
        "tiles": puzzle("tiles", start=by_size("123746058", "541268730", "647850321"), goal="123456780"),
    }


def foreign_files(cells, most_nodes):
    """Files that other programs have written."""
    maze, nodes = maze_of(cells), min(cells // 20, most_nodes)
    picture, sheet, workbook = BytesIO(), BytesIO(), openpyxl.Workbook(write_only=True)
    Image.fromarray(~maze.walls).save(picture, "png")
    cells_of = workbook.create_sheet()
    for line in maze_of(min(cells, LARGE) // 4).walls.astype(int).tolist():
        cells_of.append(line)
    workbook.save(sheet)
    edges = edges_of(nodes, 2 * nodes)
    return {
        "read text": write(maze, "01").encode(),
        "read lists": str(maze.walls.astype(int).tolist()).encode(),
        "read PNG": picture.getvalue(),
        "read workbook": sheet.getvalue(),
        "read edges": "".join(f"v{u} v{v}\n" for u, v in edges).encode(),
        "read GraphML": "\n".join(nx.generate_graphml(nx.Graph(edges))).encode(),
    }

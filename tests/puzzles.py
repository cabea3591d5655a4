"""Random instances of every problem as a judge would give them, with their answers by networkx."""

from itertools import combinations, combinations_with_replacement, product
from random import Random
from typing import NamedTuple

import networkx as nx

from mazeviz import parse
from mazeviz.drawings.placing import placed
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.trace.search import Search
from tests.oracle import setup_of

STEPS = [(down, right) for down, right in product(range(-2, 3), repeat=2)]
OFFSETS = {
    "4": [step for step in STEPS if abs(step[0]) + abs(step[1]) == 1],
    "8": [step for step in STEPS if max(map(abs, step)) == 1],
    "8-strict": [step for step in STEPS if max(map(abs, step)) == 1],
    "knight": [step for step in STEPS if abs(step[0] * step[1]) == 2],
}
LETTERS = {"path": "", "goals": "SGGG", "spread": "SSS", "islands": "", "break": "SG", "keys": "SGaAbBA"}
PAIRS = [
    (problem, algorithm.name) for problem in [*LETTERS, "graph"] for algorithm in PROBLEMS[problem].algorithms
]


class Puzzle(NamedTuple):
    """In `network`, a node is a name, or (row, column, state)."""

    problem: str
    text: str
    network: nx.DiGraph
    starts: list
    goals: list
    moves: str = "4"
    breaks: int = 1
    directed: bool = False

    def distances(self, weight=None):
        if not self.starts:
            return {}
        return nx.multi_source_dijkstra_path_length(
            self.network, self.starts, weight=weight or (lambda *_: 1)
        )

    def least(self, weight=None):
        distances = self.distances(weight)
        return min((distances[goal] for goal in self.goals if goal in distances), default=None)

    @property
    def island_sizes(self):
        return [len(island) for island in sorted(nx.weakly_connected_components(self.network), key=min)]

    @property
    def answer(self):
        if self.problem == "islands":
            return len(self.island_sizes)
        if self.problem == "spread":
            distances = self.distances()
            return max(distances.values(), default=0) if len(distances) == len(self.network) else None
        return self.least()

    @property
    def options(self):
        if self.problem == "graph":
            return ["--problem", "graph", "--goal", len(self.network), *["--directed"] * self.directed]
        return [
            "--problem",
            self.problem,
            "--moves",
            self.moves,
            *["--breaks", self.breaks] * (self.problem == "break"),
        ]

    def setup(self, name, order="RDLU", flood=False):
        rules = {
            "problem": self.problem,
            "moves": self.moves,
            "breaks": self.breaks,
            "traits": ("directed",) * self.directed,
        }
        return setup_of(name, order, flood, **rules)

    def search(self, name, *rules):
        ends = {"goal": len(self.network), "directed": self.directed} if self.problem == "graph" else {}
        drawing = finish(placed(parse(self.text, problem=self.problem, **ends)))
        return Search(drawing, self.setup(name, *rules)).finish()


def puzzle(problem, seed, moves="4", largest=6, **rules):
    random = Random(f"{problem} {seed}")
    if problem == "graph":
        return random_graph(random, 2 * largest, rules.get("directed", seed % 2 == 1))
    rows, cols, share = (
        random.randint(3, largest),
        random.randint(3, largest),
        random.choice([0.1, 0.3, 0.45]),
    )
    grid = {cell: "#" if random.random() < share else "." for cell in product(range(rows), range(cols))}
    grid |= zip(random.sample(list(grid), len(LETTERS[problem])), LETTERS[problem], strict=True)
    lines = ["".join(grid[row, col] for col in range(cols)) for row in range(rows)]
    if problem == "path":
        grid[0, 0], grid[rows - 1, cols - 1] = "SG"
        lines = [" ".join(str(int(grid[row, col] == "#")) for col in range(cols)) for row in range(rows)]
    breaks = rules.get("breaks", seed % 3)
    network = grid_network(grid, problem, moves, breaks)
    first = "" if problem == "keys" else 0
    starts = [(*cell, first) for cell in grid if grid[cell] == "S"]
    goals = [node for node in network if grid[node[:2]] == "G"]
    return Puzzle(
        problem, f"{rows} {cols}\n" + "\n".join(lines) + "\n", network, starts, goals, moves, breaks
    )


def grid_network(grid, problem, moves, breaks):
    states = {"break": range(breaks + 1), "keys": ["", "a", "b", "ab"]}.get(problem, [0])
    network = nx.DiGraph()
    network.add_nodes_from(
        (*cell, state) for cell in grid for state in states if grid[cell] != "#" or problem == "break"
    )
    for (row, col, state), (down, right) in product(list(network), OFFSETS[moves]):
        symbol, after = grid.get((row + down, col + right)), state
        if symbol is None or (symbol in "AB" and symbol.lower() not in state):
            continue
        closed = {"#", *(door for door in "AB" if problem == "keys" and door.lower() not in state)}
        if (
            moves == "8-strict"
            and down
            and right
            and closed & {grid[row + down, col], grid[row, col + right]}
        ):
            continue
        if symbol in "ab":
            after = "".join(sorted({*state, symbol}))
        elif symbol == "#" and problem == "break":
            after = state + 1
        if (row + down, col + right, after) in network:
            network.add_edge((row, col, state), (row + down, col + right, after), weight=1)
    return network


def random_graph(random, most, directed):
    names = [str(node) for node in range(1, random.randint(4, most) + 1)]
    # A listing would add a two-way edge from a node to itself twice.
    possible = (combinations_with_replacement if directed else combinations)(names, 2)
    pairs = random.sample(list(possible), len(names) + random.randint(-2, 2))
    edges = [(*random.sample(pair, 2), random.randint(1, 9)) for pair in pairs]
    network = nx.DiGraph()
    network.add_nodes_from(names)
    network.add_weighted_edges_from(edges + ([] if directed else [(v, u, weight) for u, v, weight in edges]))
    text = f"{len(names)} {len(edges)}\n" + "".join(f"{u} {v} {weight}\n" for u, v, weight in edges)
    return Puzzle("graph", text, network, ["1"], [names[-1]], directed=directed)


def named(search, node):
    """As a Puzzle's network has it, by way of the label that the user sees."""
    label = search.space.label(int(node))
    if search.setup.problem.name == "graph":
        return label
    row, col, state = [*label.strip("()").split(","), "0"][:3]
    return int(row) - 1, int(col) - 1, int(state) if state.isdigit() else state.strip("–")

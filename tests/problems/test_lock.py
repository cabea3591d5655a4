from itertools import product
from random import Random

import networkx as nx
import pytest

from tests.problems.whole_graph import agrees, join


@pytest.mark.parametrize("seed", range(5))
def test_it_agrees_with_networkx(run, seed):
    random, graph = Random(seed), nx.DiGraph()
    codes = [f"{number:02}" for number in range(100)]
    start, goal, *dead = random.sample(codes, 2 + 12 * seed)
    for code, other in product(sorted(set(codes) - set(dead)), repeat=2):
        turns = [(int(new) - int(old)) % 10 for old, new in zip(code, other, strict=True)]
        names = {(1, 0): "1 up", (9, 0): "1 down", (0, 1): "2 up", (0, 9): "2 down"}
        if tuple(turns) in names:
            join(graph, code, other, names[tuple(turns)])
    agrees(
        run,
        "lock",
        ["--start", start, "--goal", goal, "--set", "dead=" + ",".join(dead)],
        graph,
        start,
        {goal},
    )


@pytest.mark.parametrize("algorithm", ["bfs", "bidirectional"])
@pytest.mark.parametrize("dead", ["00", "12"])
def test_a_dead_start_or_goal_has_no_solution(run, dead, algorithm):
    options = ["--start", "00", "--goal", "12", "--set", f"dead={dead}", "--algorithm", algorithm]
    assert run("solve", "--problem", "lock", *options)[1] == "No solution!\n"

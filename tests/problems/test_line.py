import json
from itertools import pairwise
from random import Random

import networkx as nx

from mazeviz.problems.line.puzzle import line
from tests.problems.whole_graph import join


def test_it_agrees_with_networkx(run):
    graph, random = nx.DiGraph(), Random(1)
    for x in range(3000):
        for move, y in {"-1": x - 1, "+1": x + 1, "×2": x + x}.items():
            if y >= 0:
                join(graph, str(x), str(y), move)
    for start, goal in [
        (0, 0),
        (0, 1),
        (1, 2),
        *((random.randrange(60), random.randrange(60)) for _ in range(4)),
    ]:
        found = json.loads(run("solve", "--problem", "line", "--start", start, "--goal", goal, "--json")[1])
        assert found["answer"] == nx.shortest_path_length(graph, str(start), str(goal))
        for move, edge in zip(found["actions"], pairwise(found["path"]), strict=True):
            assert move in graph.edges[edge]["moves"]


def test_it_stays_within_its_ends(run):
    moves = line(0, 0).moves
    assert [sorted(moves(x).values()) for x in (0, 1, 50_001)] == [[0, 1], [0, 2, 2], [50_000, 50_002]]
    assert run("solve", "--problem", "line", "--start", 50_001, "--goal", 99_999, "--plain")[1] == "3\n"
    assert run("solve", "--problem", "line", "--start", 100_000, "--goal", 99_990, "--plain")[1] == "10\n"
    assert "from 0 to 100000" in run("solve", "--problem", "line", "--goal", 100_001)[2]

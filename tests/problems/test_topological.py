import json
import re

import networkx as nx
import pytest

from tests.problems.whole_graph import random_graph
from tests.user import User


def kahns_order(graph):
    """The list is its own queue. A node is ready once all its predecessors have been taken."""
    order = [node for node in sorted(graph, key=int) if not graph.pred[node]]
    for taken, node in enumerate(order, 1):
        order += [
            near for near in sorted(graph[node], key=int) if set(graph.pred[near]) <= set(order[:taken])
        ]
    return order


@pytest.mark.parametrize("algorithm", ["bfs", "kahn_stack"])
def test_it_agrees_with_networkx(run, algorithm):
    cycles = 0
    for seed in range(33):
        graph, text = random_graph(seed, directed=True)
        options = ["--problem", "topological", "--algorithm", algorithm, "--read-as", "judge", "--json"]
        found = json.loads(run("solve", *options, stdin=text)[1])
        order = found["answer"]
        assert (order is not None, found["notes"]) == (nx.is_directed_acyclic_graph(graph), [])
        if order is None:
            cycles += 1
            assert nx.is_path(graph, [*found["cycle"], found["cycle"][0]])
        else:
            assert sorted(order) == sorted(graph) and all(
                order.index(u) < order.index(v) for u, v in graph.edges
            )
            assert order == kahns_order(graph) or algorithm != "bfs"
    assert 8 < cycles < 25


def test_a_graph_that_says_it_is_undirected_is_refused(run):
    status, _, error = run("solve", "--problem", "topological", stdin="graph { a -- b }")
    assert (status, "both ways" in error) == (2, True)
    assert run("solve", "--problem", "topological", "--plain", stdin="b a\nc b")[1] == "c b a\n"


def test_each_node_shows_how_many_edges_it_waits_for():
    user = User()
    user.choose("problem", "problem_topological")
    counts = []
    while "Every node" not in user.view.sentence.title:
        scene = user.view.scenes[0]
        shown = "".join(dot.distance for dot in scene.diagram.dots)
        assert shown == "".join(row.cells[0] for row in scene.diagram.table.rows)
        if [shown] != counts[-1:]:
            assert not counts or "one edge fewer" in scene.sentence.title
            counts.append(shown)
        user.press("forward")
    assert counts == [
        "0012212",
        "0002212",
        "0001212",
        "0000212",
        "0000112",
        "0000012",
        "0000002",
        "0000001",
        "0000000",
    ]


def test_a_pair_of_prerequisites_may_be_meant_either_way_round(run):
    text = "numCourses = 4, prerequisites = [[1,0],[2,0],[3,1],[3,2]]"
    status, _, error = run("solve", "--problem", "topological", stdin=text)
    names = re.findall(r"--read-as (\S+)", error)
    orders = [
        run("solve", "--problem", "topological", "--plain", "--read-as", name, stdin=text)[1]
        for name in names
    ]
    assert (status, orders) == (2, ["3 1 2 0\n", "0 1 2 3\n"])
    assert names[1].endswith("second-before-first")

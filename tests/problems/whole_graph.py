"""Check a puzzle against networkx, on a graph of its states that the test has built in its own way."""

import json
from contextlib import redirect_stdout
from io import StringIO
from itertools import pairwise
from random import Random

import networkx as nx

from mazeviz.problems.catalogue import PROBLEMS


def agrees(run, name, options, graph, start, goals, stdin=""):
    """The graph's nodes are labels, and an edge's "moves" are the names that it may have."""
    graph.add_node(start)
    distances = nx.single_source_shortest_path_length(graph, start)
    fewest = min((distances[goal] for goal in goals if goal in distances), default=None)
    for algorithm in (each for each in PROBLEMS[name].algorithms if not each.exposed_by):
        asked = ["--problem", name, "--algorithm", algorithm.name, *options]
        status, out, error = run("solve", *asked, "--json", stdin=stdin)
        assert status == 0, error
        found = json.loads(out)
        assert (found["answer"] is None) == (fewest is None), asked
        assert found["answer"] == fewest or not algorithm.promises, asked
        if fewest is not None:
            assert (found["path"][0], found["path"][-1] in goals) == (start, True)
            for move, edge in zip(found["actions"], pairwise(found["path"]), strict=True):
                assert move in graph.edges[edge]["moves"], asked
        elif algorithm.name == "bfs":
            assert found["taken"] == len(distances)
            assert run("solve", *asked, stdin=stdin)[1] == "No solution!\n"
        program = run("code", *asked, stdin=stdin)[1]
        with redirect_stdout(StringIO()) as printed:
            exec(program, {})
        assert int(printed.getvalue()) == (-1 if fewest is None else found["answer"]), asked
    return fewest


def join(graph, state, other, move):
    graph.add_edge(state, other)
    graph.edges[state, other].setdefault("moves", set()).add(move)


def random_graph(seed, directed):
    random = Random(seed)
    graph = nx.gnm_random_graph(random.randint(1, 12), random.randint(0, 12), seed, directed)
    graph.add_edges_from([(0, 0)] * (seed % 11 == 10))
    edges = "".join(f"{u + 1} {v + 1}\n" for u, v in graph.edges)
    return nx.relabel_nodes(
        graph, lambda node: str(node + 1)
    ), f"{len(graph)} {graph.number_of_edges()}\n{edges}"

import json

import networkx as nx
import pytest

from tests.problems.whole_graph import random_graph
from tests.user import User


@pytest.mark.parametrize("algorithm", ["bfs", "dfs"])
def test_it_agrees_with_networkx(run, algorithm):
    answers = []
    for seed in range(33):
        graph, text = random_graph(seed, directed=False)
        options = ["--problem", "bipartite", "--algorithm", algorithm, "--read-as", "judge", "--json"]
        found = json.loads(run("solve", *options, stdin=text)[1])
        answers.append(found["answer"])
        assert (found["answer"], found["notes"]) == (nx.is_bipartite(graph), [])
        if found["answer"]:
            colours = found["colours"]
            assert colours.keys() == set(graph) and all(colours[u] + colours[v] == 1 for u, v in graph.edges)
        else:
            cycle = found["cycle"]
            assert len(set(cycle)) == len(cycle) and len(cycle) % 2 and nx.is_path(graph, [*cycle, cycle[0]])
    assert 8 < sum(answers) < 25


def test_arrows_are_ignored(run):
    assert run("solve", "--problem", "bipartite", "--plain", stdin="A -> B\nB -> C\nA -> C")[1] == "false\n"


def test_it_ends_on_the_two_colours_or_on_the_odd_cycle():
    user = User()
    user.choose("problem", "problem_bipartite")
    user.press("last")
    diagram = user.view.scenes[0].diagram
    assert len({(dot.distance, dot.tint) for dot in diagram.dots}) == 2
    assert all(diagram.dots[link.source].tint != diagram.dots[link.target].tint for link in diagram.links)
    user.session.open_example("odd_ring")
    user.press("last")
    diagram = user.view.scenes[0].diagram
    marked = {
        diagram.dots[link.source].label + diagram.dots[link.target].label
        for link in diagram.links
        if link.kind == "path"
    }
    assert (marked, user.view.sentence.title) == (
        {"BC", "BD", "CE", "DF", "EF"},
        "Not bipartite: a cycle of 5 nodes",
    )
    user.press("back")
    assert user.view.sentence.title == "E and F have the same colour"

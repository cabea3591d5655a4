"""Graphs as people write them, and the formats that hold graphs and marks."""

from itertools import combinations
from math import dist

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeviz import Graph, Maze, MazeError, load, parse
from mazeviz.drawings.graph import CANVAS
from mazeviz.drawings.placing import placed
from mazeviz.formats.examples import example
from mazeviz.formats.write import write
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import EXAMPLES
from tests.oracle import ROOT

BOTH_WAYS = {"A": {"B": 1, "C": 1}, "B": {"A": 1, "D": 1}, "C": {"A": 1}, "D": {"B": 1}}
ONE_WAY = {"A": {"B": 1, "C": 1}, "B": {"D": 1}, "C": {}, "D": {}}
WEIGHTED = {"A": {"B": 5, "C": 2}, "B": {"A": 5, "D": 7}, "C": {"A": 2}, "D": {"B": 7}}


def renamed(adjacency, names):
    new = dict(zip("ABCD", names, strict=True))
    return {new[name]: {new[near]: weight for near, weight in row.items()} for name, row in adjacency.items()}


NUMBERED = renamed(BOTH_WAYS, "1234")
NOTATIONS = [
    (NUMBERED, "4 3\n1 2\n1 3\n2 4"),
    (NUMBERED, "4,3\n1,2\n1,3\n2,4"),
    (NUMBERED, "4 3 1\n1 2\n1 3\n2 4"),
    (NUMBERED, "1 2\n1 3\n2 4"),
    (NUMBERED, "edges = [(1, 2), (1, 3), (2, 4)]"),
    (NUMBERED, "0 1 1 0\n1 0 0 1\n1 0 0 0\n0 1 0 0"),
    (NUMBERED, "4\n0110\n1001\n1000\n0100"),
    (NUMBERED, "int g[4][4] = {{0,1,1,0},\n{1,0,0,1},\n{1,0,0,0},\n{0,1,0,0}};"),
    (NUMBERED, '{"1": [2, 3], "2": [1, 4], "3": [1], "4": [2]}'),
    (renamed(BOTH_WAYS, "0123"), "4 3\n0 1\n0 2\n1 3"),
    (renamed(WEIGHTED, "1234"), "4 3\n1 2 5\n1 3 2\n2 4 7"),
    (renamed(WEIGHTED, "1234"), "1 2 5\n1 3 2\n2 4 7"),
    (renamed(WEIGHTED, "1234"), "0 5 2 inf\n5 0 inf 7\n2 inf 0 inf\ninf 7 inf 0"),
    (renamed(ONE_WAY, "1234"), "0 1 1 0\n0 0 0 1\n0 0 0 0\n0 0 0 0"),
    *(
        (BOTH_WAYS, f"A{joint}B\nA{joint}C\nB{joint}D")
        for joint in (" ", ",", ", ", "\t", ";", " - ", "-", " -- ", " <-> ")
    ),
    *((ONE_WAY, f"A{joint}B\nA{joint}C\nB{joint}D") for joint in (" -> ", "->", " → ")),
    (ONE_WAY, "B <- A\nA -> C\nB -> D"),
    (ONE_WAY, "A: B C\nB: D"),
    (ONE_WAY, "graph = {\n 'A': ['B', 'C'],  # first\n 'B': set(['D']),\n}"),
    (BOTH_WAYS, "from,to\nA,B\nA,C\nB,D"),
    (BOTH_WAYS, "4 3\nA B\nA C\nB D"),
    (BOTH_WAYS, "A: B, C\nB: A, D\nC: A\nD: B"),
    (BOTH_WAYS, "A: ['B', 'C']\nB: [A, D]\nC: A\nD: B"),
    (BOTH_WAYS, "  A B C D\nA 0 1 1 0\nB 1 0 0 1\nC 1 0 0 0\nD 0 1 0 0"),
    (BOTH_WAYS, ",A,B,C,D\nA,0,1,1,0\nB,1,0,0,1\nC,1,0,0,0\nD,0,1,0,0"),
    (BOTH_WAYS, "A B C D\n0 1 1 0\n1 0 0 1\n1 0 0 0\n0 1 0 0"),
    (BOTH_WAYS, "| | A | B | C | D |\n|-|-|-|-|-|\n|A|0|1|1|0|\n|B|1|0|0|1|\n|C|1|0|0|0|\n|D|0|1|0|0|"),
    (renamed(BOTH_WAYS, "0123"), "adj = [[1, 2], [0, 3], [0], [1]]"),
    (
        {"0": {"1": 1, "2": 1}, "1": {"0": 1, "3": 1}, "2": {"0": 1, "3": 1}, "3": {"1": 1, "2": 1}},
        "[[1,2],[0,3],[0,3],[1,2]]",
    ),
    (NUMBERED, "[[], [2, 3], [1, 4], [1], [2]]"),
    (renamed(BOTH_WAYS, "0123"), "[[0, 1], [0, 2], [1, 3]]"),
    (BOTH_WAYS, "A-B, A-C, B-D"),
    (ONE_WAY, "A -> B, C\nB -> D"),
    (renamed(ONE_WAY, "1234"), "1->2: 1\n1 -> 3: 1\n2->4: 1"),
    (WEIGHTED, "A-B: 5\nA-C: 2\nB-D: 7"),
    (WEIGHTED, "A B 5\nA B 6\nA C 2\nB D 7"),
    (WEIGHTED, "A B 5\nA C 2\nB D 7\nB A 9"),
    (WEIGHTED, "A - B: 5\nA - C: 2\nB - D: 7"),
    (WEIGHTED, "A: B(5) C(2)\nB: A(5) D(7)\nC: A(2)\nD: B(7)"),
    (WEIGHTED, "{'A': [('B', 5), ('C', 2)], 'B': {'A': 5, 'D': 7}, 'C': {'A': 2}, 'D': {'B': 7}}"),
    (
        renamed(BOTH_WAYS, ["New York", "Boston", "Rome", "北京"]),
        "New York, Boston\nNew York, Rome\nBoston, 北京",
    ),
]
AS_SAVED = [
    lambda text: text,
    lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n") + "\r\n",
    lambda text: f"My homework graph\n\n{text}\n",
    lambda text: f"Input:\n```\n{text}\n```\n# the end".encode("utf-16"),
]


@pytest.mark.parametrize(
    ("expected", "text"), NOTATIONS, ids=lambda value: value[:24] if isinstance(value, str) else ""
)
def test_each_notation_gives_the_same_graph_however_it_was_saved(expected, text):
    for saved in AS_SAVED:
        graph = parse(saved(text), problem="graph")
        assert (graph.adjacency, graph.start, graph.goal) == (expected, min(expected), None), saved(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("S.#\n..G", "Line 1 is not one edge"),
        ("4 3\n1 2\n1 3", "says 3 edges, but there are 2"),
        ("5 3\n1 2\n1 3\n2 9", "no node '9'"),
        ("A B C\nB C D", "Line 1 is not one edge"),
        ("A B 3\nB C\nC D 5", "Line 2: only some of the edges have a third item"),
        ("0 1 1 0\n1 0 0 1\n1 0 0 0", "must be square"),
        ("0 1 1 0\n1 0 0\n1 0 0 0\n0 1 0 0", "Line 2 has 3 cells"),
        ("0,1,1,0\nNaN,0,0,1\n1,0,0,0\n0,1,0,0", "'NaN' is no entry"),
        (",A,B,C\nA,0,1,1\nB,1,0,0\nC,1,0,0\nTotal,2,1,1", "4 rows of 3 numbers"),
        ("0 1 1\n1 0 0\n1 0 0\n0 1 0", "4 rows of 3 numbers"),
        ("0 -> 1 2\n1 -> 3 4", "(?s)--read-as weighted-edges.*--read-as adjacency"),
        ("0 1 1 0\n0 1 1 0\n1 0 0 1\n1 0 0 0\n0 1 0 0", "5 rows of 4 numbers"),
        ("A: B\nB C\nC: A", "Line 2 is not a node and its neighbours"),
        ("{'A': [print(1)]}", "Line 1 is not"),
        ("2000000 0", "limit"),
        ("mazeviz graph 1\n{", "damaged"),
        ("mazeviz graph 3\n{}", "Update"),
    ],
)
def test_a_malformed_graph_is_refused_with_its_cause(text, cause):
    with pytest.raises(MazeError, match=cause):
        parse(text, problem="graph")


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*"AB012 \n\n:,{}[]()'-", "->", " 1", "inf", "start=", "1e999"]), max_size=16)
)
def test_any_text_gives_a_graph_or_a_maze_error(pieces):
    try:
        graph = parse("".join(pieces), problem="graph")
    except MazeError as error:
        assert str(error)
    else:
        assert parse(write(graph)).adjacency == graph.adjacency


def test_only_the_newest_format_is_written():
    assert write(example("swamp")).startswith("mazeviz maze 3\n")
    assert write(Graph({})).startswith("mazeviz graph 2\n")
    for drawing in [*map(example, EXAMPLES), Maze([[0, 0]], startless=True), Graph({})]:
        assert parse(write(drawing)) == drawing


def test_maze_version_2_and_graph_version_1_open():
    maze, graph = (load(ROOT / "tests/fixtures" / name) for name in ("version2.maze", "version1.graph"))
    assert maze == Maze(
        [[0, 0, 1, 0], [0, 0, 0, 0]],
        (0, 0),
        (1, 3),
        [[0] * 4, [1, 0, 0, 0]],
        marks={(0, 1): "S", (0, 3): "G", (1, 1): "f", (1, 2): "F"},
        startless=True,
    )
    places = {"A": (10, 20), "乙": (300, 400), "C": (600, 900)}
    assert graph == Graph({"A": {"乙": 3}, "乙": {}, "C": {}}, "乙", "A", True, places, order="sorted")


@pytest.mark.parametrize(
    "network",
    [
        nx.path_graph(2),
        nx.star_graph(12),
        nx.grid_2d_graph(6, 10),
        nx.gnm_random_graph(60, 90, 1),
        nx.empty_graph(9),
    ],
)
def test_a_pasted_graph_is_spread_over_the_canvas(network):
    places = finish(placed(Graph(network))).places
    assert all(0 < at < most for place in places.values() for at, most in zip(place, CANVAS, strict=True))
    assert min(dist(*pair) for pair in combinations(places.values(), 2)) >= 45


def test_a_graph_too_large_to_draw_is_refused():
    with pytest.raises(MazeError, match="201 nodes"):
        finish(placed(Graph(nx.path_graph(201))))

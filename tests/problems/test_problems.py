"""Every problem, through `solve` and the Python API, against networkx."""

import json
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest

import mazeviz
from mazeviz.drawings.maze import Maze
from mazeviz.formats.examples import example
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.edits import is_edited
from mazeviz.trace.layer_recorder import LayerRecorder
from tests.oracle import searched
from tests.puzzles import LETTERS, OFFSETS, PAIRS, named, puzzle

MOVES = list(OFFSETS)


@pytest.mark.parametrize("problem", [*LETTERS, "graph"])
def test_solve_gives_the_judges_answer(run, problem):
    answers = set()
    for seed in range(40):
        given = puzzle(problem, seed, MOVES[seed % 4])
        found = json.loads(run("solve", "--json", *given.options, stdin=given.text)[1])
        assert (found["problem"], found["answer"]) == (problem, given.answer), given.text
        if problem == "spread":
            assert found["unreached"] == len(given.network) - len(given.distances())
        if problem == "islands":
            assert found["sizes"] == given.island_sizes
        if given.answer not in answers:
            printed = run("solve", "--plain", *given.options, stdin=given.text)[1]
            assert printed == f"{-1 if given.answer is None else given.answer}\n"
        answers.add(given.answer)
    assert len(answers) > 3


@pytest.mark.parametrize(("problem", "name"), [pair for pair in PAIRS if not ALGORITHMS[pair[1]].exposed_by])
def test_every_search_keeps_its_promise_and_is_never_taken_for_an_edited_one(problem, name):
    for seed in range(8):
        given = puzzle(problem, seed, MOVES[seed % 4])
        search, promise = given.search(name, "DRUL"), ALGORITHMS[name].promises
        path = [named(search, node) for node in search.trace.path]
        assert all(given.network.has_edge(*move) for move in pairwise(path))
        assert bool(path) == (given.least() is not None)
        if path:
            assert path[0] in given.starts and path[-1] in given.goals
        if promise or problem == "islands":
            assert search.answer == (given.least("weight") if promise == "cost" and path else given.answer)
        assert not is_edited(search)


@pytest.mark.parametrize("directed", [False, True])
def test_bidirectional_never_stops_at_a_meeting_that_is_too_long(directed):
    for seed in range(400):
        network = nx.gnm_random_graph(14, 24 if directed else 18, seed, directed)
        *_, last = mazeviz.bidirectional(mazeviz.Graph(network, 0, 13))
        assert len(last.path) == (len(nx.shortest_path(network, 0, 13)) if nx.has_path(network, 0, 13) else 0)
        assert not last.path or nx.is_path(network, last.path)


@pytest.mark.parametrize(("maze", "problem", "moves"), [("keys", "keys", 12), ("shortcut", "break", 16)])
def test_marking_cells_and_not_states_misses_the_path_in_the_examples(maze, problem, moves):
    found = [searched(name, example(maze), problem=problem).trace.moves for name in ("bfs", "marks_cells")]
    assert found == [moves, None]


@pytest.mark.parametrize("problem", ["goals", "spread", "break", "keys"])
def test_a_large_maze_goes_by_layers_and_takes_the_same_nodes(monkeypatch, problem):
    for seed in range(8):
        given = puzzle(problem, seed, MOVES[seed % 4], largest=14)
        plain = given.search("bfs", "LURD", seed % 2)
        with monkeypatch.context() as patch:
            patch.setattr("mazeviz.trace.shortcut.CLASSROOM_SIZE", 0)
            patch.setattr("mazeviz.search.by_layers.WIDE", 3)
            quick = given.search("bfs", "LURD", seed % 2)
        assert isinstance(quick.recorder, LayerRecorder)
        for trace in (plain.trace, quick.trace):
            assert list(map(trace.adds.__getitem__, range(trace.added))) == list(
                map(plain.trace.adds.__getitem__, range(plain.trace.added))
            )
        assert quick.answer == given.answer


@pytest.mark.parametrize("moves", MOVES)
def test_the_estimate_is_never_too_high(moves):
    given = puzzle("goals", 2, moves)
    search = given.search("astar")
    to_a_goal = nx.multi_source_dijkstra_path_length(given.network.reverse(), given.goals)
    for (row, col, _), least in to_a_goal.items():
        assert search.space.estimate(search.grid.node((row, col))) <= least
    assert len(to_a_goal) > 6


def test_many_small_islands():
    search = searched("bfs", mazeviz.Maze(np.indices((20, 21)).sum(axis=0) % 2), problem="islands")
    assert (search.answer, set(search.island_sizes), search.least["moves"][:2]) == (210, {1}, (210, True))


def test_a_graph_gives_its_order_and_distances(run):
    found = json.loads(
        run("solve", "--problem", "graph", "--json", stdin="9 10\n2 10\n2 9\n2 100\nx 9\ny z")[1]
    )
    assert (found["order"], found["answer"]) == (["2", "9", "10", "100", "x"], None)
    assert found["distances"] == {"2": 0, "9": 1, "10": 1, "100": 1, "x": 2}


def test_the_api_takes_any_mapping_and_names_its_nodes():
    frames = list(mazeviz.bfs(mazeviz.Graph({"A": ["B", "C"], "B": ["D"]}, start="A", goal="D")))
    assert [(frame.current, frame.queue) for frame in frames[:3]] == [
        (None, ["A"]),
        ("A", ["B", "C"]),
        ("B", ["C", "D"]),
    ]
    assert (frames[1].visited, frames[-1].path) == ({"A", "B", "C"}, ["A", "B", "D"])
    *_, last = mazeviz.bfs(mazeviz.Graph(nx.grid_2d_graph(2, 2), goal=(1, 1)))
    assert last.path == [(0, 0), (1, 0), (1, 1)]  # networkx lists the cell below first
    *_, last = mazeviz.dijkstra(mazeviz.Graph({1: {2: 9, 3: 1}, 3: [(2, 1)], 2: []}, goal=2))
    assert last.path == [1, 3, 2]
    *_, last = mazeviz.bfs(mazeviz.parse("aSAG", problem="keys"))
    assert last.path == [(0, 1, ""), (0, 0, "a"), (0, 1, "a"), (0, 2, "a"), (0, 3, "a")]
    *_, last = mazeviz.bfs(mazeviz.parse("S##G"), problem="break", breaks=2, moves=8)
    assert last.path[-1] == (0, 3, 2)


@pytest.mark.parametrize(
    ("text", "options", "printed", "note"),
    [
        ("G..S.G", "", "The min step is: 2\n", "2 goals"),
        ("G..S.G", "--goal 1,1", "The min step is: 3\n", ""),
        ("S..#.", "--problem spread", "No solution!\nCells never reached: 1\n", ""),
        ("...", "--problem spread --plain", "-1\n", ""),
        ("...", "--problem spread --start 1,2", "The min step is: 1\n", ""),
        ("1 1 0\n0 1 0\n1 0 1", "--problem islands", "The number of islands is: 3\n", "land"),
        ("1 1 0\n0 1 0\n1 0 0", "--problem islands --wall 0 --plain", "2\n", ""),
        ("1 2\n0 1", "--breaks 1 --plain", "1\n", ""),
        ("Keys and doors\nbaSABG\n######", "--problem keys --plain", "7\n", ""),
        ("SAa\nAG#", "--problem keys --moves 8-strict --plain", "-1\n", ""),
        ("SAa\nAG#", "--problem keys --moves 8 --plain", "1\n", ""),
        ("SAG", "--problem keys --plain", "-1\n", "no key"),
        ("s.a.g", "--problem keys --plain", "4\n", "no doors"),
        (
            "aSAG",
            "--problem keys --show --distances --plain",
            "4\naSAG\nNo key\n- 0 - -\nHolding a\n1 2 3 4\n",
            "",
        ),
        ("0 1 1\n1 0 0\n1 0 0", "--plain --read-as matrix --goal 3", "1\n", "numbered from 1"),
        ("1 1 1\n0 0 0\n1 0 1", "--problem islands --plain", "3\n", "land"),
        ("A B\nB C", "", "The order is: A B C\n", ""),
        ("A: C B\nB: A\nC: A", "", "The order is: A C B\n", ""),
        ("A: C B\nB: A\nC: A", "--order sorted", "The order is: A B C\n", ""),
        ("A -> B\nC -> B", "--undirected --goal C --plain", "2\n", ""),
        ("A B 0.1\nB C 0.2\nA C 0.31", "--algorithm dijkstra --goal C --plain", "0.3\n", ""),
        ("A B\nB C", "--problem graph --start C", "The order is: C B A\n", ""),
        ("A B\nB C", "--problem graph --plain", "-1\n", "no goal"),
        ("A B\nB C", "--directed --start C --goal A", "No solution!\n", ""),
    ],
)
def test_what_solve_prints(run, text, options, printed, note):
    status, out, err = run("solve", *options.split(), stdin=text)
    assert err.count("Read as ") == 1
    assert (status, out, note in err, err.count("\n") > 1) == (0, printed, True, bool(note))


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("S.S.G", "", "--problem spread"),
        ("0 1 1\n1 0 0\n1 0 0", "", "--read-as matrix"),
        ("S.G", "--breaks 11", "from 0 to 10"),
        ("S.G", "--problem keys --breaks 2", "only for --problem break"),
        ("S..", "--problem spread --algorithm astar", "bfs, dfs, dijkstra"),
        ("S.G", "--start A", "not a row and a column"),
        ("A B", "--problem graph --goal c", "goal 'c' is not a node"),
        ("A B -1.5", "--algorithm dijkstra", "a number from 0"),
        pytest.param(
            ("." * 1100 + "\n") * 1100, "--breaks 10", "the limit is 12,000,000", id="too many states"
        ),
    ],
)
def test_what_cannot_be_solved_is_refused_with_its_cause(run, text, options, cause):
    status, out, err = run("solve", *options.split(), stdin=text)
    assert (status, out, cause in err) == (2, "", True), err


def test_a_maze_with_keys_and_several_goals_is_about_its_keys():
    maze = Maze([[0] * 5], goal=(0, 4), marks={(0, 1): "A", (0, 2): "G", (0, 3): "a"})
    assert list(mazeviz.bfs(maze))[-1].path == []


def test_a_problem_with_no_mud_takes_it_for_floor():
    frames = mazeviz.dijkstra(mazeviz.parse("S~G\n..."), problem="break")
    assert len(list(frames)[-1].path) == 3


def test_only_more_keys_are_better_than_some():
    space = searched("bfs", mazeviz.parse("Sab\nABG", problem="keys"), problem="keys").space
    for state, other in np.ndindex(4, 4):
        assert space.beats(state, other) == (set(space.state_value(state)) >= set(space.state_value(other)))

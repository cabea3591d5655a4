from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeviz
from mazeviz.formats.examples import example
from mazeviz.problems.setup import Setup
from mazeviz.scene.difference import describe, first_difference
from mazeviz.scene.sentence import sentence_at
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.trace.search import RUNAWAY_CAP, Search
from mazeviz.trace.step import END, Position, Step
from tests.oracle import SEARCHES, graph, least, mazes, orders, searched

SOUND = ["bfs", "dfs", "dijkstra", "astar", "greedy"]


def result(name, maze):
    search = Search(example(maze), Setup(ALGORITHMS[name])).finish()
    title, why, _ = sentence_at(Step(search, END))
    return search.trace, f"{title} {why}"


@pytest.mark.parametrize("name", SOUND)
@given(maze=mazes(mud=True), order=orders, diagonal=st.booleans(), flood=st.booleans())
def test_path_is_legal_and_keeps_its_promise(name, maze, order, diagonal, flood):
    *_, last = getattr(mazeviz, name)(maze, order=order, diagonal=diagonal, flood=flood)
    fewest, cheapest = least(maze, None, diagonal), least(maze, "cost", diagonal)
    assert bool(last.path) == (fewest is not None)
    if last.path:
        edges = graph(maze, diagonal).edges
        cost = sum(edges[move]["cost"] for move in pairwise(last.path))
        assert (last.path[0], last.path[-1]) == (maze.start, maze.goal)
        assert name != "bfs" or len(last.path) - 1 == fewest
        assert name not in ("dijkstra", "astar") or cost == cheapest
        search = searched(name, maze, order, flood, diagonal)
        assert search.trace.cost == cost
        assert (search.least["moves"].amount, search.least["cost"].amount) == (fewest, cheapest)
        assert (search.quality in ("both", "shortest")) == (len(last.path) - 1 == fewest)
        assert (search.quality in ("both", "cheapest")) == (cost == cheapest)


def test_taking_from_the_back_finds_54_moves_for_18():
    maze = ALGORITHMS["takes_back"].exposed_by
    trace, sentence = result("takes_back", maze)
    assert (trace.moves, least(example(maze))) == (54, 18)
    assert "54 moves: not the shortest The shortest has 18 moves" in sentence


def test_marking_late_is_right_after_184755_additions():
    maze = ALGORITHMS["marks_late"].exposed_by
    trace, sentence = result("marks_late", maze)
    assert (trace.moves, trace.added) == (18, 184_755)
    assert "right, after 184,755 additions" in sentence


def test_never_marking_is_stopped_at_the_cap():
    maze = ALGORITHMS["never_marks"].exposed_by
    trace, sentence = result("never_marks", maze)
    assert least(example(maze)) is None
    assert RUNAWAY_CAP <= trace.added < RUNAWAY_CAP + 4
    assert "Stopped at the cap of 250,000 additions" in sentence


def test_right_and_down_misses_a_path_that_turns_back():
    maze = ALGORITHMS["right_and_down"].exposed_by
    trace, sentence = result("right_and_down", maze)
    assert (trace.moves, least(example(maze))) == (None, 20)
    assert "A path of 20 moves exists" in sentence


@pytest.mark.parametrize("name", ["takes_back", "marks_late"])
def test_the_sample_hides_the_first_two(name):
    assert result(name, "sample")[0].moves == 7


def test_greedy_falls_into_its_trap():
    maze = "trap"
    trace, sentence = result("greedy", maze)
    assert trace.moves > least(example(maze))
    assert "not the shortest" in sentence


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("bfs", "8 moves, cost 28 It is the shortest, but another path costs only 14"),
        ("astar", "cost 14, 14 moves It costs the least. The shortest has 8 moves"),
        ("dfs", "neither"),
    ],
)
def test_result_tells_moves_from_cost(name, words):
    assert words in result(name, "swamp")[1]


@given(mazes(mud=True), st.sampled_from(SEARCHES), orders)
def test_first_difference_is_the_first_step_that_looks_different(maze, name, order):
    left, right = searched("bfs", maze), searched(name, maze, order)

    def look(search, number):
        step = Step(search, Position(number))
        return step.current and step.current.node, step.joined

    numbers = range(1, max(left.trace.taken, right.trace.taken) + 1)
    expected = next((number for number in numbers if look(left, number) != look(right, number)), None)
    assert first_difference(left.trace, right.trace) == expected
    if expected:
        sentence = describe(Step(left, Position(expected)), Step(right, Position(expected)))
        assert sentence.title.endswith(f"step {expected}")

"""BFS a layer at a time does exactly what the readable generator does."""

from math import inf
from unittest.mock import patch

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mazeviz
from mazeviz.drawings.generate import KINDS, generate
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.problem import Rules
from mazeviz.problems.setup import Setup
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.search import by_layers
from mazeviz.search.breadth_first import bfs
from mazeviz.trace.layer_recorder import LayerRecorder
from mazeviz.trace.recorder import EventRecorder
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from tests.oracle import SEARCHES, least, mazes, orders, searched


def everything(trace):
    adds, takes, steps = slice(trace.added), slice(trace.taken), np.arange(trace.taken + 1)
    columns = [
        *(read(adds) for read in (trace.adds.nodes, trace.adds.distances, trace.adds.parents)),
        *(read(takes) for read in (trace.takes.nodes, trace.takes.distances, trace.takes.parents)),
        np.minimum(trace.adds.first(slice(None)), trace.added),
        np.minimum(trace.takes.first(slice(None)), trace.taken),
        *(trace.queue_lengths(steps), trace.layer_ends, trace.path),
    ]
    rules = trace.matcher.takes_oldest, trace.matcher.takes_newest
    return [column.tolist() for column in columns], rules, trace.cost, trace.goal_step, trace.last_step


def by_the_generator(space, flood):
    recorder = EventRecorder(space, bfs(space, flood), cap=10**7)
    recorder.work()
    return everything(recorder.trace)


@settings(max_examples=300)
@given(
    mazes(mud=True, largest=14),
    st.one_of(orders, st.just("RD")),
    st.booleans(),
    st.booleans(),
    st.sampled_from([1, 3, 6, 10**6]),
    st.sampled_from([1, 7, 10**6]),
)
def test_order_parents_and_distances_are_the_generators(maze, order, diagonal, flood, wide, most):
    space = GridSpace(maze, Rules(order, "8" if diagonal else "4"))
    with patch.multiple(by_layers, WIDE=wide, _PIECE=wide + 1):
        recorder = LayerRecorder(space, flood)
        while not recorder.trace.finished:
            recorder._record(most, inf)
    assert everything(recorder.trace) == by_the_generator(space, flood)


@pytest.mark.parametrize("ends", [((0, 1), (0, 0)), ((0, 0), (0, 1)), ((0, 0), (0, 0)), ((0, 0), (0, 2))])
@pytest.mark.parametrize("flood", [False, True])
def test_ends_on_walls_on_each_other_and_apart(ends, flood):
    space = GridSpace(mazeviz.Maze([[0, 1, 0]], *ends))
    recorder = LayerRecorder(space, flood)
    recorder.work()
    assert everything(recorder.trace) == by_the_generator(space, flood)


@pytest.mark.parametrize("kind", KINDS)
def test_a_large_maze_goes_by_layers_and_shows_the_same(kind):
    maze = finish(generate(kind, 130, 141, seed=3))
    quick = searched("bfs", maze, "LURD")
    with patch("mazeviz.trace.shortcut.CLASSROOM_SIZE", inf):
        plain = searched("bfs", maze, "LURD")
    assert (type(quick.recorder), type(plain.recorder)) == (LayerRecorder, EventRecorder)
    assert everything(quick.trace) == everything(plain.trace)
    assert quick.least == plain.least
    assert quick.trace.moves == least(maze)
    for number in (0, 1, 500, *range(quick.trace.taken - 1, quick.trace.taken + 3), quick.trace.last_step):
        for line in (0, 2, 9):
            ours, theirs = (
                scene_at(Step(search, Position(number, line)), Choices()) for search in (quick, plain)
            )
            for part in ("queue", "sentence", "code", "counters"):
                assert getattr(ours, part) == getattr(theirs, part)
            assert np.array_equal(
                ours.boards[0].states + ours.boards[0].tints, theirs.boards[0].states + theirs.boards[0].tints
            )


@pytest.mark.parametrize("directed", [False, True])
def test_a_large_graph_goes_by_layers_in_the_order_that_networkx_takes(directed):
    network = nx.gnm_random_graph(20_000, 50_000, seed=1, directed=directed)
    graph = mazeviz.Graph({node: list(network[node]) for node in network}, 0, directed=True)
    search = Search(graph, Setup(problem=PROBLEMS["graph"])).finish()
    taken = [search.space.label(node) for node in search.trace.takes.nodes(slice(search.trace.taken))]
    assert isinstance(search.recorder, LayerRecorder)
    assert taken == ["0", *(str(near) for _, near in nx.bfs_edges(network, 0))]


def test_only_bfs_goes_by_layers():
    maze = mazeviz.Maze(np.zeros((130, 130)), goal=(1, 1))
    by_layers = [name for name in SEARCHES if isinstance(searched(name, maze).recorder, LayerRecorder)]
    assert by_layers == ["bfs", "right_and_down"]


def test_a_path_that_two_directions_miss_is_still_judged():
    search = searched("right_and_down", mazeviz.Maze(np.zeros((130, 130)), (5, 5), (0, 0)))
    assert (search.trace.moves, search.least["moves"].amount) == (None, 10)

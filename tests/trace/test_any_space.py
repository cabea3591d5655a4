"""The searches, the trace and the referee on a weighted graph, where nothing is a grid."""

from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeviz.drawings.maze import Maze
from mazeviz.jobs import finish
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.problem import Rules
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.search.common import ADD, SKIP, TAKE
from mazeviz.search.space import NOBODY, Space
from mazeviz.trace.caching import cache_per_step
from mazeviz.trace.log import Log
from mazeviz.trace.recorder import EventRecorder
from mazeviz.trace.referee import judge
from mazeviz.trace.search import Search
from tests.oracle import SEARCHES, graph, mazes


class Network(Space):
    def __init__(self, graph, starts, goals):
        self.graph, self.starts, self.goals = graph, starts, goals
        self.size = self.open_nodes = len(graph)
        self._hops = nx.multi_source_dijkstra_path_length(graph.reverse(), goals, weight=lambda *edge: 1)

    def moves(self, node):
        return [near - node for near in sorted(self.graph[node])]

    def cost(self, node, near):
        return self.graph[node][near]["cost"]

    def estimate(self, node):
        return self._hops.get(node, self.size)

    def least(self, measure):
        weight = "cost" if measure == "cost" else lambda *edge: 1
        lengths = nx.multi_source_dijkstra_path_length(self.graph, self.starts, weight=weight)
        return min((lengths[goal] for goal in self.goals if goal in lengths), default=None)


@st.composite
def networks(draw):
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    size = int(random.integers(4, 12))
    graph = nx.gnp_random_graph(
        size, random.choice([0.15, 0.3, 0.5]), int(random.integers(99)), directed=True
    )
    for edge in graph.edges:
        graph.edges[edge]["cost"] = int(random.integers(1, 20))
    nodes = random.permutation(size).tolist()
    return Network(graph, nodes[: random.integers(1, 3)], set(nodes[2 : random.integers(3, 5)]))


def recorded(space, name, flood=False):
    recorder = EventRecorder(space, ALGORITHMS[name].run(space, flood), cap=2000)
    recorder.work()
    assert recorder.failure is None
    return recorder


@pytest.mark.parametrize("name", SEARCHES)
@given(space=networks(), flood=st.booleans())
def test_paths_and_verdicts_agree_with_networkx(name, space, flood):
    recorder, promise = recorded(space, name, flood), ALGORITHMS[name].promises
    trace, path = recorder.trace, recorder.trace.path.tolist()
    assert bool(path) == (space.least("moves") is not None) or recorder.capped
    assert not path or trace.cost == sum(space.graph.edges[move]["cost"] for move in pairwise(path))
    for measure in ("moves", "cost"):
        verdict = finish(judge(space, trace, measure))
        assert verdict.amount == space.least(measure)
        if measure == promise:
            assert (trace.amount(measure), verdict.is_proved) == (verdict.amount, True)


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_a_cheaper_way_replaces_the_first_and_the_old_entry_is_skipped(name):
    graph = nx.DiGraph()
    graph.add_weighted_edges_from([(0, 1, 1), (0, 2, 5), (1, 2, 1), (2, 3, 9)], weight="cost")
    space = Network(graph, [0], {3})
    assert list(ALGORITHMS[name].run(space, False)) == [
        *[(ADD, 0, 0, -1), (TAKE, 0, 0, -1), (ADD, 1, 1, 0), (ADD, 2, 5, 0)],
        *[(TAKE, 1, 1, 0), (ADD, 2, 2, 1), (TAKE, 2, 2, 1), (ADD, 3, 11, 2)],
        *[(TAKE, 2, 5, 0), (SKIP, 2, 5, 0), (TAKE, 3, 11, 2)],
    ]
    trace = recorded(space, name).trace
    assert trace.adds.distances(trace.matcher.waiting(taken=3, added=5)).tolist() == [5, 11]
    assert [step for step in range(6) if trace.is_skipped(step)] == [4]


@pytest.mark.parametrize("name", SEARCHES)
@settings(max_examples=25)
@given(space=networks(), size=st.integers(1, 7))
def test_the_trace_does_not_depend_on_the_slices(name, space, size):
    def facts(trace):
        steps = range(trace.taken + 1)
        waiting = [trace.matcher.waiting(step, trace.added_by(step)).tolist() for step in steps[:40]]
        return waiting, trace.added, trace.layer_ends.tolist(), list(map(trace.is_skipped, steps)), trace.cost

    sliced = EventRecorder(space, ALGORITHMS[name].run(space, True), cap=2000)
    while not sliced.trace.finished:
        sliced._record(size * (1 if len(sliced.trace.adds) < 40 else 50))
    assert facts(sliced.trace) == facts(recorded(space, name, True).trace)


@given(mazes(mud=True), st.booleans())
def test_a_grid_gives_the_same_moves_one_at_a_time_and_all_at_once(maze, diagonal):
    space, expected = (
        GridSpace(maze, Rules(moves="8" if diagonal else "4")),
        set(graph(maze, diagonal).edges(data="cost")),
    )
    nodes, at = np.flatnonzero(~maze.walls), space.position
    singly = {(at(n), at(n + move), space.cost(n, n + move)) for n in nodes for move in space.moves(n)}
    together = {(at(nodes[n]), at(near), cost) for n, near, cost in zip(*space.edges(nodes), strict=True)}
    assert singly == together == expected
    assert space.estimates(nodes).tolist() == list(map(space.estimate, nodes))


def test_one_step_that_adds_without_end_is_stopped():
    def stuck(space, flood):
        yield ADD, 0, 0, NOBODY
        yield TAKE, 0, 0, NOBODY
        for _ in range(10**6):
            yield ADD, 1, 1, 0

    space = GridSpace(Maze([[0, 0]]))
    recorder = EventRecorder(space, stuck(space, False), cap=100)
    recorder.work()
    assert recorder.capped and len(recorder.trace.adds) < 10**5


def test_what_is_cached_of_a_step_is_worked_out_again_once_the_referee_has_spoken():
    is_judged = cache_per_step(lambda search, step: search.finished)
    search = Search(Maze([[0, 0]]), Setup()).run()
    assert (is_judged(search, 1), is_judged(search.finish(), 1)) == (False, True)


def test_a_distance_too_large_for_four_bytes_is_kept_whole():
    log = Log(3)
    for node, distance in enumerate([7, 2**40, 9]):
        log.extend(np.array([node]), np.array([distance]), np.array([-1]))
    assert log.distances(slice(None)).tolist() == [7, 2**40, 9]

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazeviz.drawings.generate import KINDS, generate
from mazeviz.jobs import finish
from tests.oracle import graph, least


@pytest.mark.parametrize("kind", KINDS)
@given(rows=st.integers(1, 14), cols=st.integers(1, 14), seed=st.integers(0, 99))
def test_any_size_is_solvable_and_repeatable(kind, rows, cols, seed):
    maze = finish(generate(kind, rows, cols, seed))
    assert (maze.rows, maze.cols, maze.start, maze.goal) == (rows, cols, (0, 0), (rows - 1, cols - 1))
    assert least(maze) is not None
    assert maze == finish(generate(kind, rows, cols, seed))
    assert kind in ("empty", "random") or nx.is_tree(graph(maze).to_undirected())


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"empty"}))
def test_seeds_differ(kind):
    assert len({finish(generate(kind, 11, 11, seed)) for seed in range(10)}) == 10


@pytest.mark.parametrize("kind", ["backtracker", "prim", "division"])
def test_progress_rises_to_the_end(kind):
    shares = list(generate(kind, 150, 150, 0))
    assert shares == sorted(shares)
    assert 0.9 < shares[-1] <= 1

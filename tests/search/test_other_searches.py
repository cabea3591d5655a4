from dataclasses import replace
from itertools import islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeviz
from mazeviz.maze.examples import example
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.playback import END
from mazeviz.replay.search import Search
from mazeviz.replay.trace import Trace
from mazeviz.scene.difference import describe, first_difference
from mazeviz.scene.sentence import narrate
from mazeviz.search.catalogue import ALGORITHMS, RUNAWAY_CAP, Setup
from mazeviz.spaces.grid import TAKE, Grid
from tests.oracle import graph, least, mazes, orders

SOUND = ["bfs", "dfs", "dijkstra", "astar", "greedy"]


def capped(name):
    return replace(ALGORITHMS[name], cap=400) if ALGORITHMS[name].cap else ALGORITHMS[name]


def result(name, maze):
    run = Search(example(maze), Setup(ALGORITHMS[name])).finish()
    return run.trace, " ".join(map(str, narrate(run, Moment(run.trace, END))))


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
        run = Search(maze, Setup(ALGORITHMS[name], order, flood, diagonal)).finish()
        assert (run.trace.cost, run.least) == (cost, {"moves": fewest, "cost": cheapest})
        assert (run.quality in ("both", "shortest")) == (len(last.path) - 1 == fewest)
        assert (run.quality in ("both", "cheapest")) == (cost == cheapest)


def real_container(events):
    """The generator's own queue, stack or heap, in the order in which it would be emptied."""
    names = events.gi_frame.f_locals
    if "heap" in names:
        return [entry[-1] for entry in sorted(names["heap"])]
    entries = names.get("queue", names.get("stack"))
    cells = [entry if isinstance(entry, int) else entry[0] for entry in entries]
    return cells[::-1] if "stack" in names or events.__name__ == "takes_back" else cells


@pytest.mark.parametrize("name", ALGORITHMS)
@given(maze=mazes(mud=True, largest=6), order=orders, diagonal=st.booleans())
def test_container_shown_is_the_real_one_at_every_step(name, maze, order, diagonal):
    trace = Trace(maze, Setup(capped(name), order, diagonal=diagonal)).finish()
    shown = {}
    for beat in range(min(trace.taken, 30) + 1):
        for line in range(trace.lines(beat) + 1):
            moment = Moment(trace, Position(beat, line))
            shown[moment.taken, moment.added] = trace.record.cell.values[moment.waiting].tolist()
    events, real, taken, added = ALGORITHMS[name].run(Grid(maze, order, diagonal), False), {}, 0, 0
    for kind, _, _ in islice(events, 400):
        taken, added = taken + (kind == TAKE), added + (kind in (0, 2))
        if taken <= min(trace.taken, 30):
            real[taken, added] = real_container(events)
    assert shown == real


@pytest.mark.parametrize("name", [name for name, search in ALGORITHMS.items() if not search.cap])
@given(maze=mazes(mud=True), diagonal=st.booleans())
def test_recorded_path_is_the_one_that_the_search_returns(name, maze, diagonal):
    events = ALGORITHMS[name].run(Grid(maze, "RDLU", diagonal), False)
    with pytest.raises(StopIteration) as end:
        while True:
            next(events)
    assert Trace(maze, Setup(ALGORITHMS[name], diagonal=diagonal)).finish().path.tolist() == end.value.value


@pytest.mark.parametrize("name", ALGORITHMS)
@given(maze=mazes(mud=True), size=st.integers(1, 7))
def test_record_does_not_depend_on_the_slices(name, maze, size):
    whole, sliced = Trace(maze, Setup(capped(name))).finish(), Trace(maze, Setup(capped(name)))
    while not sliced.finished:
        sliced._advance(size * (1 if len(sliced.record.cell) < 40 else 50))
    for column in ("cell", "dist", "parent", "left_at", "entry", "added_before", "skipped", "layer_starts"):
        assert getattr(whole.record, column).values.tolist() == getattr(sliced.record, column).values.tolist()


def test_taking_from_the_back_finds_54_moves_for_18():
    trace, sentence = result("takes_back", ALGORITHMS["takes_back"].exposed_by)
    assert (trace.moves, least(trace.maze)) == (54, 18)
    assert "54 moves: not the shortest The shortest has 18 moves" in sentence


def test_marking_late_is_right_after_184755_additions():
    trace, sentence = result("marks_late", ALGORITHMS["marks_late"].exposed_by)
    assert (trace.moves, len(trace.record.cell)) == (18, 184_755)
    assert "right, after 184,755 additions" in sentence


def test_never_marking_is_stopped_at_the_cap():
    trace, sentence = result("never_marks", ALGORITHMS["never_marks"].exposed_by)
    assert least(trace.maze) is None
    assert RUNAWAY_CAP <= len(trace.record.cell) < RUNAWAY_CAP + 4
    assert "Stopped at the cap of 250,000 additions" in sentence


def test_right_and_down_misses_a_path_that_turns_back():
    trace, sentence = result("right_and_down", ALGORITHMS["right_and_down"].exposed_by)
    assert (trace.moves, least(trace.maze)) == (None, 20)
    assert "A path of 20 moves exists" in sentence


@pytest.mark.parametrize("name", ["takes_back", "marks_late"])
def test_the_sample_hides_the_first_two(name):
    assert result(name, "sample")[0].moves == 7


def test_greedy_falls_into_its_trap():
    trace, sentence = result("greedy", "trap")
    assert trace.moves > least(trace.maze)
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


@given(mazes(mud=True), st.sampled_from(list(ALGORITHMS)), orders)
def test_first_difference_is_the_first_beat_that_looks_different(maze, name, order):
    left, right = Trace(maze, Setup()).finish(), Trace(maze, Setup(capped(name), order)).finish()

    def look(trace, beat):
        moment = Moment(trace, Position(beat))
        return moment.current and moment.current.cell, moment.joined

    beats = range(1, max(left.taken, right.taken) + 1)
    expected = next((beat for beat in beats if look(left, beat) != look(right, beat)), None)
    assert first_difference(left, right) == expected
    assert expected is None or f"step {expected}" in str(describe(left, right, expected).title)

"""A Puzzle that the user writes: in Python, in the window, and as a page."""

import html
import os
import re
import subprocess
import sys
from itertools import islice

import pytest

import mazeviz
from mazeviz import MazeError, Puzzle
from tests.oracle import ROOT
from tests.user import User

(RIVER,) = (
    code
    for code in re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"))
    if "Puzzle" in code
)


def doubling(goal, **more):
    return Puzzle(start=5, moves=lambda x: {"-1": x - 1, "+1": x + 1, "×2": 2 * x}, goal=goal, **more)


def test_the_manual_crosses_the_river_in_the_window(monkeypatch):
    apps = []
    monkeypatch.setattr("mazeviz.window.loop.Window.run", lambda window: apps.append(window.app))
    exec(RIVER, {})
    session = apps[0].session
    session.search()
    session.do("last")
    assert session.view().sentence.title == "Shortest path: 7 moves"
    assert len([line for line in RIVER.splitlines() if line.strip()]) <= 13
    session.do("problem", "problem_path")
    session.do("problem", "problem_own")
    assert session.view().tabs == ("tree",)


def test_frames_hold_states_and_an_endless_puzzle_is_searched_only_as_far_as_asked():
    *_, last = mazeviz.bfs(doubling(17))
    assert (last.current, last.path) == (17, [5, 4, 8, 16, 17])
    asked = []
    endless = Puzzle(
        (0, 0), lambda at: asked.append(at) or [(at[0] + 1, at[1]), (at[0], at[1] + 1)], (-1, -1)
    )
    second = list(islice(mazeviz.bfs(endless), 3))[2]
    assert (second.queue, second.visited) == (
        [(0, 1), (2, 0), (1, 1)],
        {(0, 0), (1, 0), (0, 1), (2, 0), (1, 1)},
    )
    assert len(asked) < 50


def test_one_that_stops_at_its_limit_never_says_that_there_is_no_solution():
    with pytest.raises(MazeError, match=r"stopped at its limit, after finding 300 states"):
        list(mazeviz.bfs(doubling(0.5, limit=300)))
    user = User(doubling(0.5, limit=300))
    user.press("last")
    told = " ".join(user.view.sentence[:2])
    assert "stopped" in told and "may still be a solution" in told
    assert not user.view.scenes[0].code.warning
    user = User(Puzzle(0, lambda x: [(x + 1) % 7], 9))
    user.press("last")
    assert user.view.sentence.title == "No solution: the queue is empty"


def divide(x):
    return [x - 1, 10 // x]


@pytest.mark.parametrize(
    ("puzzle", "told"),
    [
        (Puzzle([1, 2], list, 0), ["state [1, 2] cannot go into a set", "tuple"]),
        (Puzzle(1, lambda x: [{x}], 0), ["state 1", "{1} cannot go into a set", "test_own_puzzle.py, line"]),
        (Puzzle(2, divide, 99), ["'moves'", "state 0", "ZeroDivisionError", "return [x - 1, 10 // x]"]),
        (Puzzle(2, lambda x: [x + 1], {3, 4}), ["lambda state: state in goals"]),
        (Puzzle((0, 0), lambda at: (at[0] + 1, at[1]), (3, 0)), ["type int", "a list of states"]),
        (Puzzle(2, lambda x: None, 99), ["state 2", "returned None"]),
        (Puzzle(2, lambda x: [x + 1], lambda x: x < 3 and x.nope), ["'goal'", "state 2", "nope"]),
        (Puzzle(1, lambda x: ["a"], lambda x: x > 5), ["'goal'", "state 'a'", "TypeError"]),
    ],
)
def test_a_fault_is_told_with_its_state_and_its_line(puzzle, told):
    with pytest.raises(MazeError) as raised:
        list(mazeviz.bfs(puzzle))
    assert [part for part in told if part not in str(raised.value)] == []


@pytest.mark.parametrize(
    "puzzle", [Puzzle(2, divide, 99), Puzzle(2, lambda x: [x + 1], 4, label=lambda x: 1 / (x - 2))]
)
def test_the_window_and_the_page_show_a_fault_once(puzzle):
    user = User(puzzle)
    user.session.view()
    user.press("forward")
    assert "ZeroDivisionError" in user.view.request.text
    user.do("close_request")
    user.press("last")
    assert user.view.request is None
    with pytest.raises(MazeError, match="ZeroDivisionError"):
        mazeviz.page(puzzle)


@pytest.mark.parametrize(("name", "cause"), [("astar", "estimate"), ("bidirectional", "undone")])
def test_a_search_that_needs_more_says_what(name, cause):
    with pytest.raises(MazeError, match=cause):
        getattr(mazeviz, name)(doubling(17))
    user = User(doubling(17))
    user.choose("search:0", f"search_{name}")
    assert cause in user.view.request.text and user.view.sides[0].name == "Breadth-first"


def test_an_estimate_that_is_too_high_is_not_called_the_shortest():
    moves = {"S": "AB", "A": "G", "B": "C", "C": "G", "G": ""}
    user = User(Puzzle("S", lambda state: list(moves[state]), "G", estimate=lambda state: 9 * (state == "A")))
    user.choose("search:0", "search_astar")
    user.press("last")
    assert user.view.sentence.title == "A path of 3 moves: not the shortest"


def test_a_page_is_saved_or_framed_for_a_notebook(tmp_path):
    page = mazeviz.page(Puzzle(0, lambda x: [1 - x], 1), title='"><b>')
    page.save(tmp_path / "a.html")
    (framed,) = re.fullmatch(r'<iframe [^<>]*srcdoc="([^"<>]*)"></iframe>', page._repr_html_()).groups()
    assert html.unescape(framed) == (tmp_path / "a.html").read_text("utf-8")


def test_a_child_process_does_not_run_the_users_script_again(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from mazeviz.background import in_background\nfrom mazeviz.drawings.generate import generate\n"
        "from mazeviz.jobs import finish\nprint('once', flush=True)\n"
        "print(finish(in_background(generate, 'empty', 2, 3, 0)).cols)"
    )
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    assert (
        subprocess.check_output(
            [sys.executable, tmp_path / "mine.py"], env=environment, text=True, timeout=60
        )
        == "once\n3\n"
    )


def test_rows_of_equal_length_are_their_own_picture():
    user = User(Puzzle(((True, False), (2, "x")), lambda state: []))
    (dot,) = user.view.scenes[0].diagram.dots
    assert ([patch.text for patch in dot.picture], dot.label) == (["T", "F", "2", "x"], "((T,F),(2,x))")


def test_states_that_keep_growing_stop_the_search_before_they_fill_the_memory(monkeypatch):
    monkeypatch.setattr("mazeviz.problems.numbering._MOST_BYTES", 2**20)
    with pytest.raises(MazeError, match="after finding 1024 states"):
        list(mazeviz.bfs(Puzzle("", lambda text: [text + "aa"], "b", limit=5000)))

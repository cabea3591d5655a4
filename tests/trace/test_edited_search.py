"""Students edit breadth_first.py. Whatever they make of it is shown as it ran."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image

import mazeviz
from mazeviz.bundle import ASSETS
from mazeviz.checker.problem.truth import truth
from mazeviz.formats.examples import example
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.setup import Setup
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.search import breadth_first, dijkstra
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.search.common import ADD, TAKE
from mazeviz.session.predict.quiz import Quiz
from mazeviz.trace.edits import is_edited
from mazeviz.trace.layer_recorder import LayerRecorder
from mazeviz.trace.lines import step_at
from mazeviz.trace.playback import Playback
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position, Step
from mazeviz.words import LANGUAGES, set_language
from tests.oracle import ROOT, least, mazes, searched

ROOM = ASSETS / "mazes" / "room.maze"
NEAR = "            near = node + move\n"
ADDED = "                yield ADD, near, dist[near], parent[near]\n"
HARMLESS = {
    "conditional": ("dist[node] + 1", "dist[node] + (1 if move else 0)"),
    "continue": (NEAR, f"{NEAR}            if dist[near] != UNSEEN:\n                continue\n"),
}
EDITS = HARMLESS | {
    "pop": ("popleft()", "pop()"),
    "either end": ("queue.popleft()", "queue.pop() if len(queue) % 2 else queue.popleft()"),
    "appendleft": ("queue.append(", "queue.appendleft("),
    "reversed": ("space.moves(node)", "reversed(space.moves(node))"),
    "never right": (NEAR, f"{NEAR}            if move == 1:\n                continue\n"),
    "two a move": ("dist[node] + 1", "dist[node] + 2"),
    "stops early": (
        ADDED,
        f"{ADDED}                if near in space.goals: return trace_back(parent, near)\n",
    ),
    "no marks": ("if dist[near] == UNSEEN:", "if True:"),
    "leaps": (NEAR, "            near = (node + 2 * move) % space.size\n"),
    "counts cells": ("dist[start] = 0", "dist[start] = 1"),
    "no start": ("yield ADD, start, dist[start], parent[start]", "pass"),
    "no break": ("break", "pass"),
    "start unmarked": ("dist[start] = 0", "pass"),
    "peeks": ("queue.popleft()", "queue[0]"),
    "backwards": ("node + move", "node - move"),
    "quits": ("queue.append(near)", "raise SystemExit"),
    "no return": ("    return path", "    pass"),
    "no parents": ("parent[near] = node", "pass"),
    "raises": ("queue.append(near)", "queue.append(near if len(queue) < 2 else 1 // 0)"),
    "silent adds": (ADDED, ""),
    "halves": ("dist[node] + 1", "dist[node] + 0.5"),
    "returns a number": ("    return path", "    return len(path)"),
}


def edited_source(name):
    source, (old, new) = Path(breadth_first.__file__).read_text(), EDITS[name]
    assert source.count(old) == 1
    return source.replace(old, new)


@pytest.fixture
def edit(monkeypatch):
    def edit(name):
        names = {}
        exec(compile(edited_source(name), "breadth_first.py", "exec"), names)
        monkeypatch.setitem(vars(ALGORITHMS["bfs"]), "run", names["bfs"])
        return names["bfs"]

    return edit


def every_scene(search):
    playback = Playback(lambda: [search])
    while True:
        yield scene_at(step_at(search, playback.position), Choices(listing="python"))
        if playback.at_end:
            return
        playback.move(1)


def told(search):
    return " ".join(f"{scene.sentence.title} {scene.sentence.why}" for scene in every_scene(search))


@pytest.mark.parametrize("name", list(EDITS)[:10])
@settings(max_examples=8)
@given(maze=mazes(largest=5))
def test_queue_distances_parents_and_path_are_the_searchs_own(edit, name, maze):
    events, search = edit(name)(GridSpace(maze), False), searched("bfs", maze, cap=40)
    shown = {}
    for scene in every_scene(search):
        shown[scene.queue.taken, scene.queue.taken + scene.queue.length] = scene
    kinds = []
    try:
        while kinds.count(TAKE) < search.trace.taken or not search.recorder.capped:
            kind, node, _, _ = next(events)
            kinds.append(kind)
            own, scene = events.gi_frame.f_locals, shown[kinds.count(TAKE), kinds.count(ADD)]
            assert sorted(scene.queue.nodes) == sorted(own["queue"])
            if name == "no marks":
                assert scene.queue.nodes.tolist() == list(own["queue"])
                continue
            cells, distances, parents, _ = (column.tolist() for column in scene.boards[0].visited)
            at = cells.index(list(divmod(node, maze.cols)))
            parent = node if own["parent"][node] < 0 else own["parent"][node]
            assert (distances[at], tuple(parents[at])) == (own["dist"][node], divmod(parent, maze.cols))
    except ValueError:
        assert "circle" in str(search.recorder.failure)
    except StopIteration as end:
        assert search.recorder.failure or search.trace.path.tolist() == list(end.value)


@pytest.mark.parametrize("name", ["pop", "either end", "appendleft"])
def test_the_queue_is_in_the_order_in_which_it_really_leaves(edit, name):
    edit(name)
    frames = list(mazeviz.bfs(example("room"), flood=True))
    taken = [frame.current for frame in frames]
    assert all(frame.queue == sorted(frame.queue, key=taken.index) for frame in frames)


@pytest.mark.parametrize("name", EDITS)
def test_every_step_can_be_shown_exported_and_predicted(edit, name, run, tmp_path, monkeypatch):
    edit(name)
    monkeypatch.setattr("mazeviz.trace.search.RUNAWAY_CAP", 0)
    maze = mazeviz.parse("S..\n...\n.#G")
    search = searched("bfs", maze, cap=0)
    for language in LANGUAGES:
        set_language(language)
        assert all(scene.sentence.title for scene in every_scene(search))
    quiz = Quiz(search)
    while quiz.phase != "done":
        quiz.answer(quiz.expected)
    assert quiz.right == quiz.asked >= search.trace.taken
    assert run("export", "-", "-o", tmp_path / "a.gif", "--board-only", stdin="S..\n...\n.#G")[0] == 0
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.n_frames == search.trace.last_step + 1


@pytest.mark.parametrize("name", HARMLESS)
def test_an_edit_that_changes_nothing_changes_nothing(edit, name, run):
    def everything():
        return told(searched("bfs", example("sample"))), run("solve", ROOM, "--trace", "--distances")

    before = everything()
    edit(name)
    assert everything() == before


def test_taking_from_the_back_is_shown_as_a_stack(edit):
    edit("pop")
    search = searched("bfs", example("room"))
    scenes, words = list(every_scene(search)), told(search)
    assert {scene.queue.heading.split()[0] for scene in scenes} == {"Stack"}
    assert all(scene.code.warning for scene in scenes)
    assert not any(line.is_running or line.value for scene in scenes for line in scene.code.lines)
    assert words.endswith("A path of 54 moves: not the shortest The shortest has 18 moves.")
    assert not any(claim in words for claim in ("front", "waited longest", "Shortest"))


@pytest.mark.parametrize(
    ("name", "true", "false"),
    [
        ("never right", "(1,2) does not join It is open and not yet seen", "(1,2) was already seen"),
        ("never right", "No path found, but there is one A path of 7 moves exists", "Every cell"),
        ("two a move", "Enqueue (1,2) at the back The search gives it the distance 2.", "+ 1"),
        ("counts cells", "the start (1,1) Its distance is 1.", "is 0"),
        ("no start", "The search does not add the start (1,1).", "wall"),
        ("peeks", "Dequeue (1,1) from the front", "stack"),
        ("either end", "(1,1) leaves the queue", "front"),
        ("stops early", "(4,3) is the goal: stop", "Dequeue (4,3)"),
        ("no marks", "(1,1) joins the queue again It has joined before", "marked"),
        ("raises", "The search stopped early breadth_first.py, line LINE: ZeroDivisionError", "No path"),
    ],
)
def test_sentences_say_what_happened(edit, name, true, false):
    edit(name)
    words = told(searched("bfs", example("sample"), cap=0))
    line = edited_source(name).split("queue.append")[0].count("\n") + 1
    assert true.replace("LINE", str(line)) in words
    assert false not in words


def test_neighbours_are_told_in_the_order_in_which_they_joined(edit):
    edit("reversed")
    search = searched("bfs", example("room"))
    scenes = [scene_at(Step(search, Position(1, line)), Choices(listing="python")) for line in (1, 2)]
    assert [scene.sentence.title.split()[1] for scene in scenes] == ["(2,1)", "(1,2)"]
    assert all(scene.code.warning for scene in scenes)


def test_a_lucky_path_is_not_put_down_to_the_order(edit):
    edit("never right")
    why = scene_at(Step(searched("bfs", mazeviz.parse("..\nS.\n..\n..\nG.")), END), Choices()).sentence.why
    assert why.startswith("Cells leave the queue in order")  # no other cell could have helped
    edit("two a move")
    why = scene_at(Step(searched("bfs", example("sample")), END), Choices()).sentence.why
    assert "mazeviz has checked" in why


@pytest.mark.parametrize(
    ("name", "status", "out", "err"),
    [
        ("pop", 0, "The step count is: 54\n", "its answer is 54, and the best is 18"),
        ("never right", 0, "No path found\n", "though there is one of length 18"),
        ("two a move", 0, "The min step is: 18\n", ""),
        ("stops early", 0, "The min step is: 18\n", ""),
        ("no marks", 2, "", "was stopped after"),
        ("no parents", 2, "", "must return a list of nodes"),
        ("returns a number", 2, "", "must return a list of nodes"),
        ("no return", 2, "", "takes the goal, but returns no path"),
        ("start unmarked", 2, "", "the parents form a circle"),
        ("backwards", 2, "", "yields the node -1 with the parent 0"),
        ("quits", 2, "", "SystemExit"),
        ("peeks", 2, "", "takes (1,1), which is not waiting"),
        ("raises", 2, "", "ZeroDivisionError"),
        ("silent adds", 2, "", "takes (1,2), which is not waiting"),
        ("halves", 2, "", "four whole numbers"),
    ],
)
def test_solve_claims_only_what_is_true(edit, run, name, status, out, err):
    edit(name)
    result = run("solve", ROOM)
    assert result[:2] == (status, out)
    assert err in result[2] if err else result[2].count("\n") == 1  # how the maze was read


@pytest.mark.parametrize("name", [name for name in EDITS if name not in HARMLESS])
def test_every_edit_that_matters_is_noticed(edit, name):
    edit(name)
    assert is_edited(searched("bfs", example("first"), cap=0))


@pytest.mark.parametrize("name", EDITS)
def test_a_large_maze_shows_the_edit_too(edit, name):
    edit(name)
    search = Search(mazeviz.Maze([[0] * 130] * 130), Setup())
    assert isinstance(search.recorder, LayerRecorder) == (name in HARMLESS)


def test_nothing_is_told_after_an_early_return(edit):
    edit("stops early")
    assert [scene.sentence.title for scene in every_scene(searched("bfs", mazeviz.parse("SG\n..")))][1:4] == [
        "Dequeue (1,1) from the front",
        "Enqueue (1,2) at the back",
        "(1,2) is the goal: stop",
    ]


def test_a_heap_that_is_not_kept_loses_its_rule(monkeypatch):
    names = {}
    exec(Path(dijkstra.__file__).read_text().replace("heappop(heap)", "heap.pop(len(heap) // 2)"), names)
    monkeypatch.setitem(vars(ALGORITHMS["dijkstra"]), "run", names["dijkstra"])
    queue = scene_at(Step(searched("dijkstra", example("swamp")), Position(12)), Choices()).queue
    assert queue.rule == "Entries are shown in the order in which they will leave."


def test_files_for_others_come_with_a_note(edit, run, tmp_path):
    commands = [
        ("worksheet", "-o", tmp_path / "a.pdf", "--seed", 1),
        ("export", ROOM, "-o", tmp_path / "a.png"),
    ]
    edit("pop")
    assert all("has been edited" in run(*command)[2] for command in commands)
    edit("raises")
    assert all("ZeroDivisionError" in run(*command)[2] for command in commands)


def test_a_trace_is_printed_as_far_as_the_error(edit, run):
    edit("raises")
    assert run("solve", ROOM, "--trace")[:2] == (
        2,
        "1. take (1,1); queue: (1,2) (2,1)\n2. take (1,2); queue: (2,1) (1,3)\n",
    )


def test_the_api_raises_what_broke_the_search(edit):
    edit("raises")
    with pytest.raises(ValueError, match="ZeroDivisionError"):
        list(mazeviz.bfs(example("room")))


@given(maze=mazes())
def test_the_checkers_answers_do_not_depend_on_the_edited_file(edit, maze):
    edit("pop")
    assert truth(maze, Setup()) == (-1 if least(maze) is None else least(maze))


@pytest.mark.parametrize("name", ["pop", "raises"])
def test_the_window_stays_usable(edit, name, ui):
    edit(name)
    ui.resize((1024, 600))
    ui.open(example("room"))
    for control in ("forward", "last", "compare", "predict", "explore"):
        ui.click(control)
        assert ui.text_faults() == []
    assert "has been edited" in ui.text


def test_a_lesson_that_the_edit_breaks_is_refused_in_the_window(edit, ui):
    edit("raises")
    ui.click("lessons", "lesson:wave")
    assert "does not fit the search as it has been edited" in ui.text


def test_predict_and_a_lesson_that_opens_say_that_the_search_is_edited(edit, ui):
    ui.click("lessons", "lesson:queue", "leave", "predict")
    assert "edited" not in ui.text
    edit("reversed")
    ui.open(example("room"))
    assert ("has been edited" in ui.text, "Neighbour order" in ui.text) == (True, False)
    ui.click("lessons", "lesson:queue")
    assert "may not fit" in ui.text


def test_the_file_itself_can_be_edited(tmp_path):
    for folder in ("mazeviz", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "mazeviz/search/breadth_first.py").write_text(edited_source("pop"))
    command = [sys.executable, "-m", "mazeviz", "solve", ROOM, "--json"]
    answer = json.loads(subprocess.check_output(command, cwd=tmp_path, stderr=subprocess.DEVNULL))
    assert (answer["steps"], len(answer["path"]), len(answer["notes"])) == (54, 55, 1)

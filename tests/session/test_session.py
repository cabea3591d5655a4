"""The rules, tested once, on the Session alone."""

import subprocess
import sys

import numpy as np
import pytest

from mazeviz import Graph, Maze, parse
from mazeviz.jobs import finish
from mazeviz.session.commands.course import start_lesson
from mazeviz.session.lessons.loading import BUILT_IN, find_lesson
from mazeviz.session.lessons.summary import Summary
from mazeviz.session.view import Complaint, Look, Weighing
from tests.oracle import cells_of, least, plain_bfs
from tests.user import User


def spots_in(scene):
    on_boards = [(cell, board.state) for board in scene.boards for cell in np.ndindex(board.states.shape)]
    return [dot.spot for dot in scene.diagram.dots] if scene.diagram else on_boards


def do_the_task(user):
    """As a student who knows nothing would: by trying what the View offers."""
    view = user.view
    if view.question:
        if view.controls["reveal"].is_enabled:
            user.press("reveal")
        else:
            user.do("pick", *spots_in(view.scenes[0])[-1])
    else:
        offered = (view.controls[name] for name in (*view.lesson.answers, *view.lesson.options))
        user.press(next(control.name for control in offered if control.is_enabled))


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_lesson_plays_to_its_end_through_the_session_alone(name):
    user, tasks = User(), 0
    user.draw((0, 0))
    own = user.drawing
    user.choose("lessons", f"lesson:{name}")
    while lesson := user.view.lesson:
        onward = lesson.turners[1]
        if not user.view.controls[onward].is_enabled:
            tasks += 1
            user.do(onward)
            assert user.view.lesson.page == lesson.page
        while not user.view.controls[onward].is_enabled:
            do_the_task(user)
        user.press(onward)
    assert isinstance(user.view.request, Summary)
    assert len(user.view.request.rows) == tasks > 0
    assert user.drawing == own
    ticked = [item.name for item in user.session.menu("lessons") if item and item.is_checked]
    assert ticked == [f"lesson:{name}"]


def test_a_session_and_a_page_need_no_pygame(tmp_path):
    script = f"""
import sys
sys.modules["pygame"] = None
from mazeviz.cli import main
from mazeviz.session.session import Session
session = Session()
session.do("lessons", "lesson:wave")
print(session.view().lesson.page)
raise SystemExit(main(["export", "--problem", "break", "-o", {str(tmp_path / "page.html")!r}]))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout[:1], done.stderr) == (0, "1", "")
    assert (tmp_path / "page.html").stat().st_size > 100_000


def test_time_goes_as_in_the_textbook_and_back():
    user = User(maze := parse("S..\n.#.\n..G"))
    after_each_take = {taken: queue for taken, _, queue, _, _ in plain_bfs(maze)}
    user.press("cell")
    for taken in [*range(1, 8), *range(6, -1, -1)]:
        user.press("forward" if taken > user.view.timeline.step else "back")
        assert [chip.spot.cell for chip in user.view.scenes[0].queue.chips] == after_each_take[taken]
    user.press("play")
    user.session.update(seconds=0.25)  # at eight cells a second, after the one that it begins with
    assert (user.view.timeline.step, user.view.is_playing) == (3, True)
    user.do("speed", 99)
    user.do("seek", 10**6)
    assert (user.view.speed, user.view.sentence.title) == (10, "Shortest path: 4 moves")


def test_the_end_stays_the_end_after_an_edit():
    user = User(Maze(np.zeros((3, 3))))
    user.do("seek", user.view.timeline.span)
    user.draw((0, 2), (1, 2))
    user.press("undo")
    user.do("resize", 6, 6)
    assert user.view.sentence.title == "Shortest path: 10 moves"


def test_a_stroke_is_one_edit_and_a_stale_path_is_never_shown():
    user = User(Maze(np.zeros((4, 4))))
    user.press("last")
    user.draw((1, 0), (1, 3))
    assert (least(user.drawing), user.view.sentence.title) == (None, "No path: the queue is empty")
    user.do("press_to_erase", (1, 1))
    user.do("release")
    assert cells_of(user.drawing.walls) == {(1, 0), (1, 2), (1, 3)}
    user.press("undo", "undo")
    assert not user.drawing.walls.any()
    user.press("redo")
    assert user.drawing.walls.sum() == 4


@pytest.mark.parametrize("command", ["forward", "last", "play", "undo", "clear", "seek 3", "press"])
def test_predict_lets_nothing_move_or_change(command):
    user = User()
    user.draw((0, 0))
    user.press("predict")
    before, drawing = user.view, user.drawing
    user.do(*{"seek 3": ["seek", 3], "press": ["press", (0, 1)]}.get(command, [command]))
    assert (user.view.sides, user.drawing, user.view.is_playing) == (before.sides, drawing, False)
    user.press("explore")
    assert user.view.timeline.step == 0


@pytest.mark.parametrize(("misses", "asked"), [(0, 1), (1, 2), (2, 2)])
def test_finish_counts_a_question_that_was_missed_but_not_one_that_was_never_tried(misses, asked):
    user = User(parse("S..\n..G"))
    user.press("predict")
    user.do("pick", (0, 0))
    for _ in range(misses):
        user.do("pick", (1, 2))
    assert user.view.controls["reveal"].is_enabled == (misses == 2)
    user.press("finish")
    assert user.view.question.question == f"Right at the first try: 1 of {asked}"


def test_a_lesson_keeps_its_own_search_and_a_question_its_own_maze(tmp_path):
    (tmp_path / "own.toml").write_text(
        'title = "T"\n[[page]]\ntext = "x"\nmaze = "S..G"\n'
        'task = {kind = "question", ask = "?", answer = "moves"}'
    )
    user = User()
    start_lesson(user.session, finish(find_lesson(str(tmp_path / "own.toml"))))
    user.draw((0, 1))
    user.do("search:0", "search_dfs")
    assert (user.drawing.walls.any(), user.view.sides[0].name) == (False, "Breadth-first")
    assert not user.view.controls["explore"].is_checked


def test_compare_jumps_to_the_first_difference_and_rings_both_cells():
    user = User(Maze(np.zeros((3, 3))))
    user.press("compare", "difference")
    assert user.view.sentence.title == "They first differ at step 2"
    assert [[ring.cell for ring in scene.rings] for scene in user.view.scenes] == [[(0, 1)], [(1, 0)]]
    user.choose("rules", "moves:8")
    assert {search.setup.moves for search in user.session.workspace.searches} == {"8"}


def test_a_weight_is_asked_for_and_a_refusal_is_told():
    user = User(Graph({"A": {"B": 2}}, places={"A": (100, 100), "B": (100, 500)}, goal="B"))
    user.press("weigh")
    user.draw((100, 300))
    assert user.view.request == Weighing(("A", "B"), 2)
    user.do("set_weight", ("A", "B"), -1)
    user.choose("search:0", "search_dijkstra")
    assert isinstance(user.view.request, Complaint)
    assert (user.drawing.edges, user.view.sides[0].name) == ([("A", "B", -1)], "Breadth-first")


def test_a_notice_goes_when_the_user_moves_on_or_the_drawing_changes():
    user = User()
    for moving_on in ("forward", "undo"):
        user.draw((0, 0))
        user.choose("search:0", "search_takes_back")
        assert user.view.notice.buttons == ("expose",)
        user.press(moving_on)
        assert user.view.notice is None


def test_only_one_step_forwards_makes_cells_fly():
    user = User(parse("S.\n.G"))
    user.press("cell")
    flights = []
    for commands in (["forward"], ["forward", "forward"], ["back"]):
        since = user.view.sides[0].moment
        user.press(*commands)
        flying = user.session.scene(0, Look(since=since)).travellers
        flights.append(flying and [(each.label, each.is_joining) for each in flying])
    assert flights == [[("(1,1)", False), ("(1,2)", True), ("(2,1)", True)], None, None]


def test_a_stroke_that_changes_nothing_leaves_nothing_to_undo():
    user = User()
    user.draw(user.drawing.start)
    assert not user.view.controls["undo"].is_enabled


def test_the_end_of_the_timeline_stays_the_end_when_the_search_grows():
    user = User(parse("S.G\n...\n..."))
    user.do("seek", user.view.timeline.span)
    user.draw((0, 1), (1, 1))
    assert user.view.sentence.title == "Shortest path: 6 moves"


def test_another_drawing_opens_at_its_start():
    user = User()
    user.press("last")
    user.session.open_example("spiral")
    assert user.view.timeline.step == 0


def test_a_tool_that_the_new_drawing_lacks_gives_way_to_its_first():
    user = User()
    user.press("mud")
    user.session.open_example("network")
    assert user.view.controls["join"].is_checked


def test_a_broken_search_is_left_out_of_what_is_saved():
    user = User()
    user.choose("search:0", "search_takes_back")
    assert user.session.workspace.setups[0].as_stored == (("problem", "path"),)


def missing_the_second_question():
    user = User(parse("S..\n..G"))
    user.press("predict")
    user.do("pick", (0, 0))
    user.do("pick", (1, 2))
    return user


def test_skip_to_path_counts_a_question_that_was_missed():
    user = missing_the_second_question()
    user.press("to_path")
    assert user.view.question.score == "Right at the first try: 1 of 2"


@pytest.mark.parametrize("look", [["explore"], ["compare"], ["compare", "explore"]])
def test_a_look_at_another_mode_leaves_predict_as_it_was(look):
    user = missing_the_second_question()
    card = user.view.question
    user.press(*look, "predict")
    assert user.view.question == card


def test_the_score_outlasts_steps_in_explore_but_not_a_new_drawing():
    user = missing_the_second_question()
    user.press("explore", "cell", "forward", "forward", "predict")
    assert (user.view.question.score, user.view.timeline.step) == ("Right at the first try: 1 of 2", 2)
    user.press("explore")
    user.draw((0, 2))
    user.press("predict")
    assert user.view.question.score == ""


def test_finish_gives_no_score_where_nothing_was_answered():
    user = User()
    user.press("predict", "finish")
    assert user.view.question[::6] == ("No question was answered", ("So there is no score.",))


def test_the_queues_heading_and_its_counter_agree_about_an_entry_that_is_out_of_date():
    user = User(parse("s a 5\ns b 1\nb a 1\na t 1", goal="t"))
    user.choose("search:0", "search_dijkstra")
    user.press("last")
    scene = user.view.scenes[0]
    assert scene.queue.heading.endswith("· 1 waiting")
    assert ("in queue", "1") in [figure[:2] for figure in scene.counters]

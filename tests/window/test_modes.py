import numpy as np
import pygame
import pytest

from mazeviz import Maze
from mazeviz.formats.examples import example
from mazeviz.scene.spots import spot_of
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.session.lessons import tasks
from mazeviz.session.lessons.loading import BUILT_IN
from tests.oracle import SEARCHES, cells_of


def test_compare_edits_both_and_jumps_to_the_first_difference(ui):
    ui.open(example("room"))
    ui.click("compare", "search:1", "search_takes_back", "difference")
    assert (
        "They first differ at step 2 “Breadth-first” takes (1,2), and “Takes from the back” takes (2,1)."
        in ui.text
    )
    ui.press("End")
    assert "100 taken 100 added 10 longest queue 18 moves 18 cost" in ui.text
    assert "54 moves 54 cost" in ui.text
    assert "Breadth-first: Cells leave the queue in order" in ui.text
    assert "Takes from the back: The shortest has 18 moves" in ui.text
    ui.draw((5, 5), side=1)
    assert all(search.maze.walls[5, 5] for search in ui.app.session.workspace.searches)
    ui.click("search:1", "search_bfs", "first")
    assert "never differ" in ui.text
    ui.click("order:1", "order_DRLU")
    ui.press("D")
    assert "“Breadth-first → ↓ ← ↑” adds (1,2), (2,1); “Breadth-first ↓ → ← ↑” adds (2,1), (1,2)." in ui.text


def test_a_broken_search_offers_its_maze_and_shows_its_fault(ui):
    ui.click("search:0", "search_marks_late", "expose", "cell")
    ui.press("Right", "Right", "Right")
    assert ui.maze == example("room")
    assert "dist[r][c] = d bug" in ui.text
    assert ui.text.count("(2,2) d = 2") == 2


def test_first_difference_waits_for_a_long_search(ui):
    ui.click("compare", "search:1", "search_marks_late", "close", "search:1", "expose")
    assert ui.app.session.workspace.searching
    ui.press("D")
    ui.app.session.workspace.searches[1].finish()
    ui.settle()
    assert "They first differ at step 3" in ui.text


def test_a_heap_shows_g_h_and_f(ui):
    ui.open(example("swamp"))
    ui.click("search:0", "search_astar", "cell", "forward")
    assert "(4,3) g 1 · h 7 · f 8" in ui.text


def test_predict_gives_the_reason_that_fits(ui):
    ui.open(example("sample"))
    ui.press("2", "Right")
    ui.click("predict")
    assert "Right, down, left, up" in ui.text
    script = [
        ((0, 2), "is a wall"),
        ((1, 0), "That is the newest entry; a queue gives up its oldest"),
        ((3, 3), "has not joined"),
        ((0, 0), "has been taken"),
        ((0, 1), "Right."),
        ((0, 0), "already seen"),
        ((4, 0), "not a neighbour"),
        ("none", "still has to join"),
        ("reveal", "It was (2,2)"),
        ("none", "Which cell is dequeued"),
        ((1, 0), "Right."),
        ("reveal", "Right."),
        ("to_path", "Which cell comes before (4,3)?"),
        ((4, 2), "did not add"),
        ((3, 3), "before (4,4)?"),
        ("finish", "Right at the first try: 2 of 5"),
    ]
    for action, words in script:
        ui.click(action) if isinstance(action, str) else ui.draw(action)
        assert words in ui.text
    assert "Took from the wrong end: 1 time." in ui.text
    assert ui.maze == example("sample")


def test_predict_hides_the_future_and_the_queue_if_asked(ui):
    ui.click("predict", "hide_queue")
    ui.press("End", "PageDown")
    assert ui.app.session.mode.step_number == 0
    assert "84" not in ui.text
    assert "(4,4)" not in ui.text
    line = ui.widget("timeline").rect
    assert {ui.pixel((x, line.top + 30)) for x in range(line.left + 20, line.right)} == {
        ui.app.screen.painter.theme.card
    }


def test_predict_by_keyboard_alone(ui):
    ui.open(Maze([[0, 0], [0, 0]]))
    while ui.app.focus.name != "predict":
        ui.press("Tab")
    ui.press("Enter", "Up", "Enter", "Down", "Enter")
    assert "too early" in ui.text
    ui.press("Up", "Right", "Enter", "Down", "Left", "Enter", "N")
    ui.press("Up", "Right", "Enter", "Down", "Enter", "N", "Left", "Enter", "N", "Right", "Enter")
    ui.press("Up", "Enter", "Left", "Space")
    assert "Right at the first try: 11 of 12" in ui.text


@pytest.mark.parametrize("name", [name for name in SEARCHES if name != "never_marks"])
def test_predict_can_be_played_to_the_end_for_every_search(ui, name):
    ui.open(Maze([[0, 0, 0], [0, 0, 1], [1, 0, 0]]))
    ui.click("search:0", f"search_{name}")
    ui.click("predict")
    quiz = ui.app.session.mode.quiz
    assert not ALGORITHMS[name].ranks_by or "of equals" in ui.text
    while quiz.phase != "done":
        ui.answer_rightly(quiz)
    assert "No mistakes" in ui.text
    assert quiz.step.stage == "result"


def do_task(ui, mode, seen):
    """First get it wrong, then right. `seen` is called on each screen."""
    task, work = mode.page.task, mode.work
    assert not work.done
    if isinstance(task, tasks.Question):
        right = f"answer:{task.answer}"
        ui.click(next(name for name in ui.names if name.startswith("answer:") and name != right))
        assert not work.done
        seen()
        ui.press("End")
        seen()
        ui.click(right)
    elif isinstance(task, tasks.Reasoning):
        for at, option in sorted(enumerate(task.options), key=lambda pair: pair[1].reply is None):
            assert not work.done
            ui.click(f"option:{at}")
            assert work.prompt == str(option.reply) or option.reply is None
            seen()
    elif isinstance(task, tasks.Prediction):
        search = work.quiz.search
        wrong = 0 if search.space.is_lazy else search.space.size - 1
        if search.problem.picture == "board":
            wrong = search.grid.node(search.maze.goal)
        ui.drag(ui.place_of(spot_of(search, wrong)))
        assert work.quiz.misses == 1
        seen()
        while not work.done:
            ui.answer_rightly(work.quiz)
    elif isinstance(task.solution, Maze):
        for cell in sorted(cells_of(task.solution.walls != ui.maze.walls)):
            ui.draw(cell)
        ui.settle()
    else:
        ui.click("solution")
        ui.settle()
    assert work.done


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_each_lesson_plays_to_its_end(ui, name, language):
    def seen():
        assert ui.text_faults() == []

    ui.resize((1024, 600))
    ui.draw((0, 0))
    own = ui.maze
    ui.click("view", f"language:{language}", "lessons", f"lesson:{name}")
    for number, page in enumerate(ui.app.session.course.lesson.pages):
        onward = "finish_lesson" if "finish_lesson" in ui.names else "next"
        seen()
        if page.task:
            ui.click(onward)
            assert ui.app.session.course.number == number
            do_task(ui, ui.app.session.course, seen)
            seen()
        ui.click(onward)
    seen()
    assert ui.maze == own
    assert ui.app.session.progress_in(name).is_finished


def test_a_lesson_ends_with_a_record_of_practice(ui, tmp_path):
    question = '[[page]]\ntext = "x"\ntask = {kind = "question", ask = "How far?", answer = "moves"}\n'
    build = question.replace("question", "build").replace("How far?", "Block it.")
    build = build.replace("answer", 'equals = "none", measure')
    predict = '[[page]]\ntext = "x"\nmaze = "S..\\n..G"\ntask = {kind = "predict", steps = 1}\n'
    (tmp_path / "own.toml").write_text(f'title = "Mine"\n{predict}{build}{question * 6}')
    ui.drop(tmp_path / "own.toml")
    for cell in (1, 1), (1, 1):
        ui.draw(cell)
    ui.click("reveal")
    for cell in (0, 1), (1, 0):
        ui.draw(cell)
    ui.click("none", "next")
    for cell in (0, 1), (1, 1), (0, 2):
        ui.draw(cell)
        ui.settle()
    ui.click("next", "answer:None")
    for onward in [*["next"] * 5, "finish_lesson"]:
        ui.click("answer:3", onward)
    assert "Page 8" not in ui.text
    ui.click("later_tasks", "copy_summary")
    assert "Page 8. How far?" in ui.text
    assert pygame.scrap.get_text().splitlines() == [
        "Record of practice: Mine",
        "Page 1. Predict the search. – 4 questions, 5 tries, 1 answer shown",
        "Page 2. Block it. – 2 tries",
        "Page 3. How far? – 2 tries",
        *(f"Page {page}. How far? – 1 try" for page in range(4, 9)),
        "This is a record of practice, not proof: anyone can change it.",
    ]
    ui.click("close")
    ui.drop(tmp_path / "own.toml")
    assert "Record of practice: Mine" in ui.text


def test_a_build_task_is_done_only_while_the_maze_meets_it(ui):
    ui.click("lessons", "lesson:path")
    while not isinstance(ui.app.session.course.page.task, tasks.Build):
        ui.app.session.course.work.done = True
        ui.app.session.do("next")
        ui.tick()
    ui.click("solution")
    ui.settle()
    assert ui.widget("next").enabled
    ui.draw(ui.maze.start, (0, 1))
    assert (ui.widget("next").enabled, "must stay put" in ui.text) == (False, True)
    ui.press("Ctrl+Z")
    assert ui.widget("next").enabled
    ui.press("Ctrl+Z")
    assert not ui.widget("next").enabled


def test_predict_goes_on_from_the_line_that_was_stepped_to(ui):
    ui.press("2", "Right", "1", *["Right"] * 12)
    before = ui.scene.queue
    ui.click("predict")
    quiz = ui.app.session.mode.quiz
    assert (quiz.phase, ui.scene.queue.current, ui.scene.queue.length) == (
        "join",
        before.current,
        before.length,
    )


def test_predict_does_not_show_which_entry_of_a_heap_is_next(ui):
    ui.open(Maze(np.zeros((3, 3)), (1, 1), mud=[[0, 0, 0], [0, 0, 1], [0, 0, 0]]))
    ui.click("search:0", "search_dijkstra", "cell", "forward", "predict")
    assert [chip.label for chip in ui.scene.queue.chips] == ["(2,3)", "(3,2)", "(2,1)", "(1,2)"]
    assert ui.scene.queue.captions[1:] == ("oldest", "newest")


def test_turning_back_keeps_the_work_and_leaving_brings_the_own_maze(ui):
    ui.click("lessons", "lesson:wave")
    ui.draw((0, 0))
    ui.click("next", "previous")
    assert ui.maze.walls[0, 0]
    ui.click("leave")
    assert ui.maze == example("first")


def test_compare_says_that_it_is_still_judging(ui, monkeypatch):
    ui.click("compare", "last")
    monkeypatch.setattr("mazeviz.trace.search.Search.finished", False)
    ui.tick()
    assert "Both searches have ended" in ui.text


def test_a_double_click_in_predict_is_one_answer(ui):
    ui.open(Maze([[0, 0], [0, 0]]))
    ui.click("predict")
    for cell, clicks in ((0, 0), 1), ((0, 0), 2), ((0, 1), 2):  # quick clicks on two cells count as double
        ui.post(pygame.MOUSEBUTTONDOWN, pos=ui.at(cell), button=1, clicks=clicks)
        ui.post(pygame.MOUSEBUTTONUP, pos=ui.at(cell), button=1)
    ui.tick()
    assert "Right at the first try: 2 of 2" in ui.text

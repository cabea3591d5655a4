"""Measures and predictions, against tests/textbook.py."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeviz import Maze, parse
from mazeviz.jobs import finish
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.session.lessons.loading import find_lesson
from mazeviz.session.lessons.tasks import MEASURES, Build, measure
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.predict.quiz import Quiz
from tests.oracle import SEARCHES, cells_of, mazes, orders, searched
from tests.textbook import Textbook, whole_steps

ENDING = [name for name in SEARCHES if not ALGORITHMS[name].runs_away]


@pytest.mark.parametrize("name", ENDING)
@settings(max_examples=25)
@given(maze=mazes(mud=True, largest=6), order=orders, flood=st.booleans())
def test_every_measure_at_every_step(name, maze, order, flood):
    steps = whole_steps(Textbook(name, maze, order, flood).lines())
    end, searches = steps[-1], [searched("bfs", maze), searched(name, maze, order, flood)]
    for number, book in enumerate(steps):
        distances = [item.dist for item in book.waiting]
        assert {name: measure(f"second.{name}", searches, number) for name in MEASURES} == {
            "answer": len(end.path) - 1 if end.path else None,
            "moves": len(end.path) - 1 if end.path else None,
            "path_cells": len(end.path) or None,
            "cost": end.cost if end.path else None,
            "taken": len(end.taken),
            "added": len(end.added),
            "longest_queue": end.longest,
            "waiting": len(distances),
            "front_distance": distances[0] if distances else None,
            "back_distance": distances[-1] if distances else None,
            "distances_waiting": len(set(distances)),
        }


@pytest.mark.parametrize(("relation", "met_by"), [("equals", [3]), ("more_than", [2]), ("less_than", [4])])
def test_a_build_task_is_met_by_its_relation_alone(relation, met_by):
    open_way, sealed = ([searched("bfs", parse(text))] for text in ("S..G", "S#.G"))
    assert [
        target for target in (2, 3, 4, None) if Build("moves", relation, target).is_met(open_way, 0)
    ] == met_by
    assert [target for target in (2, 3, 4, None) if Build("moves", relation, target).is_met(sealed, 0)] == [
        None
    ]


def questions(name, maze, rules):
    """Each as its phase, its answer, and the state of the search when it is asked."""
    lines = list(islice(Textbook(name, maze, *rules).lines(), 150))
    for before, line, after in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        if line.event == "take":
            yield "take", line.current.cell, before
        if line.event in ("added", "again"):
            yield "join", line.near, before
        if line.near and line.line == len(line.moves):
            yield "join", None, line
        if after is None and len(lines) < 150:
            yield from (("trace", cell, line) for cell in line.path[-2::-1])


@pytest.mark.parametrize("name", SEARCHES)
@settings(max_examples=15)
@given(maze=mazes(mud=True, largest=4), rules=st.tuples(orders, st.booleans(), st.booleans()))
def test_predict_accepts_the_textbooks_answers_and_no_others(name, maze, rules):
    quiz = Quiz(searched(name, maze, *rules))
    node = quiz.search.space.node
    for asked, (phase, right, book) in enumerate(questions(name, maze, rules), 1):
        assert quiz.phase == phase
        for wrong in cells_of(maze.walls | True) - {right}:
            before = quiz.mistakes.copy()
            quiz.answer(node(wrong))
            (kind,) = quiz.mistakes - before
            assert (kind == "wall") == maze.walls[wrong]
            if phase == "take" and kind != "wall":
                assert kind == wrong_take(wrong, book)
            if kind == "seen":
                assert wrong in [item.cell for item in book.added]
        quiz.answer(right and node(right))
        assert (quiz.asked, quiz.misses) == (asked, 0)
    assert quiz.right == 0 or maze.walls.size == 1


def wrong_take(cell, book):
    waiting = [item.cell for item in book.waiting]
    if cell in waiting:
        return "wrong_end" if cell == waiting[-1] else "not_next"
    return "done" if cell in [item.cell for item in book.taken] else "unseen"


def test_a_direction_that_is_not_tried_is_not_called_seen():
    quiz = Quiz(searched("right_and_down", parse(".S.G")))
    quiz.answer(1)
    quiz.answer(0)
    assert quiz.mistakes == {"untried": 1}


def test_taking_an_entry_that_is_out_of_date_says_so():
    quiz = Quiz(searched("dfs", parse("S.\n.G"), "RDLU", True), after=4)
    quiz.answer(1)
    assert (quiz.feedback.key, quiz.misses) == ("quiz.stale", 0)


def test_a_build_task_is_not_met_by_moving_the_goal():
    lesson = finish(find_lesson("wave"))
    work = PageWork(lesson, lesson.pages[3])
    solution = lesson.pages[3].task.solution
    for maze, is_done in ((Maze(solution.walls, solution.goal, solution.start), False), (solution, True)):
        work.workspace.editor.change(maze)
        work.workspace.searches[0].finish()
        work.check()
        assert work.done == is_done


def test_a_set_task_ends_after_so_many_takes():
    quiz, taken = Quiz(searched("bfs", parse("S....G")), after=1, takes=2), []
    while quiz.phase != "done":
        taken += [quiz.expected] * (quiz.phase == "take")
        quiz.answer(quiz.expected)
    assert taken == [1, 2]

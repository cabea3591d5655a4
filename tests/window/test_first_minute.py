"""The first screen is calm, and all the rest is one click away."""

import pytest

from mazeviz.problems.catalogue import PROBLEMS
from tests.driver import Driver
from tests.oracle import least


@pytest.fixture
def start(home, writing):
    """Open the window as a user does, any number of times."""
    opened = []

    def start():
        while opened:
            opened.pop().close()
        opened.append(Driver(home, writing=writing, with_code=False))
        return opened[0]

    yield start
    opened.pop().close()


def test_it_opens_on_the_question_with_few_controls_and_no_code(start):
    ui = start()
    assert "What is the shortest way from S to G?" in ui.text
    assert "popleft" not in ui.text
    assert len(ui.names) <= 22
    ui.click("first_lesson")
    ui.settle()
    assert ui.app.session.course.lesson.name == "wave"


def test_space_shows_the_wave_and_the_path_within_fifteen_seconds(start):
    ui = start()
    ui.press("Space")
    for _ in range(140):
        ui.tick(0.1)
    assert f"Shortest path: {least(ui.maze)} moves" in ui.text
    assert len(ui.scene.boards[0].path) == least(ui.maze) + 1


def test_code_brings_the_listing_and_steps_by_line_and_is_remembered(start):
    start().click("shows_code")
    ui = start()
    ui.press("Right", "Right")
    assert ("popleft" in ui.text, "The queue is not empty" in ui.text) == (True, True)
    ui.click("shows_code")
    ui = start()
    ui.press("Right", "Right")
    assert ("popleft" in ui.text, ui.step.number) == (False, 2)


@pytest.mark.parametrize(
    ("control", "way"),
    [
        ("search:0", "problem search:0 search_dfs"),
        ("rules", "problem rules moves:8"),
        ("mud", "problem mud"),
        ("tree", "view as_tree"),
        ("zoom_out", "view zoom_in"),
    ],
)
def test_a_control_comes_on_the_screen_once_it_is_in_use(start, control, way):
    ui = start()
    assert control not in ui.names
    ui.click(*way.split())
    assert control in ui.names


def test_every_problem_opens_on_its_own_question(start):
    ui, questions = start(), set()
    for name in PROBLEMS:
        ui.click("problem", f"problem_{name}")
        ui.settle()
        questions.add(question := ui.app.link.view.sentence.title)
        assert (question[-1], question in ui.text, ui.text_faults()) == ("?", True, [])
    assert len(questions) == len(PROBLEMS)


def test_two_listings_leave_the_boards_large(start):
    ui = start()
    ui.click("shows_code", "compare")
    for side in range(2):
        assert ui.at((0, 15), side)[0] - ui.at((0, 0), side)[0] > 300

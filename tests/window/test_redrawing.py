"""The kept layout and the kept pictures give the pixels of a fresh window, and spare work."""

from random import Random
from unittest.mock import patch

import numpy as np
import pygame
import pytest

from mazeviz import Maze
from mazeviz.drawings.generate import generate
from mazeviz.jobs import finish
from mazeviz.render import cells
from mazeviz.render.area import AreaRenderer
from mazeviz.session.workspace import Workspace
from mazeviz.window.files import chooser
from mazeviz.window.screen import Screen
from tests.driver import difference


def differs_from_a_fresh_window(ui):
    """It has a new layout, Scenes and pictures. The old ones are put back, so that errors pile up."""
    screen, views = ui.app.screen, ui.app.screen.boards
    patched, kept = screen.painter.surface.copy(), [vars(part).copy() for part in (screen, *views)]
    screen._layout_state = None
    pointing = {view: view.area for view in views}
    for view in views:
        view.area, view._shown = AreaRenderer(), None
        view.area.spot_at, view.area.place_of = pointing[view].spot_at, pointing[view].place_of
    screen.painter.surface.fill("magenta")
    screen.draw()
    result = difference(patched, screen.painter.surface)
    for part, state in zip((screen, *views), kept, strict=True):
        vars(part).update(state)
    screen.painter.surface.blit(patched, (0, 0))
    return result


def act(ui, random):
    view = random.choice(ui.app.screen.boards).view.shown
    on_board = [
        (random.randrange(view.left, view.right), random.randrange(view.top, view.bottom)) for _ in "ab"
    ]
    roll = random.random()
    if roll < 0.4:
        ui.press(
            random.choice(
                ["Right"] * 8 + ["Left", "Left", "End", "Space", "1", "2", "3", "Up", "Tab", "M", "W", "T"]
            )
        )
    elif roll < 0.5:
        ui.drag(*on_board[: random.randint(1, 2)], button=random.choice([1, 1, 2, 3]))
    elif roll < 0.55:
        ui.wheel(on_board[0], random.randint(-4, 5))
    elif roll < 0.7:
        ui.move(random.choice([on_board[0], random.choice(ui.app.screen.active).rect.center]))
        ui.tick(random.choice([0.01, 0.6]))
    elif roll < 0.9:
        ui.click(random.choice([name for name in ui.names if name not in ("full_screen", "reduced_motion")]))
    elif roll < 0.98:
        ui.press(random.choice(["Esc", "Ctrl+Z"]))
    else:
        ui.resize((random.randint(800, 1400), random.randint(500, 800)))


@pytest.mark.parametrize("seed", range(6))
def test_through_steps_edits_zooms_menus_and_resizes(ui, monkeypatch, seed):
    monkeypatch.setattr(chooser, "_CHILD", "print('null')")
    random = Random(seed)
    pygame.scrap.put_text("S..\n.#.\n..G")
    ui.click("view", "reduced_motion")
    ui.open(
        finish(generate("random", *[(9, 14), (20, 30), (45, 70), (70, 100), (140, 200), (5, 8)][seed], seed))
    )
    for count in range(40):
        act(ui, random)
        for _ in range(2):  # a search may have moved on, and with it the value under the mouse
            ui.app.screen.draw()
        assert differs_from_a_fresh_window(ui) is None, count


@pytest.mark.parametrize(("search", "side"), [("bfs", 6), ("dfs", 22), ("marks_late", 6), ("marks_late", 22)])
def test_badges_and_a_diagonal_path_leave_nothing_behind(ui, search, side):
    ui.open(Maze(np.zeros((side, side)), (1, 1), (4, 5)))
    ui.click("view", "reduced_motion", "rules", "moves:8", "search:0", f"search_{search}")
    for key in ["Esc", *["Right"] * 20, "2", *["Right"] * 6, "End", *["Left"] * 12, "End", "Home"]:
        ui.press(key)
        assert differs_from_a_fresh_window(ui) is None


@pytest.mark.parametrize(("problem", "moves"), [("keys", "4"), ("break", "8-strict"), ("islands", "knight")])
def test_states_islands_and_moves_leave_nothing_behind(ui, problem, moves):
    ui.click("view", "reduced_motion", "problem", f"problem_{problem}", "rules", f"moves:{moves}")
    for key in ["2", *["Right"] * 9, "1", *["Right"] * 12, "End", *["Left"] * 4, "3", *["Left"] * 3, "Home"]:
        ui.press(key)
        assert differs_from_a_fresh_window(ui) is None


@pytest.mark.parametrize("name", ["wave", "queue"])
def test_lessons_and_predictions(ui, name):
    random = Random(1)
    ui.click("view", "reduced_motion", "lessons", f"lesson:{name}")
    for _ in range(3):
        ui.app.session.course.work.done = True
        ui.click("next")
        for _ in range(12):
            if (quiz := ui.app.session.course.work.quiz) and quiz.phase != "done" and random.random() < 0.6:
                ui.answer_rightly(quiz)
            elif answers := [name for name in ui.names if name.startswith("answer:")]:
                ui.click(random.choice(answers))
            else:
                ui.draw(tuple(random.randrange(side) for side in ui.maze.walls.shape))
            assert differs_from_a_fresh_window(ui) is None


def test_every_line_from_the_top_left_corner(ui):
    ui.click("view", "reduced_motion", "rules", "moves:8")
    ui.open(Maze(np.zeros((3, 3))))
    for key in ["Right"] * 70 + ["Left"] * 20:
        ui.press(key)
        assert differs_from_a_fresh_window(ui) is None


@pytest.mark.parametrize("stall", [1.05, 5])
def test_an_animation_finishes_after_a_stall(ui, stall):
    ui.press("2", "Right")
    ui.wait(1)
    ui.press("Right")
    assert differs_from_a_fresh_window(ui) is not None
    ui.tick(stall)
    assert ui.app.screen.boards[0]._queue._slide == 0
    assert differs_from_a_fresh_window(ui) is None


def test_a_search_that_takes_long_is_drawn_ten_times_a_second_and_at_each_input(ui):
    ui.open(Maze(np.zeros((700, 700))))
    with patch.object(Workspace, "work"), patch.object(Screen, "draw") as draw:
        ui.app.session.workspace.set_rule(flood=True)
        ui.press("End")
        draw.reset_mock()
        for _ in range(40):
            ui.tick(0.026)
        assert draw.call_count == 10
        ui.wheel(ui.at((5, 5)), 1)
        assert draw.call_count == 11
    ui.settle()
    assert len(ui.scene.boards[0].path) == 1399


def test_stepping_playing_scrubbing_and_drawing_lay_nothing_out(ui):
    ui.draw((0, 5))  # the first stroke brings Undo
    ui.press("Space")
    with patch.object(Screen, "_lay_out", side_effect=AssertionError):
        ui.wait(1)
        ui.draw((0, 0), (0, 2))
        assert ui.step.number > 0
    ui.press("Space")
    with patch.object(Screen, "_lay_out", side_effect=AssertionError):
        ui.press("Right", "Left", "End", "Home", "Up")
        ui.drag(ui.widget("timeline").rect.center)
        assert ui.step.number > 10


def test_a_step_paints_only_the_cells_that_it_changes(ui):
    ui.click("view", "reduced_motion")
    ui.press(*["Right"] * 17)
    with patch.object(cells, "_write", wraps=cells._write) as written:
        ui.press("Right")  # a neighbour joins
    assert [call.args[1] for call in written.call_args_list if call.args[1].isdigit()] == ["1"]


def test_an_idle_window_draws_nothing_unless_it_was_covered(ui):
    ui.wait(1.5)
    ui.app.screen.painter.surface.fill("magenta")
    ui.tick()
    assert ui.pixel((1, 1)) == (255, 0, 255)
    ui.post(pygame.WINDOWEXPOSED)
    ui.tick()
    assert differs_from_a_fresh_window(ui) is None

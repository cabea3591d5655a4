import gc
import pickle
import weakref

import networkx as nx
import numpy as np
import pygame
import pytest

from mazeviz import Maze
from tests.oracle import cells_of, least


@pytest.fixture
def room(ui):
    ui.open(Maze(np.zeros((12, 20))))
    return ui


def test_a_fast_drag_leaves_no_gap_even_for_diagonals(room):
    room.draw((0, 17), (11, 2))
    assert nx.is_connected(nx.grid_2d_graph(12, 20).subgraph(cells_of(room.maze.walls)))
    assert least(room.maze, diagonal=True) is None


def test_three_ways_to_erase(room):
    room.draw((3, 0), (3, 8))
    room.draw((4, 1), (3, 1), button=3)
    room.draw((3, 3), (3, 4), (4, 4))
    room.click("erase")
    room.draw((2, 7), (3, 7))
    assert cells_of(room.maze.walls) == {(3, 0), (3, 2), (3, 5), (3, 6), (3, 8)}


def test_drawing_never_buries_the_ends_and_they_never_land_on_walls(room):
    room.draw((0, 3), (0, 0), (11, 0), (11, 19))
    assert {(0, 0), (11, 19)}.isdisjoint(cells_of(room.maze.walls))
    room.draw((11, 19), (5, 5))
    room.draw((0, 0), (5, 4), (11, 4))
    assert (room.maze.start, room.maze.goal) == ((10, 4), (5, 5))


def test_at_the_end_the_path_follows_the_mouse(room):
    room.press("End")
    room.draw((11, 19), (11, 18), release=False)
    for cell in [(2, 2), (0, 0), (9, 15)]:
        room.move(room.at(cell), button=1)
        room.tick()
        room.settle()
        assert f"Shortest path: {sum(cell)} moves" in room.text


def test_an_edit_keeps_the_place_in_time_even_while_playing(room):
    room.press("2", *["Right"] * 20)
    room.draw((0, 1), (1, 1), (1, 0))
    assert "No path" in room.text
    room.press("Ctrl+Z")
    assert room.step.number == 20
    room.press("Space")
    room.draw((8, 8))
    assert room.playback.playing
    assert room.step.search.maze.walls[8, 8]


def test_undo_and_redo_go_by_stroke(room):
    mazes = [room.maze]
    for action in (
        lambda: room.draw((1, 1), (1, 9), (6, 9)),
        lambda: (room.click("mud"), room.draw((8, 1), (8, 9))),
        lambda: room.click("maze", "clear"),
    ):
        action()
        mazes.append(room.maze)
    assert mazes[2].mud.sum() == 9
    assert mazes[3] == mazes[0]
    for maze in reversed(mazes[:-1]):
        room.click("undo")
        assert room.maze == maze
    for key, maze in zip(["Ctrl+Y", "Ctrl+Shift+Z", "Ctrl+Y"], mazes[1:], strict=True):
        room.press(key)
        assert room.maze == maze


def test_a_new_edit_ends_what_could_be_redone(room):
    room.draw((1, 1))
    room.press("Ctrl+Z")
    room.draw((2, 2))
    assert not room.widget("redo").enabled
    room.press("Ctrl+Y")
    assert cells_of(room.maze.walls) == {(2, 2)}


def test_history_keeps_within_its_bound(room, monkeypatch):
    one = len(pickle.dumps(Maze(np.eye(*room.maze.walls.shape))))
    assert one < 1000
    monkeypatch.setattr("mazeviz.session.editor.editor.HISTORY_BYTES", 5.5 * one)
    for col in range(1, 15):
        room.draw((5, col))
    room.press(*["Ctrl+Z"] * 20)
    assert room.maze.walls.sum() == 14 - 5


@pytest.mark.parametrize("loss", ["focus", "button"])
def test_a_release_that_we_never_saw_ends_the_stroke(room, loss):
    room.draw((5, 1), (5, 2), release=False)
    if loss == "focus":
        room.post(pygame.WINDOWFOCUSLOST)
    room.move(room.at((5, 9)))
    room.tick()
    assert cells_of(room.maze.walls) == {(5, 1), (5, 2)}
    assert not room.app.session.workspace.editor.stroke


@pytest.mark.parametrize(
    ("keys", "shape"), [("1 Tab Tab Tab 1", (1, 1)), ("1 0 0 Tab Tab Tab 1 0 0", (100, 100))]
)
def test_resize(room, keys, shape):
    room.draw((3, 3))
    before = room.maze
    room.click("maze", "resize")
    room.press(*keys.split(), "Enter")
    assert room.maze.walls.shape == shape
    assert room.maze.goal == (shape[0] - 1, shape[1] - 1)
    room.press("Ctrl+Z")
    assert room.maze == before


def test_a_size_past_the_limit_cannot_be_applied(room):
    room.click("maze", "resize")
    room.press(*"9999", "Enter")
    assert room.app.popups.overlay
    assert room.maze.rows == 12


def test_drawing_by_keyboard(room):
    while room.app.focus.name != "board:0":
        room.press("Tab")
    room.press("Right", "Down", "Enter")
    assert cells_of(room.maze.walls) == {(1, 1)}


@pytest.mark.parametrize("turns", [0, 3, 9, 16])
def test_zoom_keeps_the_cell_under_the_pointer_and_drawing_hits_it(ui, turns):
    ui.open(Maze(np.zeros((300, 500))))
    point = ui.at((140, 260))
    ui.wheel(point, turns)
    cell = ui.app.screen.boards[0].view.cell_at(point)
    ui.drag(point)
    assert cells_of(ui.maze.walls) == {cell}
    assert abs(cell[0] - 140) + abs(cell[1] - 260) <= 1
    ui.move((0, 0))
    ui.tick()
    assert ui.pixel(ui.at(cell)) == ui.app.screen.painter.theme.wall


def test_pan_fit_and_follow(ui):
    ui.open(Maze(np.zeros((100, 100))))
    home = ui.at((50, 50))
    ui.wheel(home, 8)
    x, y = ui.at((50, 50))
    ui.drag((x, y), (x + 40, y + 30), button=2)
    ui.click("pan")
    ui.drag((x, y), (x + 10, y))
    assert ui.at((50, 50)) == (x + 50, y + 30)
    assert not ui.maze.walls.any()
    ui.click("follow", "cell", "forward")
    assert ui.app.screen.boards[0].view.shown.collidepoint(ui.at((0, 0)))
    ui.click("fit")
    assert ui.at((50, 50)) == home


def test_a_long_search_fills_in_and_never_shows_a_stale_path(ui):
    ui.app.session.open(Maze(np.zeros((1000, 1000))), "large")
    ui.press("End")
    assert "searching" in ui.text
    ui.step.search.finish()
    ui.settle()
    assert "1998 moves" in ui.text
    assert {"S", "G"} <= set(ui.text.split())
    path_colour = pytest.approx(ui.app.screen.painter.theme.path, abs=3)  # smooth scaling rounds down
    assert ui.pixel(ui.at((0, 500))) == path_colour
    ui.draw((500, 500))
    assert "searching" in ui.text
    assert ui.pixel(ui.at((0, 500))) != path_colour


@pytest.mark.parametrize("mode", ["explore", "compare"])
def test_an_old_search_is_freed_without_the_collector(ui, mode):
    ui.click(mode, "last")
    old = weakref.ref(ui.step.search.trace)
    gc.disable()
    try:
        ui.draw((0, 6))
        ui.settle()
        assert old() is None
    finally:
        gc.enable()

"""Each renderer draws what its Scene says. The Scenes themselves are tested in tests/scene/."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pygame
import pytest
from pygame import Rect

from mazeviz import Maze
from mazeviz.render import cells as near
from mazeviz.render import fonts
from mazeviz.render.board import BoardRenderer, viewport
from mazeviz.render.camera import Camera
from mazeviz.render.cards import draw_banner, draw_legend, draw_sentence, draw_tally
from mazeviz.render.code_panel import CodeRenderer
from mazeviz.render.painter import Painter
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.render.timeline import draw_timeline
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import Figure, Plot, Ring, Sentence, State, Timeline
from mazeviz.style.theme import LIGHT
from mazeviz.trace.step import END, Position, Step
from tests.oracle import cells_of, searched

AREA = Rect(0, 0, 700, 500)
ROOM = Maze(np.diag([0, 1, 0, 0, 0]), (2, 2), (4, 4), mud=np.eye(5)[::-1] * [1, 0, 0, 0, 1])


@pytest.fixture
def p():
    painter = Painter(pygame.Surface(AREA.size, depth=32), LIGHT)
    painter.surface.fill(LIGHT.card)
    return painter


def scene_of(position, name="bfs", maze=ROOM, diagonal=False, **choices):
    return scene_at(Step(searched(name, maze, "RDLU", False, diagonal), position), Choices(**choices))


def draw_board(p, scene, camera=None):
    view = viewport(p, AREA, scene.boards[0].maze.walls.shape, camera or Camera())
    BoardRenderer().draw(p, AREA, view, scene.boards[0], scene.rings)
    return view


def pixel(p, point):
    return tuple(p.surface.get_at([round(at) for at in point]))[:3]


def painted(p, colour, rect=AREA):
    return (pygame.surfarray.array3d(p.surface.subsurface(rect)) == colour).all(axis=2)


@pytest.fixture
def on_cells(monkeypatch):
    """What the close-up writes, by its centre."""
    written, write = {}, near._write

    def note(surface, text, x, y, *style):
        written[x, y] = text
        write(surface, text, x, y, *style)

    monkeypatch.setattr(near, "_write", note)
    return lambda view: {view.cell_at(np.add(at, view.shown.topleft)): text for at, text in written.items()}


@pytest.mark.parametrize("side", [5, 120])
def test_each_state_has_its_colour_from_near_and_from_afar(p, side):
    walls = np.zeros((side, side))
    walls[-1, 0] = 1
    scene = scene_of(Position(4 * side // 3 if side == 5 else 1500), maze=Maze(walls))
    view, states = draw_board(p, scene), scene.boards[0].states
    colours = {State.UNSEEN: LIGHT.floor, State.QUEUED: LIGHT.queued, State.WALL: LIGHT.wall}
    seen = {state: set() for state in (*colours, State.DONE)}
    for cell in cells_of(states != State.CURRENT):
        ends = (scene.boards[0].maze.start, scene.boards[0].maze.goal, scene.boards[0].current)
        if side == 5 or all(max(np.abs(np.subtract(cell, end))) > 4 for end in ends):
            seen[states[cell]].add(
                pixel(p, np.add(view.rect(cell).topleft, (0.1 if side == 5 else 0.4) * view.size))
            )
    blues = seen.pop(State.DONE)
    assert seen == {state: {colour} for state, colour in colours.items()}
    assert blues == set(LIGHT.layers)
    assert painted(p, LIGHT.current, view.rect(scene.boards[0].current).inflate(12, 12)).any()


@pytest.mark.parametrize("side", [9, 50])
def test_each_layer_is_one_colour_and_the_next_another(p, side):
    maze = Maze(np.zeros((side, side)), (side // 2, side // 2))
    view = draw_board(p, scene_of(END, maze=maze))
    for distance in range(2, 5):
        ring = [np.subtract(maze.start, (up, distance - up)) for up in range(1, distance)]
        spots = [np.add(view.rect(cell).topleft, 0.15 * view.size) for cell in ring]
        assert {pixel(p, spot) for spot in spots} == {LIGHT.layers[distance % 3]}


def test_mud_has_its_colour_and_keeps_its_dots_once_visited(p):
    view = draw_board(p, scene_of(Position(0)))
    assert {cell for cell in np.ndindex(5, 5) if pixel(p, view.rect(cell).center) == LIGHT.mud} == {
        (0, 4),
        (4, 0),
    }
    draw_board(p, scene_of(END))
    assert painted(p, LIGHT.mud_dots, view.rect((0, 4))).any()


def test_distances_and_letters_stand_in_their_cells(p, on_cells):
    scene = scene_of(Position(9))
    view, (cells, distances, *_) = draw_board(p, scene), scene.boards[0].visited
    expected = dict(zip(map(tuple, cells.tolist()), map(str, distances), strict=True))
    assert on_cells(view) == expected | {ROOM.start: "S", ROOM.goal: "G"}


@pytest.mark.parametrize("diagonal", [False, True])
def test_an_arrow_lies_towards_the_parent_and_points_at_it(p, diagonal):
    scene = scene_of(Position(10 if diagonal else 19), maze=replace(ROOM, mud=None), diagonal=diagonal)
    view, (cells, _, parents, _) = draw_board(p, scene), scene.boards[0].visited
    assert list(ROOM.goal) in cells.tolist()
    for cell, parent in zip(cells.tolist(), parents.tolist(), strict=True):
        if cell == parent:
            continue
        border = np.add(view.rect(cell).center, view.rect(parent).center) / 2
        rect = Rect(0, 0, view.size // 2, view.size // 2)
        rect.center = border
        offsets = np.argwhere(painted(p, LIGHT.ink, rect)) - rect.w / 2
        way = np.subtract(parent, cell)[::-1] / np.linalg.norm(np.subtract(parent, cell))
        along = offsets @ way
        assert along.min() < -0.2 * view.size and along.max() > 0.15 * view.size
        assert np.count_nonzero(along > 0) > 1.5 * np.count_nonzero(along < 0)  # the head is in the parent


def test_the_path_takes_an_arrows_place_only_once_it_has_followed_it(p):
    view = draw_board(p, scene_of(Position(6), maze=Maze(np.zeros((1, 4)))))
    borders = [Rect(view.rect((0, col)).midleft, (0, 0)).inflate(10, 30) for col in (1, 2, 3)]
    assert [painted(p, LIGHT.ink, border).any() for border in borders] == [True, True, False]


@pytest.mark.parametrize("diagonal", [False, True])
def test_a_neighbours_tag_hides_no_number_of_the_margin_and_neither_of_the_two_cells(p, writing, diagonal):
    maze = Maze(np.zeros((12, 18)), (1, 1))
    for part in range(1, 9 if diagonal else 5):
        scene = scene_of(Position(1, part), maze=maze, diagonal=diagonal)
        view, tried = draw_board(p, scene), scene.boards[0].tried
        tag = writing.items[-1]
        assert tag.text == tried.label
        assert view.shown.contains(tag.rect)
        assert tag.rect.collidelist([view.rect(cell).scale_by(0.4) for cell in (tried.cell, (1, 1))]) == -1


@pytest.mark.parametrize("zoom", [1, 3])
def test_the_path_runs_through_its_cells_and_no_others(p, zoom):
    maze, camera = Maze(np.zeros((12, 18)), (5, 7), (7, 10)), Camera(zoom, (6, 9))
    crop = viewport(p, AREA, (12, 18), camera).crop
    scene = scene_of(END, maze=maze, crop=crop)
    view = draw_board(p, scene, camera)
    shown = [cell for cell in np.ndindex(12, 18) if view.shown.contains(view.rect(cell))]
    on_path = {cell for cell in shown if painted(p, LIGHT.path, view.rect(cell)).any()}
    assert on_path == {(5, 7), (5, 8), (5, 9), (5, 10), (6, 10), (7, 10)}


def test_the_path_is_one_line_from_near_and_lies_on_its_cells_from_afar(p):
    view = draw_board(p, scene_of(END, maze=Maze(np.zeros((2, 3)))))
    assert pixel(p, view.rect((0, 1)).midright) == pixel(p, view.rect((0, 2)).midbottom) == LIGHT.path
    view = draw_board(p, scene_of(END, maze=Maze(np.zeros((60, 60)))))
    cells = [(0, 30), (30, 59), (50, 59), (30, 30), (59, 30)]
    assert [pixel(p, view.rect(cell).center) == LIGHT.path for cell in cells] == [True] * 3 + [False] * 2


def test_a_badge_counts_the_entries(p, monkeypatch):
    texts, glyphs = [], fonts.glyphs
    monkeypatch.setattr(fonts, "glyphs", lambda text, *style: texts.append(text) or glyphs(text, *style))
    draw_board(p, scene_of(Position(7), "marks_late", Maze(np.zeros((4, 4)))))
    assert sorted(text for text in texts if "×" in text) == ["×3", "×3"]


def test_the_current_row_and_column_stand_out(p, writing):
    draw_board(p, scene_of(Position(2), maze=Maze(np.zeros((3, 3)))))
    blue = [item.text for item in writing.items if np.any(blueness(p, item.rect) > 90)]
    assert blue == ["1", "2"]


def blueness(p, rect):
    pixels = pygame.surfarray.array3d(p.surface.subsurface(rect)).astype(int)
    return pixels[..., 2] - pixels[..., 0]


@pytest.mark.parametrize(("cell", "is_marked"), [((10, 10), True), ((30, 30), False)])
def test_pointing_at_an_entry_that_is_left_out_marks_the_count(p, cell, is_marked):
    scene = scene_of(Position(210), maze=Maze(np.zeros((40, 40))))
    QueueRenderer().draw(p, Rect(0, 0, 700, 94), scene._replace(pointed=40 * cell[0] + cell[1]))
    assert painted(p, LIGHT.accent).any() == is_marked


def test_a_repeat_has_a_badge_on_the_board_and_a_dot_in_the_queue(p):
    scene = scene_of(Position(3), "marks_late", Maze(np.zeros((4, 4))))
    view = draw_board(p, scene)
    assert [cell for cell in np.ndindex(4, 4) if painted(p, LIGHT.bad, view.rect(cell)).any()] == [(1, 1)]
    queue = QueueRenderer()
    queue.draw(p, Rect(0, 0, 700, 94), scene)
    dotted = [painted(p, LIGHT.bad, rect).any() for rect, _ in queue._drawn]
    assert dotted == [False, False, True, True, False]
    assert [painted(p, LIGHT.good, rect).any() for rect, _ in queue._drawn] == [False] * 3 + [True] * 2


def test_the_neighbour_tried_is_ringed_and_labelled(p, writing):
    scene = scene_of(Position(1, 1))._replace(rings=(Ring((0, 0), "bad"),))
    view = draw_board(p, scene)
    for cell, colour in (((2, 3), LIGHT.good), ((0, 0), LIGHT.bad)):
        assert pixel(p, np.add(view.rect(cell).midleft, (1, 0))) == colour
    assert view.rect((2, 3)).colliderect(next(item.rect for item in writing.items if item.text == "added"))


def test_coordinates_count_from_1_beside_their_rows_and_columns(p, writing):
    view = draw_board(p, scene_of(Position(0), maze=Maze(np.zeros((2, 3)))))
    places = [(item.text, view.cell_at(item.rect.center)) for item in writing.items]
    assert places == [("1", (0, -1)), ("2", (1, -1)), ("1", (-1, 0)), ("2", (-1, 1)), ("3", (-1, 2))]


def test_the_queue_runs_from_front_to_back(p, writing):
    QueueRenderer().draw(p, Rect(0, 0, 700, 94), scene_of(Position(2), maze=Maze(np.zeros((4, 4)))))
    across = [item.text for item in sorted(writing.items[2:], key=lambda item: item.rect.centerx // 40)]
    assert " ".join(across) == "(1,2) d = 1 dequeued (2,1) d = 1 front (1,3) d = 2 (2,2) d = 2 back"


@pytest.mark.parametrize("length", [12, 55])
def test_a_long_queue_shows_its_ends_and_counts_the_rest(p, writing, length):
    scene = scene_of(Position(length * (length - 1) // 2), maze=Maze(np.zeros((60, 60))))
    QueueRenderer().draw(p, Rect(0, 0, 700, 94), scene)
    labels = [item.text for item in writing.items if item.text.startswith("(")][1:]
    waiting = [f"({row},{length + 1 - row})" for row in range(1, length + 1)]
    assert labels == waiting[:4] + waiting[-3:]
    assert f"{length - 7} more" in str(writing)


def test_the_running_line_is_highlighted_and_the_faulty_one_labelled(p, writing):
    CodeRenderer().draw(p, AREA, scene_of(Position(1, 1), "takes_back", listing="python").code)
    lit = [item.text for item in writing.items if pixel(p, (694, item.rect.centery)) == LIGHT.highlight]
    assert lit == ["1 waiting", "queue.append((nr, nc))"]
    assert "3, 3 r, c = queue.pop() bug" in str(writing)


def test_cards_show_each_figure_with_its_label(p, writing):
    draw_legend(p, Rect(0, 0, 400, 64), scene_of(Position(3)).counters)
    assert str(writing) == "2 done 1 current 7 in queue 14 unseen"
    for item, colour in zip(
        writing.items[1::2], (LIGHT.layers[0], LIGHT.current, LIGHT.queued, LIGHT.floor), strict=True
    ):
        assert pixel(p, (item.rect.x - 12, item.rect.centery)) == colour
    writing.items.clear()
    draw_tally(p, Rect(0, 0, 500, 44), scene_of(Position(3), is_compared=True).counters)
    draw_sentence(p, Rect(0, 100, 400, 122), Sentence("What", "why"))
    assert str(writing) == "3 taken 10 added 7 longest queue – moves – cost What why"


@pytest.mark.parametrize(("draw", "size"), [(draw_legend, (396, 60)), (draw_tally, (312, 44))])
def test_long_figures_keep_apart_and_keep_one_size(p, writing, draw, size):
    states = list(State)[:4] if draw is draw_legend else [None] * 5
    draw(p, Rect((0, 0), size), [Figure("in queue", "3,347,754", state) for state in states])
    amounts = [item.rect for item in writing.items[::2]]
    assert writing.faults(p.surface) == []
    assert len({rect.h for rect in amounts}) == 1
    assert all(right.left - left.right >= 12 for left, right in pairwise(amounts))
    assert amounts[-1].right < size[0]


def test_a_banner_has_a_title_only_if_its_sentence_does(p, writing):
    for has_title in (True, False):
        draw_banner(p, Rect(0, 0, 700, 56), Sentence("Left", "Right", has_title))
    assert [item.rect.h for item in writing.items] == [18, 15, 15, 15]


def test_the_timeline_plots_the_queue_and_the_path_and_marks_the_present(p):
    plot = Plot(np.array([1, 2, 4, 0, 0, 0]), range(3, 6))
    draw_timeline(p, Rect(0, 10, 501, 44), Timeline((plot,), step=2, span=5, caption=""))
    assert [painted(p, LIGHT.queued)[x].sum() for x in (50, 150, 250)] == [10, 20, 0]
    assert painted(p, LIGHT.line)[250].sum() == 40 + 1
    assert pixel(p, (200, 30)) == LIGHT.accent
    assert pixel(p, (250, 52)) == LIGHT.line != pixel(p, (350, 52)) != LIGHT.card

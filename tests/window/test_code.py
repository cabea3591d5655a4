"""The code in the window: its values, its places, its size, and copying it."""

import numpy as np
import pygame
import pytest

from mazeviz import Maze
from mazeviz.formats.examples import example
from mazeviz.render import cells, fonts
from mazeviz.window.preferences import SIZES, Preferences


def written(ui, text):
    ui.redraw()
    return next(item.rect for item in ui.writing.items if item.text == text)


def test_pointing_at_a_value_rings_its_cell_even_off_the_grid(ui):
    ui.open(example("sample"))
    ui.click("view", "reduced_motion")
    accent, view = ui.app.screen.painter.theme.accent, ui.app.screen.boards[0].view
    ui.press(*["Right"] * 17)
    for value, cell in [("1, 1", (0, 0)), ("2, 1", (1, 0))]:
        ui.move(written(ui, value).center)
        ui.tick()
        assert [ring.cell for ring in ui.scene.rings] == [cell]
        assert ui.pixel(np.add(view.rect(cell).midright, (-2, 15))) == accent
        assert ui.pixel(written(ui, value).move(-2, 0).midleft) == accent
        assert ui.pixel(written(ui, "yes").move(-2, 0).midleft) != accent
    ui.move((0, 0))
    ui.press(*["Right"] * 4)
    rim = np.add(view.rect((0, -1)).midright, (-1, 15))
    assert ui.pixel(rim) == ui.app.screen.painter.theme.bad
    assert written(ui, "off the grid").x < view.shown.x
    ui.move(written(ui, "1, 0").center)
    ui.tick()
    assert [ring.cell for ring in ui.scene.rings] == [(0, -1)]
    assert ui.scene.pointed is None


def test_the_listing_follows_the_rules_and_the_counting(ui):
    ui.click("rules", "order:0", "order_ULDR", "view", "from_zero", "rules", "flood")
    lines = [line.text.strip() for line in ui.scene.code.lines]
    assert lines[0] == "MOVES = [(-1, 0), (0, -1), (1, 0), (0, 1)]"
    assert "if not (0 <= nr < n and 0 <= nc < m):" in lines
    assert "break" not in lines


def test_the_window_copies_what_the_command_prints(ui, run):
    ui.click("search:0", "search_dijkstra", "java", "copy_code")
    assert pygame.scrap.get_text() == run("code", "--language", "java", "--algorithm", "dijkstra")[1]
    assert "Dijkstra, in Java" in ui.text
    ui.press("Esc")
    ui.click("compare", "search:1", "search_dfs", "code", "cpp", "code", "copy_code:1")
    assert pygame.scrap.get_text() == run("code", "--language", "cpp", "--algorithm", "dfs")[1]


def test_the_presentation_layout_can_show_the_code_and_remembers_that(ui, home):
    ui.press("C", "P")
    assert "popleft" not in ui.text
    ui.click("shows_code")
    assert "popleft" in ui.text
    assert Preferences(home / "preferences.json").shows_code
    ui.press("C")
    assert "popleft" not in ui.text


def test_compare_shows_both_listings_and_marks_where_they_differ(ui):
    def differing():
        views = ui.app.screen.boards
        return [[line.text.strip() for line in view.scene.code.lines if line.differs] for view in views]

    ui.click("compare", "search:1", "search_takes_back")
    ui.press("Esc", "End")
    assert differing() == [["r, c = queue.popleft()"], ["r, c = queue.pop()"]]
    card = ui.app.screen.painter.theme.card
    beside = [
        written(ui, text).move(-6, 0).midleft for text in ("r, c = queue.popleft()", "dist[sr][sc] = 0")
    ]
    assert [ui.pixel(point) == card for point in beside] == [False, True]
    ui.click("search:1", "search_bfs", "order:1", "order_DRLU")
    assert [[line[:16] for line in lines] for lines in differing()] == [
        ["MOVES = [(0, 1),"],
        ["MOVES = [(1, 0),"],
    ]


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720)], ids=str)
def test_two_listings_have_one_size_of_type_and_each_search_its_sentence(ui, size):
    ui.resize(size)
    ui.click("compare", "search:1", "search_astar")
    ui.press("Esc", "Right")
    left, right = ui.app.screen.boards
    assert left.pane.renderer.size == right.pane.renderer.size
    assert left.scene.sentence.title in ui.text
    assert ui.text_faults() == []


def test_two_listings_step_by_line_together_and_neither_misses_one(ui):
    ui.click("view", "reduced_motion", "compare", "search:1", "search_dijkstra", "code", "python")
    visited = [[], []]
    for _ in range(16):
        for lines, view in zip(visited, ui.app.screen.boards, strict=True):
            (running,) = (at for at, line in enumerate(view.scene.code.lines) if line.is_running)
            lines += [running] * (lines[-1:] != [running])
        ui.press("Right")
    assert visited[0][:12] == [1, 2, 3, 4, 5, 7, 8, 9, 11, 13, 14, 15]
    assert visited[1][:14] == [1, 2, 3, 4, 5, 7, 9, 10, 11, 13, 14, 16, 17, 18]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)], ids=str)
@pytest.mark.parametrize("maze", ["first", "room"])
@pytest.mark.parametrize(
    "way", ["explore", "java", "view presenting code cpp", "compare", "compare code python"]
)
def test_a_larger_interface_never_makes_the_code_or_the_boards_labels_smaller(
    ui, monkeypatch, size, maze, way
):
    sizes, write, glyphs = {}, cells._write, fonts.glyphs

    def note_the_size(surface, text, *arguments):
        monkeypatch.setattr(fonts, "glyphs", lambda *style: sizes.update({text: style[1]}) or glyphs(*style))
        write(surface, text, *arguments)
        monkeypatch.setattr(fonts, "glyphs", glyphs)

    monkeypatch.setattr(cells, "_write", note_the_size)
    ui.resize(size)
    ui.open(example(maze))
    ui.click(*way.split())
    ui.press("2", *["Right"] * 70)
    view, rows = ui.app.screen.boards[0], []
    for per_cent in SIZES:
        ui.app.preferences.size = per_cent
        sizes.clear()
        view.area._boards.clear()
        ui.post(pygame.WINDOWEXPOSED)
        ui.tick()
        rows.append([view.pane.renderer.size, sizes.get("9", 0), sizes.get("10", 0)])
    assert (np.diff(rows, axis=0) >= 0).all(), rows
    assert min(rows[2][1:]) > 0, rows


def flying(ui):
    return [(traveller.label, rect.center) for rect, traveller in ui.app.screen.boards[0].flights.places]


def course(ui):
    """Where the one cell in flight is first and last seen."""
    seen = []
    for _ in range(40):
        ui.tick()
        seen += flying(ui)
    assert flying(ui) == []
    (label,) = {label for label, _ in seen}
    return label, seen[0][1], seen[-1][1]


def test_a_cell_travels_from_the_front_to_the_board_and_from_the_board_to_the_back(ui):
    ui.open(Maze(np.zeros((3, 3))))
    ui.press("2", "Right", "1", *["Right"] * 10)
    ui.wait(1)
    front = written(ui, "front").centerx
    ui.press("Right")
    label, first, last = course(ui)
    assert (label, first[0], last) == (
        "(1,2)",
        pytest.approx(front, abs=8),
        pytest.approx(ui.at((0, 1)), abs=8),
    )
    ui.press(*["Right"] * 8)
    label, first, last = course(ui)
    back = written(ui, "back")
    assert (label, first) == ("(1,3)", pytest.approx(ui.at((0, 2)), abs=8))
    assert last == pytest.approx((back.centerx, back.y - 25), abs=12)


def test_a_flight_is_drawn_and_never_holds_up_stepping(ui):
    ui.press("Right", "Right", "Right")
    ui.wait(0.2)
    (_, (x, y)), *_ = flying(ui)
    assert ui.pixel((x - 20, y + 14)) == ui.app.screen.painter.theme.current
    ui.redraw()
    ui.press("2", "Right", "Right")
    assert (ui.step.number, ui.scene.queue.taken) == (2, 2)
    ui.press("Left")
    assert flying(ui) == []


@pytest.mark.parametrize("way", ["view reduced_motion cell", "predict hide_queue"])
def test_nothing_flies_with_reduced_motion_or_to_a_hidden_queue(ui, way):
    ui.click(*way.split())
    for _ in range(3):
        ui.press("Right") if "cell" in way else ui.answer_rightly(ui.app.session.mode.quiz)
        ui.wait(0.2)
        assert flying(ui) == []
    assert ui.scene.queue.taken > 0
